"""The saved matches: those that wait to be continued, and those to look back at."""

import math
from collections.abc import Callable
from datetime import date, datetime
from functools import partial

from game.match.record import Record
from game.match.rematch import rematch
from game.match.seats import Seat
from game.storage.matches.saves import Matches
from game.storage.matches.summary import Summary
from game.ui import cast
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _, language
from game.ui.menus import phrases
from game.ui.menus.choices import Pager, choice
from game.ui.menus.emblems import emblem
from game.ui.menus.exhibits import Back
from game.ui.menus.seating import levels
from game.ui.menus.sheets import HEADING, NOTE, empty_slots, full_page, grown, well, write
from game.ui.menus.still_life import Player, Prop, Stock, draw_poster
from game.ui.navigator import Navigator
from game.ui.notices import Banner
from game.ui.scene import Scene
from game.ui.scenes.question import Question
from game.words.text import joined

#: The least height of a row, before it grows with the text.
_ROW = 110
_TWO_STOREY_ROW = 150
_TABS_WIDTH = 600
_PAGER_WIDTH = 420
_EMBLEM = 44
_TITLE_WIDTH = 186
_BUTTON_WIDTH = 164
_REPLAY_WIDTH = 144
_SEATS_IN_A_ROW = 3
_FACE = 72
_FACE_SHARE = 0.28
_SCORE_WIDTH = 38
_SEAT_LINE = 23
_SEAT_NOTE = Style(Type.FINE, "ink_soft", align=0)


class MatchesScene(Scene):
    def __init__(self, navigator: Navigator, matches: Matches, banner: Banner) -> None:
        super().__init__()
        self._navigator = navigator
        self._matches = matches
        self._banner = banner
        self._pager = Pager("page", 1)
        self._load()
        self._finished = bool(self._lists[True]) and not self._lists[False]

    def _load(self) -> None:
        #: By whether they are finished.
        self._lists = {False: self._matches.unfinished(), True: self._matches.finished()}
        self._incomplete = bool(self._matches.unread)

    def update(self, dt: float) -> bool:
        if self._incomplete and not self._matches.unread:
            self._load()
        return self._incomplete

    def compose(self, canvas: Canvas, form: Form) -> None:
        head, room = full_page(canvas, form, _("Matches"), self._navigator.pop).cut_top(TARGET, GAP_L)
        labels = {
            False: _("Unfinished ({count})").format(count=len(self._lists[False])),
            True: _("Finished ({count})").format(count=len(self._lists[True])),
        }
        tabs, pages = head.cut_left(_TABS_WIDTH)[0], head.cut_right(_PAGER_WIDTH)[0]
        choice(form, "finished", tabs, labels, self._finished, self._open_tab, _("Matches"))
        crowded = any(len(match.seats) > _SEATS_IN_A_ROW for match in self._lists[self._finished])
        self._pager.per_page = per_page = int(room.h / grown(canvas, _TWO_STOREY_ROW if crowded else _ROW))
        shown = self._pager.compose(form, pages, self._lists[self._finished], _("Matches"))
        rows = room.rows(per_page, GAP)
        for index, (match, row) in enumerate(zip(shown, rows, strict=False)):
            self._compose_row(canvas, form, row, index, match)
        if self._incomplete:
            write(
                canvas,
                _("Reading older matches…"),
                room.moved(0, 26).cut_bottom(24)[0],
                NOTE._replace(align=0.5),
            )
        if shown:
            empty_slots(canvas, rows[len(shown) :])
        else:
            self._compose_empty(canvas, form, room)

    def _open_tab(self, finished: bool) -> None:
        self._finished, self._pager.page = finished, 0

    def _compose_empty(self, canvas: Canvas, form: Form, room: Box) -> None:
        button, room = room.cut_bottom(grown(canvas, TARGET), GAP_M)
        text = _("Finished matches gather here.") if self._finished else _("No match is waiting for you.")
        centre = Prop("cup") if self._finished else Stock(Back("elfer"))
        draw_poster(canvas, room, "elfer", [Player("otto", "happy"), centre, Player("liesl", "happy")], text)
        form.button(
            "new",
            button.middle(300),
            _("New match"),
            self._navigator.setup,
            kind=Kind.PRIMARY,
            icon="play",
            default=True,
        )

    def _compose_row(self, canvas: Canvas, form: Form, row: Box, index: int, match: Summary) -> None:
        described = _in_words(match)
        deal = _known_deal(match)
        canvas.read_as(
            row, described if deal is None else joined((described, phrases.deal_number(deal)), ", ")
        )
        well(canvas, row)
        picture, row = row.inset(GAP_M, 0).cut_left(2 * _EMBLEM, GAP_M)
        emblem(canvas, match.game, picture.centre, _EMBLEM)
        words, row = row.cut_left(_TITLE_WIDTH, GAP)
        title, when, state = words.middle(h=grown(canvas, _ROW - GAP_L)).rows(3, 0)
        write(canvas, match.title_in(language()), title, HEADING._replace(elide=True))
        write(canvas, _when(match.updated), when, NOTE)
        write(canvas, _state(match, deal), state, NOTE)
        first, row = row.cut_right(_BUTTON_WIDTH, GAP)
        second, row = row.cut_right(_REPLAY_WIDTH if self._finished else TARGET, GAP)
        _draw_seats(canvas, row, match)
        first, second = (box.middle(h=grown(canvas, TARGET + 4)).moved(0, -2) for box in (first, second))
        main = partial(form.button, kind=Kind.PLAIN if index else Kind.PRIMARY, default=not index)

        def told(action: str) -> str:
            return phrases.aloud(action, described)

        if self._finished:
            replay = partial(self._open, match, self._deal_again)
            review = partial(self._open, match, self._navigator.review)
            form.button(f"replay.{index}", second, _("Same deal"), replay, says=told(_("Same deal")))
            main(f"review.{index}", first, _("Review"), review, icon="chart", says=told(_("Review")))
        else:
            delete, resume = partial(self._ask_to_delete, match), partial(self._continue, match)
            form.button(f"delete.{index}", second, "", delete, icon="trash", says=told(_("Delete")))
            main(f"continue.{index}", first, _("Continue"), resume, icon="play", says=told(_("Continue")))

    def _deal_again(self, record: Record) -> None:
        self._navigator.start_match(rematch(record, same_deal=True))

    def _continue(self, match: Summary) -> None:
        if not self._navigator.continue_match(match.id):
            self._load()

    def _open(self, match: Summary, use: Callable[[Record], object]) -> None:
        record = self._matches.load(match.id)
        self._matches.release(match.id)
        if record:
            use(record)
        else:
            self._banner.say(_("That match cannot be opened."))
            self._load()

    def _ask_to_delete(self, match: Summary) -> None:
        text = _("It cannot be continued afterwards. If it is rated, it stays lost.")
        delete = partial(self._delete, match)
        self._navigator.push(Question(self._navigator, _("Delete this match?"), text, _("Delete"), delete))

    def _delete(self, match: Summary) -> None:
        self._matches.delete(match.id)
        self._load()


