"""Elfer Raus on a phone."""

from typing import ClassVar, Literal, cast

from msgspec import Struct

from game.rules.elfer.cards import COLOURS, colour_of, number_of, span
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import ElferView
from game.rules.events import Laid
from game.rules.game import Card
from game.web.pages.game_page import Face, GamePage, Mark, Table
from game.web.pages.page import Button
from game.web.pages.press import Press, Setters, Span
from game.words.elfer import holding
from game.words.elfer.inline import ElferCard
from game.words.holding import Sortings, TurnMove
from game.words.narrator import since_turn_of
from game.words.text import Text

#: So few are shown large, and load quickly in a finer print.
_FEW_CARDS = 8


class Place(Struct, frozen=True, omit_defaults=True):
    card: Card
    number: int
    #: An end is a laid card beside one that is not.
    state: Literal["empty", "open", "end", "laid", "turned"]
    held: bool = False
    #: Laid since this seat's last move.
    fresh: bool = False


class Row(Struct, frozen=True):
    ink: str
    symbol: str
    says: str
    places: tuple[Place, ...]


class Rows(Table, frozen=True):
    rows: tuple[Row, ...]


def _chip(press: Press, named: ElferCard) -> Span:
    colour = colour_of(named.card)
    symbol = Span("picture", picture=press.picture("svg", "colour", colour))
    return Span("chip", (symbol, str(number_of(named.card))), f"{colour}_figure")


class ElferPage(GamePage):
    setters: ClassVar[Setters] = {ElferCard: _chip}
    overlaps = True
    view: ElferView

    @property
    def _rules(self) -> Elfer:
        return cast(Elfer, self.view.rules)

    def table(self) -> Rows:
        unseen = since_turn_of(self.index, self.seat.events)
        fresh = {card for event in unseen if isinstance(event, Laid) for card in event.cards}
        return Rows(tuple(self._row(colour, fresh) for colour in COLOURS))

    def _row(self, colour: str, fresh: set[Card]) -> Row:
        view, _ = self.view, self.language.gettext
        cards = span(colour, 1, self._rules.highest)
        # Before the opening, every card may fit, which is nothing to show.
        fitting = [card for card in cards if card in view.fitting and (view.table or view.centre)]
        places = []
        for at, card in enumerate(cards):
            state: Literal["empty", "open", "end", "laid", "turned"] = "open" if card in fitting else "empty"
            if card in view.table:
                inside = all(each in view.table for each in cards[max(0, at - 1) : at + 2])
                state = "end" if not inside else "turned" if card in view.turned else "laid"
            places.append(Place(card, at + 1, state, card in view.hand, card in fresh))
        says = _("Next in this row: {cards}").format(cards=", ".join(map(self.name_of, fitting)))
        return Row(
            colour, self.press.picture("svg", "colour", colour), says if fitting else "", tuple(places)
        )

    def face(self, card: Card) -> Face:
        subject = "elfer", card, self._rules.centre
        full = "large" if len(self.view.hand) <= _FEW_CARDS else "full"
        return Face(*(self.press.picture("jpg", *subject, cut) for cut in (full, "compact")))

    def group(self, card: Card) -> str:
        return colour_of(card)

    def sortings(self) -> Sortings:
        return holding.sortings(self.language)

    def marks(self) -> dict[Card, Mark]:
        return dict.fromkeys(holding.marked(self.view, self.help), "fits")

    def hinted(self) -> tuple[Card, ...]:
        advised = self.seat.advised
        return advised.advice.cards[:1] if advised and advised.advice else ()

    def turn_move(self) -> TurnMove:
        return holding.turn_move(self.language, self.view)

    def turn_button(self, turn: TurnMove) -> Button:
        """The prompt tells everyone whether something fits, so the button may too."""
        ask = self.play(turn.move) if turn.move in self.view.legal else None
        return Button("turn", turn.label, ask, look="primary" if self.view.legal == (turn.move,) else "plain")

    def run(self, card: Card) -> tuple[Card, ...]:
        return self._rules.run_to(self.view, card) or (card,)

    def prompt(self) -> Text:
        _, hinted, advised = self.language.gettext, self.seat.hinted, self.seat.advised
        if advised and advised.advice:
            return self.words.advice(advised.advice)
        if hinted:
            return (
                _("Thinking…") if hinted.advice_follows and not advised else _("There is no hint this time.")
            )
        return super().prompt()
