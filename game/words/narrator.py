"""Tells what happened, in two registers: the table's short caption, and the record's full line."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from game.match.catalogue import TITLES
from game.match.record import Record
from game.match.session import Session
from game.rules.events import Drew, Event, Laid, Passed, Reshuffled, WentOut
from game.rules.game import CALL, CATCH, Card
from game.words.catalogue import words_for
from game.words.game_words import GameWords, Phrase, Placing, card_count
from game.words.language import Language
from game.words.text import Text, sentences
from game.words.voice import Voice


def turns(events: Sequence[Event]) -> list[list[Event]]:
    return [list(turn) for _seat, turn in groupby(events, key=lambda event: event.seat)]


def since_turn_of(seat: int, events: Sequence[Event]) -> list[Event]:
    """What the others have done since the seat last did anything."""
    return list(takewhile(lambda event: event.seat != seat, reversed(events)))[::-1]


def caption(words: GameWords, voice: Voice, turn: Sequence[Event]) -> Text:
    """One seat's events in short. Empty if the table shows them well enough."""
    told = _walk(words, voice, turn)
    parts = [_drawn_and_laid(words, voice, turn[0].seat, told)]
    for _full, short, placing in told.phrases:
        if short not in parts:
            parts = [short, *parts] if placing is Placing.BEFORE else [*parts, short]
    return sentences(filter(None, parts))


def full_line(words: GameWords, voice: Voice, turn: Sequence[Event]) -> str:
    """One seat's events, with none left out."""
    deeds = _listed(words.language, [phrase.full for phrase in _walk(words, voice, turn).phrases])
    return words.language.gettext("{name} {deeds}.").format(name=voice.names[turn[0].seat], deeds=deeds)


class _Turn(NamedTuple):
    phrases: list[Phrase]
    drawn: int
    laid: list[Card]
    passed: bool


def _walk(words: GameWords, voice: Voice, events: Sequence[Event]) -> _Turn:
    _ = words.language.gettext
    shared: dict[type[Event], str] = {
        Reshuffled: _("shuffles the pile into a new stock"),
        Passed: _("passes"),
        WentOut: _("goes out"),
    }
    phrases: list[Phrase] = []
    drawn, laid, done = 0, [], 0
    for kind, group in groupby(events, type):
        alike = list(group)
        count, done = len(alike), done + len(alike)
        if kind is Drew:
            drawn += 0 if any(phrase.placing is Placing.LAST for phrase in phrases) else count
            draws = _("draws a card") if count == 1 else _("draws {count} cards")
            phrases.append(Phrase(draws.format(count=count)))
        elif cards := [card for event in alike if isinstance(event, Laid) for card in event.cards]:
            laid += cards
            phrases.append(Phrase(_("lays {cards}").format(cards=words.as_recorded(cards))))
        elif kind in shared:
            phrases.append(Phrase(shared[kind]))
        else:
            phrases += [words.phrase(voice, event, events[done:]) for event in alike]
    return _Turn(phrases, drawn, laid, Passed in map(type, events))


def _drawn_and_laid(words: GameWords, voice: Voice, seat: int, turn: _Turn) -> Text:
    _ = words.language.gettext
    if turn.laid and turn.drawn:
        wording = _("You drew {drawn} and laid {cards}"), _("{name} drew {drawn} and laid {cards}")
    elif turn.laid:
        wording = _("You laid {cards}"), _("{name} laid {cards}")
    elif turn.drawn and turn.passed:
        wording = _("You drew {drawn} and passed."), _("{name} drew {drawn} and passed.")
    elif turn.drawn:
        wording = _("You drew {drawn}."), _("{name} drew {drawn}.")
    elif turn.passed:
        wording = _("You passed."), _("{name} passed.")
    else:
        return ""
    drawn = card_count(words.language, turn.drawn)
    return voice.say(seat, *wording, drawn=drawn, cards=words.cards(turn.laid))


def narrate(record: Record, language: Language) -> Iterator[str]:
    """A line for each turn or shout, numbered by its first move. Raises BadInput at the first fault."""
    _ = language.gettext
    session = Session(record)
    words = words_for(session.rules, language)
    names = [seat.name or _("Seat {number}").format(number=index) for index, seat in enumerate(record.seats)]
    voice = Voice(tuple(names), None)
    yield f"{TITLES[record.game]}: {_listed(language, names)}"
    options = ", ".join(f"{key}={value}".lower() for key, value in session.rules.options.items())
    yield _("Rules: {options}").format(options=options)
    told: list[Event] = []
    first_move, turn = 0, None
    for events in session.retrace(record):
        if session.move_number == 0:
            yield from _deal(words, session, names)
        first_move = first_move if told else session.move_number
        told += events
        if told and (session.turn != turn or _last_was_shout(session, record)):
            yield f"{first_move:>5}. {full_line(words, voice, told)}"
            told = []
        turn = session.turn
        if session.round_over:
            yield from _result(words, session, names)
    if told:
        yield f"{first_move:>5}. {full_line(words, voice, told)}"
    yield _ending(words, session, names) if record.rounds else _("Nothing has been dealt yet.")


def _last_was_shout(session: Session, record: Record) -> bool:
    return record.rounds[session.round_number - 1].moves[session.move_number - 1] in (CALL, CATCH)


def _deal(words: GameWords, session: Session, names: Sequence[str]) -> Iterator[str]:
    _ = words.language.gettext
    yield ""
    yield _("Round {number} of {rounds}").format(number=session.round_number, rounds=session.rules.rounds)
    for seat, name in enumerate(names):
        yield "  " + _("{name} holds {cards}.").format(name=name, cards=" ".join(session.view(seat).hand))
    if table := session.view(None).table:
        yield "  " + _("On the table: {cards}.").format(cards=words.as_recorded(table))


def _result(words: GameWords, session: Session, names: Sequence[str]) -> Iterator[str]:
    result = session.results[-1]
    yield "  " + words.score_lines()[0].format(scores=_each(names, result.scores))
    if session.rules.options.get("play_on"):
        yield "  " + words.language.gettext("Places: {places}.").format(places=_each(names, result.places))


def _ending(words: GameWords, session: Session, names: Sequence[str]) -> str:
    _ = words.language.gettext
    if session.turn is not None:
        return _("The record stops here, with {name} to move.").format(name=names[session.turn])
    totals = words.score_lines()[1].format(scores=_each(names, session.rules.totals(session.results)))
    if session.winners is None:
        end = _("The record stops before round {number}.").format(number=session.round_number + 1)
    else:
        end = _("{names} wins the match.") if len(session.winners) == 1 else _("{names} share the match.")
        end = end.format(names=_listed(words.language, [names[seat] for seat in session.winners]))
    return f"{totals} {end}"


def _each(names: Sequence[str], figures: Sequence[int]) -> str:
    return ", ".join(f"{name} {figure}" for name, figure in zip(names, figures, strict=True))


def _listed(language: Language, items: Sequence[str]) -> str:
    if len(items) == 1:
        return items[0]
    return language.gettext("{others} and {last}").format(others=", ".join(items[:-1]), last=items[-1])
