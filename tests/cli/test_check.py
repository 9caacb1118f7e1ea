import json
import sys

import pytest
from openpyxl import load_workbook

from game.cli.commands import dispatch
from game.shipped import ASSETS, LEVELS
from tests.cli.calls import call
from tests.paths import VRI


def test_everything_that_ships_is_good(capsys):
    assert dispatch(["check"]) == 0
    assert "yellow.tsv: a good deck for up to 5 players" in capsys.readouterr().out
    assert call("check", ASSETS / "packs" / ".." / "decks" / "yellow.tsv").status == 0


def test_a_record_is_sent_to_replay():
    cause = "this is no level and no deck: a record is checked with `elevens replay`"
    assert call("check", VRI) == (1, "", f"{VRI}: {cause}\n")


def test_a_bad_file_does_not_stop_the_next(tmp_path, capsys):
    good, bad = tmp_path / "good.csv", tmp_path / "bad.csv"
    bad.write_text("card,value\nS2,4-Mar\n")
    assert dispatch(["check", "--template", str(good), "--decimal-comma"]) == 0
    capsys.readouterr()
    assert dispatch(["check", str(bad), str(good), "--json"]) == 1
    out, err = capsys.readouterr()
    assert err.startswith(f"{bad}: row 2: '4-Mar' is a date")
    cards = json.loads(out)["cards"]
    assert (len(cards), cards[1]) == (52, {"card": "S2", "value": "1/2"})


@pytest.mark.parametrize("flags", [[], ["--decimal-comma"]])
def test_a_template_as_a_workbook_is_all_text_and_holds_the_cards_of_the_csv(tmp_path, capsys, flags):
    files = [str(tmp_path / name) for name in ("deck.xlsx", "deck.csv")]
    assert [dispatch(["check", "--template", file, *flags]) for file in files] == [0, 0]
    cells = [cell for row in load_workbook(files[0]).active for cell in row if cell.value]
    assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}
    assert not [cell for cell in cells if cell.value.startswith("'")]
    capsys.readouterr()
    assert dispatch(["check", *files, "--json"]) == 0
    workbook, text = capsys.readouterr().out.splitlines()
    assert workbook == text


def test_a_template_goes_alone_and_over_no_file(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text("mine")
    assert dispatch(["check", "--template", str(path)]) == 1
    assert path.read_text() == "mine"
    assert dispatch(["check", "--template", str(path), "other.csv"]) == 2
    assert dispatch(["check", "--decimal-comma"]) == 2


def test_levels_are_checked_by_file_key_and_cause(tmp_path, capsys):
    good, bad = LEVELS / "elfer-green-eleven.toml", tmp_path / "mine.toml.txt"
    bad.write_bytes(good.read_bytes().replace(b"hands = [", b"hnds = ["))
    assert dispatch(["check", str(bad), str(good)]) == 1
    out, err = capsys.readouterr()
    assert err == f"{bad}: position: unknown key 'hnds': did you mean hands?\n"
    assert out == f"{good}: a good puzzle of Elfer Raus for 2 players (goal: force, turns)\n"
    assert dispatch(["check"]) == 0
    assert "vri-final.toml: a good level" in capsys.readouterr().out


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
@pytest.mark.parametrize("name", ["level.toml", "deck.csv"])
def test_a_link_that_leads_in_a_circle_cannot_be_read(tmp_path, capsys, name):
    (link := tmp_path / name).symlink_to(name)
    assert dispatch(["check", str(link)]) == 1
    assert capsys.readouterr().err.startswith(f"{link}: cannot be read: ")
