"""Every chapter is checked against the replayed round, by code that shares nothing with the story."""

from functools import cache

import pytest

from game.ai.catalogue import choose
from game.match.record import Record
from game.match.review_story import story_of
from game.match.seats import Seat
from game.match.session import Session
from game.match.story.chapters import ENDINGS, Chapter, Plot
from game.words.catalogue import words_for
from game.words.story import told
from tests.play.clients import position
from tests.words.speakers import SPOKEN, VOICE, VRI, said

TABLES = [
    *(("elfer", 2 + deal % 3, {}, deal) for deal in range(12)),
    *(("elfer", 2 + deal % 2, {"layout": "junior"}, deal) for deal in range(12)),
    ("elfer", 3, {"start": "chosen", "after_draw": "continue"}, 1),
    *(("vri", 2 + deal % 3, {"play_on": deal % 4 == 0}, deal) for deal in range(50)),
]
#: Endings and turns that dealt rounds seldom have.
STAGED = [
    (position("elfer", ("R13 R14", "G1 G2"), "R11", "R12 G10"), "draw R12 end draw draw draw end R13 R14"),
    (position("elfer", ("G1 G2", "R13"), "R11", "R12"), "draw R12 end R13"),
    (position("vri", ("S3", "H2 H3"), "S4"), "S3"),
]


def replayed(record, moves=None):
    """The story, the winner, and every seat's view before each move and after the last."""
    session = Session.resume(record)
    seats, seen, moves = range(len(record.seats)), [], moves and iter(moves.split())
    while True:
        seen.append([session.view(seat) for seat in seats])
        if session.round_over:
            return story_of(session.rules, session.record.rounds[0]), session.results[0].winners[0], seen
        view = session.view(session.turn)
        catches = view.exposed is not None and len(view.history) % 5 == 0
        session.play(next(moves) if moves else "catch" if catches else choose("casual", view, 0))


@cache
def rounds():
    dealt = (
        Record(game, tuple(Seat(name) for name in "ABCD"[:seats]), options | {"rounds": 1}, deal_number=deal)
        for game, seats, options, deal in TABLES
    )
    return [*map(replayed, dealt), *(replayed(*each) for each in STAGED)]


def beyond(view, card):
    """The cards that can only be reached through this one."""
    colour, number = card[0], int(card[1:])
    row = [int(each[1:]) for each in view.table if each[0] == colour]
    if view.rules.prelaid:
        return set()
    return {
        other
        for other in view.rules.cards
        if other[0] == colour and other != card
        if not row or (int(other[1:]) > number if number > max(row) else int(other[1:]) < number)
    }


def waits_for_nothing(view):
    table = set(view.table)
    while more := {
        card
        for card in set(view.hand) - table
        if int(card[1:]) == view.centre or {f"{card[0]}{int(card[1:]) + by}" for by in (-1, 1)} & table
    }:
        table |= more
    return set(view.hand) - table


