"""What a card leads to, and how far a hand gets without help. Plain bitmasks, for any layout."""

from game.rules.elfer.cards import BIT, mask_of
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import ElferView
from game.rules.game import Card, View


def elfer(view: View) -> tuple[ElferView, Elfer]:
    """The view and its rules as this game's own types."""
    assert isinstance(view, ElferView)
    assert isinstance(view.rules, Elfer)
    return view, view.rules


def behind(view: View, card: Card) -> list[list[int]]:
    """For each way that leads on from a fitting card, the bits of the cards along it, nearest first."""
    free = elfer(view)[1].deck & ~mask_of(view.table)
    down, up = [BIT[card]], [BIT[card]]
    while down[-1] >> 1 & free:
        down.append(down[-1] >> 1)
    while up[-1] << 1 & free:
        up.append(up[-1] << 1)
    return [way[1:] for way in (down, up) if way[1:]]


def free_run(rules: Elfer, hand: int, table: int, centre: int) -> int:
    """The held cards that could all be laid in one turn."""
    run = 0
    while more := hand & rules.fitting(table | run, centre):
        run |= more
    return run


def can_go_out(view: View) -> bool:
    """Whether laying card after card empties the hand in this turn."""
    view, rules = elfer(view)
    if not view.table or view.closed or (view.draws and rules.stops_after_draw):
        return False
    hand = mask_of(view.hand)
    return free_run(rules, hand, mask_of(view.table), view.centre) == hand


def fewest_rival_cards(view: View) -> int:
    return min(count for seat, count in enumerate(view.counts) if seat != view.seat)
