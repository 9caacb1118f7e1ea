"""How a hand of Vri Åtter is sorted and marked, and what its button does."""

from functools import partial

from game.match.seats import Help
from game.rules.game import DRAW, Card, View
from game.rules.vri import sorting
from game.rules.vri.play import MOST_DRAWS
from game.rules.vri.state import PASS, Play
from game.rules.vri.tables import Tables
from game.words.holding import Sortings, TurnMove
from game.words.language import Language

#: The levels of help at which cards stand out.
MARKED_AT = (Help.FULL,)


def sortings(language: Language, tables: Tables, help: Help) -> Sortings:
    _ = language.gettext
    ways: Sortings = {
        _("By suit"): partial(sorting.by_suit, tables),
        _("Eights last"): partial(sorting.eights_last, tables),
    }
    # For any other seat it would do the arithmetic.
    return ways | {_("By value"): partial(sorting.by_value, tables)} if help is Help.FULL else ways


def marked(view: View, help: Help) -> set[Card]:
    if help in MARKED_AT:
        return {card for move in view.legal for card in Play.parse(move).cards} & set(view.hand)
    # Marking only the suit would pass for all that can be played, and hide the equal values.
    return set()


def needing_partner(view: View, help: Help) -> set[Card]:
    plays = (Play.parse(move).cards for move in view.legal)
    return marked(view, help) - {cards[0] for cards in plays if len(cards) == 1}


def turn_move(language: Language, view: View) -> TurnMove:
    _, ours = language.gettext, view.seat in (None, view.turn)
    if ours and (view.draws == MOST_DRAWS or not (view.stock or view.table[1:])):
        return TurnMove(PASS, _("Pass"))
    return TurnMove(DRAW, _("Draw"), min(MOST_DRAWS - view.draws * ours, view.stock + len(view.table[1:])))