def is_true(chapter, winner, seen):
    plot, at, seat, _worth, cards, numbers, rival, suit = chapter
    now, then, history = seen[at][seat], seen[at + 1][seat], seen[-1][0].history
    mover, move = history[at]
    laid = set(now.hand) - set(then.hand)
    drawn = set(then.hand) - set(now.hand)
    if plot in ENDINGS and (seat != winner or then.hand or cards[0] not in laid):
        return False
    match plot:
        case Plot.BEGAN:
            return (at, mover, numbers) == (0, seat, (len(now.hand),))
        case Plot.COMEBACK:
            return (
                seat == winner
                and numbers == (now.counts[seat], now.counts[rival])
                and numbers[0] > numbers[1]
            )
        case Plot.NEVER_DREW:
            return all(set(views[seat].hand) <= set(now.hand) for views in seen)
        case Plot.BLOCK | Plot.WINNING_BLOCK:
            ends = [views[seat] for views, made in zip(seen, history, strict=False) if made == (seat, "end")]
            turns = sum(cards[0] in view.legal for view in ends)
            if plot is Plot.BLOCK:
                stuck = [card for view in seen[at] if view.seat != seat for card in view.hand]
                is_named = rival == (1 - seat if len(seen[at]) == 2 else None)
                return is_named and numbers == (turns, len(beyond(now, cards[0]).intersection(stuck)))
            laying = seen[history.index((seat, cards[0]))]
            stopped = all(beyond(view, cards[0]) & set(view.hand) for view in laying if view.seat != seat)
            return seat == winner and numbers == (turns,) and stopped
        case Plot.KEY_DRAW:
            return drawn == set(cards) and numbers == (len(waits_for_nothing(now) - waits_for_nothing(then)),)
        case Plot.LAST_GAP_DRAWN:
            return drawn == set(cards) and waits_for_nothing(now) and not waits_for_nothing(then)
        case Plot.WAY_OPENED:
            freed = waits_for_nothing(now) and not waits_for_nothing(then)
            return seat == winner != mover and (move,) == cards and freed and len(seen[at][mover].legal) > 1
        case Plot.HAD_TO_GIVE_WAY | Plot.DREW_FOR_RIVAL:
            freed = waits_for_nothing(seen[at][rival]) and not waits_for_nothing(seen[at + 1][rival])
            was_drawn = history[at - 1] == (seat, "draw")
            how = (len(now.legal) > 1, was_drawn) == (False, plot is Plot.DREW_FOR_RIVAL)
            return rival == winner and laid == set(cards) and freed and how
        case Plot.STALLED:
            return (*now.hand, now.table[-1]) == cards and now.legal in (("draw",), ("pass",))
        case Plot.TWISTED_AWAY:
            twisted = (rival, f"{now.table[-1]}>{suit}") in history[:at]
            return now.hand == cards and twisted and now.legal in (("draw",), ("pass",))
        case Plot.CAUGHT:
            return move == "catch" and len(now.hand) == 1 and numbers == (len(drawn),)
        case Plot.DREW_PAIR:
            return laid == set(cards) and set(now.hand) - set(seen[at - 1][seat].hand) == {cards[0]}
        case Plot.DREW_EIGHT:
            return drawn == set(cards) and cards[0].endswith("8")
        case Plot.PAIRS:
            pairs = [made for who, made in history if who == seat and "," in made]
            return (pairs[0], numbers) == (",".join(cards), (len(pairs),))
        case Plot.OUT | Plot.OUT_CLOSE:
            return numbers == (then.counts[rival],) and (numbers == (1,)) == (plot is Plot.OUT_CLOSE)
        case Plot.OUT_RUN:
            run = history[-numbers[0] :]
            return all(who == seat and made in now.rules.cards for who, made in run)
        case Plot.OUT_PAIR:
            return cards == (*move.split(","), now.table[-1])
    return plot is Plot.OUT_SAVED_EIGHT and all(cards[0] in views[seat].hand for views in seen[:at])


def test_every_round_has_two_or_three_true_chapters_in_order_with_the_ending_last():
    used = set()
    for story, winner, seen in rounds():
        assert [chapter.plot in ENDINGS for chapter in story] in ([False, True], [False, False, True])
        assert sorted(story, key=lambda chapter: chapter.position) == story
        for chapter in story:
            assert is_true(chapter, winner, seen), chapter
            used.add(chapter.plot)
    assert used == set(Plot) - {Plot.NOBODY_OUT}


def test_a_blocked_round_goes_to_the_smallest_hand():
    rest = " ".join(card for card in VRI.cards if card != "S4" and card not in ("H2", "H3"))
    story, _winner, _seen = replayed(position("vri", ("H2 H3", rest), "S4"), "pass pass")
    assert story[-1] == Chapter(Plot.NOBODY_OUT, 1, 0, numbers=(2,))


@pytest.mark.parametrize("language", SPOKEN.values(), ids=SPOKEN)
def test_every_chapter_names_its_people_and_its_numbers(language):
    for story, _winner, seen in rounds():
        for chapter in story:
            words = said(told(words_for(seen[0][0].rules, language), VOICE, chapter), language)
            assert all(
                VOICE.name(seat) in words for seat in (chapter.seat, chapter.rival) if seat is not None
            )
            assert all(str(number) in words for number in chapter.numbers if number > 1)
