"""Every way to end a rated match, and every way to try to get out of one."""

from dataclasses import replace

import pytest

from game.ai.cast import CAST
from game.match import session
from game.match.record import Record
from game.match.rematch import rematch
from game.match.seats import HUMAN, Seat, Sitting
from game.play.messages import Hinted, Stake
from game.play.requests import AskHint, Look, Reseat, Sit, Undo
from game.rules.game import DRAW
from game.storage.home import Home
from game.storage.players.guest import move_to
from game.storage.players.ratings import Ratings, Stage, enter, ratings_of
from tests.play.clients import ANN, BOB, Client, opener, truth, wait
from tests.play.test_evening import won_by_first_seat

OTTO = Seat("Otto", CAST["otto"].bot, "otto")
TABLE = Record("vri", (ANN, OTTO), {"rounds": 1})
START = Ratings().rating("vri")


@pytest.fixture(autouse=True)
def same_cards(monkeypatch):
    monkeypatch.setattr(session, "fresh_deal_number", lambda: 1)


def rating(home, profile=""):
    home.flush()
    return ratings_of(home, profile).rating("vri")


def dealt(home, table=TABLE):
    runner = opener(home).start(table).runner
    ann = Client(runner)
    await_turn(runner, ann)
    return runner, ann


def await_turn(runner, ann):
    while ann.view.turn not in (0, None):
        wait(runner, 1)


def begun(home):
    runner, ann = dealt(home)
    assert ann.play(DRAW) is None
    return runner, ann


def lose(runner, ann):
    while ann.view.turn is not None:
        ann.play(DRAW if DRAW in ann.view.legal else "pass" if "pass" in ann.view.legal else ann.choice())
        await_turn(runner, ann)
    assert ann.view.winners == (1,)


def continue_and_win(home, runner):
    """The save is wound on to just before a winning move."""
    match_id, record = runner.match_id, won_by_first_seat("vri", (ANN, OTTO))
    runner.close()
    *moves, last = record.rounds[0].moves
    home.matches.save(match_id, replace(record, rounds=(replace(record.rounds[0], moves=tuple(moves)),)))
    runner = opener(home).resume(match_id).runner
    ann = Client(runner)
    assert ann.play(last) is None and ann.view.winners == (0,)
    return runner, ann


def hint(ann):
    warning = ann.refusal(AskHint(0))
    assert any(isinstance(message, Hinted) for message in ann.ask(AskHint(0)))
    return warning


def test_a_loss_costs_the_same_whether_it_is_played_out_left_or_deleted(home):
    runner, ann = begun(home)
    left = rating(home)
    lose(runner, ann)
    assert runner.rating_change == (START, left) and rating(home) == left < START
    runner, ann = begun(home)
    twice = rating(home)
    runner.abandon()
    runner.close()
    home.matches.erase_history()
    assert rating(home) == twice < left and not ratings_of(home, "").paused("vri")


def test_a_paused_match_can_still_be_won_and_counts_once(home):
    runner, _ann = begun(home)
    assert ratings_of(home, "").paused("vri") == [runner.match_id]
    runner, _ann = continue_and_win(home, runner)
    won = rating(home)
    assert runner.rating_change == (START, won) and won > START
    continue_and_win(home, runner)
    assert ratings_of(home, "").course("vri") == [START, won]


def test_a_kill_between_the_last_save_and_the_rating_loses_nothing(home):
    runner, _ann = begun(home)
    home.matches.save(runner.match_id, won_by_first_seat("vri", (ANN, OTTO)))
    home.close()
    again = Home(home.folder)
    first, second = ratings_of(again, "").course("vri"), ratings_of(again, "").course("vri")
    again.close()
    assert first == second and len(first) == 2 and first[1] > START


def test_a_loss_whose_last_move_was_not_saved_cannot_be_played_again(home):
    runner, ann = begun(home)
    lose(runner, ann)
    lost = rating(home)
    continue_and_win(home, runner)
    assert rating(home) == lost < START


def test_nothing_is_at_stake_before_the_first_move(home):
    runner, ann = dealt(home)
    assert ann.latest.terms.stake is Stake.DEALT and rating(home) == START
    assert hint(ann) == "hint-unrates" and ann.latest.terms.stake is Stake.NONE
    lose(runner, ann)
    assert runner.rating_change is None and ratings_of(home, "") == Ratings()


