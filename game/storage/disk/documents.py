"""A frozen dataclass that is kept in a versioned JSON file."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.match.fields import NewerFormat, check_format, expect
from game.rules.errors import BadInput
from game.storage.disk.atomic import encoded
from game.storage.disk.file_store import FileStore
from game.storage.disk.merging import merge_changes
from game.storage.text_files import parse_json, read_text

T = TypeVar("T")

LARGEST_FILE = 16 * 2**20

#: In a file that waits in the temp folder: the document as it was before the changes that could not be saved.
_BASE = "before_unsaved_changes"


@dataclass(frozen=True)
class Schema(Generic[T]):
    """A kind of document. Every field of `shape` needs a default, and a type that msgspec knows."""

    name: str
    shape: type[T]
    #: To be raised when an older game would misread the file. A new field needs no new version.
    version: int = 1
    #: Stands in for `merge_changes` where two changes to one entry can both be kept.
    merge: Callable[[T, T, T], T] = merge_changes

    def read(self, path: Path) -> tuple[T, dict[str, Any]]:
        """The value, and the data as it stands in the file. Raises BadInput."""
        data = expect(parse_json(read_text(path, LARGEST_FILE)), dict, "the file")
        check_format(data, self.version)
        return self.decode(data), data

    def decode(self, data: object) -> T:
        """Raises BadInput. A field that is left out has its default, and unknown keys are passed over."""
        try:
            return msgspec.convert(data, self.shape)
        except (msgspec.ValidationError, UnicodeEncodeError) as error:
            raise BadInput(f"{self.name}: {error}") from None

    def encode(self, value: T) -> dict[str, Any]:
        data: dict[str, Any] = msgspec.to_builtins(value)
        return data


class Document(Generic[T]):
    def __init__(self, files: FileStore, schema: Schema[T], folder: str = "") -> None:
        self._files = files
        self._schema = schema
        self._name = f"{folder}{schema.name}.json"
        self._guard = threading.Lock()
        self._unsaved: list[Callable[[T], T]] = []
        self._abandoned = False
        found = files.read(self._name, schema.read)
        self.value: T = found[0] if found else schema.shape()
        #: `value` without the unsaved edits.
        self._base = self.value
        for path in files.unsaved.claim(self._name):
            with suppress(BadInput):
                self._bring_home(path)

    def change(self, edit: Callable[[T], T]) -> None:
        """Changes `value` at once, and the file soon. Raises BadInput for a value that could not be read.

        The edit is made again on what the file holds by then, so a second copy's changes survive. It must
        therefore depend on nothing but its argument and what was fixed when it was made.
        """
        with self._guard:
            self.value = self._schema.decode(self._schema.encode(edit(self.value)))
            self._unsaved.append(edit)
        self._files.writer.submit(self._name, self._write)

    @property
    def saved(self) -> bool:
        """Whether every change is in the file."""
        return not self._unsaved

    def refresh(self) -> None:
        """Takes in what a second copy has saved."""
        with self._guard:
            seen, saved = self.value, self.saved
        if saved and (found := self._files.read(self._name, self._schema.read)):
            with self._guard:
                # Another thread may have made a change during the reading.
                if self.value is seen:
                    self.value = self._base = found[0]

    def abandon(self) -> None:
        """For a document that is being erased: nothing more is written."""
        self._abandoned = True

    def _bring_home(self, path: Path) -> None:
        """Only the changes are taken over: the run that left them may not have seen the folder at all."""
        kept, data = self._schema.read(path)
        base = self._schema.decode(data.get(_BASE, {}))
        self.change(lambda found: self._schema.merge(found, base, kept))

    def _write(self) -> None:
        if self._abandoned or not self._unsaved:
            return
        try:
            with suppress(NewerFormat), self._files.alone():
                self._merge()
        except OSError:
            waiting = self._schema.encode(self.value) | {_BASE: self._schema.encode(self._base)}
            self._files.unsaved.keep(self._name, self._content(waiting))
            raise

    def _merge(self) -> None:
        found = self._files.read_to_change(self._name, self._schema.read)
        with self._guard:
            ours, edits = self.value, list(self._unsaved)
        if found is None:
            data = self._schema.encode(ours)
        else:
            before, data = found
            after = reduce(lambda value, edit: edit(value), edits, before)
            data = _overlay(data, self._schema.encode(before), self._schema.encode(after))
        self._files.write(self._name, self._content(data))
        self._base = ours
        del self._unsaved[: len(edits)]

    def _content(self, data: dict[str, Any]) -> bytes:
        header = {"format": self._schema.version}
        return encoded(json.dumps(header | data | header, ensure_ascii=False, indent=1) + "\n")


def _overlay(data: Any, before: Any, after: Any) -> Any:
    """`after`, with the keys of `data` that this game does not know, at any depth."""
    if not all(isinstance(part, dict) for part in (data, before, after)):
        return after
    known = {key: _overlay(data.get(key), before.get(key), value) for key, value in after.items()}
    return known | {key: value for key, value in data.items() if key not in before and key not in after}
