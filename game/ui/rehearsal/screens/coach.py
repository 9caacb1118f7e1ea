"""The maths coach of Vri Åtter, the hourglass, and a teacher's deck at its most awkward."""

from dataclasses import replace
from functools import partial

from game.match.catalogue import rules_for
from game.match.own_deck import NAMES, own_card
from game.match.record import Record, Round
from game.match.seats import Seat, Sitting
from game.rules.game import Deal
from game.rules.options import Value
from game.rules.vri.cards import Deck
from game.rules.vri.play import HAND_SIZE
from game.ui.games.vri.coach.statement import sign_control
from game.ui.rehearsal.driver import Driver
from game.ui.rehearsal.screens import Screens
from game.ui.rehearsal.screens.table import SOLO, family, played_until, sit
from game.ui.table.picker import control_name

#: On 0.4, 1/4 looks like a match, and 60 % less 1/5 is a pair.
HAND = "D9 DQ S7 SQ C7 C6 D10"
_LONG_FACES = ("1234.567891", "12345/67891", "0.123(456789)", "1234 123/457 ‰", "2469.135782")
#: No eights, and values of ten digits.
LONG_DECK = tuple(
    own_card(name, _LONG_FACES[index % len(_LONG_FACES)])
    for index, name in enumerate([name for name in NAMES if name[1:] != "8"][:25])
)
_SHOWN = ("3 × 4", '0.5 "5 dl"', "1/4 + 1/2", '3/4 "three quarters"', "20 − 8")
_SUMS_AND_LABELS = tuple(own_card(name, _SHOWN[index % len(_SHOWN)]) for index, name in enumerate(NAMES))
#: A percent sign was forgotten.
_BIG_DECK = tuple(own_card(name, "10" if name == "C2" else "1/2") for name in NAMES)


def dealt(
    hand: str,
    top: str,
    seats: tuple[Seat, ...] = SOLO[:3],
    deck: Deck | None = None,
    classroom: bool = False,
    **options: Value,
) -> Record:
    """Seat 0 is in turn with these cards, filled up to a hand. It has drawn, so no deal is shown."""
    cards = rules_for("vri", len(seats), options, deck).cards
    order = [*hand.split(), *(card for card in cards if card not in (*hand.split(), top))]
    hands = tuple(tuple(order[seat * HAND_SIZE :][:HAND_SIZE]) for seat in range(len(seats)))
    deal = Deal(hands, tuple(order[len(seats) * HAND_SIZE :]), top, 0)
    return Record("vri", seats, options, (Round(deal, ("draw",)),), 1, deck=deck, classroom=classroom)


def _wrong(record: Record, cards: str, driver: Driver) -> None:
    player = sit(driver, record)
    driver.wait(0.5)
    player.lay(*cards.split())


def _hint(steps: int, record: Record, driver: Driver) -> None:
    sit(driver, record)
    for _ in range(steps):
        driver.click("hint")


def _stating(record: Record, sign: str, driver: Driver) -> None:
    sit(driver, record)
    driver.step(2)
    for name in (control_name("C6"), control_name("D10"), *map(sign_control, sign)):
        driver.click(name)


def _class(classroom: bool = False, **options: Value) -> Record:
    """Six open hands leave the coach the least room."""
    record = dealt(HAND, "H10", family(6), None, classroom, decks="blue+yellow", **options)
    return replace(record, sitting=Sitting.OPEN)


def _stepping_in(driver: Driver) -> None:
    player = sit(driver, dealt("DQ D9 SQ C7", "HQ", classroom=True))
    player.lay("SQ")
    driver.wait(0.5)
    player.state(("DQ", "D9"), "+", "DQ")


def _stated(top: str, pair: tuple[str, str], sign: str, driver: Driver) -> None:
    sit(driver, dealt(HAND, top, classroom=True, pairs="all")).state(pair, sign, pair[0])


def _nudged(driver: Driver) -> None:
    player = sit(driver, dealt(HAND, "H10", classroom=True))
    player.client.draw_out()
    driver.until(lambda: player.client.latest.miss is not None)


def _hourglass(driver: Driver) -> None:
    sit(driver, dealt(HAND, "H10", hourglass=10))
    driver.wait(5)


def _long_sum(driver: Driver) -> None:
    record = dealt("SA S6", "S5", SOLO[:2], LONG_DECK)
    played = replace(record.rounds[0], moves=("SA,S6", "draw", "draw", "draw", "pass"))
    sit(driver, replace(record, rounds=(played,)))


def _takeover(driver: Driver) -> None:
    seats = (*SOLO, Seat("", "novice"), Seat("", "casual"))
    record = played_until(
        "vri",
        seats,
        lambda view: len(view.hand) == 1 and view.hand[0] in view.legal and all(view.counts),
        play_on=True,
        decks="blue+yellow",
    )
    player = sit(driver, record)
    player.lay(*player.client.view.hand)
    driver.until(lambda: "watch" in driver.controls)


SCREENS: Screens = {
    "coach-card": partial(_wrong, dealt(HAND, "H10"), "D9"),
    "coach-pair": partial(_wrong, dealt(HAND, "H10"), "S7 D9"),
    "coach-all-signs": partial(_wrong, dealt(HAND, "H10", pairs="all"), "DQ D9"),
    "coach-long-values": partial(_wrong, dealt("S2 S3", "S4", SOLO[:2], LONG_DECK, pairs="all"), "S2 S3"),
    "coach-sums-and-labels": partial(_wrong, dealt("SA S2 S4", "H3", deck=_SUMS_AND_LABELS), "SA S2"),
    "coach-notations": partial(_hint, 1, dealt(HAND, "HJ")),
    "coach-line": partial(_hint, 3, dealt(HAND, "H10")),
    "coach-answer": partial(_hint, 4, dealt(HAND, "H10")),
    "coach-no-sign": partial(_stating, dealt(HAND, "H10", classroom=True), ""),
    "coach-stating": partial(_stating, _class(classroom=True, pairs="all"), "−"),
    "coach-class-card": partial(_wrong, _class(), "D9"),
    "coach-class-pair": partial(_wrong, _class(), "S7 D9"),
    "coach-class-all-signs": partial(_wrong, _class(pairs="all", hourglass=30), "S7 D9"),
    "coach-class-line": partial(_hint, 3, _class()),
    "coach-class-answer": partial(_hint, 4, _class()),
    "coach-steps-in": _stepping_in,
    "coach-below-zero": partial(_stated, "D5", ("D9", "C6"), "−"),
    "coach-own-sum": partial(_stated, "C4", ("DQ", "S7"), "+"),
    "coach-nudge": _nudged,
    "coach-wholes": partial(_wrong, dealt("C2", "S4", SOLO[:2], _BIG_DECK), "C2"),
    "vri-hourglass": _hourglass,
    "vri-long-sum": _long_sum,
    "vri-takeover": _takeover,
}
