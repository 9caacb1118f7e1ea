"""The scores after a round, counted card by card, and the end of the match."""

import math
from collections.abc import Sequence
from functools import partial

from game.match.record import Record
from game.match.rematch import rematch
from game.match.seats import Seat
from game.play.requests import NextRound
from game.rules.game import Card
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, Pointer, Press, Touch
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.phrases import deal_number, round_of
from game.ui.menus.sheets import banner, celebration, grown, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.table.cascade import Cascade
from game.ui.table.client import TableClient
from game.ui.table.sprites import ASPECT
from game.words.text import Text

_WIDTH = 900
_ROW, _ROW_RADIUS, _ROW_MARGIN = 82, 14, GAP_XS
_FACE_MARGIN = GAP_S
#: With many seats the rows get lower, to share this height.
_ROWS = 396
_TOTAL = (84, 46)
_HEAD = 26
_NOTE = 72
_LOOK_BACK_WIDTH = 220
_NUMBER_COLUMN = 132
_NAME_COLUMN = 260
#: A card's width, as a share of its row's height.
_CARD_SHARE = 0.62
_CARD_GAP = GAP_XS
#: The card that is being counted stands up by this share of its height.
_COUNTED_RISE = 1 / 6
_CROWN, _CROWN_COLUMN = 28, 32
_FANFARE_HEIGHT = 110
_WINNER = 170
#: From one winner's portrait to the next, and up from the banner's edge, as shares of a portrait.
_WINNER_STEP, _WINNER_RISE = 0.8, 0.36
_HOP, _HOP_RATE = 14, 6
_FANFARE_SECONDS = 2.4
_BEFORE_COUNTING = 0.45
_COUNT_SECONDS = 0.13
_LONGEST_COUNT = 2.6
_LABEL = Style(Type.SMALL, "ink_soft", "bold")


