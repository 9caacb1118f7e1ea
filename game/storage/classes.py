"""A teacher's classes. A pupil is a profile that belongs to one, and is in no list of players.

A pupil's name is kept in the roster alone. Any other file that bears it belongs in `Classes.exports`.
"""

import re
import secrets
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from game.rules.errors import BadInput, quoted
from game.storage.disk.documents import Document, Schema
from game.storage.disk.file_store import FileStore
from game.storage.lessons import LESSON, KeptLesson, TableMatches
from game.storage.profiles import PROFILES, Profile, Profiles

LARGEST_CLASS = 36

_ID = re.compile(r"c[0-9a-f]{12}")


@dataclass(frozen=True, slots=True)
class SchoolClass:
    id: str
    name: str
    #: In the order of the teacher's list.
    pupils: tuple[Profile, ...]


@dataclass(frozen=True, slots=True)
class _Class:
    name: str = ""


@dataclass(frozen=True, slots=True)
class _Register:
    classes: Mapping[str, _Class] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for class_id in self.classes:
            if not _ID.fullmatch(class_id):
                raise BadInput(f"{quoted(class_id)} is not the id of a class")


_CLASSES = Schema("classes", _Register)


class Classes:
    def __init__(self, files: FileStore, profiles: Profiles) -> None:
        self._files = files
        self._profiles = profiles
        self._lessons: dict[str, Document[KeptLesson]] = {}
        #: None until it is needed, since it starts threads.
        self._tables: FileStore | None = None

    @cached_property
    def matches(self) -> TableMatches:
        self._tables = FileStore(self._files.folder / "lessons", self._files.notices)
        return TableMatches(self._tables)

    @cached_property
    def _register(self) -> Document[_Register]:
        return Document(self._files, _CLASSES)

    def all(self) -> list[SchoolClass]:
        """The oldest first. Reads files."""
        self._register.refresh()
        self._profiles.roster.refresh()
        return [found for class_id in self._register.value.classes if (found := self.get(class_id))]

    def get(self, class_id: str) -> SchoolClass | None:
        kept = self._register.value.classes.get(class_id)
        return SchoolClass(class_id, kept.name, tuple(self._profiles.of_class(class_id))) if kept else None

    def create(self, name: str, pupils: Iterable[str] = ()) -> SchoolClass:
        class_id = f"c{secrets.token_hex(6)}"
        self._change(lambda classes: {**classes, class_id: _Class(name)})
        return SchoolClass(class_id, name, tuple(self.enrol(class_id, pupil) for pupil in pupils))

    def enrol(self, class_id: str, name: str) -> Profile:
        return self._profiles.create(name, pupil_of=class_id)

    def rename(self, class_id: str, name: str) -> None:
        self._change(lambda classes: {**classes, class_id: _Class(name)} if class_id in classes else classes)

    def exports(self, class_id: str) -> Path:
        """A folder, made by whoever first writes to it. It goes when one of the pupils is erased."""
        return self._files.folder / _exports_of(class_id)

    def lesson(self, class_id: str) -> Document[KeptLesson]:
        if class_id not in self._lessons:
            self._lessons[class_id] = Document(self._files, LESSON, f"{_folder_of(class_id)}/")
        return self._lessons[class_id]

    def broken_off(self) -> list[str]:
        """The ids of those whose lesson can be continued, the newest class first."""
        ids = reversed(list(self._register.value.classes))
        return [key for key in ids if self.lesson(key).value.tables and self._profiles.of_class(key)]

    def erase_pupil(self, class_id: str, profile_id: str) -> None:
        if pupil := self._profiles.get(profile_id):
            self._profiles.erase(profile_id)
            self._blot_out(PROFILES, pupil.name)
        self._remove(_exports_of(class_id))

    def erase(self, class_id: str) -> None:
        if (erased := self.get(class_id)) is None:
            return
        for pupil in erased.pupils:
            self.erase_pupil(class_id, pupil.id)
        self._change(lambda classes: {key: kept for key, kept in classes.items() if key != class_id})
        self._blot_out(_CLASSES, erased.name)
        self.lesson(class_id).abandon()
        self.matches.clear(class_id)
        self._remove(_folder_of(class_id))
        self._remove(_exports_of(class_id))

    def flush(self) -> None:
        if self._tables:
            self._tables.writer.flush()

    def close(self) -> None:
        if self._tables:
            self._tables.writer.close()
            self.matches.close()
            self._tables.close()

    def _blot_out(self, schema: Schema[Any], name: str) -> None:
        self._files.writer.submit(
            (schema.name, name), partial(self._files.blot_out, f"{schema.name}.json", name)
        )

    def _remove(self, name: str) -> None:
        self._files.writer.submit(name, lambda: self._files.remove(name))

    def _change(self, edit: Callable[[Mapping[str, _Class]], Mapping[str, _Class]]) -> None:
        self._register.change(lambda register: _Register(edit(register.classes)))


def _folder_of(class_id: str) -> str:
    return f"classes/{class_id}"


def _exports_of(class_id: str) -> str:
    return f"exports/class-{class_id}"
