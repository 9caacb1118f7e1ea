"""A hint: the master's move, and a fact about the position that speaks for it.

A card lies "behind" another when it is further along that row.
"""

from collections.abc import Iterator

from game.ai.advice import Advice
from game.ai.elfer import master
from game.ai.elfer.reach import behind, can_go_out, elfer, fewest_rival_cards
from game.ai.elfer.solver import winning_moves
from game.rules.elfer.cards import cards_of, mask_of, number_of
from game.rules.elfer.state import END
from game.rules.game import DRAW, Card, Move, View

#: A rival with no more cards than this may soon go out.
_FEW_CARDS = 3


def advise(view: View) -> Advice:
    return explain(view, view.legal[0] if len(view.legal) == 1 else master.choose(view, 0, None))


def explain(view: View, move: Move) -> Advice:
    """The most telling true reason for a legal move."""
    view, _ = elfer(view)
    if move == DRAW:
        return Advice(move, "draw")
    if move != END:
        return next(_reasons_to_lay(view, move))
    if len(view.legal) == 1:
        return Advice(move, "turn-over" if view.laid else "pass")
    freed, card = _best_to_hold(view)
    return Advice(move, "hold", (card,), (freed,)) if freed else Advice(move, "save", (card,))


def _others_behind(view: View, card: Card) -> int:
    hand = mask_of(view.hand)
    return sum(not bit & hand for way in behind(view, card) for bit in way)


def _best_to_hold(view: View) -> tuple[int, Card]:
    """The fitting card that frees most and none of the seat's own, after that count; else 0 and any."""
    hand = mask_of(view.hand)
    lines = {card: sum(map(sum, behind(view, card))) for card in view.legal if card != END}
    return max((0 if line & hand else line.bit_count(), card) for card, line in lines.items())


def _reasons_to_lay(view: View, card: Card) -> Iterator[Advice]:
    view, rules = elfer(view)

    def because(code: str, *numbers: int, other: tuple[Card, ...] = ()) -> Advice:
        return Advice(card, code, (card, *other), numbers)

    if not view.table:
        same = sum(number_of(held) == number_of(card) for held in view.hand)
        if rules.centre:
            yield because("must-open")
        yield because("choose-start", same) if same > 1 else because("best")
    if view.draws and not view.laid:
        yield because("lay-drawn")
    if can_go_out(view):
        yield because("go-out")
    if len(view.legal) == 1:
        yield because("only-card")
    if card in (winning := winning_moves(view) or ()) and len(winning) < len(view.legal):
        yield because("sure-win")
    if view.laid and fewest_rival_cards(view) <= _FEW_CARDS:
        yield because("shed", fewest_rival_cards(view), number_of(card))
    hand, ways = mask_of(view.hand), behind(view, card)
    waiting = [
        (sum(not between & hand for between in way[:place]), place, bit)
        for way in ways
        for place, bit in enumerate(way)
        if bit & hand
    ]
    missing, _, furthest = max(waiting, default=(0, 0, 0))
    if missing:
        yield because("towards", missing, other=tuple(cards_of(furthest)))
    helped = _others_behind(view, card)
    freed, kept = _best_to_hold(view)
    if freed > helped:
        yield because("instead", freed, other=(kept,))
    if all(way[0] & hand for way in ways):
        yield because("safe" if ways else "last")
    choices = [_others_behind(view, other) for other in view.legal if other != END]
    if helped == min(choices) < max(choices):
        yield because("least", helped)
    if view.laid and view.stock:
        yield because("stock-up")
    yield because("best")
