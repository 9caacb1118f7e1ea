"""What holds for every stored format: its frozen sample is read whole, and a newer file is left alone."""

import importlib
import json
import pkgutil
import shutil
from dataclasses import fields, is_dataclass
from typing import get_args, get_type_hints

import pytest

from game import storage
from game.match.record import Record
from game.storage.disk.documents import Document, Schema
from game.storage.disk.file_store import FileStore
from game.storage.records import read_save, record_text
from tests.paths import DATA, SAVE

SCHEMAS = {
    value.name: value
    for module in pkgutil.walk_packages(storage.__path__, "game.storage.")
    for value in vars(importlib.import_module(module.name)).values()
    if isinstance(value, Schema)
}
SAVES = [SAVE, *sorted(DATA.glob("**/matches/*.json"))]


def samples_of(name):
    return sorted(DATA.rglob(f"{name}.json"))


def without_additions(written, frozen):
    """What is written today, less the keys that have come since the sample was frozen."""
    if isinstance(written, dict):
        return {key: without_additions(item, frozen[key]) for key, item in written.items() if key in frozen}
    if isinstance(written, list | tuple):
        return [without_additions(*pair) for pair in zip(written, frozen, strict=True)]
    return written


def keys_in(data):
    """At any depth."""
    if isinstance(data, dict):
        return set(data).union(*map(keys_in, data.values()))
    return set().union(*map(keys_in, data)) if isinstance(data, list) else set()


def fields_in(shape):
    """At any depth, but for records, which have a format of their own."""
    if not is_dataclass(shape) or shape is Record:
        return set().union(*map(fields_in, get_args(shape)))
    hints = get_type_hints(shape)
    return {name for field in fields(shape) for name in (field.name, *fields_in(hints[field.name]))}


@pytest.mark.parametrize("name", SCHEMAS)
def test_every_document_has_a_sample_that_is_read_whole(name):
    keys = set()
    for path in samples_of(name):
        value, frozen = SCHEMAS[name].read(path)
        assert without_additions({"format": 1} | SCHEMAS[name].encode(value), frozen) == frozen
        keys |= keys_in(frozen)
    assert not fields_in(SCHEMAS[name].shape) - keys


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_every_frozen_save_is_read_whole(path):
    frozen = json.loads(path.read_bytes())
    assert without_additions(json.loads(record_text(*read_save(path))), frozen) == frozen


@pytest.mark.parametrize("name", SCHEMAS)
def test_a_newer_document_is_neither_used_nor_overwritten(tmp_path, name):
    schema, path = SCHEMAS[name], tmp_path / f"{name}.json"
    sample, data = schema.read(samples_of(name)[0])
    path.write_text(newer := json.dumps(data | {"format": schema.version + 1}))
    files = FileStore(tmp_path)
    document = Document(files, schema)
    assert document.value == schema.shape()
    document.change(lambda _: sample)
    files.writer.close()
    assert [(kind.name, place) for kind, place in files.notices.take()] == [("NEWER", path)]
    assert (document.value, path.read_text()) == (sample, newer)


@pytest.mark.parametrize(
    ("sample", "name", "part"),
    [
        ("home-1", "settings.json", lambda data: data["presets"]["Søndag"]),
        ("daily-1", "matches/monday.json", lambda data: data["level"]),
    ],
)
def test_a_file_with_a_newer_part_is_not_taken_for_damaged(start, folder, told, sample, name, part):
    path = shutil.copytree(DATA / sample, folder) / name
    data = json.loads(path.read_bytes())
    part(data)["format"] += 100
    path.write_text(newer := json.dumps(data))
    home = start()
    home.matches.unfinished()
    home.change_settings(muted=True)
    home.flush()
    assert (told(home), path.read_text()) == (["NEWER"], newer)
