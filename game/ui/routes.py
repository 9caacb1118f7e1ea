"""The ways to the table and back. Scenes are imported on the way, since they lead to one another."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.match.levels.level_format import level_of
from game.match.record import Record, begun_now
from game.match.session import Session
from game.ui import cast
from game.ui.language import _
from game.ui.table.occasion import Occasion

if TYPE_CHECKING:
    from game.ui.app import App


def to_title(app: "App") -> None:
    from game.ui.scenes.title import TitleScene

    app.stack.start_over(TitleScene(app))


def start_match(app: "App", record: Record) -> None:
    """Opens the table at the record's last position, as a new match of the player's own."""
    session = Session.resume(record if record.started else begun_now(record))
    has_people = any(seat.is_human for seat in record.seats)
    _sit_down(app, session, app.home.matches.new_id() if has_people and session.winners is None else None)


def play_again(app: "App", record: Record, same_deal: bool) -> None:
    """The same table from the start. Cards that have been seen make it an assisted match."""
    first_deal = tuple(replace(played, moves=(), reshuffles=()) for played in record.rounds[:1])
    start_match(
        app,
        replace(
            record,
            seats=tuple(seat.afresh() for seat in record.seats),
            rounds=first_deal if same_deal else (),
            deal_number=record.deal_number if same_deal else None,
            assisted=same_deal,
            started="",
        ),
    )


def can_move_seats(record: Record) -> bool:
    """A level's goals belong to its first seat."""
    level = level_of(record)
    return level is None or level.is_quick_table


def play_from_next_seat(app: "App", record: Record) -> None:
    """The same deal, with everyone holding the cards of the player after them."""
    play_again(app, replace(record, seats=(record.seats[-1], *record.seats[:-1])), same_deal=True)


def continue_match(app: "App", match_id: str) -> bool:
    record = app.home.matches.load(match_id)
    if record is None:
        app.banner.say(_("That match cannot be opened."))
        return False
    _sit_down(app, Session.resume(record), match_id)
    return True


def start_tutorial(app: "App", game: str) -> None:
    from game.ui.scenes.arcade.tutorial import COURSES, open_chapter

    open_chapter(app, COURSES[game](), 0)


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
    level = level_of(record)
    if level is None or level.is_quick_table:
        return Occasion()
    from game.ui.scenes.arcade.playing import LevelOccasion

    return LevelOccasion(level, record)


def open_file(app: "App", path: Path) -> None:
    """Raises BadInput. A file from elsewhere is never written to: play goes on in a copy."""
    from game.storage.opened_files import checked_record, is_deck

    if is_deck(path):
        from game.ui.scenes.setup.scene import open_deck

        open_deck(app, path)
        return
    # A long path would push the cause out of the banner.
    record = checked_record(path, cast.current_seat(app), path.name)
    if Session.resume(record).winners is not None:
        to_title(app)
        review(app, record)
    elif match_id := app.home.matches.id_of(path):
        to_title(app)  # That lets go of the match, should it be the one on the table.
        continue_match(app, match_id)
    else:
        start_match(app, record)
