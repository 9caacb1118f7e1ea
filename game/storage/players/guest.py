"""What the guest has earned, and its move to a profile.

The move is noted first, then the profile gets everything, and only then does the guest give it up. Each step
may be made twice, so whoever finds the note can finish it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from game.storage.disk.documents import Document, Schema
from game.storage.home import Home
from game.storage.matches.claims import Claim, guest_seat, seat_key
from game.storage.players.cabinet import CABINET
from game.storage.players.collection import COLLECTION
from game.storage.players.cup import CUP
from game.storage.players.daily_tries import TRIES, Tries
from game.storage.players.high_scores import SCORES
from game.storage.players.progress import PROGRESS
from game.storage.players.puzzles import PUZZLES, puzzle_figures
from game.storage.players.ratings import RATINGS
from game.storage.players.tutorials import TUTORIALS
from game.storage.profiles import Profile

#: Each shape has `joined` and `without`.
MOVED: tuple[Schema[Any], ...] = (
    PROGRESS,
    SCORES,
    TRIES,
    COLLECTION,
    TUTORIALS,
    RATINGS,
    CUP,
    PUZZLES,
    CABINET,
)
_NOBODY = Profile("", "")


@dataclass(frozen=True, slots=True)
class _Invitation:
    made: bool = False


INVITATION = Schema("invitation", _Invitation)


class Belongings(NamedTuple):
    """How many the guest has of each."""

    stars: int
    prizes: int
    scores: int
    matches: int
    dailies: int
    tutorials: int
    puzzles: int = 0


def belongings(home: Home, heir: Profile = _NOBODY) -> Belongings:
    """What would move to this profile. Reads files."""
    progress, scores, tries, collection, tutorials, *_others = _movable(home)
    return Belongings(
        sum(progress.best.values()),
        len(collection.earned),
        sum(map(len, scores.tables.values())),
        len(_claims(home, heir)),
        len(tries.first),
        len(tutorials.done),
        puzzle_figures(home, "").solved,
    )


def has_winnings(home: Home) -> bool:
    """Stars, a prize, a high score or a solved puzzle. It reads no match."""
    progress, scores, _tries, collection, *_others = _movable(home)
    return bool(progress.best or scores.tables or collection.earned or puzzle_figures(home, "").solved)


def invite_once(home: Home) -> bool:
    """True the first time that it is asked after the guest has winnings."""
    invitation = home.profiles.player_document("", INVITATION)
    if due := not invitation.value.made and has_winnings(home):
        invitation.change(lambda _old: _Invitation(made=True))
    return due


def move_to(home: Home, heir: Profile) -> bool:
    """Waits for the disk. False if that fails, or another copy of the game is moving: nothing is lost."""
    with home.profiles.guest_lock() as ours:
        if not (ours and _finish(home)):
            return False
        claims = _claims(home, heir)
        home.matches.claims.change(lambda old: replace(old, seats={**claims, **old.seats}, moving_to=heir.id))
        return _finish(home)


def finish_move(home: Home) -> None:
    """Of a game that was killed half-way."""
    with home.profiles.guest_lock() as ours:
        if ours:
            _finish(home)


def _finish(home: Home) -> bool:
    profiles, note = home.profiles, home.matches.claims
    if not _saved(home, [note, profiles.roster]):
        return False
    note.refresh()
    if not (heir := note.value.moving_to):
        return True
    if any(profile.id == heir for profile in profiles.all()):
        parts = _movable(home)
        for owner, step in ((heir, _joined), ("", _without)):
            documents = [profiles.player_document(owner, schema) for schema in MOVED]
            for schema, document, part in zip(MOVED, documents, parts, strict=True):
                if part != schema.shape():
                    document.change(partial(step, part))
            if not _saved(home, documents):
                return False
    note.change(lambda old: replace(old, moving_to=""))
    return _saved(home, [note])


def _joined(part: Any, whole: Any) -> Any:
    return whole.joined(part)


def _without(part: Any, whole: Any) -> Any:
    return whole.without(part)


def _saved(home: Home, documents: Iterable[Document[Any]]) -> bool:
    home.flush()
    return all(document.saved for document in documents)


def _movable(home: Home) -> list[Any]:
    """In the order of `MOVED`. A daily try that another copy has open stays, for that copy to score."""
    parts = {schema: home.profiles.player_document("", schema).value for schema in MOVED}
    parts[TRIES] = Tries(
        {
            level: first
            for level, first in parts[TRIES].first.items()
            if first.score is not None or not home.matches.is_open_elsewhere(first.match_id)
        }
    )
    return list(parts.values())


def _claims(home: Home, heir: Profile) -> dict[str, Claim]:
    return {
        seat_key(match.id, seat): Claim(heir.id, heir.name, heir.portrait)
        for match in (*home.matches.unfinished(), *home.matches.finished())
        if (seat := guest_seat(match.seats, heir.id, heir.name)) is not None
    }
