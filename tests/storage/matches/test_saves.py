import json
import os
import random
import threading
import time

import pytest

from game.rules.errors import BadInput
from game.storage.disk import atomic, file_store
from game.storage.matches import history, open_matches
from game.storage.records import read_record, record_text


def ids(summaries):
    return [summary.id for summary in summaries]


def saved(start, **records):
    home = start()
    for match_id, record in records.items():
        home.matches.save(match_id, record)
        home.matches.release(match_id)
    home.close()


def on_disk(folder):
    return {path.stem: read_record(path) for path in (folder / "matches").glob("*.json")}


def test_a_match_is_continued_after_a_restart(start, states, told):
    saved(start, a=states[-2], b=states[-1])
    home = start()
    (waiting,), (over,) = home.matches.unfinished(), home.matches.finished()
    assert (waiting.id, waiting.round_number, waiting.rounds, waiting.winners) == ("a", 2, 2, None)
    assert (waiting.seats, waiting.deal_number, len(waiting.results)) == (states[0].seats, 7, 1)
    assert over.winners and len(over.results) == 2
    assert home.matches.load("a") == states[-2]
    assert told(home) == []


def test_saving_waits_for_no_disk_and_skips_what_is_outdated(start, states, folder, monkeypatch):
    busy, written = threading.Event(), []
    monkeypatch.setattr(
        open_matches, "record_text", lambda it, order: busy.wait() and (written.append(it) or record_text(it))
    )
    home = start()
    for record in states[:9]:
        home.matches.save("a", record)
    assert ids(home.matches.unfinished()) == ["a"]
    assert home.matches.load("a") == states[8]
    busy.set()
    home.flush()
    assert len(written) <= 2
    assert on_disk(folder) == {"a": states[8]}


def test_moves_reach_the_file_while_an_fsync_hangs(start, states, folder, monkeypatch):
    done = threading.Event()
    saved(start, a=states[0])
    monkeypatch.setattr(atomic, "_sync", lambda descriptor: done.wait())
    monkeypatch.setattr(file_store, "make_durable", lambda path: done.wait())
    home, deadline = start(), time.monotonic() + 20
    home.change_settings(muted=True)
    try:
        for record in states[1:4]:
            home.matches.save("a", record)
            while (folder / "matches/a.json").stat().st_size != len(record_text(record, 10**15).encode()):
                assert time.monotonic() < deadline
                time.sleep(0.005)
    finally:
        done.set()
    home.flush()
    assert read_record(folder / "last-good/matches/a.json") == states[3]


@pytest.mark.parametrize("found_by", ["list", "load", "save"])
@pytest.mark.parametrize("damage", [lambda it: b"", lambda it: it[:99], lambda it: b"\0" * len(it)])
def test_a_damaged_match_is_set_aside_and_restored(start, states, folder, found_by, damage):
    saved(start, a=states[5])
    home, path = start(), folder / "matches/a.json"
    if found_by == "save":
        home.matches.load("a")
    path.write_bytes(broken := damage(path.read_bytes()))
    if found_by == "list":
        assert ids(home.matches.unfinished()) == ["a"]
    elif found_by == "load":
        assert home.matches.load("a") == states[5]
    else:
        home.matches.save("a", states[6])
        home.flush()
    ((kind, aside),) = home.take_notices()
    assert (kind.name, aside.read_bytes()) == ("DAMAGED_RESTORED", broken)
    assert on_disk(folder) == {"a": states[6 if found_by == "save" else 5]}


def test_an_illegal_move_is_damage_and_no_set_aside_file_is_overwritten(start, states, folder, told):
    saved(start, a=states[5])
    data = json.loads(record_text(states[5]))
    home = start()
    for move in ("nonsense", "more nonsense"):
        data["rounds"][0]["moves"][-1] = move
        (folder / "matches/a.json").write_text(json.dumps(data))
        assert home.matches.load("a") == states[5]
        assert told(home) == ["DAMAGED_RESTORED"]
    assert len(list(folder.glob("damaged/matches/*"))) == 2


def test_with_no_good_copy_both_are_set_aside(start, states, folder, told):
    saved(start, a=states[5], b=states[6])
    for place in ("matches", "last-good/matches"):
        (folder / place / "a.json").write_text(place)
    home = start()
    assert home.matches.load("a") is None
    assert ids(home.matches.unfinished()) == ["b"]
    assert told(home) == ["DAMAGED"]
    assert {path.read_text() for path in folder.glob("damaged/matches/*")} == {"matches", "last-good/matches"}


def test_no_mangled_record_stops_the_game_or_is_lost(start, states, folder):
    dice, good = random.Random(1), record_text(states[9]).encode()
    (folder / "matches").mkdir(parents=True)
    home, contents = start(), set()
    for number in range(200):
        at = dice.randrange(len(good))
        patch = dice.choice([b"", b"7", b"-", b'"', b"\xff", b"null", b"S", dice.randbytes(2)])
        contents.add(content := good[:at] + patch + good[at + dice.randrange(4) :])
        (folder / f"matches/{number}.json").write_bytes(content)
        assert (home.matches.load(str(number)) is None) == bool(home.take_notices())
        home.matches.release(str(number))
    home.flush()
    assert {path.read_bytes() for path in folder.rglob("*.json")} == contents


def test_a_newer_match_is_left_alone(start, states, folder, told):
    saved(start, a=states[5])
    (folder / "matches/a.json").write_text('{"format": 99}')
    home = start()
    assert home.matches.unfinished() == []
    assert home.matches.load("a") is None
    home.matches.erase_history()
    home.flush()
    home.matches.save("a", states[6])
    home.flush()
    assert told(home) == ["NEWER"]
    assert (folder / "matches/a.json").read_text() == '{"format": 99}'
    assert home.matches.load(home.matches.unfinished()[0].id) == states[6]


