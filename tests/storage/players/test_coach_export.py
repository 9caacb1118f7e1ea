import csv
from collections import Counter
from datetime import date

import pytest

from game.match.coach.notation import Notation
from game.match.coach.progress import Exercise, Grade, Task
from game.rules.errors import BadInput
from game.storage.players.coach_export import Headers, Wording, export_text, write_export

TASK = Task((Notation.DECIMAL,), Notation.FRACTION, "+")
LOG = {date(2027, 3, 4): Counter({Exercise(TASK, Grade.RIGHT): 1, Exercise(TASK, Grade.WRONG): 7})}
WORDING = Wording(
    Headers("navn", "dato", "type", "emne", "forsøk", "rett", "hjelp", "feil", "oversett", "% rett"),
    "omgjøring",
    "regneart",
    {Notation.DECIMAL: "desimaltall", Notation.FRACTION: "brøk"},
    {"+": "+"},
)


def test_a_file_for_a_norwegian_spreadsheet(tmp_path):
    write_export(tmp_path / "7b.csv", [("Åse", LOG), ("Ola", {})], WORDING, ",")
    assert (tmp_path / "7b.csv").read_bytes().decode().split("\r\n") == [
        "\ufeffnavn;dato;type;emne;forsøk;rett;hjelp;feil;oversett;'% rett",
        "Åse;2027-03-04;omgjøring;desimaltall → brøk;8;1;0;7;0;12,5",
        "Åse;2027-03-04;regneart;'+;8;1;0;7;0;12,5",
        "",
    ]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, name) for name in ("Jan", "May", "Ola 2", 'Li, "Bo"', "李")),
        *((name, f"'{name}") for name in ("=1+1", "+47", "-3", "@x", "007", "1/2", "May 5", "kr 5", "TRUE")),
        ("\t=1\r\n+1", "'=1 +1"),
        ("Ola;=1+1", "Ola;'=1+1"),
    ],
)
def test_names_stay_text(name, cell):
    row = list(csv.reader(export_text([(name, LOG)], WORDING, ".").splitlines()))[1]
    assert (row[0], row[-1]) == (cell, "12.5")


def test_a_file_that_cannot_be_written_is_one_line(tmp_path):
    (tmp_path / "7b.csv").mkdir()
    with pytest.raises(BadInput, match="cannot be written"):
        write_export(tmp_path / "7b.csv", [], WORDING, ".")
