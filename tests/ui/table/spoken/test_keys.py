"""Each key says what it has done, and gives as much help as the screen."""

import re
from dataclasses import replace

import pytest

from game.match.seats import Help, Seat
from game.storage.levels import tour
from game.ui.rehearsal.screens.moments import set_position
from tests.ui.ear import TableEar, sit_by_ear
from tests.ui.table.stagehand import elfer_table, vri_example


def seats(help):
    return Seat("Kari", help=help), Seat("Otto", "novice")


def at_table(driver, record):
    ear = sit_by_ear(driver, record)
    ear.listen()
    return ear


@pytest.mark.parametrize(
    ("help", "stops"),
    [
        (
            Help.FULL,
            [
                "red thirteen, fits, lays red twelve, thirteen",
                "red fourteen, fits, lays red twelve to fourteen",
                "yellow eleven, fits",
            ],
        ),
        (Help.SOME, ["yellow eleven, fits", "red twelve, fits", "yellow eleven, fits"]),
        (Help.NONE, ["red one", "red two", "red three"]),
    ],
)
def test_tab_finds_the_plays_that_the_help_marks(driver, help, stops):
    ear = at_table(driver, replace(elfer_table(("R12", "R13", "R14", "Y11")), seats=seats(help)))
    assert [ear.press("tab")[0] for _ in stops] == stops


def test_a_run_is_told_as_one_and_can_be_taken_back(driver):
    ear = at_table(driver, elfer_table(("R12", "R13", "R14", "Y11")))
    assert ear.press("home") == ear.press("left") == ["red one, waits for red nine"]
    assert ear.press("return")[0] == "Red one does not fit yet: red two must be laid first."
    ear.find("right", "red fourteen")
    assert ear.press("return")[:2] == [
        "You laid red twelve to fourteen.",
        "Lay more, or end the turn with E.",
    ]
    assert ear.press("t") == ["On the table: red ten to fourteen."]
    assert ear.press("n") == ["Cards left: you sixteen, Otto nineteen. Stock forty."]
    assert ear.press("down") == ["End turn, E"]
    assert ear.press("u")[:2] == ["Taken back.", "Your turn."]


@pytest.mark.parametrize("help", Help)
def test_only_full_help_does_the_maths(driver, help):
    ear = at_table(driver, vri_example(2, seats(help)))
    for key in ("y", "w", "r", "d", "home", *["right"] * 7, *["tab"] * 3):
        ear.press(key)
    assert ("fits in a pair" in " ".join(ear.heard)) == (help is Help.FULL)
    assert bool(re.search("fits|equals", " ".join(ear.heard))) == (help is Help.FULL)


def test_a_pupil_states_a_sum_and_hears_the_coach(driver):
    ear = at_table(driver, replace(vri_example(2, seats(Help.SOME)), classroom=True))

    def pick_pair():
        ear.press("end")
        ear.press("return")
        ear.find("left", "zero point two five")
        return ear.press("return")

    asked, sign = pick_pair()
    assert asked.startswith(
        "State your sum: fifty percent, then zero point two five, to make zero point seven five."
    )
    assert (sign, ear.press("right")) == ("I add", ["I subtract"])
    assert "fifty percent minus zero point two five equals zero point seven five" in ear.press("return")[0]
    refusal, explanation, *_rest = ear.press("return")
    assert refusal.startswith("That sum does not make")
    assert "zero point two five is less than zero point seven five" in explanation
    ear.press("h")
    assert any("From the smallest to the largest: fifty per mille;" in line for line in ear.press("h"))
    pick_pair()
    ear.press("return")
    assert ear.press("return")[0].startswith("You laid a pair: fifty percent plus zero point two five equals")


def test_a_level_tells_its_stars(driver):
    ear = TableEar(driver)
    driver.app.navigator.play_level(list(tour("elfer"))[3])
    assert ear.listen()[1:3] == ["First star: Empty your hand first.", "Second star: Hold a card back."]
    ear.find("tab", "green two")
    ear.press("return")
    assert ear.press("o")[-1] == "Third star: Take at most three turns: one of three."
    assert "Star in hand: Hold a card back." in ear.press("e")


@pytest.mark.parametrize("game", ["Elfer Raus", "Vri Åtter"])
def test_a_tutorial_is_finished_by_doing_as_it_says(driver, game):
    ear = TableEar(driver)
    if f"Learn to play {game}" not in ear.listen():
        ear.find("tab", f"Learn to play {game}")
    news = ear.press("return")
    for _ in range(60):
        last = next(
            line for line in reversed(news) if re.search(r"[Pp]ress|goes on|Your turn|Lay more|Now you", line)
        )
        if "Now you know" in last:
            break
        if wanted := re.search(r"[Gg]o to (.*) with Tab", last):
            ear.find("tab", wanted[1])
        elif wanted := re.search(r"wheel to (\w+)", last):
            ear.find("right", f"Twist to {wanted[1]}")
        elif last.startswith(("Your turn", "Lay more")):
            ear.press("home" if last.startswith("Lay more") else "end")
        news = ear.press(key[1].lower() if (key := re.fullmatch(r"Press (\w)\.", last)) else "return")
    assert last == f"Now you know {game}!"
    assert not re.search(r"(?i)\b(drag|click|lit|pointing|badge|face|watch|allowed)\b", " ".join(ear.heard))


def test_a_run_laid_ahead_of_the_guide_is_told_before_he_speaks_of_it(driver):
    ear = TableEar(driver)
    ear.listen()
    for key in ("return", "return", "home"):
        ear.press(key)
    assert ear.press("return")[0] == "You laid red eleven to eight."


def test_a_finished_row_is_named(driver):
    row = " ".join(f"G{number}" for number in range(1, 20))
    ear = at_table(driver, set_position("elfer", ("G20 R11 B1", "B2 B3"), row, "", seats(Help.SOME)))
    ear.find("tab", "green twenty")
    assert ear.press("return")[0] == "You laid green twenty. The green row is complete."