def test_a_match_open_in_one_copy_is_not_offered_by_the_other(start, states, told):
    saved(start, a=states[5])
    first, second = start(), start()
    assert (told(first), told(second)) == ([], ["SECOND_COPY"])
    first.matches.load("a")
    second.matches.delete("a")
    second.flush()
    assert second.matches.unfinished() == []
    first.matches.release("a")
    first.flush()
    assert ids(second.matches.unfinished()) == ["a"]


def test_a_match_opened_twice_is_forked(start, states, folder):
    saved(start, a=states[5])
    first, second = start(), start()
    assert first.matches.load("a") == second.matches.load("a") == states[5]
    for home, record in ((first, states[6]), (second, states[7]), (second, states[8])):
        home.matches.save("a", record)
        home.flush()
    found = on_disk(folder)
    assert found.pop("a") == states[6]
    assert list(found.values()) == [states[8]]


def test_a_late_save_does_not_undo_what_another_copy_played(start, states, folder):
    first = start()
    first.matches.save("a", states[1])
    first.matches.release("a")
    first.flush()
    saved(start, a=states[9])
    first.matches.save("a", states[2])
    first.flush()
    found = on_disk(folder)
    assert found.pop("a") == states[9]
    assert list(found.values()) == [states[2]]


def test_releasing_and_saving_again_keeps_one_file(start, states, folder):
    home = start()
    for count, record in enumerate(states[:30]):
        home.matches.save("a", record)
        home.matches.release("a")
        if count % 3 == 0:
            home.flush()
        if count % 2 == 0:
            assert home.matches.load("a") == record
    home.flush()
    assert on_disk(folder) == {"a": states[29]}


@pytest.mark.parametrize("spoil", [lambda it: b"", lambda it: it.replace(b"Bob", b"Rob"), lambda it: it[:-9]])
def test_a_damaged_index_is_rebuilt_in_silence(start, states, folder, told, spoil):
    saved(start, a=states[5], b=states[-1])
    index, home = folder / "history.index", start()
    expected = home.matches.unfinished(), home.matches.finished()
    home.close()
    index.write_bytes(spoil(index.read_bytes()))
    home = start()
    assert (home.matches.unfinished(), home.matches.finished()) == expected
    assert told(home) == []


def test_the_lists_follow_files_that_are_copied_changed_or_removed_by_hand(start, states, folder):
    saved(start, a=states[5], b=states[6])
    (folder / "matches/a.json").unlink()
    (folder / "matches/b.json").write_text(record_text(states[-1]), encoding="utf-8")
    (folder / "matches/fra Åse (1).v2.json").write_text(record_text(states[3]), encoding="utf-16")
    (folder / "matches/._b.json").write_bytes(b"\0\5")
    home = start()
    assert (ids(home.matches.unfinished()), ids(home.matches.finished())) == (["fra Åse (1).v2"], ["b"])
    assert home.matches.load("fra Åse (1).v2") == states[3]
    assert home.take_notices() == []


def test_a_rebuild_gives_the_newest_at_once_and_is_not_done_twice(start, states, folder, monkeypatch):
    (folder / "matches").mkdir(parents=True)
    names = [f"{number:02}" for number in range(history.READ_AT_ONCE * 3)]
    for age, name in enumerate(names):
        (path := folder / f"matches/{name}.json").write_text(record_text(states[2]), encoding="utf-8")
        os.utime(path, (1e9 - age * 10,) * 2)
    home = start()
    assert ids(home.matches.unfinished()) == names[: history.READ_AT_ONCE]
    while home.matches.unread:
        time.sleep(0.01)
    monkeypatch.setattr(history, "read_save", lambda path: pytest.fail(f"{path} was read again"))
    assert ids(start().matches.unfinished()) == names


def test_erasing_leaves_no_trace_and_spares_unfinished_matches(start, states, folder):
    saved(start, indexed=states[-1], waiting=states[5], dropped=states[6])
    (folder / "matches/dropped.json").write_text("damaged")
    for name, record in {"unknown": states[-1], "unknown-waiting": states[4]}.items():
        (folder / f"matches/{name}.json").write_text(record_text(record), encoding="utf-8")
    home = start()
    home.matches.load("dropped")
    home.matches.save("dropped", states[7])
    home.matches.save("open", states[-1])
    home.matches.delete("dropped")
    home.matches.erase_history()
    assert home.matches.finished() == []
    assert "dropped" not in ids(home.matches.unfinished())
    home.close()
    assert {path.stem for path in folder.rglob("*.json")} == {"waiting", "unknown-waiting"}
    assert b"indexed" not in (folder / "history.index").read_bytes()


def test_only_our_own_files_have_an_id(start, states, folder, tmp_path):
    saved(start, a=states[1])
    (tmp_path / "a.json").write_text("{}")
    id_of = start().matches.id_of
    assert id_of(folder / "last-good/../matches/a.json") == "a"
    assert not any(map(id_of, [tmp_path / "a.json", folder / "last-good/matches/a.json", folder / "matches"]))


@pytest.mark.parametrize("match_id", ["", "../settings", "a/b", ".hidden", "a\0"])
def test_an_id_is_never_a_path(start, states, match_id):
    with pytest.raises(BadInput, match="not the id of a match"):
        start().matches.save(match_id, states[0])
