"""What the analysis found: the graph, the deal against the play, and the moves that mattered."""

from collections.abc import Callable
from functools import partial

from game.match.review import MOMENTS, Verdict
from game.match.review_replay import Replay
from game.rules.elfer.state import TurnedOver
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XL, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.focus import Control
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.menus import phrases
from game.ui.menus.sheets import BODY, HEADING, NOTE, full_page, grown, well, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.review.analysis import Analysis
from game.ui.scenes.review.bands import ink_of
from game.ui.scenes.review.graph import FLAG, draw_flag, draw_graph
from game.ui.table.stage import Stage
from game.words import narrator
from game.words.text import Text, rich, sentences
from game.words.vri.inline import BECOMES
from game.words.vri.sums import written

_HEADING = 32
_MOMENTS_HEIGHT = 196
_TABLE_WIDTH = 580
_FIGURE_WIDTH = 120
_TABLE_ROW = 90
_NAME_HEIGHT = 32
#: The strip of a player's ink beside their portrait.
_KEY_MARGIN, _KEY_RADIUS = (GAP_S, GAP_XS), 6
_BAR = 6
#: Even a bar at zero shows.
_STUB = 2
_SHARE_HEIGHT = 36
_FACE = 40
_COST_HEIGHT = 42
_LINK_HEIGHT = 22
_ARROW, _ARROW_COLUMN = 18, 20
_TILE_RADIUS = 16
_NOTE_HEIGHT = 24
_COST = Style(Type.FIGURE, "red", "title", 0)
_NAME = Style(Type.BODY, font="bold", align=0, elide=True)
_DEED = _NAME._replace(size=Type.BODY)
_COLUMN = Style(Type.SMALL, "ink_soft", "bold")


def what_was_done(stage: Stage, replay: Replay, moment: Verdict) -> Text:
    events = [event for event in replay.events[moment.position] if not isinstance(event, TurnedOver)]
    told = narrator.caption(stage.presenter.words, stage.voice, events) if events else ""
    return told or _("{name} ended the turn.").format(name=stage.voice.name(moment.seat))


def what_was_better(stage: Stage, moment: Verdict) -> Text:
    """It speaks to the mover, so it is shown as a quotation."""
    assert moment.better is not None
    return stage.presenter.words.advice(moment.better)


def _draw_cost(canvas: Canvas, row: Box, moment: Verdict, name: str) -> None:
    """It says whose view this is, since the mover's chance can lie far from the graph's."""
    before = round(100 * (moment.chance + moment.loss))
    after = max(0, before - round(100 * moment.loss))
    fall = (f"{before} ", written(BECOMES), phrases.percent(after))
    caption = row.cut_left(write(canvas, fall, row, _COST).w, GAP)[1]
    write(
        canvas, _("as {name} saw it").format(name=name), caption, NOTE._replace(size=Type.SMALL, elide=True)
    )


def _draw_share(canvas: Canvas, box: Box, percent: int) -> None:
    """A figure over a bar that grows to the right for a gain, and to the left for a loss."""
    height = grown(canvas, _SHARE_HEIGHT)
    has_bar = box.h >= height + GAP_S
    bar, words = box.middle(box.w - GAP_XL, height).cut_bottom(_BAR * has_bar)
    figure = phrases.signed(percent, plus=True)
    write(canvas, figure, words, Style(Type.BODY, "red" if percent < 0 else "ink", "bold"))
    if not has_bar:
        return
    canvas.plate(bar, "paper_edge", alpha=0.3)
    reach = bar.w / 2 * max(-1, min(1, percent / 100))
    filled = bar._replace(x=bar.centre[0] + min(0, reach), w=max(_STUB, abs(reach)))
    canvas.plate(filled, "red" if percent < 0 else "green")


def _draw_praise(canvas: Canvas, box: Box, words: str) -> None:
    canvas.plate(box, "paper_shade", _TILE_RADIUS, alpha=0.4)
    canvas.read_as(box, words)
    star, room = box.middle(h=box.h * 0.7).cut_top(TARGET)
    canvas.icon("star", star.centre, star.h, "yellow")
    write(canvas, words, room.inset(GAP_L, 0), Style(Type.BODY, "ink_soft", "title"))


