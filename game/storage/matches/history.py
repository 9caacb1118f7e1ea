"""Summaries of the records in `matches/`, kept in step with the folder."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path

from game.match.record import Record
from game.storage.disk.file_store import FileStore
from game.storage.matches.index_file import IndexEntry, Stamp, entry_of, read_index, summary_of, write_index
from game.storage.matches.save_order import SaveOrder, order_at
from game.storage.matches.summary import Summary, local_time, summarise
from game.storage.records import read_save

FOLDER = "matches"
SUFFIX = ".json"

#: So many records that the index does not know are read before a list is given; the rest follow.
READ_AT_ONCE = 8
#: The thread that reads the rest pauses after each record, to leave the frames their time.
_PAUSE = 0.002
_SAVE_EVERY = 1000


def name_of(match_id: str) -> str:
    return f"{FOLDER}/{match_id}{SUFFIX}"


def read_match(path: Path) -> tuple[Record, Summary]:
    """Raises BadInput unless every move is legal."""
    modified = path.stat().st_mtime_ns
    record, order = read_save(path)
    return record, summarise(path.stem, record, local_time(modified), order or order_at(modified))


class History:
    def __init__(self, files: FileStore) -> None:
        self._files = files
        self.order = SaveOrder()
        self._path = files.folder / "history.index"
        self._guard = threading.RLock()
        self._cache: dict[str, IndexEntry] | None = None
        self._unpacked: dict[str, tuple[IndexEntry, Summary]] = {}
        self._changes = 0
        #: Records that cannot be used, so that each is tried once and not at every look.
        self._refused: dict[str, Stamp] = {}
        #: Records yet to be read, the newest last.
        self._unread: list[str] = []
        self._reader: threading.Thread | None = None

    @property
    def _entries(self) -> dict[str, IndexEntry]:
        with self._guard:
            if self._cache is None:
                self._cache = read_index(self._path)
            return self._cache

    @property
    def unread(self) -> int:
        return len(self._unread) + (self._reader is not None)

    def stamps(self) -> dict[str, Stamp]:
        """Every record in the folder, by id."""
        stamps = {}
        with suppress(OSError), os.scandir(self._files.folder / FOLDER) as files:
            for file in files:
                name = file.name
                # macOS leaves a hidden `._a.json` beside each file on a USB stick.
                if name.endswith(SUFFIX) and not name.startswith("."):
                    try:
                        status = file.stat()
                    except OSError:
                        continue
                    stamps[name.removesuffix(SUFFIX)] = (status.st_mtime_ns, status.st_size)
        return stamps

    def entry(self, match_id: str, stamp: Stamp) -> IndexEntry | None:
        """What the index says, if that is of the file as it stands."""
        entry = self._entries.get(match_id)
        return entry if entry and entry[:2] == stamp else None

    def summaries(self, finished: bool, leave_out: set[str]) -> list[Summary]:
        stamps = self.stamps()
        with self._guard:
            for gone in self._entries.keys() - stamps.keys():
                self.forget(gone)
            entries = dict(self._entries)
        self.order.see(max((entry.order for entry in entries.values()), default=0))
        unknown = []
        for match_id, stamp in stamps.items():
            entry = entries.get(match_id)
            if match_id in leave_out or not entry or entry[:2] != stamp:
                entries.pop(match_id, None)
                if match_id not in leave_out and self._refused.get(match_id) != stamp:
                    unknown.append(match_id)
        unknown.sort(key=stamps.__getitem__)
        # While the thread is at work, the newest have been read already.
        at_once = [] if self._reader else unknown[-READ_AT_ONCE:]
        entries |= {match_id: entry for match_id in at_once if (entry := self.current(match_id))}
        self._read_later(unknown[: len(unknown) - len(at_once)])
        return [self._unpack(key, entry) for key, entry in entries.items() if entry.finished == finished]

    def summary(self, match_id: str) -> Summary | None:
        entry = self.current(match_id)
        return entry and self._unpack(match_id, entry)

    def _unpack(self, match_id: str, entry: IndexEntry) -> Summary:
        known = self._unpacked.get(match_id)
        if known is None or known[0] is not entry:
            known = self._unpacked[match_id] = (entry, summary_of(match_id, entry))
        return known[1]

    def current(self, match_id: str) -> IndexEntry | None:
        """A record's entry. If the index has none of the file as it stands, it is read, and mended too."""
        try:
            # Taken first: if the file changes under the reading, the entry is stale and not wrong.
            status = (self._files.folder / name_of(match_id)).stat()
        except OSError:
            return None
        stamp = (status.st_mtime_ns, status.st_size)
        if known := self.entry(match_id, stamp):
            return known
        found = self._files.read(name_of(match_id), read_match)
        with self._guard:
            if found is None:
                self._refused[match_id] = stamp
                return None
            entry = self._entries[match_id] = entry_of(found[1], stamp)
            self._changes += 1
        self.order.see(entry.order)
        return entry

    def forget(self, match_id: str) -> None:
        with self._guard:
            self._unpacked.pop(match_id, None)
            self._changes += self._entries.pop(match_id, None) is not None

    def _read_later(self, match_ids: list[str]) -> None:
        with self._guard:
            self._unread = match_ids
            if match_ids and self._reader is None:
                self._reader = threading.Thread(target=self._read_on, name="history", daemon=True)
                self._reader.start()

    def _read_on(self) -> None:
        while True:
            with self._guard:
                if not self._unread:
                    self.save()
                    self._reader = None
                    return
                match_id = self._unread.pop()
            self.current(match_id)
            if self._changes >= _SAVE_EVERY:
                self.save()
            time.sleep(_PAUSE)

    def save(self) -> None:
        with self._guard:
            changes, self._changes = self._changes, 0
            entries = dict(self._entries) if changes else None
        if entries is not None:
            # Only a cache: if it cannot be written, the next start reads the records again.
            with suppress(OSError):
                write_index(self._path, entries)

    def close(self) -> None:
        self._read_later([])
        if reader := self._reader:
            reader.join()
        self.save()
