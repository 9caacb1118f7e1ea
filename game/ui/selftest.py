"""Plays each game through the real window code, the AI worker and the saves, prints, and seats a phone."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from game.ai.catalogue import BOTS, choose
from game.ai.worker import Worker
from game.look.lettering import undrawable
from game.match.catalogue import TITLES
from game.match.record import Record
from game.match.seats import Seat
from game.rules.errors import BadInput
from game.rules.game import View
from game.ui.rehearsal.driver import Driver, Stuck
from game.ui.rehearsal.player import Player
from game.ui.rehearsal.studio import rehearsal
from game.ui.window import SMALLEST
from game.words.language import LANGUAGES

_STEP = 0.05
_FASTEST = 300
_DEAL = 11
_NAMES = "Оля Ζωή علي שרה"
_PHONE_HOLDER = "Åse"
_PHONE_PICTURE = "/pictures/retro~back~elfer.jpg"


def run() -> int:
    with rehearsal(SMALLEST, _STEP, Worker(), speed=_FASTEST, muted=True) as driver:
        driver.app.start()
        try:
            for code in reversed(LANGUAGES):
                driver.app.preferences.change(language=code)
                driver.step()
            for game, title in TITLES.items():
                print(f"{title}: {_play(driver, game)}")
            print(f"Names: {_set_names(driver)}")
            print(f"Paper: {_print(driver)}")
            print(f"Phones: {seat_phone(driver)}")
        except Stuck as error:
            raise BadInput(f"the self-test failed: {error}") from None
    print("The self-test passed.")
    return 0


def _play(driver: Driver, game: str) -> str:
    app = driver.app
    seats = (Seat(""), Seat("", BOTS[0]), Seat("", BOTS[1]))
    app.navigator.start_match(Record(game, seats, {"rounds": 1}, deal_number=_DEAL))
    player = Player(driver)
    while player.await_turn() and len(player.client.view.legal) == 1:
        player.play_turn()
    for bot in BOTS:
        _ask_worker(app.worker, bot, player.client.view)
    player.play_match()
    view = player.client.view
    app.navigator.to_title()
    app.home.flush()
    if app.home.matches.load(player.client.match_id or "") != player.client.finished_record():
        raise Stuck("the saved match differs from the one that was played")
    return f"{len(view.history)} moves played and saved, scores {view.results[-1].scores}"


def _set_names(driver: Driver) -> str:
    font = driver.app.canvas.pack.font("bold", 30)
    if undrawable(_NAMES) or not font.render(_NAMES, True, "black").get_bounding_rect():
        raise Stuck("names in other scripts cannot be drawn")
    return "Cyrillic, Greek, Arabic and Hebrew are drawn"


def _print(driver: Driver) -> str:
    from game.ui.scenes.place import PlaceScene

    app = driver.app
    app.navigator.printouts(kind="worksheet")
    driver.click("make")
    while not isinstance(app.stack.top, PlaceScene):
        time.sleep(_STEP)
        driver.step()
    path = app.stack.top.path
    app.navigator.to_title()
    if not path.is_file():
        raise Stuck("no worksheet was written")
    return f"a worksheet and its key, {path.stat().st_size // 1000} kB"


def seat_phone(driver: Driver) -> str:
    from game.web.trial import TrialPhone

    app = driver.app
    app.navigator.start_match(Record("elfer", (Seat(""), Seat("", BOTS[0])), deal_number=_DEAL), phones=[0])
    party = app.hosting.party
    if party is None or party.table is None:
        raise Stuck(" ".join(("it cannot listen for phones.", *app.banner.messages)))
    driver.until(lambda: app.stack.printed)
    with ThreadPoolExecutor(1) as pool:
        joining = pool.submit(
            lambda: TrialPhone(party.address.port, party.room.door.code, _PHONE_HOLDER).fetch(_PHONE_PICTURE)
        )
        while not joining.done():
            time.sleep(_STEP)
            driver.step()
    joining.result()
    driver.until(lambda: len(app.stack.scenes) == 1)
    if party.table.runner.seats[0].name != _PHONE_HOLDER:
        raise Stuck("the phone got no seat")
    return f"one took a seat at {party.address}"


def _ask_worker(worker: Worker, bot: str, view: View) -> None:
    """At the table a dead worker would go unnoticed, since the instant bot steps in."""
    job = worker.submit(partial(choose, bot, view, 0))
    while not job.done:
        time.sleep(_STEP)
        worker.poll()
    if job.result not in view.legal:
        raise Stuck(f"the worker process gave no move for {bot}")
