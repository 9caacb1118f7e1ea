"""A match's ceremony: its podium, the evening's score, and the awards one by one."""

from collections.abc import Iterable, Sequence
from functools import cache, partial

from game.match.awards.feats import Feat
from game.match.evening import Played, standings
from game.match.jury import awards_of
from game.match.record import Record
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.language import _, current_language, ngettext
from game.ui.menus.phrases import aloud
from game.ui.menus.podium import Placed, Podium
from game.ui.menus.sheets import write
from game.ui.menus.sunburst import sunburst
from game.ui.table.client import TableClient
from game.words.awards import award_name, citation
from game.words.text import DOT, Text, joined

_PODIUM_SHARE = 0.47
_SLATE, _SLATE_HEAD, _SLATE_RULE = 104, 28, 24
_CHIP = 130
_TALLEST_AWARD, _ROOMY_AWARD = 116, 80
_AWARD_SECONDS, _SLIDE_SECONDS, _SLIDE = 0.55, 0.25, 36
_INKS = ("red", "blue", "green", "plum", "orange", "teal")


class Awards:
    def __init__(
        self, client: TableClient, places: Sequence[int], record: Record, evening: Sequence[Played]
    ) -> None:
        self._stage, self._seats = client.stage, client.latest.terms.seats
        #: It replays the match, which must not hold up the frame in which the results open.
        self._jury = cache(partial(awards_of, client.rules, record))
        self._matches, self._standings = len(evening), standings(evening)[: len(_INKS)]
        # In a duel the places 2 and 1 would be read as the score, so the score stands there instead.
        is_duel, words = len(places) == 2, client.stage.presenter.words
        totals = client.rules.totals(client.view.results)
        placed = [
            Placed(seat.name, seat.portrait, place, words.standing(total) if is_duel else "")
            for seat, place, total in zip(self._seats, places, totals, strict=True)
        ]
        self._podium = Podium(placed, client.stage.kit.audio, numbered=not is_duel)
        #: Negative until the podium is full.
        self._clock = -self._podium.seconds

    @property
    def _awards(self) -> list[Feat]:
        return self._jury()

    @property
    def _seconds(self) -> float:
        return len(self._awards) * _AWARD_SECONDS + _SLIDE_SECONDS

    def update(self, dt: float) -> bool:
        self._podium.update(dt)
        before, self._clock = self._clock, self._clock + dt
        for index in range(len(self._awards)):
            if before < index * _AWARD_SECONDS <= self._clock:
                self._stage.kit.audio.play("note", 2 * index)
        return before < self._seconds

    def skip(self) -> None:
        self._podium = self._podium.filled()
        self._clock = self._seconds

    def won_by(self, seats: Iterable[int]) -> list[Text]:
        words, chosen = self._stage.presenter.words, set(seats)
        return [
            joined(
                (
                    aloud(award_name(feat.title, words.language), self._seats[feat.seat].name),
                    citation(feat, words),
                ),
                ". ",
            )
            for feat in self._awards
            if feat.seat in chosen
        ]

    def evening(self) -> str:
        rows = [f"{row.who.name} {row.points}" for row in self._standings]
        return aloud(_("This evening"), *rows) if rows else ""

    def draw(self, canvas: Canvas, room: Box) -> None:
        podium, awards = room.cut_left(room.w * _PODIUM_SHARE, GAP_L)
        if self._standings:
            slate, podium = podium.cut_bottom(_SLATE, GAP)
            self._draw_evening(canvas, slate)
        self._podium.draw(canvas, podium)
        count = len(self._awards)
        rows = awards.middle(h=count * (_TALLEST_AWARD + GAP_M)).rows(count, GAP_S if count > 4 else GAP_M)
        for index, (feat, row) in enumerate(zip(self._awards, rows, strict=True)):
            age = self._clock - index * _AWARD_SECONDS
            if age < 0:
                canvas.plate(row, "paper_shade", GAP_M, alpha=0.3)
                canvas.icon("star-empty", row.centre, Type.FIGURE, "paper_edge")
            else:
                slide = _SLIDE * max(0, 1 - age / _SLIDE_SECONDS) ** 3
                self._draw_award(canvas, feat, row.moved(slide, 0), _INKS[index])

    def _draw_award(self, canvas: Canvas, feat: Feat, row: Box, ink: str) -> None:
        seat, roomy = self._seats[feat.seat], row.h >= _ROOMY_AWARD
        canvas.plate(row, "paper_shade", GAP_M, alpha=0.7)
        rosette, words = row.cut_right(GAP)[1].cut_left(row.h + GAP_S, GAP_S)
        sunburst(canvas, rosette.centre, row.h, f"{ink}_field", depth=0.14)
        canvas.portrait(seat.portrait, rosette.centre, row.h * 0.72, "happy")
        words = words.inset(0, GAP_S if roomy else GAP_XS)
        head, line = words.cut_top(words.h * 0.44)
        title = award_name(feat.title, current_language())
        style = Style(Type.LARGE if roomy else Type.BODY, ink, "title", 0)
        taken = canvas.text(title, head.cut_left(head.w * 0.74)[0], style, down=1)
        name = head.cut_left(taken.w, GAP)[1]
        canvas.text(seat.name, name, Style(Type.BODY, "ink", "bold", 1, elide=True), down=1)
        style = Style(Type.BODY if roomy else Type.SMALL, align=0)
        canvas.text(citation(feat, self._stage.presenter.words), line, style)

    def _draw_evening(self, canvas: Canvas, slate: Box) -> None:
        canvas.plate(slate, "ink", GAP_M)
        head, room = slate.inset(GAP, GAP_XS).cut_top(_SLATE_HEAD)
        played = ngettext("{count} match", "{count} matches", self._matches).format(count=self._matches)
        write(canvas, _("This evening") + DOT + played, head, Style(Type.SMALL, "gold", "bold"))
        rule, room = room.cut_bottom(_SLATE_RULE)
        canvas.text(_("A point for every player left behind in a match."), rule, Style(Type.SMALL, "paper"))
        count = len(self._standings)
        for row, chip in zip(self._standings, room.middle(count * _CHIP).columns(count, 0), strict=True):
            roomy = chip.w > _CHIP * 0.9
            face, figures = chip.cut_left(chip.h - (GAP_S if roomy else GAP), GAP_XS)
            canvas.portrait(row.who.portrait, face.centre, face.w - GAP_XS, "happy" if row.gained else "calm")
            points = row.points if self._clock >= 0 else row.points - row.gained
            style = Style(Type.FIGURE if roomy else Type.HEADING, "paper", "title", 0)
            taken = canvas.text(str(points), figures, style)
            if roomy and row.gained and self._clock >= 0:
                gain = figures.cut_left(taken.w, GAP_XS)[1]
                canvas.text(f"+{row.gained}", gain, Style(Type.FINE, "gold", "bold", 0), down=0.25)
