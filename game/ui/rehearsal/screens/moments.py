"""Every moment at the table, each from a position in which one gesture brings it about."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.match.catalogue import rules_for
from game.match.levels.positions import position_from_data
from game.match.record import Record, Round
from game.match.seats import Seat, Sitting
from game.rules.game import Card
from game.rules.options import Value
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.table import SOLO, family, sit
from game.ui.scenes.table import TableScene

#: Sets the table, and returns the gesture.
Staging = Callable[[Driver], Callable[[], object]]
_VRI_RIVALS = ("S4 S5 S6 S7", "C2 C3 C4 C5", "DA D2 D3 D4", "SJ SQ SK S10")
_ELFER_RIVALS = ("B12-20", "B1-9")


def set_position(
    game: str, hands: tuple[str, ...], table: str, moves: str, seats: tuple[Seat, ...], **options: Value
) -> Record:
    """Seat 0 made the first of the moves."""
    data = {"hands": list(hands[: len(seats)]), "table": table, "first": 0}
    deal = position_from_data(data, rules_for(game, len(seats), options))
    return Record(game, seats, options, (Round(deal, tuple(moves.split())),), deal_number=1)


def vri(hand: str, top: str, moves: str = "draw", seats: tuple[Seat, ...] = SOLO[:3]) -> Record:
    return set_position("vri", (hand, *_VRI_RIVALS), top, moves, seats)


def _elfer(hand: str, table: str, laps: int = 1) -> Record:
    """Everyone has laid one card in each of so many laps."""
    moves = " ".join(f"G{12 + lap} end B{12 + lap} end B{9 - lap} end" for lap in range(laps))
    hands = f"{hand} G12-{11 + laps}", *_ELFER_RIVALS
    return set_position("elfer", hands, f"{table} G8-11 B10-11", moves, SOLO[:3])


def _lay(record: Callable[[], Record], cards: tuple[Card, ...], driver: Driver) -> Callable[[], object]:
    return partial(sit(driver, record()).lay, *cards)


def _laying(record: Callable[[], Record], *cards: Card) -> Staging:
    return partial(_lay, record, cards)


def _twist(driver: Driver) -> Callable[[], object]:
    return partial(sit(driver, vri("S8 S2 S3 H9", "C7")).make, "S8>H")


def _comeback() -> Record:
    return set_position("elfer", ("R2-10 R12-20 Y1", "B12-20"), "R11 B10-11", "R12 end B12 end", SOLO[:2])


def _comeback_run(driver: Driver) -> Callable[[], object]:
    record = _comeback()
    laid = tuple(f"R{number}" for number in range(13, 21))
    played = replace(record.rounds[0], moves=(*record.rounds[0].moves, *laid, "R10", "R9"))
    return partial(sit(driver, replace(record, rounds=(played,))).lay, "R8")


def _catch(moves: str, seats: tuple[Seat, ...], control: str, driver: Driver) -> Callable[[], object]:
    """The second seat has just come down to one card."""
    hands = "H3 S2 S3 D9", "H5 S9", *_VRI_RIVALS[1:]
    sit(driver, replace(set_position("vri", hands, "H9", moves, seats), sitting=Sitting.PASS))
    return partial(driver.click, control)


def _blocked(driver: Driver) -> Callable[[], object]:
    cards = [card for card in rules_for("vri", 2, {}).cards if card != "H9"]
    hands = " ".join(cards[:5]), " ".join(cards[5:])
    record = set_position("vri", hands, "H9", "", family(2))
    played = replace(record.rounds[0], deal=record.rounds[0].deal._replace(first=1), moves=("pass",))
    player = sit(driver, replace(record, rounds=(played,), sitting=Sitting.OPEN))
    return partial(player.client.attempt, ["pass"])


MOMENTS: dict[str, Staging] = {
    "pair": _laying(partial(vri, "C10 H5 S2 S3 D9", "H3"), "C10", "H5"),
    "same-value": _laying(partial(vri, "HA S2 S3 D9", "S9"), "HA"),
    "twist": _twist,
    "run": _laying(partial(_elfer, "R12-17 Y1-5", "R9-11 Y11"), "R17"),
    "row-opened": _laying(partial(_elfer, "R8 Y10-11 Y1-7", "R9-14"), "Y11"),
    "side-finished": _laying(partial(_elfer, "R20 R8 Y1-7", "R9-19 Y11"), "R20"),
    "row-finished": _laying(partial(_elfer, "R20 Y10 Y1-7", "R1-19 Y11"), "R20"),
    "let-go": _laying(partial(_elfer, "R12 R8 Y1-6", "R9-11 Y11", laps=6), "R12"),
    "down-to-one": _laying(partial(_elfer, "R15 R8", "R9-14 Y9-13"), "R15"),
    "down-to-one-vri": _laying(partial(vri, "H3 S2", "H9", ""), "H3"),
    "caught": partial(_catch, "H3 H5", SOLO[:2], "catch"),
    "caught-on-the-couch": partial(_catch, "H3 H5", family(4), "catch.3"),
    "missed-catch": partial(_catch, "H3 H5 call", SOLO[:2], "catch"),
    "comeback": _comeback_run,
    "out": _laying(partial(_elfer, "R15", "R9-14 Y9-13"), "R15"),
    "blocked": _blocked,
}


def begin(name: str, driver: Driver) -> None:
    gesture = MOMENTS[name](driver)
    table = driver.scene(TableScene)
    driver.until(lambda: not table.client.director.busy)
    driver.wait(0.5)
    gesture()


def _several_may_catch(driver: Driver) -> None:
    _catch("H3 H5", family(5), "", driver)


def _two_may_call(driver: Driver) -> None:
    record = set_position("vri", ("H3 S2 S3 D9", "H5 S9", "C2 C3 C4"), "H9", "H3 H5", family(3))
    sit(driver, replace(record, sitting=Sitting.PASS)).await_turn()


SCREENS: Screens = {f"moment-{name}": partial(begin, name) for name in MOMENTS} | {
    "catchers": _several_may_catch,
    "callers": _two_may_call,
}
