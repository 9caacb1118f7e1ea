from dataclasses import replace

import pytest

from game.ai.advice import Advice
from game.match.coach.progress import Grade
from game.match.seats import Help, Seat
from game.match.session import Session
from game.play import opening, tutor
from game.play.modes import Mode
from game.storage.players.coach_log import read_log
from game.ui.games.catalogue import presenter_for
from game.ui.input.actions import Action
from game.ui.rehearsal.player import Manner, Player
from game.ui.rehearsal.screens.coach import HAND, SCREENS, dealt
from game.ui.rehearsal.screens.table import family, sit
from tests.play.clients import position
from tests.ui.games.vri.pupil import equations, listen
from tests.ui.table.stagehand import moves_of, said


@pytest.fixture
def seats(driver):
    return Seat("Kari", profile=driver.app.home.profiles.create("Kari").id), Seat("Otto", "novice")


def logged(driver, seats):
    days = read_log(driver.app.home.profiles, seats[0].profile).values()
    return [(each.task.operation, each.outcome) for day in days for each in day.elements()]


@pytest.mark.parametrize(
    ("help", "marked"), [(Help.NONE, ""), (Help.SOME, ""), (Help.FULL, "H2 S8 D2 C6 D10")]
)
def test_only_full_help_does_the_arithmetic(help, marked):
    session = Session.resume(dealt("H2 S8 D2 C6 D10 S7 C7", "H10"))
    session.rewind(0, assisted=False)
    assert presenter_for(session.rules).marked(session.view(0), help) == set(marked.split())


def test_a_wrong_card_costs_nothing_and_the_next_play_is_not_held_up(driver, seats):
    player = sit(driver, dealt(HAND, "H10", seats))
    player.lay("D9")
    assert moves_of(player) == ["draw"]
    assert equations(driver) == ["1/4 ≠ 0.4", "0.25 < 0.4", "1/4 = 0.25"]
    assert "Perhaps you put the denominator" in said(driver)
    player.make("C6,D10")
    assert "Perhaps" not in said(driver)
    assert sorted(logged(driver, seats)) == [("=", Grade.WRONG), ("−", Grade.RIGHT)]


def test_a_play_that_is_undone_and_made_again_counts_once(driver, seats):
    player = sit(driver, dealt(HAND, "H10", seats))
    player.make("C6,D10")
    driver.click("undo")
    player.make("D10,C6")
    assert logged(driver, seats) == [("−", Grade.RIGHT)]


@pytest.mark.parametrize("manner", [Manner.CLICK, Manner.KEYBOARD, Manner.PAD])
def test_in_classroom_the_sum_is_stated_and_either_card_may_lie_on_top(driver, seats, manner):
    sit(driver, dealt(HAND, "H10", seats, classroom=True))
    player = Player(driver, manner)
    player.state(("D10", "C6"), "−", "C6")
    assert moves_of(player) == ["draw", "D10,C6"]
    assert logged(driver, seats) == [("−", Grade.RIGHT)]


def test_in_classroom_a_dragged_pair_waits_for_its_sign(driver, seats):
    player = sit(driver, dealt(HAND, "H10", seats, classroom=True))
    player.lay("C6", "D10")
    assert moves_of(player) == ["draw"]
    assert not driver.control("lay-pair").enabled
    for name in ("sign.−", "swap", "lay-pair"):
        driver.click(name)
    assert moves_of(player) == ["draw", "D10,C6"]


def test_after_two_wrong_sums_the_coach_steps_in(driver, seats):
    seats = (replace(seats[0], help=Help.NONE), seats[1])
    sit(driver, dealt(HAND, "H10", seats, classroom=True))
    player = Player(driver, Manner.KEYBOARD)
    assert "hint" not in driver.controls
    player.state(("C6", "D10"), "+", "C6")
    assert "60 % + 1/5 = 0.6 + 0.2 = 0.8" in equations(driver)
    assert "another sign" in said(driver)
    player.state(("C6", "D10"), "−", "D10")
    assert {"1/5 − 60 % < 0", "0.6 − 0.2 = 0.4"} < set(equations(driver))
    assert "from the smaller. The other way round:" in said(driver)
    player.use("coach")
    assert equations(driver) == ["0.4 = 2/5 = 40 % = 400 ‰"]
    assert "next-hint" not in driver.controls
    player.state(("C6", "D10"), "−", "C6")
    assert sorted(outcome for _, outcome in logged(driver, seats)) == ["helped", "wrong", "wrong"]


def test_a_difference_below_zero_is_not_turned_in_silence(driver, seats):
    sit(driver, dealt(HAND, "H10", seats, classroom=True))
    Player(driver, Manner.KEYBOARD).state(("C6", "D9"), "−", "D9")
    assert {"1/4 − 60 % < 0", "0.6 − 0.25 = 0.35 ≠ 0.4"} < set(equations(driver))
    assert "below zero\nYou took the larger from the smaller. The other way round is wrong too:" in said(
        driver
    )


