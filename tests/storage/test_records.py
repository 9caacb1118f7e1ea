import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match.seats import Seat
from game.match.session import Session
from game.rules.errors import BadInput
from game.storage.records import LARGEST_RECORD, LONGEST_ROUND, read_record, record_text
from tests.paths import VRI


def test_lists_stand_on_one_line():
    lines = [line.strip() for line in record_text(read_record(VRI)).splitlines()]
    assert '["HA", "C10", "H5", "DA", "S3", "S6", "SJ"],' in lines
    assert len(lines) < 20


@pytest.mark.parametrize("name", ["Åse 🂡", "lone \ud800", 'a"], [\\', "line\u2028end\r\n\x85", "\0\x1b[2J"])
def test_any_name_survives_the_file(tmp_path, name):
    record = replace(read_record(VRI), seats=(Seat(name), Seat("")))
    text = record_text(record)
    assert all(line.isprintable() for line in text.split("\n"))
    (tmp_path / "a.json").write_bytes(text.encode())
    assert read_record(tmp_path / "a.json") == record


def test_the_limits_are_stated_in_the_refusal(tmp_path):
    data = json.loads(VRI.read_bytes())
    data["rounds"][0]["moves"] = ["draw"] * (LONGEST_ROUND + 1)
    for text, words in ((json.dumps(data), "20,000"), (" " * (LARGEST_RECORD + 1), "4,194,304 bytes")):
        (tmp_path / "a.json").write_text(text)
        with pytest.raises(BadInput, match=f"the limit is {words}"):
            read_record(tmp_path / "a.json")


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(
    st.sampled_from(["utf-8", "utf-16"]),
    st.floats(0, 1),
    st.integers(0, 3) | st.just(9999),
    st.binary(max_size=3),
)
def test_damaged_bytes_give_one_line_or_a_true_beginning_of_the_game(
    tmp_path_factory, encoding, at, lost, noise
):
    data = VRI.read_text("utf-8").encode(encoding)
    cut = int(at * len(data))
    path = tmp_path_factory.getbasetemp() / "damaged.json"
    path.write_bytes(data[:cut] + noise + data[cut + lost :])
    try:
        (played,) = Session.resume(read_record(path)).record.rounds
    except BadInput as error:
        assert str(error).isprintable()
        return
    (true,) = read_record(VRI).rounds
    assert (played.deal, played.moves) == (true.deal, true.moves[: len(played.moves)])