class FindingsScene(Scene):
    def __init__(
        self,
        navigator: Navigator,
        stage: Stage,
        replay: Replay,
        analysis: Analysis,
        seek: Callable[[int], object],
    ) -> None:
        super().__init__()
        self._navigator = navigator
        self._stage, self._replay, self._analysis, self._seek = stage, replay, analysis, seek

    def compose(self, canvas: Canvas, form: Form) -> None:
        title = _("Round {number} in figures").format(number=self._replay.round_index + 1)
        room = full_page(canvas, form, title, self._navigator.pop)
        moments, room = room.cut_bottom(grown(canvas, _MOMENTS_HEIGHT) + _HEADING + GAP_S, GAP_M)
        table, graph = room.cut_right(_TABLE_WIDTH, GAP_XL)
        heading, graph = graph.cut_top(_HEADING, GAP_S)
        title_width = write(canvas, _("Chance to win"), heading, HEADING).w
        heading = heading.cut_left(title_width, GAP)[1]
        write(canvas, _("With all cards known. Wider is better."), heading, NOTE._replace(align=1))
        draw_graph(canvas, graph, self._replay, self._analysis)
        canvas.read_as(graph._replace(y=heading.y, h=graph.bottom - heading.y))
        self._draw_shares(canvas, table)
        heading, moments = moments.cut_top(_HEADING, GAP_S)
        heading = heading.cut_left(write(canvas, _("Moves that mattered"), heading, HEADING).w, GAP)[1]
        write(canvas, self._note(), heading, NOTE._replace(align=1))
        width, rest = moments.columns(MOMENTS)[0].w, moments
        for number, moment in enumerate(self._analysis.moments, 1):
            box, rest = rest.cut_left(width, GAP)
            self._compose_moment(canvas, form, box, number, moment)
        if not self._analysis.moments:
            _draw_praise(canvas, rest, _("Well played! No move was clearly a mistake."))
            form.focus.controls["back"].default = True
        elif len(self._analysis.moments) < MOMENTS:
            _draw_praise(canvas, rest, _("No other move was a clear mistake."))

    def _note(self) -> str:
        """The table counts every clear mistake, so it must be said when some are not shown."""
        note = _("Judged only by what each player could know.")
        shown, count = len(self._analysis.moments), len(self._analysis.report.mistakes)
        if shown == count:
            return note
        return (
            _("{shown} of the {count} mistakes counted above.").format(shown=shown, count=count) + f" {note}"
        )

    def _draw_shares(self, canvas: Canvas, room: Box) -> None:
        seats, report = self._stage.seats, self._analysis.report
        head, room = room.cut_top(grown(canvas, _HEADING + GAP), GAP_S)
        note, room = room.cut_bottom(grown(canvas, _NOTE_HEIGHT), GAP)
        columns, heading = head.cut_right(3 * _FIGURE_WIDTH)
        write(canvas, _("Deal or play?"), heading.cut_top(_HEADING)[0], HEADING)
        rest = _("Draws and the rival") if len(seats) == 2 else _("Draws and the others")
        titles = (_("The deal"), _("Own mistakes"), rest)
        canvas.read_as(columns)
        for label, box in zip(titles, columns.columns(3, 0), strict=True):
            write(canvas, label, box.inset(GAP_S, 0), _COLUMN, down=1)
        for index, row in enumerate(room.rows(len(seats), GAP_XS, grown(canvas, _TABLE_ROW))):
            shares = zip(titles, report.share(index), strict=True)
            told = (f"{title} {phrases.signed(share, plus=True)}" for title, share in shares)
            canvas.read_as(row, phrases.aloud(seats[index].name, *told))
            well(canvas, row, radius=10)
            figures, person = row.cut_right(3 * _FIGURE_WIDTH)
            key, person = person.cut_left(GAP_XL)
            face, name = person.cut_left(min(row.h - 2, TARGET), GAP)
            canvas.plate(key.inset(*_KEY_MARGIN), ink_of(index), _KEY_RADIUS)
            canvas.portrait(seats[index].portrait, face.centre, face.w)
            write(canvas, seats[index].name, name.middle(h=_NAME_HEIGHT), _NAME)
            for share, box in zip(report.share(index), figures.columns(3, 0), strict=True):
                _draw_share(canvas, box, share)
        words = _("Estimated gains and losses in percentage points, from an even start at {number} %.")
        write(canvas, words.format(number=round(100 / len(seats))), note, NOTE)

    def _compose_moment(self, canvas: Canvas, form: Form, box: Box, number: int, moment: Verdict) -> None:
        name, stage = f"moment.{number}", self._stage
        deed, advice = what_was_done(stage, self._replay, moment), what_was_better(stage, moment)
        loss = _("That cost {loss} of the chance to win.").format(
            loss=phrases.percent(round(100 * moment.loss))
        )
        quoted = rich(_("Advice to {name}: “{advice}”"), name=stage.voice.name(moment.seat), advice=advice)
        canvas.read_as(box, sentences((deed, loss, quoted)))
        says = sentences((deed, loss, quoted, _("See it on the table")))
        form.spot(
            Control(name, box, partial(self._show, moment), default=number == 1, clickable=True, label=says)
        )
        canvas.plate(box, "gold" if form.is_lit(name) else "paper_shade", _TILE_RADIUS, alpha=0.6)
        canvas.plate(box, "ink", _TILE_RADIUS, line=2)
        head, room = box.inset(GAP_M, GAP).cut_top(grown(canvas, _FACE), GAP_XS)
        flag, head = head.cut_left(FLAG, GAP)
        face, done = head.cut_left(_FACE, GAP)
        draw_flag(canvas, number, flag.centre)
        canvas.portrait(stage.seats[moment.seat].portrait, face.centre, _FACE, "worried")
        write(canvas, deed, done, _DEED)
        cost, room = room.cut_top(grown(canvas, _COST_HEIGHT))
        _draw_cost(canvas, cost, moment, stage.voice.name(moment.seat))
        link, reason = room.cut_bottom(grown(canvas, _LINK_HEIGHT))
        write(canvas, rich(_("“{advice}”"), advice=advice), reason, BODY._replace(size=Type.BODY, elide=True))
        arrow, link = link.cut_right(_ARROW_COLUMN)
        write(canvas, _("See it on the table"), link, NOTE._replace(font="bold", align=1))
        canvas.icon("right", arrow.centre, _ARROW, "ink_soft")

    def _show(self, moment: Verdict) -> None:
        self._navigator.pop()
        self._seek(moment.position)
