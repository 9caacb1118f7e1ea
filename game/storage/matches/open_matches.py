"""The matches that this copy of the game has taken, and the writing of their moves."""

import glob
import secrets
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.match.fields import NewerFormat
from game.match.record import Record
from game.rules.errors import BadInput
from game.storage.disk.atomic import encoded
from game.storage.disk.file_store import FileStore
from game.storage.disk.notices import NoticeKind
from game.storage.matches.history import History, name_of, read_match
from game.storage.records import read_record, record_text

#: With a file's id, the name of its lock.
LOCK = "match-"


def new_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


class Save(NamedTuple):
    record: Record
    updated: datetime
    order: int


@dataclass(eq=False)
class OpenMatch:
    #: The id of its file: the id that the caller knows it by, unless it has had to fork.
    file_id: str
    #: What the file held when this copy last read or wrote it.
    on_disk: bytes | None = None
    #: The last record given to `save`, and the last that was written.
    latest: Save | None = None
    written: Save | None = None
    released: bool = False
    #: Every id that it has had, since it may wait in the temp folder under an earlier one.
    ids: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.ids.add(self.file_id)


class OpenMatches:
    def __init__(self, files: FileStore, history: History) -> None:
        self._files = files
        self._history = history
        self.guard = threading.RLock()
        self.taken: dict[str, OpenMatch] = {}
        #: Remembered, so that a late save cannot undo what another copy has played since the release.
        self._returned: dict[str, OpenMatch] = {}
        self._bring_home("*")

    def save(self, match_id: str, record: Record, after_documents: bool) -> OpenMatch:
        with self.guard:
            match = self._find(match_id) or self._returned.pop(match_id, None) or OpenMatch(match_id)
            self.taken[match_id] = match
            match.latest, match.released = Save(record, datetime.now(), self._history.order.next()), False
        if after_documents:
            self._files.writer.submit(match, partial(self._submit_unless_dropped, match))
        else:
            self._submit(match)
        return match

    def take(self, match_id: str) -> Record | None:
        with self.guard:
            if not self._find(match_id):
                self._bring_home(glob.escape(match_id))
            if match := self._find(match_id):
                self.taken[match_id] = match
                if match.latest:
                    match.released = False
                    return match.latest.record
            match = OpenMatch(match_id)
            ours = self._claim(match_id)
            found = self._files.read(name_of(match_id), _read_with_content)
            if found is None:
                self._files.locks.release(LOCK + match_id)
                return None
            record, match.on_disk = found
            if not ours:
                self._files.notices.give(NoticeKind.SECOND_COPY, self._files.folder)
                self._fork(match)
            self.taken[match_id] = match
            return record

    def release(self, match_id: str) -> None:
        with self.guard:
            if match := self.taken.get(match_id):
                match.released = True
                self._submit(match)

    def drop(self, match_id: str) -> OpenMatch | None:
        """For a match that is to be erased. Its lock stays held."""
        with self.guard:
            if match := self._find(match_id):
                match.released = False
                self._let_go(match)
            return match

    def in_hand(self) -> dict[str, Save]:
        """By file, the matches of which this copy knows more than the disk may."""
        with self.guard:
            return {match.file_id: match.latest for match in self.taken.values() if match.latest}

    def _find(self, match_id: str) -> OpenMatch | None:
        forks = (match for match in self.taken.values() if match.file_id == match_id)
        return self.taken.get(match_id) or next(forks, None)

    def _claim(self, file_id: str) -> bool:
        try:
            return self._files.locks.take(LOCK + file_id)
        except OSError:
            # Nothing can be written either, and the lock is tried again before each write.
            return True

    def _fork(self, match: OpenMatch) -> None:
        with self.guard:
            self._files.locks.release(LOCK + match.file_id)
            match.file_id, match.on_disk = new_id(), None
            match.ids.add(match.file_id)

    def _let_go(self, match: OpenMatch) -> None:
        self.taken = {key: other for key, other in self.taken.items() if other is not match}

    def _bring_home(self, pattern: str) -> None:
        """Takes over the matches that a copy of the game had to leave in the temp folder."""
        for path in self._files.unsaved.claim(name_of(pattern)):
            with suppress(BadInput, OSError):
                record, summary = read_match(path)
                latest = Save(record, summary.updated, summary.order)
                match = OpenMatch(path.stem, latest=latest, released=True)
                self._history.order.see(summary.order)
                if _would_lose_moves(record, self._files.folder / name_of(path.stem)):
                    self._fork(match)
                with self.guard:
                    self.taken[match.file_id] = match
                self._submit(match)

    def _submit(self, match: OpenMatch) -> None:
        self._files.writer.submit(match, partial(self._write, match), urgent=True)

    def _submit_unless_dropped(self, match: OpenMatch) -> None:
        with self.guard:
            if match in self.taken.values():
                self._submit(match)

    # The rest runs in the writer's urgent lane.

    def _write(self, match: OpenMatch) -> None:
        latest = match.latest
        if latest and latest is not match.written:
            self._store(match, encoded(record_text(latest.record, latest.order)))
            match.written = latest
            for file_id in match.ids:
                self._files.unsaved.drop(name_of(file_id))
        if match.released and match.written:
            # Two writes in one tick of the file system's clock can leave the same stamp.
            self._history.forget(match.file_id)
            self._history.current(match.file_id)
        with self.guard:
            if match.released and match.latest is match.written:
                match.latest = match.written = None
                self._returned |= {key: match for key, other in self.taken.items() if other is match}
                self._let_go(match)
                if self._find(match.file_id) is None:
                    self._files.locks.release(LOCK + match.file_id)

    def _store(self, match: OpenMatch, content: bytes) -> None:
        try:
            if not (self._files.locks.take(LOCK + match.file_id) and self._may_overwrite(match)):
                self._fork(match)
                self._files.locks.take(LOCK + match.file_id)
            self._files.write_first_sync_later(name_of(match.file_id), content)
        except OSError:
            if not self._files.unsaved.keep(name_of(match.file_id), content):
                self._fork(match)
                self._files.unsaved.keep(name_of(match.file_id), content)
            raise
        match.on_disk = content

    def _may_overwrite(self, match: OpenMatch) -> bool:
        """Not if someone else has put a good record there. A damaged one is set aside first."""
        name = name_of(match.file_id)
        with suppress(OSError):
            if (self._files.folder / name).read_bytes() == match.on_disk:
                return True
        try:
            found = self._files.read_to_change(name, _read_with_content)
        except NewerFormat:
            return False
        return found is None or match.on_disk in (None, found[1])


def _read_with_content(path: Path) -> tuple[Record, bytes]:
    return read_match(path)[0], path.read_bytes()


def _would_lose_moves(record: Record, replaced: Path) -> bool:
    try:
        theirs = _steps(read_record(replaced))
    except BadInput:
        return False
    return _steps(record)[: len(theirs)] != theirs


def _steps(record: Record) -> list[object]:
    return [step for played in record.rounds for step in (played.deal, *played.moves)]