def test_after_a_hint_a_win_brings_nothing_even_after_a_pause(home):
    runner, ann = begun(home)
    assert hint(ann) == "hint-costs-win" and ann.latest.terms.stake is Stake.HINTED
    assert rating(home) < START and ann.refusal(AskHint(0)) is None
    runner, ann = continue_and_win(home, runner)
    assert runner.rating_change == (START, START) and rating(home) == START


def test_after_a_hint_a_loss_counts(home):
    runner, ann = begun(home)
    hint(ann)
    lose(runner, ann)
    assert rating(home) < START


def test_a_warning_that_is_heeded_costs_nothing(home):
    runner, ann = begun(home)
    assert ann.refusal(AskHint(0)) == "hint-costs-win"
    ann.play(DRAW)
    assert ann.refusal(AskHint(0)) == "hint-costs-win"
    continue_and_win(home, runner)
    assert rating(home) > START


def take_back(home, runner, ann):
    home.change_settings(take_back=True)
    assert [ann.refusal(Undo()), ann.refusal(Undo())] == ["undo-gives-up", None]


def hand_over(home, runner, ann):
    ann.ask(Reseat(0, ANN.handed_to("casual")))
    wait(runner, 3)


def weaken_rival(home, runner, ann):
    ann.ask(Reseat(1, replace(OTTO, control="novice")))
    ann.ask(Look(0))
    ann.play(DRAW)


def play_for_rival(home, runner, ann):
    ann.ask(Reseat(1, replace(OTTO, control=HUMAN)))
    ann.play(DRAW)


def peek(home, runner, ann):
    ann.ask(Sit(Sitting.OPEN))
    ann.ask(Sit(Sitting.PASS))


@pytest.mark.parametrize("dodge", [take_back, hand_over, weaken_rival, play_for_rival, peek])
def test_stronger_help_leaves_the_loss_standing_however_the_match_ends(home, dodge):
    runner, ann = begun(home)
    lost = rating(home)
    dodge(home, runner, ann)
    assert ann.latest.terms.stake is Stake.GIVEN_UP
    runner, ann = continue_and_win(home, runner)
    assert rating(home) == lost < START and ann.latest.terms.stake is Stake.GIVEN_UP


def test_a_seat_that_is_taken_back_before_any_move_costs_nothing(home):
    runner, ann = begun(home)
    ann.ask(Reseat(0, ANN.handed_to("casual")))
    ann.ask(Reseat(0, ANN))
    continue_and_win(home, runner)
    assert rating(home) > START


@pytest.mark.parametrize(
    "changes",
    [
        {"deal_number": 1},
        {"sitting": Sitting.OPEN},
        {"classroom": True},
        {"seats": (ANN, BOB, OTTO)},
        {"seats": (ANN, replace(OTTO, portrait="konrad"))},
    ],
)
def test_only_one_person_with_unknown_cards_against_the_cast_is_rated(home, changes):
    runner = opener(home).start(replace(TABLE, **changes)).runner
    assert Client(runner).latest.terms.stake is Stake.NONE and ratings_of(home, "") == Ratings()


def test_a_rematch_is_rated_but_not_the_same_deal_nor_take_back_practice(home):
    def stake(record):
        return Client(opener(home).start(record).runner).latest.terms.stake

    played = won_by_first_seat("vri", (ANN, OTTO))
    assert (stake(rematch(played, False)), stake(rematch(played, True))) == (Stake.DEALT, Stake.NONE)
    home.change_settings(take_back=True)
    assert stake(TABLE) is Stake.NONE


def test_the_guest_takes_the_rating_and_a_paused_match_along(home):
    runner, _ann = begun(home)
    runner.close()
    lost, kari = rating(home), home.profiles.create("Kari")
    assert move_to(home, kari) and (rating(home), rating(home, kari.id)) == (START, lost)
    runner, _ann = continue_and_win(home, runner)
    assert rating(home) == START < rating(home, kari.id)


def test_the_cards_do_not_depend_on_the_rating(home):
    runner, _ann = begun(home)
    entry = ratings_of(home, "").entry("vri", runner.match_id)
    for number in range(10):
        enter(home, "", "vri", replace(entry, match_id=str(number), stage=Stage.OVER))
    assert truth(dealt(home)[0]).rounds[0].deal == truth(runner).rounds[0].deal
