"""The saved matches: one record each, written after every move."""

import glob
import secrets
import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.match.fields import NewerFormat
from game.match.record import Record
from game.rules.errors import BadInput, quoted
from game.storage.disk.atomic import encoded
from game.storage.disk.documents import Document
from game.storage.disk.file_store import FileStore
from game.storage.disk.notices import NoticeKind
from game.storage.matches.claims import CLAIMS
from game.storage.matches.history import FOLDER, SUFFIX, History, name_of, read_match
from game.storage.matches.save_order import SaveOrder
from game.storage.matches.summary import Summary, summarise
from game.storage.records import read_record, record_text

_LOCK = "match-"


class _Doom(Enum):
    CERTAIN = auto()
    #: For a record that the index may not know, so that it has to be read first.
    IF_FINISHED = auto()


class _Save(NamedTuple):
    record: Record
    updated: datetime
    order: int


@dataclass(eq=False)
class _Match:
    """A match that this copy of the game has taken."""

    #: The id of its file: the id that the caller knows it by, unless it has had to fork.
    file_id: str
    #: What the file held when this copy last read or wrote it.
    on_disk: bytes | None = None
    #: The last record given to `save`, and the last that was written.
    latest: _Save | None = None
    written: _Save | None = None
    released: bool = False
    #: Every id that it has had, since it may wait in the temp folder under an earlier one.
    ids: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.ids.add(self.file_id)


