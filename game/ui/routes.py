"""The ways to the table and back. Scenes are imported on the way, since they lead to one another."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from game.match.fields import inside
from game.match.record import Record
from game.match.seats import Seat
from game.match.session import Session
from game.storage.deck_folders import DECK_SUFFIXES
from game.storage.records import read_record
from game.ui import cast
from game.ui.language import _
from game.ui.table.occasion import Occasion

if TYPE_CHECKING:
    from game.ui.app import App

_GUEST = Seat("")


def to_title(app: "App") -> None:
    from game.ui.scenes.title import TitleScene

    app.stack.start_over(TitleScene(app))


def start_match(app: "App", record: Record) -> None:
    """Opens the table at the record's last position, as a new match of the player's own."""
    started = record.started or datetime.now(UTC).isoformat(timespec="seconds")
    session = Session.resume(replace(record, started=started))
    has_people = any(seat.is_human for seat in record.seats)
    _sit_down(app, session, app.home.matches.new_id() if has_people and session.winners is None else None)


def play_again(app: "App", record: Record, same_deal: bool) -> None:
    """The same table from the start. Cards that have been seen make it an assisted match."""
    first_deal = tuple(replace(played, moves=(), reshuffles=()) for played in record.rounds[:1])
    start_match(
        app,
        replace(
            record,
            rounds=first_deal if same_deal else (),
            deal_number=record.deal_number if same_deal else None,
            assisted=same_deal,
            started="",
        ),
    )


def continue_match(app: "App", match_id: str) -> bool:
    record = app.home.matches.load(match_id)
    if record is None:
        app.banner.say(_("That match cannot be opened."))
        return False
    _sit_down(app, Session.resume(record), match_id)
    return True


def review(app: "App", record: Record) -> None:
    """Opens the record's last finished round, over the scene that is showing."""
    from game.ui.scenes.review import ReviewScene

    app.stack.push(ReviewScene(app, record))


def _sit_down(app: "App", session: Session, match_id: str | None) -> None:
    from game.ui.scenes.table import TableScene

    for index, seat in enumerate(cast.filled(session.seats)):
        session.reseat(index, seat)
    app.stack.start_over(TableScene(app, session, match_id, _occasion_of(session.record)))


def _occasion_of(record: Record) -> Occasion:
    """The title's quick tables come from level files, but they are free play."""
    if record.level is None or str(record.level["id"]).startswith("quick-"):
        return Occasion()
    from game.match.levels.level_format import level_of
    from game.ui.scenes.arcade.playing import LevelOccasion

    level = level_of(record)
    assert level is not None
    return LevelOccasion(level, record)


def checked_record(path: Path, player: Seat = _GUEST) -> Record:
    """A level's file gives a new match of it for `player`."""
    from game.storage.levels import is_level_file, read_level

    with inside(str(path)):
        record = read_level(path).record(player) if is_level_file(path) else read_record(path)
        Session.resume(record)
    return record


def is_deck(path: Path) -> bool:
    from game.storage.levels import is_level_file

    return path.suffix.lower() in DECK_SUFFIXES and not is_level_file(path)


def open_file(app: "App", path: Path) -> None:
    """Raises BadInput. A file from elsewhere is never written to: play goes on in a copy."""
    from game.ui.menus.seating import current_seat

    if is_deck(path):
        from game.ui.scenes.setup.scene import open_deck

        open_deck(app, path)
        return
    record = checked_record(path, current_seat(app))
    if Session.resume(record).winners is not None:
        to_title(app)
        review(app, record)
    elif match_id := app.home.matches.id_of(path):
        to_title(app)  # That lets go of the match, should it be the one on the table.
        continue_match(app, match_id)
    else:
        start_match(app, record)
