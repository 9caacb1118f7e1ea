import re
from dataclasses import replace
from pathlib import Path

import pytest

import game.rules
from game.match.record import Record
from game.match.seats import Seat
from game.match.session import Session
from game.rules.game import Reason
from game.words.catalogue import words_for
from tests.words.speakers import DE, EN, SPOKEN, VOICE, said, vri_view

RUNNER = {"not-your-turn", "not-wanted", "stale", "not-your-seat", "not-now"}
RUNNER |= {"hint-unrates", "hint-costs-win", "hint-costs-star", "undo-gives-up"}
COACH = {"wrong-sum", "needs-partner", "state-the-sum"}


def refusal(view, code, *cards, language=EN):
    return said(words_for(view.rules, language).refusal(view, Reason(code, cards), VOICE), language)


def codes_of(name):
    source = (Path(game.rules.__file__).parent / name / "play.py").read_text(encoding="utf-8")
    return {
        code for call in re.findall(r"Reason\(.*", source) for code in re.findall(r'"(\w+-[\w-]+)"', call)
    }


@pytest.mark.parametrize("language", SPOKEN.values(), ids=SPOKEN)
@pytest.mark.parametrize(("name", "extra"), [("elfer", RUNNER), ("vri", RUNNER | COACH)])
def test_every_code_has_a_sentence_of_its_own_and_onlookers_hear_no_card(name, extra, language):
    session = Session.resume(Record(name, (Seat("Ada"), Seat("Bo")), deal_number=1))
    view, codes = session.view(0), codes_of(name) | extra
    assert {"round-over", "not-held", "stock-empty"} < codes
    sentences = {refusal(view, code, *view.hand[:2], language=language) for code in (*codes, "unknown")}
    assert len(sentences) == len(codes) + 1
    for code in codes:
        text = words_for(view.rules, language).refusal(session.view(None), Reason(code, view.hand[:2]), VOICE)
        assert said(text, language) and not set(text) & set(map(words_for(view.rules, EN).card, view.hand))


def test_waiting_names_the_seat_in_turn():
    view = replace(vri_view("S7", "H10"), turn=1)
    assert refusal(view, "not-your-turn") == "Wait: it is Bo's turn."
    assert refusal(view, "not-your-turn", language=DE) == "Moment: Bo ist dran."
    assert refusal(replace(view, turn=None), "not-your-turn") == "The round is over."


def test_the_printed_suit_of_an_eight_gets_a_reminder_of_the_twist():
    view = vri_view("S7 D9", "S8", "H")
    assert refusal(view, "no-match", "S7") == "The eight twisted the suit to hearts."
    assert "not worth" in refusal(view, "no-match", "D9")


@pytest.mark.parametrize("hand", ["D9", "D9 S7"])
def test_a_pair_is_suggested_only_to_a_hand_that_has_two_cards(hand):
    assert ("For a pair" in refusal(vri_view(hand, "H10"), "no-match", "D9")) == (hand != "D9")