class Matches:
    def __init__(self, files: FileStore) -> None:
        self._files = files
        self.claims = Document(files, CLAIMS)
        self._order = SaveOrder()
        self._history = History(files, self._order)
        self._listed = False
        self._guard = threading.RLock()
        self._taken: dict[str, _Match] = {}
        #: Remembered, so that a late save cannot undo what another copy has played since the release.
        self._returned: dict[str, _Match] = {}
        #: Left out of the lists, until the writer has come round to them.
        self._doomed: dict[str, _Doom] = {}
        self._bring_home("*")

    @staticmethod
    def new_id() -> str:
        return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"

    @staticmethod
    def was_begun_on(match_id: str, day: date) -> bool:
        return match_id.startswith(f"{day:%Y%m%d}-")

    def id_of(self, path: Path) -> str | None:
        """The id, if the path is that of one of our own matches."""
        with suppress(OSError, ValueError):
            if path.suffix == SUFFIX and not path.name.startswith(".") and path.is_file():
                return path.stem if path.parent.samefile(self._files.folder / FOLDER) else None
        return None

    def save(self, match_id: str, record: Record) -> None:
        """Returns at once. Of several records that wait for the disk, only the last is written."""
        if not self._listed:
            # A listing finds the highest number in the order so far.
            self.unfinished()
        with self._guard:
            match = self._find(match_id) or self._returned.pop(match_id, None) or _Match(_checked(match_id))
            self._taken[match_id] = match
            self._doomed.pop(match.file_id, None)
            match.latest, match.released = _Save(record, datetime.now(), self._order.next()), False
        self._submit(match)

    @property
    def behind(self) -> bool:
        """Whether a move is still on its way to a disk that works."""
        unwritten = any(match.latest is not match.written for match in list(self._taken.values()))
        return unwritten and not self._files.writer.in_trouble

    def is_behind(self, match_id: str) -> bool:
        """As `behind`, for one match."""
        match = self._taken.get(match_id)
        return match is not None and match.latest is not match.written and not self._files.writer.in_trouble

    def is_open_elsewhere(self, match_id: str) -> bool:
        """Whether another copy of the game has it."""
        return _LOCK + match_id in self._files.locks.held_elsewhere()

    def load(self, match_id: str) -> Record | None:
        """The checked record, taken for this copy of the game until `release`.

        If another copy has it open, saves under this id go to a new file. None if it is gone or lost.
        """
        record = self._take(match_id)
        self.claims.refresh()
        return record and replace(record, seats=self.claims.value.seated(match_id, record.seats))

    def peek(self, match_id: str) -> Record:
        """The record as it is on disk, without taking it or checking its moves. Raises BadInput."""
        record = read_record(self._files.folder / name_of(_checked(match_id)))
        return replace(record, seats=self.claims.value.seated(match_id, record.seats))

    def _take(self, match_id: str) -> Record | None:
        with self._guard:
            if match_id in self._doomed:
                return None
            if not self._find(_checked(match_id)):
                self._bring_home(glob.escape(match_id))
            if match := self._find(match_id):
                self._taken[match_id] = match
                if match.latest:
                    match.released = False
                    return match.latest.record
            match = _Match(match_id)
            ours = self._claim(match_id)
            found = self._files.read(name_of(match_id), _read_with_content)
            if found is None:
                self._files.locks.release(_LOCK + match_id)
                return None
            record, match.on_disk = found
            if not ours:
                self._files.notices.give(NoticeKind.SECOND_COPY, self._files.folder)
                self._fork(match)
            self._taken[match_id] = match
            return record

    def release(self, match_id: str) -> None:
        """Lets other copies of the game have the match, once its last move is written."""
        with self._guard:
            if match := self._taken.get(match_id):
                match.released = True
                self._submit(match)

    def ids(self) -> set[str]:
        """Of every match, without reading any."""
        with self._guard:
            return {*self._history.stamps(), *self._taken}

    def unfinished(self) -> list[Summary]:
        """The newest first, without those that another copy of the game has open."""
        held = self._files.locks.held_elsewhere()
        return self._list(False, {name.removeprefix(_LOCK) for name in held if name.startswith(_LOCK)})

    def finished(self) -> list[Summary]:
        return self._list(True, set())

    @property
    def unread(self) -> int:
        """How many records the last list lacked, because the index is being rebuilt. Ask again at 0."""
        return self._history.unread

    def delete(self, match_id: str) -> None:
        """Erases a match with its copies, unless another copy of the game has it open."""
        with self._guard:
            if match := self._find(match_id):
                match.released = False
                self._let_go(match)
            file_id = match.file_id if match else _checked(match_id)
            self._doomed[file_id] = _Doom.CERTAIN
        self._files.writer.submit(match or file_id, partial(self._erase, file_id, match), urgent=True)

    def erase_history(self) -> None:
        """Erases every finished match. Those that wait to be continued stay."""
        with self._guard:
            in_hand = self._in_hand()
        for file_id, stamp in self._history.stamps().items():
            entry = self._history.entry(file_id, stamp)
            if file_id not in in_hand and (entry is None or entry.finished):
                self._doomed.setdefault(file_id, _Doom.IF_FINISHED)
                self._files.writer.submit(file_id, partial(self._erase, file_id), urgent=True)
        for summary in self._summarise(in_hand):
            if summary.winners is not None:
                self.delete(summary.id)

    def close(self) -> None:
        self._history.close()

    def _find(self, match_id: str) -> _Match | None:
        forks = (match for match in self._taken.values() if match.file_id == match_id)
        return self._taken.get(match_id) or next(forks, None)

    def _in_hand(self) -> dict[str, _Save]:
        """The matches of which this copy knows more than the disk may."""
        return {match.file_id: match.latest for match in self._taken.values() if match.latest}

    def _summarise(self, in_hand: dict[str, _Save]) -> list[Summary]:
        return [summarise(file_id, *latest) for file_id, latest in in_hand.items()]

    def _list(self, finished: bool, leave_out: set[str]) -> list[Summary]:
        with self._guard:
            in_hand, doomed = self._in_hand(), set(self._doomed)
        self._listed = True
        found = self._history.summaries(finished, leave_out | doomed | in_hand.keys())
        found += [each for each in self._summarise(in_hand) if (each.winners is not None) == finished]
        self.claims.refresh()
        if (claims := self.claims.value).seats:
            found = [replace(each, seats=claims.seated(each.id, each.seats)) for each in found]
        return sorted(found, key=lambda summary: (summary.order, summary.id), reverse=True)

    def _claim(self, file_id: str) -> bool:
        try:
            return self._files.locks.take(_LOCK + file_id)
        except OSError:
            # Nothing can be written either, and the lock is tried again before each write.
            return True

    def _fork(self, match: _Match) -> None:
        with self._guard:
            self._files.locks.release(_LOCK + match.file_id)
            match.file_id, match.on_disk = self.new_id(), None
            match.ids.add(match.file_id)

    def _let_go(self, match: _Match) -> None:
        self._taken = {key: other for key, other in self._taken.items() if other is not match}

    def _bring_home(self, pattern: str) -> None:
        """Takes over the matches that a copy of the game had to leave in the temp folder."""
        for path in self._files.unsaved.claim(name_of(pattern)):
            with suppress(BadInput, OSError):
                record, summary = read_match(path)
                match = _Match(path.stem, latest=_Save(record, summary.updated, summary.order), released=True)
                self._order.see(summary.order)
                if _would_lose_moves(record, self._files.folder / name_of(path.stem)):
                    self._fork(match)
                with self._guard:
                    self._taken[match.file_id] = match
                self._submit(match)

    def _submit(self, match: _Match) -> None:
        self._files.writer.submit(match, partial(self._write, match), urgent=True)

    # The rest runs in the writer's urgent lane.

    def _write(self, match: _Match) -> None:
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
        with self._guard:
            if match.released and match.latest is match.written:
                match.latest = match.written = None
                self._returned |= {key: match for key, other in self._taken.items() if other is match}
                self._let_go(match)
                if self._find(match.file_id) is None:
                    self._files.locks.release(_LOCK + match.file_id)

    def _store(self, match: _Match, content: bytes) -> None:
        try:
            if not (self._files.locks.take(_LOCK + match.file_id) and self._may_overwrite(match)):
                self._fork(match)
                self._files.locks.take(_LOCK + match.file_id)
            self._files.write_first_sync_later(name_of(match.file_id), content)
        except OSError:
            if not self._files.unsaved.keep(name_of(match.file_id), content):
                self._fork(match)
                self._files.unsaved.keep(name_of(match.file_id), content)
            raise
        match.on_disk = content

    def _may_overwrite(self, match: _Match) -> bool:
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

    def _erase(self, file_id: str, match: _Match | None = None) -> None:
        for known_as in match.ids if match else ():
            self._files.unsaved.drop(name_of(known_as))
        doom = self._doomed.get(file_id)
        entry = self._history.current(file_id) if doom is _Doom.IF_FINISHED else None
        if doom is _Doom.CERTAIN or (entry and entry.finished):
            if self._files.locks.take(_LOCK + file_id):
                self._files.remove(name_of(file_id))
                self._history.forget(file_id)
                self._files.locks.release(_LOCK + file_id)
            else:
                self._files.notices.give(NoticeKind.SECOND_COPY, self._files.folder)
        with self._guard:
            if self._doomed.get(file_id) is doom:
                self._doomed.pop(file_id, None)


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


def _checked(match_id: str) -> str:
    if not match_id or match_id.startswith(".") or "\0" in match_id or Path(match_id).name != match_id:
        raise BadInput(f"{quoted(match_id)} is not the id of a match")
    return match_id
