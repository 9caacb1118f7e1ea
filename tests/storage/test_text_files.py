import json
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.errors import BadInput
from game.storage.text_files import DEEPEST_NESTING, parse_json, read_text

TEXT = "Ære 750 ‰\nkløver\n"


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "file").write_bytes(data)
        return tmp_path / "file"

    return save


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_every_way_of_saving_reads_the_same(saved, encoding, mark, ending):
    assert read_text(saved((mark + TEXT.replace("\n", ending)).encode(encoding)), 100) == TEXT


def test_windows_1252_is_read_only_where_it_is_expected(saved):
    path = saved(f"first\n{TEXT}".encode("cp1252"))
    assert read_text(path, 100, legacy=True) == f"first\n{TEXT}"
    with pytest.raises(BadInput, match="line 2: this is not UTF-8"):
        read_text(path, 100)


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"x" * 101, "the limit is 100 bytes"), (b"\0" * 64, "NUL"), (TEXT.encode("utf-16")[:-1], "damaged")],
)
def test_damaged_and_oversize_files_are_refused(saved, data, words):
    with pytest.raises(BadInput, match=words):
        read_text(saved(data), 100, legacy=True)


def test_folders_and_missing_files_are_refused(tmp_path):
    with pytest.raises(BadInput, match="a folder"):
        read_text(tmp_path, 100)
    with pytest.raises(BadInput, match="no such file"):
        read_text(tmp_path / "gone", 100)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_pipes_and_devices_are_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path in (tmp_path / "pipe", Path(os.devnull)):
        with pytest.raises(BadInput, match="a pipe or a device"):
            read_text(path, 100)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \n", "the file is empty"),
        ('{"a":\n [1, 2', "line 2, column 7: .* ends too early"),
        ('{"a": "b', "ends too early"),
        ('{"a": [1, ]}', "no comma may stand before ]"),
        ("{“a”: 1}", "line 1, column 2: .* plain double quotes"),
        ('{"a": 1} x', "line 1, column 10: .* 'x' cannot stand here"),
        ('{"a": 1, "a": 1}', "the key 'a' stands twice"),
        ("[1,\n NaN]", "line 2, column 2: NaN is not a number"),
        ("[-Infinity]", "-Infinity is not a number"),
        ("[1e999]", "at most 100 digits"),
        pytest.param("9" * 5000, "at most 100 digits", id="huge"),
        pytest.param("[" * 100_000, "column 65: nested more than 64", id="deep"),
        pytest.param("]" * 99_999 + "[" * 100_000, "column 1: not valid JSON", id="closed-first"),
    ],
)
def test_bad_json_is_named_with_its_place(text, words):
    with pytest.raises(BadInput, match=words):
        parse_json(text)


def test_the_limits_do_not_look_inside_strings():
    data = '\\"' + "[" * 99 + "NaN" + "9" * 200
    for _ in range(DEEPEST_NESTING):
        data = [data]
    assert parse_json(json.dumps(data)) == data


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from([*'[]{}",:\\-.e1 \n\0é', "NaN", "null", '"a"']), max_size=8).map("".join))
def test_any_text_gives_one_line_or_the_standard_reading(text):
    try:
        assert parse_json(text) == json.loads(text)
    except BadInput as error:
        assert str(error).isprintable()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text", ['title = "Åse og Zoë"\n', "Brøk\n" + "S2;¾;750‰\n" * 25], ids=["short", "signs"]
)
def test_a_typed_file_may_be_short_or_full_of_signs(saved, encoding, text):
    assert read_text(saved(text.encode(encoding)), 2000, legacy=True) == text


@pytest.mark.parametrize(("encoding", "name"), [("utf-8-sig", "UTF-8"), ("utf-16", "UTF-16")])
def test_a_record_that_is_cut_within_a_letter_is_refused_with_the_line(saved, encoding, name):
    with pytest.raises(BadInput, match=f"line 2: this is not {name} text"):
        read_text(saved("[\n‰".encode(encoding)[:-1]), 100)
