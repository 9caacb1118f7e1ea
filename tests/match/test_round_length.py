import json
import pickle
import subprocess
import sys
from functools import partial

import pytest

from game.match.catalogue import TITLES, rules_for
from game.match.round_length import DRAGGING, round_length
from tests.match.real_rounds import CASES, DECKS, MEASURED

REAL = json.loads(MEASURED.read_text(encoding="utf-8"))
#: All would take minutes. The stride shares no factor with a number of choices, so every choice comes up.
SAMPLE = [*list(CASES)[::13], *(f"{deck}-2-none" for deck in DECKS)]


def test_every_table_has_been_measured():
    assert list(REAL) == list(CASES)


@pytest.mark.parametrize("case", dict.fromkeys(SAMPLE))
def test_the_estimate_is_near_the_length_of_real_rounds(case):
    found = round_length(rules_for(*CASES[case]))
    # Of the longest rounds only a handful are played, and they differ most.
    factor = 1.5 if REAL[case] < 8 else 2.5
    assert 1 / factor < found.times_usual / REAL[case] < factor
    if abs(REAL[case] - DRAGGING) > 1:
        assert found.drags == (REAL[case] > DRAGGING)


@pytest.mark.parametrize("game", TITLES)
def test_the_usual_table_is_as_long_as_usual_however_many_rounds_it_has(game):
    found = round_length(rules_for(game, 2, {"rounds": 5}))
    assert found.times_usual == 1
    assert not found.drags


def test_eight_suits_without_pairs_drag():
    assert round_length(rules_for("vri", 4, {"eight_suits": True, "pairs": "none"})).drags


def test_it_is_a_job_for_the_worker_even_with_a_deck_whose_rounds_never_end():
    job = pickle.loads(pickle.dumps(partial(round_length, rules_for(*CASES["no-matches-2-none"]))))
    found = pickle.loads(pickle.dumps(job()))
    assert found.drags
    assert found.times_usual > 20


def test_the_window_can_import_it_without_numpy():
    code = "import sys, game.match.round_length; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
