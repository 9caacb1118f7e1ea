"""How often each character does what is said of them, and how often the others would in their place."""

from collections.abc import Callable, Iterator
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from game.ai.cast import CAST
from game.ai.catalogue import INSTANT_BOT, choose
from game.ai.elfer import character as elfer
from game.ai.shouts import remembers_call
from game.ai.vri import character as vri
from game.ai.vri.seat import plays_of
from game.match.batch_play import always_calling, each_position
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
    #: Each is a share of the same occasions.
    own: float
    others: float
    #: Of the one other character who comes closest.
    closest: float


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


def _goes_on(kind: str, when: Callable[[View], bool] = lambda view: True) -> Signs:
    return lambda view: [
        card for card, mark in _marks(view, kind).items() if mark and END in view.legal and when(view)
    ]


def _only(move: Move, when: Callable[[View], bool] = lambda view: True) -> Signs:
    return lambda view: [move] if move in view.legal and when(view) else []


def _lacks_pair(view: View) -> bool:
    return len(view.hand) >= 5 and not view.draws and not any(_marks(view, "pair").values())


#: None stands for not calling.
HABITS: dict[str, dict[str, tuple[str, Signs | None]]] = {
    "elfer": {
        "nils": ("lays another card", _goes_on("any")),
        "liesl": ("lays on in the colour", _goes_on("own-row")),
        "emil": ("lays on when the rival has 7", _goes_on("any", lambda view: view.counts[1] <= 7)),
        "otto": ("picks the highest", _picks("high")),
        "greta": ("picks the rival's colour", _picks("rivals-row")),
        "fritz": ("picks red", _picks("red")),
        "ingrid": ("picks the lowest", _picks("low")),
        "yusuf": ("stops while the stock is full", _only(END, lambda view: view.stock > 15)),
        "astrid": ("picks an 11", _picks("opener")),
        "amara": ("lays on at a stock of 6 to 12", _goes_on("any", lambda view: 6 <= view.stock <= 12)),
        "sigrid": ("keeps an 11", _shuns("opener")),
    },
    "vri": {
        "nils": ("lays no pair", _shuns("pair")),
        "liesl": ("picks an eight", _picks("eight")),
        "emil": ("lays no difference", _shuns("difference")),
        "otto": ("forgets to call", None),
        "greta": ("does not reckon with a fraction", _shuns("fraction")),
        "fritz": ("picks the largest value", _picks("high")),
        "ingrid": ("draws for want of a pair", _only(DRAW, _lacks_pair)),
        "yusuf": ("changes the suit", _picks("new-suit")),
        "astrid": ("keeps the suit", _picks("same-suit")),
        "amara": ("draws in her first turns", _only(DRAW, lambda view: len(view.history) < 8)),
        "sigrid": (
            "draws rather than twist",
            _only(DRAW, lambda view: all(_marks(view, "eight").values()) and len(view.hand) > 2),
        ),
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
    own = shares.pop(name)
    return Finding(own, fmean(shares.values()), max(shares.values()))


def _turns(game: str, name: str, seed: int) -> Iterator[View]:
    policy = always_calling(lambda view: choose(INSTANT_BOT if view.seat else name, view, 0))
    deals = Dice("habits", seed)
    while True:
        record = Record(game, (Seat("A"), Seat("B")), {"rounds": 1}, deal_number=deals.below(DEAL_NUMBERS))
        for session in each_position(Session.resume(record), policy):
            if session.turn == 0 and (view := session.view(0)).exposed is None:
                yield view
