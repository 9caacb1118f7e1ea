"""Who plays each seat of a running match, and with how much help."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.ai.cast import Character, character_at
from game.ai.catalogue import INSTANT_BOT
from game.match.rating import ladder
from game.match.seats import HUMAN, Seat, Sitting
from game.play.messages import Stake
from game.play.requests import Reseat, Sit
from game.ui.cast import role_of
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.menus import exhibits
from game.ui.menus.baize import baize, label
from game.ui.menus.choices import Choice, choose_among
from game.ui.menus.gallery import as_choice
from game.ui.menus.phrases import aloud
from game.ui.menus.seating import choose_sitting, draw_rank, helps, levels
from game.ui.menus.sheets import NOTE, done_corner, full_page, grown, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.question import Question
from game.ui.table.client import TableClient

_MOST_IN_A_ROW = 4
_SITTING_WIDTH = 340
_MEANING_HEIGHT = 68
_NAME_HEIGHT = 42
_RANK_HEIGHT = 26
_NAME = Style(Type.HEADING, font="title", elide=True)


class SeatsScene(Scene):
    """A whole page, so that no hand shows while seats change hands."""

    def __init__(self, navigator: Navigator, client: TableClient) -> None:
        super().__init__()
        self._navigator = navigator
        self._client = client
        self._classroom = client.latest.terms.classroom
        #: Who had each seat before it changed hands here. No move is made meanwhile, so that can be undone.
        self._before: dict[int, Seat] = {}

    def compose(self, canvas: Canvas, form: Form) -> None:
        client, count = self._client, len(self._client.seats)
        foot, room = full_page(canvas, form, _("Seats and help"), self._navigator.pop).cut_bottom(
            TARGET, GAP_M
        )
        done_corner(canvas, form, self._navigator.pop)
        rows = room.rows(1 if count <= _MOST_IN_A_ROW else 2, GAP_M)
        tiles = [tile for row in rows for tile in row.columns(-(-count // len(rows)), GAP_M)]
        for index, tile in enumerate(tiles[:count]):
            self._seat(canvas, form, index, tile, explained=len(rows) == 1)
        stepper, note = foot.cut_left(_SITTING_WIDTH, GAP_L)
        sitting = choose_sitting(form, stepper, client.seats, client.latest.terms.sitting, self._sit)
        if client.latest.terms.stake in (Stake.RATED, Stake.HINTED):
            text = _("If you play on with other players in the seats, this match is rated as lost.")
            write(canvas, text, note, Style(Type.BODY, "red", "bold", 0))
        elif names := [seat.name for seat in self._before.values() if seat.earns and seat.profile]:
            text = _("Once the computer has moved for {names}, this match is left out of their statistics.")
            write(
                canvas,
                text.format(names=" & ".join(names)),
                note,
                Style(Type.BODY, "red", "bold", 0, elide=True),
            )
        else:
            write(canvas, sitting.meaning, note, NOTE._replace(size=Type.BODY))

    def _sit(self, sitting: Sitting) -> None:
        change = partial(self._client.send, Sit(sitting))
        if sitting is Sitting.OPEN and self._client.secret:
            text = _("Everyone will see every hand, also in this round.")
            self._navigator.push(
                Question(self._navigator, _("Open all hands?"), text, _("Open them"), change)
            )
        else:
            change()

    def _seat(self, canvas: Canvas, form: Form, index: int, tile: Box, explained: bool) -> None:
        client, name = self._client, f"level.{index}"
        seat = client.seats[index]
        meaning, tile = tile.cut_bottom(grown(canvas, _MEANING_HEIGHT) * explained)
        stepper, tile = tile.cut_bottom(TARGET, GAP)
        switch, picture = tile.cut_bottom(TARGET, GAP_S)
        canvas.read_as(picture, aloud(seat.name, role_of(seat)))
        _draw_place(canvas, picture, client.rules.name, seat)
        words = _("Let the computer play") if seat.is_human else _("Let a person play")
        icon = "computer" if seat.is_human else "person"
        form.button(
            f"switch.{index}",
            switch,
            words,
            partial(self._switch, index),
            icon=icon,
            says=aloud(seat.name, words),
        )
        if seat.is_human:
            choices = helps(self._classroom, client.rules.name)
            choice = choose_among(
                form,
                name,
                stepper,
                choices,
                seat.help,
                lambda to: self._change(index, help=to),
                says=seat.name,
            )
        elif (character := character_at(seat.control, seat.portrait)) and not seat.handed_over:
            choice = self._choose_character(form, name, stepper, index, character)
        else:
            choice = choose_among(
                form,
                name,
                stepper,
                levels(),
                seat.control,
                lambda to: self._change(index, control=to),
                says=seat.name,
            )
        if explained:
            canvas.read_as(meaning)
            write(canvas, choice.meaning, meaning.moved(0, GAP_S), NOTE._replace(align=0.5), down=0)

    def _choose_character(self, form: Form, name: str, box: Box, index: int, seated: Character) -> Choice:
        """Another one takes the seat. A stand-in for a person keeps their face, and has only a level."""
        game, taken = self._client.rules.name, {seat.portrait for seat in self._client.seats} - {seated.id}
        free = {each: as_choice(each, game) for each in ladder(game) if each.id not in taken}

        def seat(character: Character) -> None:
            self._change(index, name=character.name, control=character.bot, portrait=character.id)

        return choose_among(form, name, box, free, seated, seat, says=self._client.seats[index].name)

    def _switch(self, index: int) -> None:
        seat = self._client.seats[index]
        if before := self._before.pop(index, None):
            self._client.send(Reseat(index, before))
            return
        self._before[index] = seat
        other = seat.handed_to(seat.lent_by or INSTANT_BOT) if seat.is_human else replace(seat, control=HUMAN)
        self._client.send(Reseat(index, other))

    def _change(self, index: int, **changes: Any) -> None:
        self._client.send(Reseat(index, replace(self._client.seats[index], **changes)))


def _draw_place(canvas: Canvas, box: Box, game: str, seat: Seat) -> None:
    """The player at the table: over their name where there is height for it, and else beside it."""
    room, name_height = baize(canvas, box, game).inset(GAP, GAP_S), grown(canvas, _NAME_HEIGHT)
    words_height = name_height + _RANK_HEIGHT + GAP
    upright = room.h > 4 * name_height
    if upright:
        words, face = room.middle(h=room.w + words_height + GAP).cut_bottom(words_height + GAP)
        face = face.middle(face.h, face.w).inset(GAP_M)
    else:
        face, words = room.cut_left(min(room.h, room.w * 0.4), GAP)
        face = face.middle(h=face.w)
    canvas.portrait(seat.portrait, face.centre, face.w, "happy" if seat.is_human else "calm")
    if upright:
        exhibits.fan(canvas, [exhibits.Back(game)] * 3, face.at(0.78, 0.86), face.w * 0.22)
    name, rank = words.middle(h=words_height - GAP_S).cut_top(name_height, GAP_S)
    label(canvas, seat.name, name, _NAME)
    if seat.is_human:
        write(canvas, role_of(seat), rank, Style(Type.SMALL, "chalk", "bold"))
    else:
        sign, stars = rank.middle(6 * _RANK_HEIGHT).cut_left(_RANK_HEIGHT, GAP)
        canvas.icon("computer", sign.centre, _RANK_HEIGHT, "chalk")
        draw_rank(canvas, stars, seat.control, "gold")
