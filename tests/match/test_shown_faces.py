"""The easy deck, and cards that show a sum or a label."""

import json
from dataclasses import replace

import pytest

from game.match import presets
from game.match.catalogue import rules_for
from game.match.record_format import from_data, to_data
from game.match.round_length import round_length
from game.match.seats import Seat
from game.match.shipped_decks import shipped_deck
from game.rules.vri.faces import Face
from game.storage.decks import read_deck
from game.words.language import Language
from game.words.vri.sums import written
from tests.paths import DATA

FIRST = presets.first_table("vri", Seat("Kari"))


def test_the_easy_deck_is_easy_and_its_rounds_are_short():
    deck = shipped_deck("easy")
    assert {card.value.denominator for card in deck} == {2, 4, 5, 10}
    assert any(card.face.picture for card in deck) and not any(card.face.recurring for card in deck)
    assert round_length(rules_for("vri", 3, FIRST.options, FIRST.deck)).times_usual < 1.4


@pytest.mark.parametrize(("name", "version"), [("suit-names", 1), ("times-tables", 2), ("units", 2)])
def test_only_a_record_with_a_sum_or_a_label_has_the_new_format(name, version):
    record = replace(FIRST, deck=read_deck(DATA / "decks" / f"{name}.csv"))
    data = json.loads(json.dumps(to_data(record)))
    assert (data["format"], from_data(data)) == (version, record)
    assert to_data(FIRST)["format"] == 1


@pytest.mark.parametrize(
    ("code", "said"), [("en", "24 ÷ (0.5 × 4) = 1.5 {l} ×"), ("nb", "24 : (0,5 · 4) = 1.5 {l} ×")]
)
def test_a_sum_on_a_card_gets_brackets_and_a_label_stays_as_typed(code, said):
    faces = map(Face.parse, ("24", "0.5 × 4", '12 "1.5 {l} ×"'))
    assert written(next(faces), "÷", next(faces), "=", next(faces)).plain(Language(code)) == said
