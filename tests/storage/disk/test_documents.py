import json
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.match.record import Record
from game.match.seats import Help, Seat
from game.rules.errors import BadInput
from game.storage.disk.documents import Schema
from game.storage.profiles import PROFILES, Profile
from game.storage.settings import SETTINGS, Settings
from tests.paths import DATA

SAMPLE = DATA / "home-1"
TABLE = Record("elfer", (Seat("Zoë"), Seat("Bob", "casual")), {"rounds": 3})


@dataclass(frozen=True)
class Scores:
    best: tuple[int, ...] = ()


SCORES = Schema("scores", Scores)


def add_score(home, profile, score):
    home.profiles.document(profile.id, SCORES).change(lambda scores: Scores((*scores.best, score)))


def test_a_folder_of_format_1_still_opens(start, folder, told):
    shutil.copytree(SAMPLE, folder)
    home = start()
    bjorn = Profile("p00000000000a", "Bjørn", "fox", Help.FULL)
    assert home.profiles.all() == [bjorn, Profile("p00000000000b", "<b>Bob", "", Help.NONE)]
    assert home.settings == Settings(
        language="nb",
        effects_volume=55,
        speed=150,
        window_size=(1280, 720),
        auto_end="never",
        keys={"draw": "d"},
        pad_buttons={"draw": 2},
        profile=bjorn.id,
        last_tables={"elfer": TABLE},
        presets={"Søndag": TABLE},
    )
    assert [summary.seats[0].profile for summary in home.matches.unfinished()] == [bjorn.id]
    assert told(home) == []


@pytest.mark.parametrize("name", ["Bjørn", "Zoë", "<b>Bob", "../x", "CON", "", " a\n", "\udc80", "a\0", "🃏"])
def test_a_name_is_kept_as_typed_and_is_never_a_path(start, folder, name):
    home = start()
    profile = home.profiles.create(name, name, Help.FULL)
    add_score(home, profile, 1)
    home.change_settings(presets={name: replace(TABLE, seats=(Seat(name),) * 2)})
    home.close()
    home = start()
    assert home.profiles.all() == [Profile(profile.id, name, name, Help.FULL)]
    assert home.settings.presets[name].seats[0].name == name
    assert [path.name for path in (folder / "profiles").iterdir()] == [profile.id]


@pytest.mark.parametrize(
    "change",
    [{"speed": 301}, {"muted": 1}, {"auto_end": "often"}, {"window_size": (0, 5)}, {"keys": {1: "a"}}],
)
def test_a_setting_that_could_not_be_read_back_is_refused(start, change):
    home = start()
    with pytest.raises(BadInput):
        home.change_settings(**change)
    assert home.settings == Settings()


@pytest.mark.parametrize(
    "text",
    [
        *("", "[]", "{}", '{"format": 0}', "[" * 9999),
        *('{"format": 1, "speed": 9}', '{"format": 1, "speed": 100.0}', '{"format": 1, "speed": "100"}'),
        *('{"format": 1, "auto_end": "\\udc80"}', '{"format": 1, "presets": null}'),
        '{"format": 1, "presets": {"a": {"format": 1, "game": "vri", "players": ["Bob"], "rounds": []}}}',
    ],
    ids=lambda text: text[:30],
)
def test_damaged_settings_are_set_aside_and_restored(start, folder, text):
    home = start()
    home.change_settings(speed=200)
    home.close()
    (folder / "settings.json").write_text(text)
    home = start()
    ((kind, aside),) = home.take_notices()
    assert (home.settings.speed, kind.name, aside.read_text()) == (200, "DAMAGED_RESTORED", text)
    home.close()
    assert start().take_notices() == []


def test_newer_settings_are_never_overwritten(start, folder, told):
    folder.mkdir()
    (folder / "settings.json").write_text(text := '{"format": 2, "speed": "brisk"}')
    home = start()
    home.change_settings(speed=200)
    home.close()
    assert (home.settings.speed, told(home)) == (200, ["NEWER"])
    assert (folder / "settings.json").read_text() == text


def test_unknown_keys_are_kept_at_any_depth(start, folder):
    folder.mkdir()
    people = {"p00000000000a": {"name": "Zoë", "hat": [1]}}
    (folder / "profiles.json").write_text(json.dumps({"format": 1, "club": "x", "profiles": people}))
    home = start()
    home.profiles.update(Profile("p00000000000a", "Zoe"))
    home.flush()
    data = json.loads((folder / "profiles.json").read_bytes())
    assert data["club"] == "x"
    assert data["profiles"]["p00000000000a"] == {"name": "Zoe", "portrait": "", "help": "some", "hat": [1]}


