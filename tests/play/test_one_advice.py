"""A position has one advised move: at every step of a hint, and in the review."""

import pytest

from game.ai.advice import Advice
from game.ai.catalogue import advise, choose
from game.ai.worker import Job, Worker
from game.match import review
from game.match.coach.hints import Step
from game.match.record import Record
from game.match.session import Session
from game.play.messages import Advised, Hinted
from game.play.modes import Mode
from game.play.requests import AskHint
from game.play.runner import Runner
from game.rules.vri.state import Play
from tests.play.clients import ANN, BOB, Client, position, run

PAIR_OR_SUIT = position("vri", ("C6 D10 H2 S7", "S2 S3"), "H10")


def decisions(game, deal, **fields):
    session = Session.resume(Record(game, (ANN, BOB), {"rounds": 1}, deal_number=deal, **fields))
    while not session.round_over:
        view = session.view(session.turn)
        if len(view.legal) > 1:
            yield session.record, view
        session.play(choose("novice", view, deal))


def hints_for(home, record, seat):
    client = Client(run(home, record, None), seat)
    return [message for _ in Step for message in client.ask(AskHint(seat))]


@pytest.fixture
def every_move_is_a_mistake(monkeypatch):
    """The review then has to name a move wherever it may, whatever the estimates."""

    def judged(view, move, classroom=False):
        estimates = dict.fromkeys(view.legal, 0.9) | {move: 0.1}
        monkeypatch.setattr(review, "move_chances", lambda *_: estimates)
        return review.judge(view, move, classroom).better

    return judged


@pytest.mark.parametrize(("game", "stride"), [("vri", 2), ("elfer", 9)])
def test_the_hint_and_the_review_name_the_same_move(home, every_move_is_a_mistake, game, stride):
    for record, view in list(decisions(game, 5))[::stride]:
        messages = hints_for(home, record, view.seat)
        [advice] = {message.advice for message in messages if isinstance(message, Advised)}
        for hint in (message.hint for message in messages if isinstance(message, Hinted) and message.hint):
            assert hint.card in (None, *Play.parse(advice.move).cards)
            assert hint.answer is None or hint.answer.move == advice.move
        other = next(move for move in view.legal if move != advice.move)
        assert every_move_is_a_mistake(view, other) == advice
        assert every_move_is_a_mistake(view, advice.move) is None


def test_in_classroom_the_review_names_the_coachs_cards_or_none(home, every_move_is_a_mistake):
    named = []
    for record, view in decisions("vri", 5, classroom=True):
        answer = hints_for(home, record, view.seat)[-1].hint.answer
        named.append(better := every_move_is_a_mistake(view, view.legal[-1], classroom=True))
        assert not better or set(Play.parse(better.move).cards) == set(Play.parse(answer.move).cards)
    assert any(named) and not all(named)


def test_a_rivals_call_does_not_change_the_advice():
    session = Session.resume(position("vri", ("H2 S3", "C6 D10 H3 H4"), "H10"))
    session.play("H2")
    before = advise(session.view(1))
    session.play("call")
    assert advise(session.view(1)) == before


class SlowWorker(Worker):
    def submit(self, work):
        self.job = Job(work)
        return self.job


@pytest.mark.parametrize(("advice", "move"), [(Advice("H2", "judgement"), "H2"), (None, "D10,C6")])
def test_no_step_is_given_before_the_advice_has_come_or_failed(home, advice, move):
    worker = SlowWorker()
    runner = Runner(PAIR_OR_SUIT, home, worker, 1, Mode(), None)
    ann = Client(runner, 0)
    assert [ann.ask(AskHint(0)) for _ in Step] == [[]] * len(Step)
    assert runner.tick(0)
    worker.job.result, worker.job.done = advice, True
    runner.tick(0)
    told = ann.read()
    hints = [each.hint for each in told if isinstance(each, Hinted)]
    assert [hint.step for hint in hints] == ([Step.ANSWER] * len(Step) if advice else list(Step))
    assert (hints[-1].card, hints[-1].answer.move) == (Play.parse(move).cards[0], move)
    assert {each.advice for each in told if isinstance(each, Advised)} == ({advice} if advice else set())