def test_in_classroom_the_answer_has_no_tactics_and_is_not_offered_as_a_hint(driver, seats):
    player = sit(driver, dealt(HAND, "H10", seats, classroom=True))
    for _ in range(4):
        driver.press(Action.HINT)
    assert "as a pair" in said(driver)
    assert "A pair gets rid" not in said(driver)
    assert "Thinking" not in said(driver)
    player.lay("D9")
    assert "The answer" in said(driver)
    assert "Show a hint" not in said(driver)


def test_hints_come_in_steps(driver, seats):
    player = sit(driver, dealt(HAND, "H10", seats))
    pointed = []
    for _ in range(5):
        driver.press(Action.HINT)
        pointed.append(len(player.table.picker.hinted))
    assert pointed == [0, 0, 1, 2, 2]
    assert equations(driver) == ["60 % − 1/5 = 0.4", "0.6 − 0.2 = 0.4"]
    assert "A pair gets rid of two cards" in said(driver)
    driver.press(Action.BACK)
    assert equations(driver) == []
    assert driver.app.stack.top is player.table


@pytest.mark.parametrize(
    ("move", "sentence", "pointed"),
    [
        ("C6,D10", "as a pair", ("C6", "D10")),
        ("D10,C6", "as a pair", ("D10", "C6")),
        ("draw", "Draw a card.", ()),
    ],
)
def test_the_last_hint_is_the_computers_move_and_no_other(
    driver, seats, monkeypatch, move, sentence, pointed
):
    monkeypatch.setattr(tutor, "advise", lambda *_: Advice(move, "judgement"))
    player = sit(driver, dealt(HAND, "H10", seats))
    for _ in range(4):
        driver.press(Action.HINT)
    assert [each for each in ("as a pair", "Draw a card.", "Nothing fits") if each in said(driver)] == [
        sentence
    ]
    assert player.table.picker.hinted == pointed


def test_the_hint_card_leads_on_to_the_answer(driver, seats):
    sit(driver, dealt(HAND, "H10", seats))
    driver.press(Action.HINT)
    for _ in range(3):
        driver.click("next-hint")
    assert equations(driver) == ["60 % − 1/5 = 0.4", "0.6 − 0.2 = 0.4"]
    assert "next-hint" not in driver.controls


@pytest.mark.parametrize("screen", ["coach-pair", "coach-class-all-signs", "coach-stating"])
def test_the_card_covers_no_card_and_not_the_wheel(driver, screen):
    SCREENS[screen](driver)
    driver.wait(1)
    player, rect = Player(driver), driver.app.canvas.rect
    stage = player.client.stage
    field = stage.presenter.field(stage)
    lying = [sprite.pose.box for sprite in stage.zones.everything() if not sprite.pose.lift]
    assert {"coach", "unpair"} & set(driver.controls)
    assert rect(field.sheet).collidelist([rect(box) for box in (*lying, field.wheel, field.hourglass)]) == -1


def test_with_secret_hands_the_coach_is_silent_and_goes_with_the_hand(driver):
    player = sit(driver, dealt(HAND, "H10", family(2)))
    player.await_turn()
    heard = listen(driver)
    for _ in range(4):
        driver.press(Action.HINT)
    player.lay("D9")
    assert equations(driver)
    assert set(heard) == {"click"}
    driver.hold(Action.REVEAL, True)
    assert not equations(driver)
    assert not player.table.picker.hinted
    assert "coach" not in driver.controls


class OnlyClubs(Mode):
    def wanted(self, session):
        return ("S8>C",)


def test_a_lesson_may_object_to_a_right_pair_and_want_one_twist(driver, seats, monkeypatch):
    monkeypatch.setattr(opening, "Mode", OnlyClubs)
    player = sit(driver, dealt("C6 D10 S8", "H10", seats))
    player.lay("C6", "D10")
    assert "try it my way first" in said(driver)
    assert not logged(driver, seats)
    driver.wait(0.5)
    player.make("S8>C")


def test_a_pupil_who_holds_no_match_is_told_so_and_then_what_to_lay(driver, seats):
    sit(driver, replace(position("vri", ("H2 D9", "S2 S3"), "H10"), seats=seats, classroom=True)).await_turn()
    driver.press(Action.HINT)
    assert "Hint 1 of 2" in said(driver) and "You cannot make the value" in said(driver)
    driver.press(Action.HINT)
    assert "it follows the suit" in said(driver) and equations(driver) == []


def test_pausing_during_a_hint_leaves_the_cards_in_their_places(driver, seats):
    stage = sit(driver, dealt(HAND, "H10", seats)).client.stage
    driver.press(Action.HINT)
    driver.wait(1)
    driver.press(Action.MENU)
    stock = stage.presenter.stock_pose(stage.layout.field)
    assert stage.zones.stock[0].x.value == pytest.approx(stock.x, abs=5)
