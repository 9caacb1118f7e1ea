"""The scores after a round, counted card by card."""

from collections.abc import Sequence

from game.match.seats import Seat
from game.rules.game import Card
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.ui.menus.phrases import placed
from game.ui.menus.sheets import grown, write
from game.ui.table.client import TableClient
from game.ui.table.sprites import ASPECT
from game.words.text import Text, joined

_ROW, _ROW_RADIUS, _ROW_MARGIN = 82, 14, GAP_XS
_FACE_MARGIN = GAP_S
#: With many seats the rows get lower, to share this height.
_ROWS = 396
_TOTAL = (84, 46)
_HEAD = 26
_NUMBER_COLUMN = 132
_NAME_COLUMN = 290
#: A card's width, as a share of its row's height.
_CARD_SHARE = 0.62
_CARD_GAP = GAP_XS
#: The card that is being counted stands up by this share of its height.
_COUNTED_RISE = 1 / 6
_CROWN, _CROWN_COLUMN = 28, 32
_BEFORE_COUNTING = 0.45
_COUNT_SECONDS = 0.13
_LONGEST_COUNT = 2.6
_LABEL = Style(Type.SMALL, "ink_soft", "bold")


class Scores:
    def __init__(self, client: TableClient, places: Sequence[int]) -> None:
        """`places` are by seat: the round's, or the match's once that is over."""
        ending = client.latest.round_end
        assert ending is not None
        self._stage, self._view, self._seats = client.stage, client.view, client.latest.terms.seats
        self._hands, self._places, self._is_draw = ending.hands, places, max(places) == 1
        self._order = sorted(range(len(places)), key=places.__getitem__)
        #: The seat of each card, in the order of counting.
        self._tally = [seat for seat in self._order for _card in self._hands[seat]]
        self._counted = 0
        self._clock = 0.0

    @property
    def counting(self) -> bool:
        return self._counted < len(self._tally)

    def height(self, canvas: Canvas) -> float:
        return _HEAD + grown(canvas, min(_ROWS, _ROW * len(self._order)))

    def update(self, dt: float) -> bool:
        self._clock += dt
        interval = min(_COUNT_SECONDS, _LONGEST_COUNT / len(self._tally))
        due = min(len(self._tally), int((self._clock - _BEFORE_COUNTING) / interval))
        if due > self._counted:
            self._counted = due
            self._stage.kit.audio.play("count", self._tally[:due].count(self._tally[due - 1]) - 1)
        return self.counting

    def skip(self) -> None:
        self._counted = len(self._tally)

    def lines(self) -> list[str]:
        titles, totals = (
            self._stage.presenter.words.score_titles(),
            self._view.rules.totals(self._view.results),
        )
        lines = []
        for seat in self._order:
            penalty = sum(map(self._stage.presenter.penalty, self._hands[seat]))
            figures = (
                f"{title} {figure}" for title, figure in zip(titles, (penalty, totals[seat]), strict=True)
            )
            lines.append(placed(self._places[seat], self._seats[seat].name, *figures))
        return lines

    def hands_left(self) -> list[Text]:
        words, left = self._stage.presenter.words, _("{name} was left with")
        return [
            joined(
                (
                    left.format(name=self._seats[seat].name),
                    joined(((words.card(card),) for card in hand), ", "),
                ),
                ": ",
            )
            for seat in self._order
            if (hand := self._hands[seat])
        ]

    def draw(self, canvas: Canvas, room: Box) -> None:
        head, room = room.middle(h=self.height(canvas)).cut_top(_HEAD)
        total, head = head.cut_right(_NUMBER_COLUMN)
        round_title, total_title = self._stage.presenter.words.score_titles()
        write(canvas, round_title, head.cut_right(_NUMBER_COLUMN)[0], _LABEL)
        write(canvas, total_title, total, _LABEL)
        for seat, row in zip(self._order, room.rows(len(self._order), gap=0), strict=True):
            self._draw_row(canvas, seat, row.inset(0, _ROW_MARGIN))

    def _draw_row(self, canvas: Canvas, seat: int, row: Box) -> None:
        winner = self._places[seat] == 1 and not self._is_draw
        canvas.plate(row, "gold" if winner else "paper_shade", _ROW_RADIUS, alpha=0.75 if winner else 0.6)
        person, row = row.cut_left(grown(canvas, _NAME_COLUMN), GAP_L)
        total, row = row.cut_right(_NUMBER_COLUMN)
        score, cards = row.cut_right(_NUMBER_COLUMN)
        counted = self._hands[seat][: self._tally[: self._counted].count(seat)]
        mood = "happy" if winner else "calm" if self._is_draw else "worried"
        _draw_person(canvas, person, self._seats[seat], mood, winner)
        self._draw_cards(canvas, cards, seat, counted)
        penalty = sum(map(self._stage.presenter.penalty, counted))
        write(canvas, str(penalty), score, Style(Type.LARGE, "ink", "title"))
        results = self._view.results[:-1] if self.counting else self._view.results
        total = total.middle(*_TOTAL)
        canvas.plate(total, "red" if winner else "ink")
        write(canvas, str(self._view.rules.totals(results)[seat]), total, Style(Type.LARGE, "paper", "title"))

    def _draw_cards(self, canvas: Canvas, room: Box, seat: int, counted: Sequence[Card]) -> None:
        if not self._hands[seat]:
            place = self._view.results[-1].places[seat]
            words = _("Out!") if place == 1 else _("Place {place}").format(place=place)
            write(canvas, words, room, Style(Type.LARGE, "ink", "title", 0))
            return
        width = round(room.h * _CARD_SHARE)
        step = min(width + _CARD_GAP, (room.w - width) / max(1, len(self._hands[seat]) - 1))
        for index, card in enumerate(counted):
            newest = self.counting and index == len(counted) - 1 and self._tally[self._counted - 1] == seat
            at = room.x + width / 2 + index * step, room.centre[1] - newest * width * ASPECT * _COUNTED_RISE
            canvas.put(self._stage.painter.art(canvas, card, width, compact=True), at)


def _draw_person(canvas: Canvas, box: Box, seat: Seat, mood: str, winner: bool) -> None:
    face, name = box.cut_left(box.h + GAP)
    canvas.portrait(seat.portrait, face.centre, box.h - _FACE_MARGIN, mood)
    if winner:
        crown, name = name.cut_left(_CROWN_COLUMN)
        canvas.icon("crown", crown.at(0.4, 0.5), _CROWN)
    write(canvas, seat.name, name, Style(Type.HEADING, "ink", "title", 0, elide=True))