class ResultsScene(Scene):
    overlay = True

    def __init__(self, navigator: Navigator, client: TableClient) -> None:
        super().__init__()
        self._navigator = navigator
        self._client = client
        self._kit = kit = client.stage.kit
        self._view, self._terms, ending = client.view, client.latest.terms, client.latest.round_end
        assert ending is not None
        self._record = client.finished_record()
        self._deal_number = ending.deal_number
        self._result = self._view.results[-1]
        self._over = self._view.winners is not None
        self._winners = self._view.winners or self._result.winners
        seats = range(len(self._terms.seats))
        self._hands = ending.hands
        self._order = sorted(seats, key=lambda seat: (seat not in self._winners, self._result.places[seat]))
        #: The seat of each card, in the order of counting.
        self._tally = [seat for seat in self._order for _card in self._hands[seat]]
        self._counted = 0
        won = not client.people or any(seat in client.people for seat in self._winners)
        self._cascade = None
        if won and not kit.preferences.current.reduced_motion:
            self._cascade = Cascade(kit.display.canvas.box, self._view.rules.cards)
        #: Negative while the cascade has the window to itself.
        self._clock = -_FANFARE_SECONDS if self._cascade else 0.0
        kit.audio.play("round_lost" if not won else "match_won" if self._over else "round_won")

    @property
    def counting(self) -> bool:
        return self._counted < len(self._tally)

    def update(self, dt: float) -> bool:
        self._clock += dt * self._kit.preferences.current.speed / 100
        interval = min(_COUNT_SECONDS, _LONGEST_COUNT / len(self._tally))
        due = min(len(self._tally), int((self._clock - _BEFORE_COUNTING) / interval))
        if self._kit.preferences.current.reduced_motion:
            self._skip()
        elif due > self._counted:
            self._counted = due
            self._kit.audio.play("count", self._tally[:due].count(self._tally[due - 1]) - 1)
        if self._cascade and not self._cascade.update(dt):
            self._cascade = None
        return self.counting or self._cascade is not None

    def _skip(self) -> None:
        self._clock, self._counted = max(0, self._clock), len(self._tally)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.touch is Touch.DOWN:
            self._skip()

    def on_press(self, press: Press) -> bool:
        skips = self.counting and press.down and press.action in (Action.CONFIRM, Action.BACK, Action.REVEAL)
        if skips:
            self._skip()
        return skips

    def compose(self, canvas: Canvas, form: Form) -> None:
        if self._cascade:
            self._cascade.draw(canvas, self._client.stage.painter)
        if self._clock < 0:
            self._draw_fanfare(canvas)
            canvas.render_ahead(partial(self._draw_sheet, canvas))
            return
        note, buttons = self._draw_sheet(canvas)
        if look := self._client.stage.presenter.look_back(self._navigator, self._record):
            box = note.cut_left(_LOOK_BACK_WIDTH)[0].middle(h=TARGET)
            form.button(look.name, box, look.label, look.open, icon="eye")
        self._buttons(form, buttons)

    def _draw_sheet(self, canvas: Canvas) -> tuple[Box, Box]:
        """Returns the footnote's row and the buttons'."""
        height = _HEAD + grown(canvas, min(_ROWS, _ROW * len(self._order))) + _NOTE + TARGET + GAP
        head, room = celebration(canvas, self._headline(), grown(canvas, _WIDTH), height).cut_top(_HEAD)
        buttons, room = room.cut_bottom(TARGET, GAP)
        note, room = room.cut_bottom(_NOTE)
        total, head = head.cut_right(_NUMBER_COLUMN)
        round_title, total_title = self._client.stage.presenter.words.score_titles()
        write(canvas, round_title, head.cut_right(_NUMBER_COLUMN)[0], _LABEL)
        write(canvas, total_title, total, _LABEL)
        for seat, row in zip(self._order, room.rows(len(self._order), gap=0), strict=True):
            self._draw_row(canvas, seat, row.inset(0, _ROW_MARGIN))
        write(canvas, self._footnote(), note.inset(_LOOK_BACK_WIDTH + GAP, 0), Style(Type.BODY, "ink_soft"))
        return note, buttons

    def _draw_fanfare(self, canvas: Canvas) -> None:
        room = Box.around(canvas.box.centre, _WIDTH, _FANFARE_HEIGHT)
        for index, seat in enumerate(self._winners):
            across = (index - (len(self._winners) - 1) / 2) * _WINNER * _WINNER_STEP
            hop = abs(math.sin(self._clock * _HOP_RATE + index)) * _HOP
            at = room.centre[0] + across, room.y - _WINNER * _WINNER_RISE - hop
            canvas.portrait(self._terms.seats[seat].portrait, at, _WINNER, "happy")
        banner(canvas, self._headline(), room)

    def _headline(self) -> Text:
        voice, winners = self._client.stage.voice, self._winners
        if len(winners) > 1:
            template = _("{names} share the match!") if self._over else _("{names} share the round!")
            return template.format(names=" & ".join(map(voice.name, winners)))
        if self._over:
            return voice.say(winners[0], _("You win the match!"), _("{name} wins the match!"))
        return voice.say(winners[0], _("You win the round!"), _("{name} wins the round!"))

    def _footnote(self) -> str:
        notes = [round_of(self._view.round_number, self._view.rules.rounds)]
        if self._deal_number is not None:
            notes.append(deal_number(self._deal_number))
        if self._terms.assisted:
            notes.append(_("Assisted"))
        return "  ·  ".join(notes)

    def _draw_row(self, canvas: Canvas, seat: int, row: Box) -> None:
        winner = seat in self._winners
        canvas.plate(row, "gold" if winner else "paper_shade", _ROW_RADIUS, alpha=0.75 if winner else 0.6)
        person, row = row.cut_left(grown(canvas, _NAME_COLUMN))
        total, row = row.cut_right(_NUMBER_COLUMN)
        score, cards = row.cut_right(_NUMBER_COLUMN)
        counted = self._hands[seat][: self._tally[: self._counted].count(seat)]
        _draw_person(canvas, person, self._terms.seats[seat], winner)
        self._draw_cards(canvas, cards, seat, counted)
        penalty = sum(map(self._client.stage.presenter.penalty, counted))
        write(canvas, str(penalty), score, Style(Type.LARGE, "ink", "title"))
        results = self._view.results[:-1] if self.counting else self._view.results
        total = total.middle(*_TOTAL)
        canvas.plate(total, "red" if winner else "ink")
        write(canvas, str(self._view.rules.totals(results)[seat]), total, Style(Type.LARGE, "paper", "title"))

    def _draw_cards(self, canvas: Canvas, room: Box, seat: int, counted: Sequence[Card]) -> None:
        if not self._hands[seat]:
            place = self._result.places[seat]
            words = _("Out!") if place == 1 else _("Place {place}").format(place=place)
            write(canvas, words, room, Style(Type.LARGE, "ink", "title", 0))
            return
        width = round(room.h * _CARD_SHARE)
        step = min(width + _CARD_GAP, (room.w - width) / max(1, len(self._hands[seat]) - 1))
        for index, card in enumerate(counted):
            newest = self.counting and index == len(counted) - 1 and self._tally[self._counted - 1] == seat
            at = room.x + width / 2 + index * step, room.centre[1] - newest * width * ASPECT * _COUNTED_RISE
            canvas.put(self._client.stage.painter.art(canvas, card, width, compact=True), at)

    def _buttons(self, form: Form, row: Box) -> None:
        record = self._record
        leave, review, *more, onward = row.columns(3 + self._over)
        label = _("Title screen") if self._over else _("Save and leave")
        form.button("leave", leave, label, self._navigator.to_title)
        form.button("review", review, _("Review"), partial(self._navigator.review, record), icon="chart")
        main = partial(form.button, kind=Kind.PRIMARY, default=True)
        if self._over:
            again = partial(self._play_again, record)
            form.button("same-deal", more[0], _("Same deal again"), partial(again, same_deal=True))
            main("rematch", onward, _("Rematch"), partial(again, same_deal=False))
        else:
            main("next-round", onward, _("Next round"), self._next_round)

    def _play_again(self, record: Record, same_deal: bool) -> None:
        self._navigator.start_match(rematch(record, same_deal))

    def _next_round(self) -> None:
        self._client.send(NextRound())
        self._navigator.pop()


def _draw_person(canvas: Canvas, box: Box, seat: Seat, winner: bool) -> None:
    face, name = box.cut_left(box.h + GAP)
    canvas.portrait(seat.portrait, face.centre, box.h - _FACE_MARGIN, "happy" if winner else "worried")
    if winner:
        crown, name = name.cut_left(_CROWN_COLUMN)
        canvas.icon("crown", crown.at(0.4, 0.5), _CROWN)
    write(canvas, seat.name, name, Style(Type.HEADING, "ink", "title", 0, elide=True))