def test_two_copies_keep_each_others_changes(start):
    first = start()
    shared = first.profiles.create("Åse")
    first.change_settings(presets={"old": TABLE})
    first.flush()
    second = start()
    for home in (first, second):
        home.profiles.document(shared.id, SCORES)
    first.change_settings(speed=200, presets={"first": TABLE})
    second.change_settings(muted=True, presets={"old": TABLE, "second": TABLE})
    first.profiles.update(replace(shared, name="Aase"))
    second.profiles.update(replace(shared, portrait="owl"))
    for number in range(20):
        home = (first, second)[number % 2]
        home.profiles.create(str(number))
        add_score(home, shared, number)
    first.flush()
    second.flush()
    assert len(first.profiles.all()) == 21
    home = start()
    assert home.settings == Settings(speed=200, muted=True, presets={"first": TABLE, "second": TABLE})
    assert home.profiles.get(shared.id) == Profile(shared.id, "Aase", "owl")
    assert sorted(home.profiles.document(shared.id, SCORES).value.best) == list(range(20))


def test_erasing_a_profile_erases_its_documents_and_their_copies(start, folder):
    home = start()
    gone, kept = home.profiles.create("Gone"), home.profiles.create("Kept")
    for profile in (gone, kept):
        add_score(home, profile, 5)
    home.flush()
    (folder / "profiles" / gone.id / "scores.json").write_text("damaged")
    add_score(home, gone, 6)
    home.flush()
    add_score(home, gone, 7)
    home.profiles.erase(gone.id)
    home.profiles.update(replace(gone, name="Back"))
    home.close()
    assert not [path for path in folder.rglob("*") if gone.id in str(path)]
    assert not [path for path in folder.rglob("*.json") if b"Gone" in path.read_bytes()]
    home = start()
    assert home.profiles.all() == [kept]
    assert home.profiles.document(kept.id, SCORES).value == Scores((5,))


def test_a_profile_id_in_a_file_cannot_point_elsewhere(start, folder, told):
    folder.mkdir()
    (folder / "profiles.json").write_text('{"format": 1, "profiles": {"../matches": {"name": "x"}}}')
    home = start()
    assert (home.profiles.all(), told(home)) == ([], ["DAMAGED"])


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=4,
)


def places_in(data):
    for key, item in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(item, dict | list):
            yield from places_in(item)


@pytest.mark.parametrize("schema", [SETTINGS, PROFILES], ids=lambda schema: schema.name)
@settings(max_examples=200, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(choices=st.data())
def test_any_file_gives_a_clear_error_or_a_value_that_can_be_saved(tmp_path, schema, choices):
    data = json.loads((SAMPLE / f"{schema.name}.json").read_bytes())
    places = list(places_in(data))
    container, key = places[choices.draw(st.integers(0, len(places) - 1))]
    if choices.draw(st.booleans()):
        container[key] = choices.draw(ANY_JSON)
    else:
        del container[key]
    content = bytearray(json.dumps(data).encode())
    for _ in range(choices.draw(st.sampled_from([0, 0, 1]))):
        content[choices.draw(st.integers(0, len(content) - 1))] = choices.draw(st.integers(0, 255))
    (path := tmp_path / "file.json").write_bytes(content)
    try:
        value, _ = schema.read(path)
    except BadInput as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert schema.decode(json.loads(json.dumps(schema.encode(value)))) == value


def test_a_change_is_not_undone_by_a_refresh_in_another_thread(start, monkeypatch):
    home = start()
    zoe = home.profiles.create("Zoë")
    add_score(home, zoe, 1)
    home.flush()
    document, read = home.profiles.document(zoe.id, SCORES), home.profiles._files.read

    def overtaken(*arguments):
        found = read(*arguments)
        add_score(home, zoe, 2)
        home.flush()
        return found

    monkeypatch.setattr(home.profiles._files, "read", overtaken)
    document.refresh()
    assert document.value.best == (1, 2)


def test_threads_that_open_a_document_at_once_get_the_same_one(start, monkeypatch):
    home = start()
    zoe, read = home.profiles.create("Zoë"), home.profiles._files.read
    monkeypatch.setattr(home.profiles._files, "read", lambda *arguments: time.sleep(0.05) or read(*arguments))
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(home.profiles.document, [zoe.id] * 2, [SCORES] * 2)
    assert one is other
