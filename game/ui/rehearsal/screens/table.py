"""The table at its best and at its most crowded."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from typing import cast

from game.ai.catalogue import INSTANT_BOT, choose
from game.match.batch_play import each_position
from game.match.record import Record
from game.match.seats import HUMAN, Help, Seat, Sitting
from game.match.session import Session
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import ElferView
from game.rules.game import DRAW, Move, View
from game.rules.options import Value
from game.rules.vri.state import Play
from game.ui.input.actions import Action
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.player import Player
from game.ui.rehearsal.screens import Screens
from game.ui.scenes.results import ResultsScene
from game.ui.table.buttons import DRAW_OUT
from game.ui.table.picker import control_name

_LONGEST_ROUND = 400
_FAMILY = ("Kari", "Bjørn", "Zoë", "Grandma Hildegard", "<b>Bob", "Åse")
SOLO = (Seat("Kari"), Seat("", "casual"), Seat("", "novice"), Seat("", "casual"))


def family(size: int) -> tuple[Seat, ...]:
    return tuple(Seat(name, HUMAN) for name in _FAMILY[:size])


def played_until(
    game: str,
    seats: tuple[Seat, ...],
    wanted: Callable[[View], object],
    hoarding: bool = False,
    **options: Value,
) -> Record:
    """The first position, over all deals in order, in which seat 0 sees what is wanted."""

    def move(seed: int, view: View) -> Move:
        hoards = hoarding and view.seat == 0 and DRAW in view.legal
        return DRAW if hoards else choose(INSTANT_BOT, view, seed)

    for number in count():
        dealt = Session.resume(Record(game, seats, options, deal_number=number))
        for session in each_position(dealt, partial(move, number)):
            if session.move_number >= _LONGEST_ROUND:
                break
            if session.turn in (0, None) and wanted(session.view(0)):
                return session.record
    raise AssertionError


def sit(driver: Driver, record: Record) -> Player:
    driver.app.navigator.start_match(record)
    driver.step()
    return Player(driver)


def _elfer(driver: Driver) -> None:
    def has_run(view: View) -> bool:
        return bool(view.results) and len(view.table) > 30 and len(view.hand) > 10 and bool(run_end(view))

    player = sit(driver, played_until("elfer", SOLO, has_run))
    field = player.client.stage.layout.field
    driver.drag(control_name(run_end(player.client.view)), field.at(0.8, 0.86), release=False)


def run_end(view: View) -> str:
    assert isinstance(view, ElferView) and isinstance(view.rules, Elfer)
    ends = (card for card in view.hand if len(view.rules.run_to(view, card)) > 2)
    # With no other move, its first card would lay itself.
    return next(ends, "") if len(view.legal) > 1 else ""


def pair_in(view: View) -> tuple[str, ...]:
    return next((play.cards for play in map(Play.parse, view.legal) if len(play.cards) == 2), ())


def _after_a_pair(view: View) -> bool:
    return len(view.history) > 3 and "," in view.history[-1][1] and len(view.hand) > 5 and bool(pair_in(view))


def _vri(driver: Driver) -> None:
    player = sit(driver, played_until("vri", SOLO, _after_a_pair))
    for card in pair_in(player.client.view):
        driver.click(control_name(card))


def _wheel(driver: Driver) -> None:
    def has_eight(view: View) -> bool:
        return len(view.history) > 5 and any(">" in move for move in view.legal)

    player = sit(driver, played_until("vri", SOLO, has_eight, eight_suits=True))
    player.lay(next(Play.parse(move).cards[0] for move in player.client.view.legal if ">" in move))


def _refusal(driver: Driver) -> None:
    player = sit(
        driver, played_until("elfer", SOLO[:3], lambda view: len(view.table) > 20 and len(view.legal) > 1)
    )
    view = player.client.view
    player.lay(next(card for card in view.hand if player.table.picker.after_grab(card)[0] not in view.legal))


def _largest_hand(game: str, cards: int, driver: Driver) -> None:
    sit(driver, played_until(game, SOLO[:2], lambda view: len(view.hand) >= cards, hoarding=True))


def _couch(game: str, sitting: Sitting, reveal: bool, driver: Driver) -> None:
    options: dict[str, Value] = {"rounds": 2} | ({"decks": "blue+yellow"} if game == "vri" else {})

    def under_way(view: View) -> bool:
        return bool(view.results) and len(view.history) > (30 if game == "elfer" else 8) and bool(view.legal)

    sit(driver, replace(played_until(game, family(6), under_way, False, **options), sitting=sitting))
    driver.wait(1)
    if reveal:
        driver.press(Action.REVEAL)


def _results(game: str, seats: tuple[Seat, ...], rounds_played: int, driver: Driver) -> None:
    record = played_until(game, seats, lambda view: len(view.results) == rounds_played, rounds=2)
    driver.app.navigator.start_match(record)
    driver.until(lambda: isinstance(driver.app.stack.top, ResultsScene))
    driver.press(Action.BACK)


def _self_play(driver: Driver) -> None:
    def missed_twice(view: View) -> bool:
        return len(view.table) > 10 and view.draws == 2 and view.legal == (DRAW,)

    # Or the turn would be over before its picture is taken.
    driver.app.preferences.change(auto_end="never")
    record = played_until("elfer", SOLO[:2], missed_twice)
    (played,) = record.rounds
    player = sit(driver, replace(record, rounds=(replace(played, moves=played.moves[:-2]),)))
    driver.until(lambda: player.client.view.draws == 3 and not player.client.director.busy)


def _drawing_out(driver: Driver) -> None:
    sit(driver, played_until("vri", SOLO, lambda view: len(view.history) > 3 and not view.draws))
    driver.hover(DRAW_OUT)


def _arranging(driver: Driver) -> None:
    sit(driver, played_until("elfer", SOLO, lambda view: len(view.table) > 12, layout="junior"))
    driver.click("arrange")


def _sorting_by_value(driver: Driver) -> None:
    seats = (replace(SOLO[0], help=Help.FULL), SOLO[1])
    sit(driver, played_until("vri", seats, lambda view: len(view.hand) > 8, hoarding=True, eight_suits=True))
    driver.click("arrange")
    driver.click("sort.3")


def _finished_side(layout: str, driver: Driver) -> None:
    def has_choice(view: View) -> bool:
        return bool(cast(ElferView, view).turned) and len(view.legal) > 1

    sit(driver, played_until("elfer", SOLO, has_choice, layout=layout))


SCREENS: Screens = {
    "elfer": _elfer,
    "vri": _vri,
    "wheel": _wheel,
    "refusal": _refusal,
    "self-play": _self_play,
    "draw-out": _drawing_out,
    "arranging": _arranging,
    "sorting-by-value": _sorting_by_value,
    "elfer-finished-side": partial(_finished_side, "classic"),
    "elfer-outside-in": partial(_finished_side, "outside-in"),
    "elfer-largest-hand": partial(_largest_hand, "elfer", 42),
    "vri-largest-hand": partial(_largest_hand, "vri", 32),
    "curtain": partial(_couch, "elfer", Sitting.PASS, False),
    "peek": partial(_couch, "vri", Sitting.PEEK, True),
    "elfer-open-hands": partial(_couch, "elfer", Sitting.OPEN, False),
    "vri-open-hands": partial(_couch, "vri", Sitting.OPEN, False),
    "round-results": partial(_results, "elfer", family(6), 1),
    "match-results": partial(_results, "vri", SOLO, 2),
}
