"""What each game has to be able to say, and the sentences that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.ai.advice import Advice
from game.match.conditions import Kind
from game.rules.events import Event
from game.rules.game import AnyRules, Card, Move, Reason, View
from game.words.language import Language
from game.words.text import Inline, Shorthand, Text, joined, rich
from game.words.voice import Voice

_MOST_CARDS = 6


class Placing(Enum):
    """Where a phrase goes in a caption, which is mainly about what was drawn and laid."""

    BEFORE = auto()
    AFTER = auto()
    #: After, and the cards that are drawn from then on are its own to tell of.
    LAST = auto()


class Phrase(NamedTuple):
    """An event in the narrator's two registers."""

    #: Follows a name in the full line, as in "goes out".
    full: str
    #: For the caption, which leaves out what the table shows well enough.
    short: Text = ""
    placing: Placing = Placing.AFTER


def card_count(language: Language, count: int) -> str:
    return language.ngettext("{count} card", "{count} cards", count).format(count=count)


class GameWords(ABC):
    """One game in one language. It costs nothing to make, and holds no state."""

    def __init__(self, rules: AnyRules, language: Language) -> None:
        self.rules = rules
        self.language = language

    @abstractmethod
    def card(self, card: Card) -> Inline: ...

    def cards(self, cards: Sequence[Card]) -> Text:
        """Of a long run, the pictures show only the beginning and the end."""
        named: list[Text] = [(self.card(card),) for card in cards]
        if len(named) > _MOST_CARDS:
            middle = slice(_MOST_CARDS - 2, -1)
            named[middle] = [Shorthand.of("…", joined(named[middle], ", "))]
        return joined(named, Shorthand.of(" ", ", "))

    def pair(self, cards: Sequence[Card]) -> Text:
        """Two cards and the one that they make."""
        return self.cards(cards)

    def named(self, cards: Sequence[Card]) -> dict[str, Inline]:
        """The first two, as the fields {card} and {other} of a sentence."""
        return dict(zip(("card", "other"), map(self.card, cards), strict=False))

    @abstractmethod
    def move(self, view: View, move: Move) -> Text:
        """A legal move, as an offer to the seat that may make it."""

    @abstractmethod
    def prompt(self, view: View) -> Text:
        """What the seat in turn can do now."""

    @abstractmethod
    def self_play(self, view: View) -> Text:
        """What is about to be done for the seat in turn."""

    @abstractmethod
    def advice(self, advice: Advice) -> Text:
        """A hint's move and why, spoken to the seat that is to make it."""

    def refusal(self, view: View, reason: Reason, voice: Voice) -> Text:
        """Given an onlooker's view, it names no card."""
        _ = self.language.gettext
        if view.seat is None:
            reason = Reason(reason.code)
        if reason.code == "not-your-turn":
            if view.turn is None:
                return _("The round is over.")
            return _("Wait: it is {name}'s turn.").format(name=voice.name(view.turn))
        if reason.code == "not-held" and reason.cards:
            return rich(_("{card} is not in this hand."), **self.named(reason.cards))
        shared = {
            "round-over": _("The round is over."),
            "no-such-move": _("That is not a move of this game."),
            "no-more-draws": _("No more cards may be drawn in this turn."),
            "not-wanted": _("That is allowed, but try it my way first."),
            "no-drawing": _("This puzzle is solved without drawing."),
            "stale": _("Too late: the table has moved on."),
            "not-your-seat": _("That seat belongs to another player."),
            "not-now": _("That cannot be done now."),
            "hint-unrates": _("With a hint, this match is not rated. Ask again to get one."),
            "hint-costs-win": _("After a hint, your rating can fall but not rise. Ask again to get one."),
            "hint-costs-star": _("A hint costs the third star. Ask again to get one."),
            "undo-gives-up": _("If you take this back, the match is rated as lost. Press again to do it."),
        }
        return shared.get(reason.code) or self._own_refusal(view, reason) or _("That cannot be played now.")

    @abstractmethod
    def _own_refusal(self, view: View, reason: Reason) -> Text | None:
        """None where the sentence needs cards that the reason does not name."""

    @abstractmethod
    def score_titles(self) -> tuple[str, str]:
        """The headings over a round's score and over the match's total."""

    @abstractmethod
    def standing(self, total: int) -> str:
        """A seat's total in the match, as on its plate."""

    @abstractmethod
    def goals(self, count: int) -> dict[Kind, str]:
        """Templates for the conditions of a level that this game words in its own way."""

    # For the narrator

    @abstractmethod
    def phrase(self, voice: Voice, event: Event, later: Sequence[Event]) -> Phrase:
        """For an event of this game's own. `later` is the rest of its turn."""

    @abstractmethod
    def as_recorded(self, cards: Sequence[Card]) -> str:
        """Cards that lie together, by the names that a record has for them."""

    @abstractmethod
    def score_lines(self) -> tuple[str, str]:
        """Templates for the {scores} of a round, and for those of the match."""
