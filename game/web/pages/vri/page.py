"""The pile, the wheel, pairs and shouts. With less than full help, none of it depends on what fits."""

from typing import ClassVar, cast

from msgspec import Struct

from game.match.coach.hints import Hint
from game.play.requests import Call, Catch
from game.rules.game import DRAW, Card
from game.rules.vri.cards import is_eight
from game.rules.vri.play import Vri
from game.rules.vri.state import Play, VriView
from game.web.asks import Act
from game.web.pages.game_page import Face, GamePage, Mark, Table
from game.web.pages.page import Button
from game.web.pages.press import Sentence, Setters
from game.web.pages.vri import coach
from game.web.pages.vri.inline import SETTERS, spelt
from game.words.holding import Sortings, TurnMove
from game.words.text import Text, plain
from game.words.vri import holding
from game.words.vri.hints import nudge
from game.words.vri.inline import EQUALS, Suit
from game.words.vri.sums import as_on_card, written


class Segment(Struct, frozen=True):
    suit: str
    symbol: str
    says: str


class Sign(Struct, frozen=True):
    sign: str
    shown: str
    says: str


class Pairing(Struct, frozen=True):
    title: str
    #: Stands between the two cards of a move, the top one last.
    joiner: str
    #: Empty unless the sum has to be stated.
    signs: tuple[Sign, ...]
    makes: Sentence
    on_top: str
    swap: str
    turn_round: str
    lay: str


class Pile(Table, frozen=True):
    #: The top card last.
    cards: tuple[str, ...]
    top: Card
    says: str
    back: str
    draw: Act | None
    wheel: tuple[Segment, ...]
    suit: str
    follow: str
    choose: str
    #: For each eight that has to name a suit, by suit.
    twists: dict[Card, dict[str, Act | None]]
    pairing: Pairing | None
    coach: tuple[coach.Sheet, ...]


class VriPage(GamePage):
    setters: ClassVar[Setters] = SETTERS
    #: A value that is half covered reads as another.
    overlaps = False
    view: VriView

    @property
    def _rules(self) -> Vri:
        return cast(Vri, self.view.rules)

    def table(self) -> Pile:
        view, suits, _ = self.view, self._rules.tables.suits, self.language.gettext
        eights = [card for card in view.hand if is_eight(card) and card not in view.legal and self.may_lay]
        return Pile(
            tuple(self.face(card).full for card in view.table[-2:]),
            view.table[-1],
            f"{_('The pile')}: {self.name_of(view.table[-1])}",
            self.press.picture("jpg", "back", "vri"),
            self.play(DRAW),
            tuple(map(self._segment, suits)),
            view.suit,
            _("Follow {suit}").format(suit=plain(Suit(view.suit), self.language)),
            _("Twist to which suit?"),
            {card: {suit: self.play(str(Play((card,), suit))) for suit in suits} for card in eights},
            self._pairing() if self._rules.signs else None,
            coach.sheets(self),
        )

    def _segment(self, suit: str) -> Segment:
        says = self.language.gettext("Twist to {suit}").format(suit=plain(Suit(suit), self.language))
        return Segment(suit, self.press.picture("svg", "suit", suit), says)

    def _pairing(self) -> Pairing:
        _, stated = self.language.gettext, self.update.terms.classroom
        deeds = {"+": _("I add"), "−": _("I subtract"), "×": _("I multiply"), "÷": _("I divide")}
        return Pairing(
            _("State your sum") if stated else _("A pair"),
            str(Play(("", ""))),
            tuple(
                Sign(sign, self.language.school_sign(sign), deeds[sign])
                for sign in self._rules.signs * stated
            ),
            self.set((written(EQUALS, as_on_card(self._rules.tables, self.view.table[-1])),)),
            _("On top"),
            _("Swap"),
            _("Other way round"),
            _("Lay the pair"),
        )

    def face(self, card: Card) -> Face:
        tables, mark = self._rules.tables, "point" if self.language.decimal_mark == "." else "comma"
        subject = "vri", card, tables.suit[card], spelt(tables.card[card].face), mark
        return Face(*(self.press.picture("jpg", *subject, cut) for cut in ("large", "compact")))

    def group(self, card: Card) -> str:
        return self._rules.tables.suit[card]

    def sortings(self) -> Sortings:
        return holding.sortings(self.language, self._rules.tables, self.help)

    def marks(self) -> dict[Card, Mark]:
        halves = holding.needing_partner(self.view, self.help)
        return {
            card: "partner" if card in halves else "fits" for card in holding.marked(self.view, self.help)
        }

    def hinted(self) -> tuple[Card, ...]:
        match coach.latest_hint(self):
            case Hint(card=str(card), answer=answer):
                return Play.parse(answer.move).cards if answer else (card,)
        return ()

    def nudge(self) -> Text:
        return nudge(self.language, self.view, self.update.miss) if self.update.miss else ""

    def turn_move(self) -> TurnMove:
        return holding.turn_move(self.language, self.view)

    def turn_button(self, turn: TurnMove) -> Button:
        return Button("turn", turn.label, self.play(turn.move))

    def shouts(self) -> tuple[Button, ...]:
        """They look the same whether or not a call has been forgotten."""
        _, offers, promised = self.language.gettext, self.update.offers, self.update.called_ahead
        call = self.act(Call(offers.callers[0])) if offers.callers else None
        catch = self.act(Catch(offers.catchers[0])) if offers.catchers else None
        return (
            Button(
                "call", _("One left!"), call, "check" * promised, "primary" if promised else "plain", promised
            ),
            Button("catch", _("Catch!"), catch, look="danger"),
        )
