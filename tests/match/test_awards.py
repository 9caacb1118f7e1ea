"""Each award is counted again from the record, by other means than the jury's."""

from functools import cache
from itertools import groupby, pairwise

import pytest

from game.ai.catalogue import choose
from game.match.awards.feats import Title
from game.match.batch_play import play_through
from game.match.jury import awards_of, best_feats
from game.match.record import Record
from game.match.seats import Seat
from game.match.session import Session
from game.rules.elfer.state import TurnedOver
from game.rules.events import Drew, Laid, Passed
from game.rules.vri.state import Paired
from game.words.awards import award_name, citation
from game.words.catalogue import words_for
from game.words.language import LANGUAGES, Language
from game.words.text import plain

TABLES = [
    *(("elfer", seats, number) for seats in (2, 4, 6) for number in range(4)),
    *(("vri", seats, number) for seats in (2, 4, 6) for number in range(4)),
]


@cache
def played(game, seats, number):
    def policy(view):
        if view.exposed is not None:
            return "call" if len(view.history) % 3 else "catch"
        return choose("casual", view, number)

    options = {"rounds": 2} | ({"decks": "blue+yellow"} if game == "vri" else {})
    people = tuple(Seat(str(seat)) for seat in range(seats))
    session = Session.resume(Record(game, people, options, deal_number=number))
    play_through(session, policy)
    return session


def rounds_of(record):
    """For each move: its seat, the move, its events, and everyone's view after it."""
    session, rounds = Session(record), []
    for events in session.retrace(record):
        views = [session.view(seat) for seat in range(len(record.seats))]
        if session.move_number:
            rounds[-1].append((*views[0].history[-1], events, views))
        else:
            rounds.append([])
    return rounds


def recount(feat, rounds):
    me, steps = feat.seat, [step for steps in rounds for step in steps]
    moves = [move for seat, move, *_ in steps if seat == me]

    def events(steps, *kinds):
        return [one for step in steps for one in step[2] if one.seat == me and isinstance(one, kinds)]

    match feat.title:
        case Title.COLLECTOR | Title.PATIENCE | Title.TIDY:
            kind = {Title.COLLECTOR: Drew, Title.PATIENCE: Passed, Title.TIDY: TurnedOver}[feat.title]
            return len(events(steps, kind))
        case Title.BUSY_BEE:
            return sum(len(one.cards) for one in events(steps, Laid))
        case Title.BIG_HANDS:
            return max(len(views[me].hand) for *_, views in steps)
        case Title.COMEBACK:
            won = (step for steps in rounds if me in steps[-1][3][0].results[-1].winners for step in steps)
            return max(len(views[me].hand) - min(views[me].counts) for *_, views in won)
        case Title.SO_CLOSE:
            return int(any(steps[-1][3][me].hand == feat.cards for steps in rounds))
        case Title.ON_A_ROLL:
            return max(
                sum(len(one.cards) for one in group)
                for steps in rounds
                for kind, group in groupby(events(steps, Laid, Drew, Passed), type)
                if kind is Laid
            )
        case Title.ICEBREAKER:
            first = next(one for step in steps for one in step[2] if isinstance(one, Laid))
            return int((first.seat, first.cards[-1:]) == (me, feat.cards))
        case Title.LONG_RUN:
            first, last = (int(card[1:]) for card in feat.cards)
            way = 1 if last > first else -1
            run = [f"{feat.cards[0][0]}{number}" for number in range(first, last + way, way)]
            return len(run) * (f" {' '.join(run)} " in f" {' '.join(moves)} ")
        case Title.GATEKEEPER:
            return feat.number * any(held_back(feat, steps) for steps in rounds)
        case Title.OPENER:
            return sum(move[1:] == "11" for move in moves)
        case Title.LUCKY:
            return sum(one == "draw" and other[0] in "RYGB" for one, other in pairwise(moves))
        case Title.BEST_PAIR:
            sums = (one.equation for one in events(steps, Paired))
            return feat.number * any((left, right, target) == feat.cards for left, _, right, target in sums)
    mark = {Title.MATCHMAKER: ",", Title.TWISTER: ">", Title.DAYDREAMER: "catch", Title.TOWN_CRIER: "call"}
    return sum(mark[feat.title] in move for move in moves)


def held_back(feat, steps):
    (card,), blocked = feat.cards, []
    number = int(card[1:])
    for (*_, views), (seat, move, *_) in pairwise(steps):
        view = views[feat.seat]
        if (seat, move) == (feat.seat, "end") and card in view.legal:
            others = [
                int(one[1:])
                for other in views
                if other is not view
                for one in other.hand
                if one[0] == card[0]
            ]
            blocked.append(sum(number == 11 or (one - number) * (number - 11) > 0 for one in others))
    return blocked[feat.number - 1 : feat.number] == [feat.blocked]


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_feat_is_true(table):
    session = played(*table)
    rounds = rounds_of(session.record)
    for feat in best_feats(session.rules, session.record):
        assert recount(feat, rounds) == feat.number, feat


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_everyone_gets_an_award_and_no_title_comes_twice(table):
    session = played(*table)
    awards = awards_of(session.rules, session.record)
    assert {award.seat for award in awards} == set(range(len(session.seats)))
    assert len({award.title for award in awards}) == len(awards) == max(3, len(session.seats))


def test_the_awards_vary():
    sessions = [played(*table) for table in TABLES]
    assert len({award.title for one in sessions for award in awards_of(one.rules, one.record)}) >= 15


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_title_comes_up_and_has_its_own_words(code):
    language, said = Language(code), {}
    for session in (played(*table) for table in TABLES):
        for feat in best_feats(session.rules, session.record):
            said[feat.title] = plain(citation(feat, words_for(session.rules, language)), language)
    assert len(set(said.values())) == len({award_name(title, language) for title in Title}) == len(Title)
