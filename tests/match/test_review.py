import pickle
import random
from dataclasses import replace

import pytest

from game.ai.advice import Advice
from game.ai.catalogue import choose
from game.match import review
from game.match.record import Record
from game.match.review import Reading, Report, Verdict, judge, questions
from game.match.review_replay import Replay
from game.match.seats import Seat
from game.match.session import Session
from game.rules.errors import BadInput


def played(game, finished_rounds=1, **options):
    """Of two rounds. If only one is finished, the other has been dealt."""
    session = Session.resume(Record(game, (Seat("A"), Seat("B")), {"rounds": 2} | options, deal_number=4))
    while len(session.results) < finished_rounds:
        session.play(choose("novice", session.view(session.turn), 0))
        if session.round_over and session.winners is None:
            session.deal()
    return session.record


@pytest.fixture(scope="module", params=["elfer", "vri"])
def record(request):
    return played(request.param)


def decisions(record):
    return [question.args for question in questions(Replay(record, 0)) if question.func is judge]


def test_only_a_finished_round_opens(record):
    assert Replay(record, -1).round_index == 0
    assert not Replay(record, 0).match_over
    for unfinished, index in ((record, 1), (record, -2), (played(record.game, 0), -1)):
        with pytest.raises(BadInput, match="finished round"):
            Replay(unfinished, index)


def test_seeking_either_way_gives_the_position_that_was_played():
    record = played("vri", 2)
    replay, last = Replay(record, 1), record.rounds[1]
    for position in (9, 3, len(last.moves), 0):
        replay.seek(position)
        cut = replace(record, rounds=(record.rounds[0], replace(last, moves=last.moves[:position])))
        true = Session.resume(cut)
        assert replay.session.view(1).hand == true.view(1).hand
        assert replay.session.open_stock() == true.open_stock()


def test_stepping_skips_only_moves_that_show_nothing(record):
    replay, stops = Replay(record, 0), [0]
    while not replay.at_end:
        replay.seek(replay.next_stop(1))
        stops.append(replay.position)
    assert stops[:-1] == [position for position, events in enumerate(replay.events) if events]
    assert replay.next_stop(-1) == stops[-2]


def test_the_graph_runs_from_the_deal_to_the_winner(record):
    jobs = [question for question in questions(Replay(record, 0)) if question.func is review.read]
    first, last = (pickle.loads(pickle.dumps(job))() for job in (jobs[0], jobs[-1]))
    assert (first.position, last.position) == (0, len(record.rounds[0].moves))
    assert sum(first.chances) == pytest.approx(1, abs=0.01)
    assert last.chances[Session.resume(record).results[0].winners[0]] == 1


def test_a_move_is_judged_the_same_wherever_the_unseen_cards_lay():
    record = played("elfer")
    view, move = next((view, move) for view, move in decisions(record) if view.seat == 0)
    first = record.rounds[0]
    made = first.moves[: len(view.history)]
    other, stock = first.deal.hands[1], first.deal.stock
    kept = next(card for card in other if card not in made and int(card[1:]) in (1, 2, 19, 20))
    unseen = next(card for card in reversed(stock) if int(card[1:]) in (1, 2, 19, 20))
    swap = {kept: unseen, unseen: kept}
    hands = (first.deal.hands[0], tuple(swap.get(card, card) for card in other))
    deal = first.deal._replace(hands=hands, stock=tuple(swap.get(card, card) for card in stock))
    twin = Session.resume(replace(record, rounds=(replace(first, deal=deal, moves=made),)))
    assert unseen in twin.view(1).hand
    assert judge(twin.view(0), move)[1:] == judge(view, move)[1:]


@pytest.fixture
def noisy_verdicts(monkeypatch):
    """Verdicts on one of six moves whose estimates scatter by 3 %, as the real ones do at worst."""
    view, _ = decisions(played("elfer"))[0]
    noise = random.Random(1)
    monkeypatch.setattr(review, "advise", lambda view: Advice("b", "best"))

    def verdicts(true_loss):
        def move_chances(view, seed):
            return {move: noise.gauss(0.5 - true_loss * (move == "a"), 0.03 / 2**0.5) for move in "abcdef"}

        monkeypatch.setattr(review, "move_chances", move_chances)
        return [judge(view, "a") for _ in range(1000)]

    return verdicts