def _in_words(match: Summary) -> str:
    seats = enumerate(cast.filled(match.seats))
    people = (f"{seat.name} {match.totals[index]}" if match.results else seat.name for index, seat in seats)
    return ", ".join(filter(None, (match.title_in(language()), _when(match.updated), _state(match), *people)))


def _when(moment: datetime) -> str:
    recent = {0: _("Today, {time}"), 1: _("Yesterday, {time}")}
    template = recent.get((date.today() - moment.date()).days, _("{year}-{month}-{day}, {time}"))
    return template.format(year=moment.year, month=f"{moment:%m}", day=f"{moment:%d}", time=f"{moment:%H:%M}")


def _known_deal(match: Summary) -> int | None:
    """The number gives every round's cards, so it stays secret until the last is over."""
    return None if match.winners is None else match.deal_number


def _state(match: Summary, deal: int | None = None) -> str:
    if match.winners is None:
        notes = [phrases.round_of(match.round_number, match.rounds)]
    else:
        notes = [] if deal is None else [_("Deal {number}").format(number=deal)]
    return " · ".join([*notes, _("Assisted")] if match.assisted else notes)


def _draw_seats(canvas: Canvas, room: Box, match: Summary) -> None:
    seats = cast.filled(match.seats)
    rows = room.inset(0, GAP_S).rows(math.ceil(len(seats) / _SEATS_IN_A_ROW), GAP_XS)
    cells = [cell for row in rows for cell in row.columns(math.ceil(len(seats) / len(rows)), GAP)]
    for index, (seat, cell) in enumerate(zip(seats, cells, strict=False)):
        score = match.totals[index] if match.results else None
        _draw_seat(canvas, cell, seat, score, won=index in (match.winners or ()))


def _draw_seat(canvas: Canvas, cell: Box, seat: Seat, score: int | None, won: bool) -> None:
    size = min(_FACE, cell.h - GAP, cell.w * _FACE_SHARE)
    face, words = cell.cut_left(size, GAP)
    face = face.middle(h=size)
    if won:
        canvas.plate(face.inset(-3), "gold")
    canvas.portrait(seat.portrait, face.centre, size, "happy" if won else "calm")
    if won:
        canvas.icon("crown", face.at(0.02, 0.06), size * 0.42, "red")
    has_standing = score is not None or not seat.is_human
    count = 1 + has_standing + seat.handed_over
    lines = words.middle(h=count * grown(canvas, _SEAT_LINE)).rows(count, 0)
    write(canvas, seat.name, lines[0], Style(Type.BODY, font="bold", align=0, elide=True))
    if has_standing:
        _draw_standing(canvas, lines[1], seat, score, won)
    if seat.handed_over:
        write(canvas, _("Handed over"), lines[-1], _SEAT_NOTE._replace(colour="red"))


def _draw_standing(canvas: Canvas, line: Box, seat: Seat, score: int | None, won: bool) -> None:
    if score is not None:
        pill, line = line.cut_left(_SCORE_WIDTH, GAP_S)
        canvas.plate(pill.inset(0, 1), "gold" if won else "ink")
        canvas.text(str(score), pill, Style(Type.FINE, "ink" if won else "paper", "bold", elide=True))
    if not seat.is_human:
        write(canvas, levels()[seat.control].label, line, _SEAT_NOTE)
