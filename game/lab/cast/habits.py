"""How often each character does what is said of them, and how often the others would in their place."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from game.ai.cast import CAST
from game.ai.catalogue import INSTANT_BOT, choose
from game.ai.elfer import character as elfer
from game.ai.shouts import remembers_call
from game.ai.vri import character as vri
from game.ai.vri.seat import plays_of
from game.match.batch_play import Policy, always_calling, each_position, play_through
from game.match.record import DEAL_NUMBERS, Record
from game.match.seats import Seat
from game.match.session import Session
from game.rules.dice import Dice
from game.rules.elfer.cards import BIT
from game.rules.elfer.state import END
from game.rules.game import DRAW, Move, View

#: The legal moves that would show a habit. Where that is none or all, there is no occasion for it.
Signs = Callable[[View], list[Move]]


class Finding(NamedTuple):
    own: float
    others: float
    #: Of the one other character who comes closest.
    closest: float

    @classmethod
    def of(cls, name: str, figures: Mapping[str, float]) -> "Finding":
        others = [figure for who, figure in figures.items() if who != name]
        return cls(figures[name], fmean(others), max(others))


def _marks(view: View, kind: str) -> dict[Move, float]:
    if view.rules.name == "elfer":
        return {card: elfer.KINDS[kind](view, card) for card in view.legal if card in BIT}
    return {move: float(vri.KINDS[kind](view, play)) for move, play in plays_of(view).items()}


def _picks(kind: str) -> Signs:
    """From several plays, at the start of a turn."""

    def signs(view: View) -> list[Move]:
        marks = _marks(view, kind)
        has_choice = len(set(marks.values())) > 1 and END not in view.legal
        return [move for move in marks if has_choice and marks[move] == max(marks.values())]

    return signs


def _shuns(kind: str) -> Signs:
    def signs(view: View) -> list[Move]:
        marks = _marks(view, kind)
        return [move for move in view.legal if not marks.get(move)]

    return signs


def _goes_on(kind: str) -> Signs:
    """With such a card if one fits, and otherwise not at all."""

    def signs(view: View) -> list[Move]:
        cards = [card for card, mark in _marks(view, kind).items() if mark]
        return cards or [END] if END in view.legal else []

    return signs


def _only(move: Move, when: Callable[[View], bool]) -> Signs:
    return lambda view: [move] if move in view.legal and when(view) else []


#: None stands for not calling.
HABITS: dict[str, dict[str, tuple[str, Signs | None]]] = {
    "elfer": {
        "nils": ("lays another card", _goes_on("any")),
        "liesl": ("lays a second card, and no third", _goes_on("second")),
        "emil": ("lays on only in another row", _goes_on("new-row")),
        "otto": ("lays on only above 11", _goes_on("high")),
        "greta": ("picks the rival's colour", _picks("rivals-row")),
        "fritz": ("lays on only in red", _goes_on("red")),
        "ingrid": ("lays on only below 11", _goes_on("low")),
        "yusuf": ("stops after one card", _goes_on("none")),
        "astrid": ("lays on only in the same colour", _goes_on("own-row")),
        "amara": ("lays on only for 4 cards or more", _goes_on("long-run")),
        "sigrid": ("stops before a run's last card", _goes_on("safe")),
    },
    "vri": {
        "nils": ("lays no pair", _shuns("pair")),
        "liesl": ("picks an eight", _picks("eight")),
        "emil": ("lays no difference", _shuns("difference")),
        "otto": ("forgets to call", None),
        "greta": ("does not reckon with a fraction", _shuns("fraction")),
        "fritz": ("leaves the largest value on top", _picks("high")),
        "ingrid": ("draws before she lays", _only(DRAW, lambda view: not view.draws and len(view.hand) > 3)),
        "yusuf": ("does not follow suit", _shuns("same-suit")),
        "astrid": ("leaves the smallest value on top", _picks("low")),
        "amara": ("lays nothing in her first turns", _only(DRAW, lambda view: len(view.history) < 8)),
        "sigrid": ("lays no eight", _shuns("eight")),
    },
}


def measure(game: str, name: str, occasions: int, seed: int = 0) -> Finding:
    """In the character's own duels with `casual`. Konrad answers without his search."""
    signs = HABITS[game][name][1]
    if signs is None:
        throws = range(seed * occasions, (seed + 1) * occasions)
        shares = {who: fmean(not remembers_call(who, throw) for throw in throws) for who in CAST}
    else:
        offered = ((view, signs(view)) for view in _turns(game, name, seed))
        found = list(islice((each for each in offered if 0 < len(each[1]) < len(each[0].legal)), occasions))
        shares = {who: fmean(choose(who, view, 0, 0) in shown for view, shown in found) for who in CAST}
    return Finding.of(name, shares)


def duels(game: str, name: str, seed: int) -> Iterator[Session]:
    """Finished rounds from the first seat against `casual`, on the same deals for everyone."""
    for session in _deals(game, seed):
        play_through(session, _policy(name))
        yield session


def _turns(game: str, name: str, seed: int) -> Iterator[View]:
    for dealt in _deals(game, seed):
        for session in each_position(dealt, _policy(name)):
            if session.turn == 0 and (view := session.view(0)).exposed is None:
                yield view


def _policy(name: str) -> Policy:
    return always_calling(lambda view: choose(INSTANT_BOT if view.seat else name, view, 0, 0))


def _deals(game: str, seed: int) -> Iterator[Session]:
    deals, seats = Dice("habits", seed), (Seat("A"), Seat("B"))
    while True:
        yield Session.resume(Record(game, seats, {"rounds": 1}, deal_number=deals.below(DEAL_NUMBERS)))
