"""What is said in Vri Åtter."""

from collections.abc import Sequence
from typing import cast

from game.ai.advice import Advice
from game.match.coach.turn import missed_twist
from game.match.conditions import Kind
from game.rules.events import Drew, Event
from game.rules.game import CALL, CATCH, DRAW, TIMEOUT, Card, Move, Reason, View
from game.rules.vri.cards import is_eight
from game.rules.vri.pairs import Equation
from game.rules.vri.play import Vri
from game.rules.vri.state import PASS, Blocked, Called, Caught, Paired, Play, TimedOut, Twisted, VriView
from game.words.game_words import GameWords, Phrase, Placing, card_count
from game.words.text import Text, joined, rich
from game.words.voice import Voice
from game.words.vri.advice import why_advised
from game.words.vri.cries import missed_catch, who_caught_whom
from game.words.vri.goals import goal_templates
from game.words.vri.inline import EQUALS, Suit, Value, VriCard
from game.words.vri.sums import as_on_cards, written


class VriWords(GameWords):
    rules: Vri

    def card(self, card: Card) -> VriCard:
        tables = self.rules.tables
        return VriCard(tables.suit[card], tables.card[card].face, is_eight(card))

    def pair(self, cards: Sequence[Card]) -> Text:
        equation = self.rules.equation(*cards)
        assert equation is not None
        return (as_on_cards(self.rules.tables, equation),)

    def _value(self, card: Card) -> Value:
        return Value(self.rules.tables.card[card].face)

    def move(self, view: View, move: Move) -> Text:
        return self._offer(move)

    def _offer(self, move: Move) -> Text:
        _ = self.language.gettext
        without_cards = {
            DRAW: _("Draw a card."),
            PASS: _("Pass this turn."),
            CALL: _("One card left!"),
            CATCH: _("Catch!"),
            TIMEOUT: _("Time is up."),
        }
        if move in without_cards:
            return without_cards[move]
        cards, twist = Play.parse(move)
        if twist:
            return rich(_("Lay {card} and twist to {suit}."), suit=Suit(twist), **self.named(cards))
        template = _("Lay {card} with {other} on top.") if len(cards) == 2 else _("Lay {card}.")
        return rich(template, **self.named(cards))

    def prompt(self, view: View) -> Text:
        _ = self.language.gettext
        if self.rules.signs:
            template = _("Follow {suit}, make {target} with one card or two, play an eight, or draw.")
        else:
            template = _("Follow {suit}, match {target}, play an eight, or draw.")
        if DRAW not in view.legal:
            template = _("Follow {suit}, make {target}, or pass.")
        return rich(template, suit=Suit(cast(VriView, view).suit), target=self._value(view.table[-1]))

    def self_play(self, view: View) -> Text:
        return self.language.gettext("Drawing, then passing. Press anything to stop and lay a card.")

    def advice(self, advice: Advice) -> Text:
        return joined((self._offer(advice.move), why_advised(self, advice)))

    def refusal(self, view: View, reason: Reason, voice: Voice) -> Text:
        if reason.code == "missed-catch":
            return joined(missed_catch(self.language, voice, view))
        return super().refusal(view, reason, voice)

    def _own_refusal(self, view: View, reason: Reason) -> Text | None:
        _, view = self.language.gettext, cast(VriView, view)
        templates = {
            "stock-empty": _("There is no card left to draw."),
            "must-draw": _("Passing is allowed only when no card can be drawn."),
            "pairs-off": _("This game is played without pairs."),
            "nobody-exposed": _("Nobody has just come down to one card."),
            "no-hourglass": _("This game is played without the hourglass."),
            "last-eight": _("An eight that ends the round names no suit."),
            "name-a-suit": _("An eight has to twist to one of the suits of this game."),
            "cannot-twist": _("Only an eight on its own can twist."),
            "same-card": _("A pair needs two different cards."),
            "state-the-sum": _("State your sum first: choose its sign."),
            # The same words whether or not another sign would do: the explanation tells that.
            "wrong-sum": _("That sum does not make {target}. Try again."),
        }
        if reason.cards:
            templates |= {
                "no-match": self._no_match(view, reason.cards),
                "no-pair": _("{first} and {second} do not make {target}."),
                "needs-partner": _(
                    "{card} needs a partner to make {target}. Pick both cards, then lay them."
                ),
            }
        if reason.code not in templates:
            return None
        named = self.named(reason.cards)
        named |= zip(("first", "second"), map(self.card, reason.cards), strict=False)
        return rich(templates[reason.code], suit=Suit(view.suit), target=self._value(view.table[-1]), **named)

    def _no_match(self, view: VriView, cards: Sequence[Card]) -> str:
        _ = self.language.gettext
        if missed_twist(view, cards):
            return _("The eight twisted the suit to {suit}.")
        refused = _("{card} is not {suit}, and it is not worth {target}.")
        may_pair = self.rules.signs and len(view.hand) > 1
        return refused + " " + _("For a pair, pick both cards first.") if may_pair else refused

    def score_titles(self) -> tuple[str, str]:
        return self.language.gettext("Cards left"), self.language.gettext("Rounds won")

    def standing(self, total: int) -> str:
        return self.language.ngettext("{count} win", "{count} wins", total).format(count=total)

    def goals(self, count: int) -> dict[Kind, str]:
        return goal_templates(self.language, count, bool(self.rules.options["hourglass"]))

    def phrase(self, voice: Voice, event: Event, later: Sequence[Event]) -> Phrase:
        _ = self.language.gettext
        match event:
            case Paired(equation=equation):
                return Phrase(_('says "{sum}"').format(sum=self._stated(equation)))
            case Twisted(suit=suit):
                full = _("twists to {suit}").format(suit=Suit(suit).plain(self.language))
                return Phrase(full, rich(_("Twist to {suit}"), suit=Suit(suit)))
            case Called():
                # Heard once. A caption that kept it would show by its absence who forgot.
                return Phrase(_('calls "one card left"'))
            case TimedOut():
                return Phrase(_("runs out of time"), _("Time is up."), Placing.BEFORE)
            case Caught():
                short = who_caught_whom(self.language, voice, event)
                if count := sum(isinstance(each, Drew) for each in later):
                    penalty = _("Penalty: {drawn}.").format(drawn=card_count(self.language, count))
                    short = joined((short, penalty))
                return Phrase(_("is caught with one card left"), short, Placing.LAST)
        assert isinstance(event, Blocked)
        return Phrase(_("the round is blocked"), _("Nobody can go on."))

    def _stated(self, equation: Equation) -> str:
        cards = equation.left, equation.right, equation.target
        left, right, target = (self._value(card).face._replace(picture="") for card in cards)
        return written(left, equation.sign, right, EQUALS, target).plain(self.language)

    def as_recorded(self, cards: Sequence[Card]) -> str:
        between = self.language.pgettext("cards of a pair", "with")
        return f" {between} ".join(f"{card} ({self._value(card).plain(self.language)})" for card in cards)

    def score_lines(self) -> tuple[str, str]:
        _ = self.language.gettext
        return _("Cards left: {scores}."), _("Rounds won: {scores}.")
