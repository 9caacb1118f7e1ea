"""Two pages in Chromium play whole matches against the real window, over a network that keeps failing.

python -m tests.web.evening DROPS
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from itertools import count, cycle
from pathlib import Path
from random import Random

from game.ai.catalogue import choose
from game.match.session import Session
from game.rules.game import CALL, CATCH
from game.storage.home import Home
from game.storage.records import read_record
from game.ui.rehearsal.phone_player import HOST, PhonePlayer, button, chromium
from game.ui.rehearsal.x_screen import x_screen
from tests.paths import ROOT
from tests.web.relay import Relay

NAMES = ("Åse", "<b>Bob</b>")
SIZES = ((390, 844), (667, 320))
DROPS = ("reload", "cut while waiting", "cut before the tap", "answer lost")
PATIENCE = 90
CLIPPED_CARDS = """() => [...document.querySelectorAll(".news .chip")].filter((chip) => {
  const [card, line] = [chip, chip.closest("li")].map((each) => each.getBoundingClientRect());
  return card.top < line.top || card.bottom > line.bottom;
}).map((chip) => chip.textContent)"""
#: It is that seat's turn at this move, and no move is about to be made for it.
_AWAITS = """(moves) => document.querySelector(`body[data-link="idle"] [data-at^="${moves}."]`)
  && !document.querySelector('[data-button="hurry"], [data-sheet="paused"]')"""


@contextmanager
def window(env, port, *arguments):
    command = [sys.executable, "-m", "game", "play", *arguments, "--listen", f"127.0.0.1:{port}"]
    with subprocess.Popen(command, env=env, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
        try:
            yield game
        finally:
            game.kill()


class Match:
    def __init__(self, stack, browser, folder, variables, game, deal, rules):
        self._stack, self._folder = stack, folder
        self._env = os.environ | variables | {"ELEVENS_HOME": str(folder)}
        self._dice = Random(deal)
        self._tapped = set()
        #: What has happened how often.
        self.done = Counter()
        #: Errors in the pages, and what they have fetched from elsewhere.
        self.faults = []
        with closing(Home(folder)) as home:
            home.change_settings(speed=300, reduced_motion=True, window_size=(1024, 600))
        table = [game, "--players", "phone,phone,casual", "--deal", str(deal)]
        self._game = stack.enter_context(window(self._env, 0, *table, *(f"--rule={rule}" for rule in rules)))
        port, code = self._game.stdout.readline().strip().removeprefix("http://127.0.0.1:").split("/")
        self._port = int(port)
        self._relays = [stack.enter_context(closing(Relay(self._port))) for _ in NAMES]
        self.phones = [PhonePlayer(browser, size) for size in SIZES]
        for phone, relay, name in zip(self.phones, self._relays, NAMES, strict=True):
            stack.callback(phone.page.context.close)
            phone.page.on("pageerror", self.faults.append)
            phone.page.on("request", lambda sent: f"//{HOST}:" in sent.url or self.faults.append(sent.url))
            phone.join(relay.port, code, name)
            assert not phone.page.evaluate("isSecureContext")
        self._until(lambda: self._save() and [seat.name for seat in self.session.seats[:2]] == list(NAMES))

    def _save(self):
        return next((self._folder / "matches").glob("[!.]*.json"), None)

    @property
    def session(self):
        """As it stands on the disk."""
        return Session.resume(read_record(self._save()))

    def _until(self, condition):
        end = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < end, self.session.record.rounds[-1].moves
            time.sleep(0.03)

    def play(self, drop_every, kill_at=None):
        turns, drops = count(1), cycle(DROPS)
        while (session := self.session).winners is None:
            view = session.view(session.turn)
            if session.round_over:
                self._next_round(session)
            elif view.exposed in (0, 1):
                shout = CALL if self.done[CATCH] else CATCH
                self._move(session, view.exposed if shout == CALL else 1 - view.exposed, shout, "")
            elif session.turn == 2 or not self._awaits(session.turn, session):
                self._await_change(session)
            elif (turn := next(turns)) == kill_at:
                self._kill()
            else:
                mishap = next(drops) if not self._dice.randrange(drop_every) else "doubled tap" * (turn % 2)
                self._move(session, session.turn, choose("casual", view, turn), mishap)
        self._check_nothing_doubled(session)
        for phone, name in zip(self.phones, NAMES, strict=True):
            assert phone.page.inner_text('[data-results="match"] [data-you="true"] .name') == name
        return self.done

    def _awaits(self, seat, session):
        return self.phones[seat].page.evaluate(_AWAITS, session.move_number)

    def _await_change(self, session):
        turn, record = session.turn, session.record
        self._until(lambda: self.session.record != record or (turn != 2 and self._awaits(turn, session)))

    def _move(self, session, seat, move, mishap):
        """It is tapped once, and has to be made once, whatever happens."""
        phone, relay, view = self.phones[seat], self._relays[seat], session.view(seat)
        seconds = self._dice.uniform(0, 0.5)
        if mishap == "reload":
            phone.page.reload()
        elif mishap == "cut while waiting":
            self._relays[1 - seat].cut(seconds)
        self._until(lambda: self._awaits(seat, session))
        phone.page.wait_for_selector("[data-card]")
        held = phone.page.eval_on_selector_all("[data-card]", "all => all.map((each) => each.dataset.card)")
        assert sorted(held) == sorted(view.hand)
        if not mishap and move in view.hand:
            mishap = "flick"
            phone.flick(move)
        else:
            last = phone.prepare(view, move)
            if mishap == "cut before the tap":
                relay.cut(seconds / 2)
            elif mishap == "answer lost":
                relay.lose_next_answer(seconds)
            phone.tap(last, 2 if mishap == "doubled tap" else 1)
        self._check(session, phone, move)
        self.done.update(["moves", mishap, move if move in (CALL, CATCH) else ""])

    def _check(self, before, phone, move):
        self.faults += [f"the news clips {card}" for card in phone.page.evaluate(CLIPPED_CARDS)]

        def since():
            return self.session.record.rounds[before.round_number - 1].moves[before.move_number :]

        self._until(since)
        phone.page.wait_for_selector('body[data-link="idle"]', state="attached")
        assert since()[0] == move
        self._tapped.add((before.round_number, before.move_number))

    def _check_nothing_doubled(self, session):
        """In Vri Åtter no move is ever made for a person."""
        made = {
            (session.round_number, number)
            for number, (seat, move) in enumerate(session.view(None).history)
            if seat != 2 and move not in (CALL, CATCH)
        }
        assert session.rules.name == "elfer" or made <= self._tapped

    def _next_round(self, session):
        self._check_nothing_doubled(session)
        for phone in self.phones:
            phone.tap(button("ready"))
        self._until(lambda: self.session.round_number > session.round_number)
        self.done["ready"] += 1

    def _kill(self):
        self._game.kill()
        self._game.wait()
        for phone in self.phones:
            phone.page.wait_for_selector('body[data-link="lost"]', state="attached")
        self._game = self._stack.enter_context(window(self._env, self._port, str(self._save())))
        for phone in self.phones:
            phone.page.wait_for_selector('body[data-link="idle"][data-screen="Hand"]', state="attached")
        self.done["kill"] += 1


@contextmanager
def match(browser, folder, game, deal, *rules):
    with x_screen(1024, 600) as variables, ExitStack() as stack:
        yield Match(stack, browser, folder, variables, game, deal, rules)


def long_run(drops):
    done = Counter()
    with chromium() as browser:
        for deal, game in enumerate(cycle(("vri", "elfer"))):
            with (
                tempfile.TemporaryDirectory() as folder,
                match(browser, Path(folder), game, deal, "rounds=2") as table,
            ):
                done += table.play(drop_every=1, kill_at=10) + Counter(matches=1)
                assert not table.faults
            print(dict(done), flush=True)
            if sum(done[drop] for drop in DROPS) >= drops:
                return


if __name__ == "__main__":
    long_run(int(sys.argv[1]))