def test_noise_is_not_called_a_mistake(noisy_verdicts):
    assert sum(verdict.loss > 0 for verdict in noisy_verdicts(0)) <= 10


def test_a_real_mistake_is_found_at_its_true_size(noisy_verdicts):
    losses = [verdict.loss for verdict in noisy_verdicts(0.1) if verdict.loss]
    assert len(losses) > 980
    assert sum(losses) / len(losses) == pytest.approx(0.1, abs=0.003)


def test_a_thrown_away_win_is_found_with_its_reason():
    def can_go_out_with_a_pair(view):
        return len(view.hand) == 2 and any("," in move for move in view.legal)

    for number in range(200):
        session = Session.resume(Record("vri", (Seat("A"), Seat("B")), deal_number=number))
        while not session.round_over and not can_go_out_with_a_pair(view := session.view(session.turn)):
            session.play(choose("casual", view, 0))
        if not session.round_over:
            break
    verdict = judge(view, "draw")
    assert verdict.better.code == "goes-out"
    assert verdict.loss > review.LEAST_LOSS
    assert verdict.chance + verdict.loss == pytest.approx(1)


def test_the_report_puts_people_first_and_its_shares_add_up():
    view, _ = decisions(played("elfer"))[0]

    def mistake(position, seat, loss):
        return Verdict(replace(view, seat=seat, history=((0, "end"),) * position), loss)

    turns = [Reading(position, (0.6, 0.4)) for position in (0, 5, 10, 15)]
    mistakes = [(1, 0, 0.05), (2, 0, 0.1), (6, 1, 0.3), (11, 0, 0.04), (12, 0, 0), (16, 1, 0.2)]
    report = Report()
    for finding in (*turns, Reading(20, (0, 1)), *(mistake(*each) for each in mistakes)):
        report.add(finding)
    assert [moment.position for moment in report.moments(people=[0])] == [2, 6, 11]
    assert [moment.position for moment in report.moments(people=[])] == [2, 6, 16]
    assert report.share(0) == (10, -19, -41)
    assert sum(report.share(1)) == 50


def test_the_shares_add_up_after_rounding():
    view, _ = decisions(played("elfer"))[0]
    report = Report()
    for finding in (Reading(0, (0.546, 0.454)), Reading(9, (0, 1)), Verdict(replace(view, seat=0), 0.084)):
        report.add(finding)
    assert (report.share(0), report.share(1)) == ((5, -8, -47), (-5, 0, 55))


def report_of(chances, mistakes):
    """Seat 0's chance at every tenth move, and its mistakes as positions with their losses."""
    view, _ = decisions(played("elfer"))[0]
    report = Report()
    for turn, chance in enumerate(chances):
        report.add(Reading(10 * turn, (chance, 1 - chance)))
    for position, loss in mistakes.items():
        report.add(Verdict(replace(view, seat=0, history=((0, "end"),) * position), loss))
    return report


def test_two_mistakes_in_one_turn_are_both_shown_and_add_up_to_the_figure():
    report = report_of((0.6, 0.98, 0), {14: 0.48, 16: 0.47})
    assert [moment.position for moment in report.moments(people=[0])] == [14, 16]
    assert report.share(0).play == -95


@pytest.mark.parametrize(
    ("chances", "mistakes", "turning"),
    [
        ((0.6, 0.98, 0, 0), {14: 0.48, 16: 0.47, 25: 0.6}, 14),
        ((0.6, 0.02, 0, 0), {14: 0.5}, None),
        ((0.6, 0.1, 0.7, 0), {4: 0.5}, None),
        ((0.9, 0.2, 0.6, 1), {4: 0.5}, None),
        ((0.9, 0.1, 0.1, 0.1, 0), {4: 0.05, 14: 0.1, 24: 0.1, 34: 0.1}, 4),
    ],
)
def test_the_turning_point_is_a_mistake_that_lost_a_living_chance_for_good(chances, mistakes, turning):
    report = report_of(chances, mistakes)
    found = report.turning_point()
    assert (found and found.position) == turning
    assert found is None or found in report.moments(people=[0])
