"""How a hand of Elfer Raus is sorted and marked, and what its button does."""

from typing import cast

from game.match.seats import Help
from game.rules.elfer.cards import COLOURS, colour_of, number_of
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import END, ElferView
from game.rules.game import DRAW, Card, View
from game.words.holding import Sortings, TurnMove
from game.words.language import Language

#: The levels of help at which cards stand out.
MARKED_AT = (Help.SOME, Help.FULL)


def sortings(language: Language) -> Sortings:
    _ = language.gettext
    return {
        _("By colour"): lambda card: (COLOURS.index(colour_of(card)), number_of(card)),
        _("By number"): lambda card: (number_of(card), COLOURS.index(colour_of(card))),
    }


def marked(view: View, help: Help) -> set[Card]:
    if help is Help.FULL:
        return {card for card in view.hand if cast(Elfer, view.rules).run_to(cast(ElferView, view), card)}
    return set(view.legal) if help in MARKED_AT else set()


def turn_move(language: Language, view: View) -> TurnMove:
    _, ours = language.gettext, view.seat in (None, view.turn)
    if not ours or cast(ElferView, view).laid:
        return TurnMove(END, _("End turn"))
    if view.stock and view.draws < cast(Elfer, view.rules).most_draws:
        return TurnMove(DRAW, _("Draw"))
    return TurnMove(END, _("Pass"))
