"""The saved matches, one record each: the way to save, list and erase them."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from functools import partial
from pathlib import Path

from game.match.record import Record
from game.rules.errors import BadInput, quoted
from game.storage.disk.documents import Document
from game.storage.disk.file_store import FileStore
from game.storage.disk.notices import NoticeKind
from game.storage.matches.claims import CLAIMS
from game.storage.matches.history import FOLDER, SUFFIX, History, name_of
from game.storage.matches.open_matches import LOCK, OpenMatch, OpenMatches, new_id
from game.storage.matches.summary import Summary, summarise
from game.storage.records import read_record


class _Doom(Enum):
    CERTAIN = auto()
    #: For a record that the index may not know, so that it has to be read first.
    IF_FINISHED = auto()


class Matches:
    new_id = staticmethod(new_id)

    def __init__(self, files: FileStore) -> None:
        self._files = files
        self.claims = Document(files, CLAIMS)
        self._history = History(files)
        self._listed = False
        #: Left out of the lists, until the writer has come round to them.
        self._doomed: dict[str, _Doom] = {}
        self._open = OpenMatches(files, self._history)
        self._guard = self._open.guard

    @staticmethod
    def was_begun_on(match_id: str, day: date) -> bool:
        return match_id.startswith(f"{day:%Y%m%d}-")

    def id_of(self, path: Path) -> str | None:
        """The id, if the path is that of one of our own matches."""
        with suppress(OSError, ValueError):
            if path.suffix == SUFFIX and not path.name.startswith(".") and path.is_file():
                return path.stem if path.parent.samefile(self._files.folder / FOLDER) else None
        return None

    def save(self, match_id: str, record: Record, after_documents: bool = False) -> None:
        """Returns at once. Of several records that wait for the disk, only the last is written.

        A move overtakes the changes to documents that wait, unless it is to come `after_documents`.
        """
        if not self._listed:
            # A listing finds the highest number in the order so far.
            self.unfinished()
        with self._guard:
            match = self._open.save(_checked(match_id), record, after_documents)
            self._doomed.pop(match.file_id, None)

    @property
    def behind(self) -> bool:
        """Whether a move is still on its way to a disk that works."""
        return any(map(self.is_behind, list(self._open.taken)))

    def is_behind(self, match_id: str) -> bool:
        """As `behind`, for one match."""
        match = self._open.taken.get(match_id)
        return match is not None and match.latest is not match.written and not self._files.writer.in_trouble

    def is_open_elsewhere(self, match_id: str) -> bool:
        """Whether another copy of the game has it."""
        return LOCK + match_id in self._files.locks.held_elsewhere()

    def load(self, match_id: str) -> Record | None:
        """The checked record, taken for this copy of the game until `release`.

        If another copy has it open, saves under this id go to a new file. None if it is gone or lost.
        """
        with self._guard:
            record = None if match_id in self._doomed else self._open.take(_checked(match_id))
        self.claims.refresh()
        return record and replace(record, seats=self.claims.value.seated(match_id, record.seats))

    def peek(self, match_id: str) -> Record:
        """The record as it is on disk, without taking it or checking its moves. Raises BadInput."""
        record = read_record(self._files.folder / name_of(_checked(match_id)))
        return replace(record, seats=self.claims.value.seated(match_id, record.seats))

    def release(self, match_id: str) -> None:
        """Lets other copies of the game have the match, once its last move is written."""
        self._open.release(match_id)

    def ids(self) -> set[str]:
        """Of every match, without reading any."""
        with self._guard:
            return {*self._history.stamps(), *self._open.taken}

    def summary(self, match_id: str) -> Summary | None:
        """None if it is gone or lost. Unlike a list, it costs no more in a long history."""
        if match_id in self._doomed or not _is_id(match_id):
            return None
        latest = self._open.in_hand().get(match_id)
        found = summarise(match_id, *latest) if latest else self._history.summary(match_id)
        return found and self._with_claims([found])[0]

    def unfinished(self) -> list[Summary]:
        """The newest first, without those that another copy of the game has open."""
        held = self._files.locks.held_elsewhere()
        return self._list(False, {name.removeprefix(LOCK) for name in held if name.startswith(LOCK)})

    def finished(self) -> list[Summary]:
        return self._list(True, set())

    @property
    def unread(self) -> int:
        """How many records the last list lacked, because the index is being rebuilt. Ask again at 0."""
        return self._history.unread

    def delete(self, match_id: str) -> None:
        """Erases a match with its copies, unless another copy of the game has it open."""
        with self._guard:
            match = self._open.drop(match_id)
            file_id = match.file_id if match else _checked(match_id)
            self._doomed[file_id] = _Doom.CERTAIN
        self._files.writer.submit(match or file_id, partial(self._erase, file_id, match), urgent=True)

    def erase_history(self) -> None:
        """Erases every finished match. Those that wait to be continued stay."""
        in_hand = self._open.in_hand()
        for file_id, stamp in self._history.stamps().items():
            entry = self._history.entry(file_id, stamp)
            if file_id not in in_hand and (entry is None or entry.finished):
                self._doomed.setdefault(file_id, _Doom.IF_FINISHED)
                self._files.writer.submit(file_id, partial(self._erase, file_id), urgent=True)
        for file_id, latest in in_hand.items():
            if summarise(file_id, *latest).winners is not None:
                self.delete(file_id)

    def close(self) -> None:
        self._history.close()

    def _list(self, finished: bool, leave_out: set[str]) -> list[Summary]:
        with self._guard:
            in_hand, doomed = self._open.in_hand(), set(self._doomed)
        found = self._history.summaries(finished, leave_out | doomed | in_hand.keys())
        self._listed = True
        newer = (summarise(file_id, *latest) for file_id, latest in in_hand.items())
        found += [each for each in newer if (each.winners is not None) == finished]
        return sorted(self._with_claims(found), key=lambda summary: (summary.order, summary.id), reverse=True)

    def _with_claims(self, found: list[Summary]) -> list[Summary]:
        self.claims.refresh()
        if not (claims := self.claims.value).seats:
            return found
        return [replace(each, seats=claims.seated(each.id, each.seats)) for each in found]

    def _erase(self, file_id: str, match: OpenMatch | None = None) -> None:
        """Runs in the writer's urgent lane."""
        for known_as in match.ids if match else ():
            self._files.unsaved.drop(name_of(known_as))
        doom = self._doomed.get(file_id)
        entry = self._history.current(file_id) if doom is _Doom.IF_FINISHED else None
        if doom is _Doom.CERTAIN or (entry and entry.finished):
            if self._files.locks.take(LOCK + file_id):
                self._files.remove(name_of(file_id))
                self._history.forget(file_id)
                self._files.locks.release(LOCK + file_id)
            else:
                self._files.notices.give(NoticeKind.SECOND_COPY, self._files.folder)
        with self._guard:
            if self._doomed.get(file_id) is doom:
                self._doomed.pop(file_id, None)


def _is_id(text: str) -> bool:
    return bool(text) and not text.startswith(".") and "\0" not in text and Path(text).name == text


def _checked(match_id: str) -> str:
    if not _is_id(match_id):
        raise BadInput(f"{quoted(match_id)} is not the id of a match")
    return match_id
