"""The table for a player who goes by ear: what has just been done, and how things stand."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from string import Formatter
from typing import ClassVar, NamedTuple

from game.match.moments import Comeback, DownToOne
from game.match.seats import Help
from game.match.talk.occasions import Remark
from game.rules.events import Drew, Event, Laid, Passed, Reshuffled, WentOut
from game.rules.game import Card, View
from game.words import cries
from game.words.game_words import GameWords, card_count
from game.words.talk import remarked
from game.words.text import Inline, Text, is_closed, joined, rich
from game.words.voice import Voice


class Marks(NamedTuple):
    """What a seat's help shows of its hand."""

    alone: Collection[Card]
    in_pair: Collection[Card]


def said(*parts: Text) -> Text:
    """Those that are not empty, as whole sentences."""
    return joined(part if is_closed(part) else rich("{part}.", part=part) for part in parts if part) or ""


class Telling(ABC):
    """It says no more than the screen shows, and is given only what may be said."""

    #: The levels of help at which the cards that fit are marked.
    marked_at: ClassVar[Collection[Help]]

    def __init__(self, words: GameWords, voice: Voice, key_for: Callable[[str], str]) -> None:
        """`key_for` tells what to press for an action."""
        self.words, self.voice, self.language = words, voice, words.language
        self.key_for = key_for

    def keyed(self, template: str, **fields: Text | Inline | int) -> Text:
        """Any other field names an action, as {draw} does, and stands for its key."""
        actions = (name for _text, name, *_rest in Formatter().parse(template) if name and name not in fields)
        return rich(template, **{action: self.key_for(action) for action in actions}, **fields)

    def listed(self, items: Iterable[Text]) -> Text:
        *others, last = items
        if not others:
            return last
        return rich(self.language.gettext("{others} and {last}"), others=joined(others, ", "), last=last)

    def cards(self, cards: Sequence[Card]) -> Text:
        return self.listed((self.words.card(card),) for card in cards)

    # What differs between the games

    @abstractmethod
    def hand(self, cards: Sequence[Card], marks: Marks | None = None) -> Text: ...

    @abstractmethod
    def table(self, view: View) -> Text: ...

    @abstractmethod
    def task(self, view: View) -> Text:
        """What everyone knows that the seat in turn has to meet."""

    @abstractmethod
    def next_step(self, view: View, marks: Marks | None, drawn: Card | None) -> Text:
        """For the seat in turn, where it is not plain. `drawn` has just been named."""

    @abstractmethod
    def moment(self, event: Event) -> Text:
        """For an event or a moment of this game's own. Most need no words."""

    def pair(self, seat: int, events: Sequence[Event]) -> Text:
        """Empty unless the cards were laid as one."""
        return ""

    # What has been done

    def deeds(self, events: Sequence[Event], drawn: Sequence[Card] = ()) -> Text:
        """One seat's events, with the moments that they made. `drawn` is for whoever may know."""
        # What comes before any card has moved, such as a catch, is the cause of the rest.
        first = next((at for at, event in enumerate(events) if isinstance(event, Drew | Laid | Passed)), 0)
        is_out = WentOut in map(type, events)
        later = (event for event in events[first:] if not (is_out and isinstance(event, DownToOne)))
        parts = *map(self._aside, events[:first]), *self._cards_moved(events, drawn), *map(self._aside, later)
        return said(*dict.fromkeys(parts))

    def _cards_moved(self, events: Sequence[Event], drawn: Sequence[Card]) -> list[Text]:
        _, seat, kinds = self.language.gettext, events[0].seat, list(map(type, events))
        count, passed = kinds.count(Drew), Passed in kinds
        laid = [card for event in events if isinstance(event, Laid) for card in event.cards]
        is_named, pair = 0 < count == len(drawn), self.pair(seat, events)
        taken = self.cards(drawn) if is_named else card_count(self.language, count)
        say = partial(self.voice.say, seat, drawn=taken, cards=self.cards(laid) if laid else "")
        if count and not is_named and passed:
            return [say(_("You drew {drawn} and passed."), _("{name} drew {drawn} and passed."))]
        if count and not is_named and laid and not pair:
            return [say(_("You drew {drawn} and laid {cards}"), _("{name} drew {drawn} and laid {cards}"))]
        return [
            say(_("You drew {drawn}."), _("{name} drew {drawn}.")) if count else "",
            say(_("You passed."), _("{name} passed.")) if passed else "",
            pair or (say(_("You laid {cards}"), _("{name} laid {cards}")) if laid else ""),
        ]

    def _aside(self, event: Event) -> Text:
        _, say = self.language.gettext, self.voice.say
        match event:
            case Reshuffled():
                return _("The pile is shuffled into a new stock.")
            case DownToOne(seat):
                return say(seat, _("You hold a single card."), _("{name} holds a single card."))
            case WentOut(seat):
                return say(seat, _("You have no cards left."), _("{name} has no cards left."))
            case Comeback():
                return _("Comeback!")
        return self.moment(event)

    def no_choice(self, first: Event) -> str:
        """Why a turn has played itself."""
        _ = self.language.gettext
        return _("No choice.") if isinstance(first, Laid) else _("Nothing fits.")

    def turn_ended(self) -> str:
        return self.language.gettext("End of turn.")

    def remark(self, remark: Remark) -> Text:
        name, words = self.voice.name(remark.seat), remarked(self.language, remark)
        return self.language.gettext("{name} says: {words}").format(name=name, words=words)

    def ending(self, view: View) -> Text:
        return cries.why_won(self.language, self.voice, view)

    # How things stand

    def round(self, view: View) -> str:
        if view.rules.rounds == 1:
            return ""
        template = self.language.gettext("Round {number} of {rounds}")
        return template.format(number=view.round_number, rounds=view.rules.rounds)

    def company(self, view: View) -> Text:
        _, ngettext, you = self.language.gettext, self.language.ngettext, self.voice.you
        count = len(view.counts)
        if you is None:
            who = rich(_("At the table: {names}."), names=self.listed(map(self.voice.name, range(count))))
        else:
            others = (self.voice.name((you + step) % count) for step in range(1, count))
            who = rich(_("You play against {names}."), names=self.listed(others))
        seconds = view.rules.hourglass
        timed = ngettext("A turn may take {count} second.", "A turn may take {count} seconds.", seconds)
        return said(who, timed.format(count=seconds) if seconds else "")

    def holding(self, seat: int, cards: Sequence[Card], marks: Marks | None = None) -> Text:
        _ = self.language.gettext
        if not cards:
            return self._aside(WentOut(seat))
        wording = _("You hold {cards}:"), _("{name} holds {cards}:")
        count = self.voice.say(seat, *wording, cards=card_count(self.language, len(cards)))
        return said(count, self.hand(cards, marks))

    def counts(self, view: View) -> Text:
        _ = self.language.gettext
        stock = _("Stock {count}").format(count=view.stock)
        return said(_("Cards left: {scores}.").format(scores=self._each(view.counts)), stock)

    def scores(self, view: View) -> Text:
        if not view.results:
            return said(self.round(view), self.language.gettext("No scores yet."))
        totals = self._each(view.rules.totals(view.results))
        return said(self.round(view), self.words.score_lines()[1].format(scores=totals))

    def _each(self, figures: Sequence[int]) -> str:
        you = self.language.pgettext("in a list of players", "you")
        names = (you if seat == self.voice.you else self.voice.name(seat) for seat in range(len(figures)))
        return ", ".join(f"{name} {figure}" for name, figure in zip(names, figures, strict=True))

    def turn(self, seat: int | None, is_yours: bool) -> Text:
        _ = self.language.gettext
        if seat is None:
            return _("The round is over.")
        return said(_("Your turn.") if is_yours else _("{name}'s turn").format(name=self.voice.name(seat)))

    def seconds_left(self, count: int) -> str:
        template = self.language.ngettext("{count} second left.", "{count} seconds left.", count)
        return template.format(count=count)

    # What to press

    def first_keys(self) -> Text:
        _ = self.language.gettext
        return self.keyed(
            _("Left and right walk your hand, and {confirm} plays. {list_keys} lists more keys.")
        )

    def curtain(self) -> Text:
        return self.keyed(self.language.gettext("Press {reveal} to pick up the cards."))

    def picked_up(self) -> Text:
        return self.keyed(self.language.gettext("The cards are up. {read_hand} reads them aloud."))

    def call_now(self) -> Text:
        return self.keyed(self.language.gettext("Quick, call with {call}!"))

    def called_ahead(self, is_on: bool) -> Text:
        _ = self.language.gettext
        return (
            _("“One left!” will be called as the cards are laid.") if is_on else _("The call is taken back.")
        )

    def shout_keys(self) -> Text:
        _ = self.language.gettext
        return self.keyed(_("{call} calls “One left!”, and {catch} catches whoever forgets."))

    def arranging(self, moving: Sequence[Card]) -> Text:
        _ = self.language.gettext
        if moving:
            return self.keyed(_("Go to its new place, and press {confirm}."))
        return self.keyed(_("Arranging. {confirm} takes a card, up and down sort, and {arrange} ends it."))
