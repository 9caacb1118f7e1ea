"""The screens of a race. A card is sent as its face and set by the page, so none waits for a picture."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from msgspec import Struct

from game.match.rush import PAIR_POINTS, SECONDS, SINGLE_POINTS, STREAK_STEP, Turn, deck, suit_of
from game.match.seats import Seat
from game.play.race import Race, Racer, Stage
from game.rules.vri.cards import MathsCard
from game.web.asks import Make, Ready
from game.web.guest import Guest
from game.web.pages.lobby import Person
from game.web.pages.page import Button, Screen
from game.web.pages.press import Press, Sentence
from game.web.pages.vri.inline import SETTERS, value
from game.words.vri.inline import Value
from game.words.vri.rush import EXAMPLES, explanation, inked, sum_line

_MOST_NAMED, _MOST_SUMS = 3, 3
_SHORT = len("0.25")


class Printed(Struct, frozen=True):
    face: Sentence
    suit: str
    symbol: str
    #: Of its face, which decides the size of the type.
    length: Literal["short", "", "long"]


class Example(Struct, frozen=True):
    title: str
    parts: tuple[Printed | str, ...]
    advice: str


class Readiness(Struct, frozen=True):
    button: Button
    awaited: str


class RaceRules(Screen, frozen=True):
    you: Person
    title: str
    note: str
    examples: tuple[Example, ...]
    warning: str
    ready: Readiness | None
    #: Every picture that a card can have, whatever is dealt.
    pictures: tuple[str, ...]
    game: str = "vri"


class Sand(Struct, frozen=True):
    seconds: int
    left: float
    running: bool


class Outcome(Struct, frozen=True):
    right: bool
    points: str
    words: Sentence


class RaceRun(Screen, frozen=True):
    at: str
    #: None while nothing can be played.
    make: Make | None
    #: In place of the target.
    call: str
    target: Printed | None
    cards: tuple[Printed | None, ...]
    #: The places of the cards that would have been right, once it is too late.
    answer: tuple[int, ...]
    last: Outcome | None
    score: int
    multiplier: int
    streak: str
    place: str
    hourglass: Sand
    words: dict[str, str]
    pictures: tuple[str, ...]
    game: str = "vri"


class RaceFinish(Screen, frozen=True):
    you: Person
    title: str
    won: bool
    honour: str
    figures: tuple[tuple[str, int], ...]
    lesson: str
    sums: tuple[Sentence, ...]
    ready: Readiness
    game: str = "vri"


def rules(press: Press, person: Seat, under_way: bool, ready: Readiness | None) -> RaceRules:
    _ = press.language.gettext
    cards = {card.name: card for card in deck()}
    single, pair = (
        tuple(_printed(press, cards[part]) if part in cards else part for part in parts) for parts in EXAMPLES
    )
    return RaceRules(
        _person(press, person),
        _("You are in, {name}!").format(name=person.name),
        _("A race is under way. You are in the next one.")
        if under_way
        else _("One minute. Make the target as often as you can!"),
        (
            Example(
                _("One card") + f" +{SINGLE_POINTS}", single, _("Flick it up, or tap it and the target.")
            ),
            Example(_("Pair") + f" +{PAIR_POINTS}", pair, _("Pick two cards: their sum or difference.")),
        ),
        _("Suits do not count. A miss costs points and time, so do not guess!"),
        ready,
        _pictures(press),
    )


def run(press: Press, race: Race, racer: Racer, at: str, paused: bool) -> RaceRun:
    _, rush = press.language.gettext, racer.rush
    shows = race.stage is Stage.RUNNING and not paused
    last = rush.turns[-1] if rush.turns and shows else None
    return RaceRun(
        at,
        Make(at) if shows and race.may_play(racer) else None,
        _("Time!") if race.stage is Stage.TIME_UP else str(race.count or ""),
        _printed(press, rush.target) if shows else None,
        tuple(_printed(press, card) if shows else None for card in rush.hand),
        tuple(map(rush.hand.index, last.way.cards)) if last and rush.stall else (),
        last and _outcome(press, last, bool(rush.stall)),
        rush.score,
        rush.multiplier,
        _("{count} in a row").format(count=rush.streak) if rush.streak >= STREAK_STEP - 1 else "",
        _place(press, race, racer) if racer.shown else "",
        Sand(SECONDS, round(race.seconds_left, 1), shows),
        {
            "score": _("Score"),
            "target": _("Target"),
            "prompt": _("Make the target with one card or two."),
            "picked": _("Tap its partner, or the target to play it alone."),
        },
        _pictures(press),
    )


def finish(press: Press, race: Race, racer: Racer, ready: Readiness) -> RaceFinish:
    _, rush = press.language.gettext, racer.rush
    sums = list(dict.fromkeys(sum_line(turn) for turn in rush.turns if not turn.right))[-_MOST_SUMS:]
    won = racer.place == 1 and rush.score > 0
    return RaceFinish(
        _person(press, racer.seat),
        _("You win the race!") if won else _place(press, race, racer) if rush.score else _("Time is up."),
        won,
        _honour(press, racer),
        ((_("Score"), rush.score), (_("Cleared"), rush.cleared), (_("Best streak"), rush.best_streak)),
        _("To remember") if sums else _("Not a single miss!") if rush.turns else "",
        tuple(press.set(line, SETTERS) for line in sums),
        ready,
    )


def readiness(press: Press, guest: Guest, company: Sequence[Guest]) -> Readiness:
    _, mine = press.language.gettext, guest.ready
    late = [each.person.name for each in company if each.person and each.present and not each.ready]
    named = mine and 0 < len(late) <= _MOST_NAMED
    look: Literal["plain", "primary"] = "plain" if mine else "primary"
    return Readiness(
        Button("ready", _("Ready for the next race"), Ready(not mine), "check" * mine, look, mine),
        _("Waiting for {names}…").format(names=", ".join(late))
        if named
        else _("Look at the big screen.") * mine,
    )


def _person(press: Press, seat: Seat) -> Person:
    return Person(seat.name, press.portrait(seat.portrait, "happy"))


def _place(press: Press, race: Race, racer: Racer) -> str:
    _ = press.language.gettext
    return _("Place {place} of {count}").format(place=racer.place, count=len(race.racers))


def _honour(press: Press, racer: Racer) -> str:
    _ = press.language.gettext
    if racer.top_ten == 1:
        return _("A new high score!")
    if racer.own_best:
        return _("Your best so far!")
    return _("Place {place} in the top ten!").format(place=racer.top_ten) if racer.top_ten else ""


def _outcome(press: Press, turn: Turn, stalled: bool) -> Outcome:
    points = turn.points * turn.multiplier
    words = explanation(press.language, turn) if stalled else sum_line(turn)
    return Outcome(turn.right, f"{points:+}".replace("-", "−") if points else "", press.set(words, SETTERS))


@cache
def _printed(press: Press, card: MathsCard) -> Printed:
    suit = suit_of(card.name)
    face, symbol = press.set((inked(card),), SETTERS), press.picture("svg", "suit", suit)
    if card.face.fraction:
        return Printed(face, suit, symbol, "long" if card.face.whole else "")
    return Printed(face, suit, symbol, "short" if len(str(card.face)) <= _SHORT else "")


@cache
def _pictures(press: Press) -> tuple[str, ...]:
    parts = (part for card in deck() for part in value(press, Value(card.face)).parts)
    diagrams = {part.picture for part in parts if not isinstance(part, str) and part.picture}
    return tuple(sorted(diagrams | {_printed(press, card).symbol for card in deck()}))
