"""The last match that was played with phones, kept so that they find their seats again."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from game.storage.disk.documents import Document, Schema
from game.storage.disk.file_store import FileStore


@dataclass(frozen=True, slots=True)
class SeatedPhone:
    seat: int
    #: The hash of its token. Empty while the seat waits for a phone.
    key: str = ""
    language: str = ""


@dataclass(frozen=True, slots=True)
class PhoneMatch:
    match_id: str = ""
    host: str = ""
    port: Annotated[int, Meta(ge=0, lt=2**16)] = 0
    code: Annotated[str, Meta(pattern=r"\A[A-Z]{5}\Z|\A\Z")] = ""
    phones: tuple[SeatedPhone, ...] = ()


_PHONES = Schema("phones", PhoneMatch)


class Phones:
    def __init__(self, files: FileStore) -> None:
        self._files = files

    @cached_property
    def _document(self) -> Document[PhoneMatch]:
        return Document(self._files, _PHONES)

    def of(self, match_id: str | None) -> PhoneMatch | None:
        """None if no seat of that match is a phone's."""
        kept = self._document.value
        return kept if kept.match_id == match_id and kept.phones and kept.code else None

    def keep(self, match: PhoneMatch) -> None:
        self._document.change(lambda _earlier: match)
