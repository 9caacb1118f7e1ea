import subprocess
import sys

import pytest

from game.match.coach.explain import explain
from game.match.coach.hints import Step, hint
from game.match.coach.working import Attempt
from game.rules.elfer.state import TurnedOver
from game.rules.errors import BadInput, Message
from game.rules.events import Drew, Laid, Passed
from game.rules.vri.faces import Face
from game.rules.vri.state import Called, Caught, TimedOut, Twisted
from game.words.catalogue import words_for
from game.words.narrator import caption, full_line
from game.words.text import plain, rich, sentences
from game.words.voice import Voice
from game.words.vri.hints import plain_hint
from game.words.vri.mistakes import plain_explanation
from game.words.vri.sums import written
from tests.words.speakers import DE, ELFER, EN, NB, VOICE, VRI, vri_view


def in_each(text):
    return [plain(text, language) for language in (EN, NB, DE)]


def test_the_same_data_is_said_in_each_language():
    assert in_each(words_for(ELFER, EN).card("R11")) == ["red 11", "rød 11", "Rot 11"]
    assert in_each(words_for(VRI, EN).card("H5")) == ["0.25 of hearts", "hjerter 0,25", "Herz 0,25"]
    product = written(Face.parse("0.5"), "×", Face.parse("pie 1/3"), "=", Face.parse("0.1(6)"))
    assert in_each(product)[::2] == ["0.5 × pie 1/3 = 0.1(6)", "0,5 · Kreis 1/3 = 0,1(6)"]


def test_two_languages_speak_side_by_side():
    turn, error = [Drew(1), Laid(1, ("G11",))], BadInput(Message("the stock is empty"))
    norwegian, german = (caption(words_for(ELFER, language), VOICE, turn) for language in (NB, DE))
    assert plain(norwegian, NB) == "Bo trakk 1 kort og la grønn 11"
    assert plain(german, DE) == "Bo zieht 1 Karte und legt Grün 11"
    assert NB.complaint(error) != DE.complaint(error) != EN.complaint(error) == "the stock is empty"


def test_a_long_run_is_cut_short_only_in_pictures():
    run = [Laid(0, (f"R{number}",)) for number in range(14, 21)]
    text = caption(words_for(ELFER, EN), VOICE, [*run, TurnedOver(0, ("R20", "R12"))])
    assert "…" in text and sum(not isinstance(piece, str) for piece in text) == 5
    assert plain(text, EN) == (
        "You laid red 14, red 15, red 16, red 17, red 18, red 19, red 20. Finished and turned over!"
    )


@pytest.mark.parametrize(
    ("turn", "short", "full"),
    [
        (
            [Laid(1, ("H8",)), Twisted(1, "S"), Called(1)],
            "Bo laid 0.15 of hearts (an eight). Twist to spades",
            'Bo lays H8 (0.15), twists to spades and calls "one card left".',
        ),
        (
            [TimedOut(0), Drew(0), Passed(0)],
            "Time is up. You drew 1 card and passed.",
            "Ada runs out of time, draws a card and passes.",
        ),
        (
            [Drew(1), Laid(1, ("H5",)), Caught(1, by=0), Drew(1), Drew(1)],
            "Bo drew 1 card and laid 0.25 of hearts. You caught Bo. Penalty: 2 cards.",
            "Bo draws a card, lays H5 (0.25), is caught with one card left and draws 2 cards.",
        ),
    ],
)
def test_a_turn_in_both_registers(turn, short, full):
    words = words_for(VRI, EN)
    assert (plain(caption(words, VOICE, turn), EN), full_line(words, VOICE, turn)) == (short, full)


@pytest.mark.parametrize("name", ["{name}", "{cards}", "<b>", "{", "%s"])
def test_a_name_stays_text(name):
    words, voice = words_for(ELFER, EN), Voice((name,), None)
    assert plain(caption(words, voice, [Laid(0, ("R11",))]), EN) == f"{name} laid red 11"
    assert full_line(words, voice, [Laid(0, ("R11",))]) == f"{name} lays R11."


def test_the_coach_says_all_that_its_sheet_shows():
    view = vri_view("C10 H5 H8", "H10", "S")
    assert plain_hint(EN, view, hint(view, Step.LINE)) == (
        "Here are your cards on a number line. 0.4 = 2/5 = 40 % = 400 ‰. "
        "From the smallest to the largest: 0.15; 0.25; 0.4 (the pile); 50 %."
    )
    assert (
        plain_hint(NB, view, hint(view, Step.ANSWER))
        == "Legg hjerter 0,25 og hjerter 0,15 (en åtter) som et par. 0,25 + 0,15 = 0,4"
    )
    assert (
        plain_explanation(EN, explain(view, Attempt(("C10",))))
        == "The value is too large. 50 % = 0.5. 0.5 > 0.4. 0.5 is greater than 0.4."
    )
    assert plain_explanation(DE, explain(view, Attempt(("C10", "H8")))) == (
        "Was ergibt das? 50 % = 0,5. 0,5 + 0,15 = 0,65. 0,5 − 0,15 = 0,35. 0,35 < 0,4 < 0,65. "
        "Keines dieser Ergebnisse ist der Wert auf der Ablage."
    )


def test_words_need_no_pygame():
    modules = "game.words.narrator, game.words.goals, game.words.vri.hints, game.words.vri.mistakes"
    check = f"import sys, {modules}; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@pytest.mark.parametrize("quotes", ["“”", "„“", "«»"])
def test_a_quoted_sentence_gets_no_second_full_stop(quotes):
    quoted = rich(quotes[0] + "{advice}" + quotes[1], advice="Stop here.")
    assert plain(sentences((quoted, "Next")), EN) == f"{quotes[0]}Stop here.{quotes[1]} Next"
