import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import __version__
from game.cli.commands import COMMANDS
from game.match.record import Record
from game.match.seats import Seat
from tests.cli.calls import call, edited, finish, start
from tests.paths import ELFER, VRI


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """What the window was asked to open."""
    asked = []

    def opener(what, *_flags_and_phones):
        asked.append(what)
        return 0

    launch = SimpleNamespace(open_match=opener, open_file=opener, Flags=lambda *flags: flags)
    launch.open_title = lambda _flags: opener("title")
    monkeypatch.setitem(sys.modules, "game.ui.launch", launch)
    return asked


def test_version():
    assert finish(start("--version")) == (0, f"elevens {__version__}\n", "")


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_every_command_has_help(command):
    with pytest.raises(SystemExit) as stop:
        call(*command, "--help")
    assert stop.value.code == 0


def test_no_command_opens_the_title(opened):
    assert (call().status, opened) == (0, ["title"])


def test_play_builds_the_table_that_was_asked_for(opened):
    call(
        "play", "vri", "--players", "casual, human", "--rule", "pairs=all", "--rule=play_on=true", "--deal", 0
    )
    call("play", "elfer")
    call("play", "level.toml")
    assert opened == [
        Record(
            "vri", (Seat("", "casual", "casual"), Seat("")), {"pairs": "all", "play_on": True}, deal_number=0
        ),
        Record("elfer", (Seat(""), Seat("", "novice"), Seat("", "novice"))),
        Path("level.toml"),
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("replai", "did you mean replay?"),
        ("--colour", "unrecognized arguments: --colour"),
        ("replay", "required: FILE"),
        ("hint a.json --bot casul", "did you mean casual?"),
        ("hint a.json --bot bot.py", "unknown bot 'bot.py'"),
        ("hint a.json --seed x", "--seed"),
        ("play elfr", "did you mean elfer?"),
        ("play elfer --players human", "2 to 6 players, not 1"),
        ("play elfer --players human,,novice", "empty entry"),
        ("play elfer --players human,bot.py", "unknown player 'bot.py'"),
        ("play elfer --rule rounds", "KEY=VALUE"),
        ("play elfer --rule pairs=all", "unknown option 'pairs'"),
        ("play elfer --deal -1", "from 0 to 999999999"),
        ("play vri --players human,human,human,human,human,human", "at most 5 players"),
        ("play a.json --deal 0", "a file brings its own"),
        ("arena elfer --bots keeper,greedy --rounds 0", "from 1 to"),
        ("arena elfer --bots keeper,kepper --rounds 2", "did you mean keeper?"),
        ("arena elfer --bots keeper --rounds 2", "2 to 6 players"),
        ("arena elfer --bots keeper,greedy --rounds 2 --rule rounds=3", "single rounds"),
    ],
)
def test_a_wrong_call_is_one_line_and_status_2(opened, line, words):
    status, out, err = call(*line.split())
    assert (status, out, err.count("\n"), opened) == (2, "", 1, [])
    assert words in err


def test_the_commands_without_a_window_never_import_pygame(tmp_path):
    calls = (["check"], ["replay", VRI], ["hint", edited(ELFER, tmp_path, 5), "--bot", "casual"])
    for arguments in (*calls, ["arena", "vri", "--bots", "novice,keeper", "--rounds", 1]):
        reply = finish(start(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"}))
        assert reply.status == 0
        assert "game.rules" in reply.err
        assert "pygame" not in reply.err


def test_a_console_without_per_mille_gets_it_spelt_out():
    reply = finish(start("replay", VRI, env={"PYTHONIOENCODING": "ascii"}))
    assert '"3/4 - 500 per mille = 0.25"' in reply.out


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as another error")
def test_a_reader_that_stops_early_causes_no_noise():
    reading, writing = os.pipe()
    os.close(reading)
    reply = finish(start("replay", "--trace", ELFER, stdout=writing))
    os.close(writing)
    assert reply.err == ""


def test_a_phone_is_a_person_whose_seat_waits(monkeypatch):
    asked = []
    monkeypatch.setattr(sys.modules["game.ui.launch"], "open_match", lambda *given: asked.extend(given) or 0)
    call("play", "vri", "--players", "casual,phone,human", "--listen", "127.0.0.1:0")
    record, (listen, *_speech), phones = asked
    assert ([seat.is_human for seat in record.seats], listen, phones) == (
        [False, True, True],
        ("127.0.0.1", 0),
        [1],
    )


@pytest.mark.parametrize("command", [[], ["play", "vri"]])
def test_listen_takes_an_address_and_a_port(command, opened):
    assert (call(*command, "--listen", "8080").status, opened) == (2, [])


def test_a_transcript_never_takes_the_place_of_the_file_to_be_played(opened):
    reply = call("play", ELFER, "--transcript", ELFER)
    assert (reply.status, opened) == (2, [])
    assert "would overwrite" in reply.err
