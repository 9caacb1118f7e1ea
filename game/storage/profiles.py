"""The people who play, and the documents that belong to each."""

import re
import secrets
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from msgspec import UNSET, UnsetType

from game.match.seats import Help, Seat
from game.rules.errors import BadInput, quoted
from game.storage.disk.documents import Document, Schema
from game.storage.disk.file_store import FileStore
from game.storage.matches.saves import Matches
from game.storage.matches.statistics import Statistics, statistics_of

T = TypeVar("T")

_GUEST_FOLDER = "guest"
_ID = re.compile(r"p[0-9a-f]{12}")


@dataclass(frozen=True, slots=True)
class Profile:
    #: Made by the game. It names the profile's folder, which `name` never does.
    id: str
    name: str
    portrait: str = ""
    help: Help = Help.SOME

    @property
    def seat(self) -> Seat:
        return Seat(self.name, portrait=self.portrait, help=self.help, profile=self.id)


@dataclass(frozen=True, slots=True)
class _Person:
    name: str
    portrait: str = ""
    help: Help = Help.SOME
    #: The id of a pupil's class.
    pupil_of: str | UnsetType = UNSET


@dataclass(frozen=True, slots=True)
class _Roster:
    profiles: Mapping[str, _Person] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for profile_id in self.profiles:
            _folder_of(profile_id)


PROFILES = Schema("profiles", _Roster)


def _folder_of(profile_id: str) -> str:
    if not _ID.fullmatch(profile_id):
        raise BadInput(f"{quoted(profile_id)} is not the id of a profile")
    return f"profiles/{profile_id}"


class Profiles:
    def __init__(self, files: FileStore, matches: Matches) -> None:
        self._files = files
        self._matches = matches
        self.roster = Document(files, PROFILES)
        #: By folder, and then by name.
        self._documents: dict[str, dict[str, Document[Any]]] = {}
        #: Two documents of one file would replace each other's jobs at the writer.
        self._opening = threading.Lock()

    def all(self) -> list[Profile]:
        """All but pupils, the oldest first. Reads the file, to take in those that a second copy has made."""
        self.roster.refresh()
        return self.of_class("")

    def of_class(self, class_id: str) -> list[Profile]:
        people = self.roster.value.profiles.items()
        return [
            Profile(key, one.name, one.portrait, one.help)
            for key, one in people
            if (one.pupil_of or "") == class_id
        ]

    def is_pupil(self, profile_id: str) -> bool:
        person = self.roster.value.profiles.get(profile_id)
        return bool(person and person.pupil_of)

    def get(self, profile_id: str) -> Profile | None:
        person = self.roster.value.profiles.get(profile_id)
        return Profile(profile_id, person.name, person.portrait, person.help) if person else None

    def create(self, name: str, portrait: str = "", help: Help = Help.SOME, pupil_of: str = "") -> Profile:
        profile_id = f"p{secrets.token_hex(6)}"
        self._change(lambda people: {**people, profile_id: _Person(name, portrait, help, pupil_of or UNSET)})
        return Profile(profile_id, name, portrait, help)

    def update(self, profile: Profile) -> None:
        """Saves the fields that have changed. A profile that has been erased stays erased."""
        seen = self.get(profile.id)
        changes = {
            name: getattr(profile, name)
            for name in ("name", "portrait", "help")
            if seen and getattr(profile, name) != getattr(seen, name)
        }
        if changes:
            self._change(
                lambda people: {
                    key: replace(person, **changes) if key == profile.id else person
                    for key, person in people.items()
                }
            )

    def erase(self, profile_id: str) -> None:
        """Erases the profile and all its documents. Matches stay, since others played in them too."""
        folder = _folder_of(profile_id)
        for document in self._documents.pop(folder, {}).values():
            document.abandon()
        self._change(lambda people: {key: person for key, person in people.items() if key != profile_id})
        self._files.writer.submit(folder, lambda: self._files.remove(folder))

    def statistics(self, profile_id: str) -> Statistics:
        """Erased profiles are left out of the head-to-head records. An empty id stands for the guest."""
        figures = statistics_of(profile_id, self._matches.finished())
        rivals = figures.against_profiles.items()
        figures.against_profiles = {key: record for key, record in rivals if self.get(key)}
        return figures

    def document(self, profile_id: str, schema: Schema[T]) -> Document[T]:
        """One of the profile's own documents, for what a guest does not keep."""
        if self.get(profile_id) is None:
            raise BadInput(f"there is no profile {quoted(profile_id)}")
        return self._document(_folder_of(profile_id), schema)

    def player_document(self, profile_id: str, schema: Schema[T]) -> Document[T]:
        """An empty id, or that of an erased profile, stands for the guest. Reads the file."""
        document = self._document(_folder_of(profile_id) if self.get(profile_id) else _GUEST_FOLDER, schema)
        document.refresh()
        return document

    @contextmanager
    def guest_lock(self) -> Iterator[bool]:
        """Yields whether this copy of the game is the one that may move the guest's documents."""
        try:
            ours = self._files.locks.take(_GUEST_FOLDER)
        except OSError:
            ours = False
        try:
            yield ours
        finally:
            self._files.locks.release(_GUEST_FOLDER)

    def _document(self, folder: str, schema: Schema[T]) -> Document[T]:
        documents = self._documents.setdefault(folder, {})
        with self._opening:
            if schema.name not in documents:
                documents[schema.name] = Document(self._files, schema, folder + "/")
        return documents[schema.name]

    def _change(self, edit: Callable[[Mapping[str, _Person]], Mapping[str, _Person]]) -> None:
        self.roster.change(lambda roster: _Roster(edit(roster.profiles)))
