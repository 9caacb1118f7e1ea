"""When play goes on for places, a person who is out may play a computer's cards to the end of the round."""

from functools import partial
from typing import cast

from game.play.requests import TakeOver
from game.rules.vri.state import VriView
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.games.vri.coach import sheet
from game.ui.input.actions import Action
from game.ui.input.form import Form
from game.ui.language import _, current_language
from game.ui.table.client import TableClient
from game.words.game_words import card_count

_PORTRAIT = 84
_CHOICE = (170, 176)


class Takeover:
    def __init__(self, client: TableClient) -> None:
        self._client = client
        #: The round, and those who were out, when the offer was last turned down.
        self._declined: tuple[int, list[int]] | None = None

    @property
    def _view(self) -> VriView:
        return cast(VriView, self._client.stage.view)

    def _offer(self) -> tuple[int, list[int]]:
        client = self._client
        return client.view.round_number, [seat for seat in self._view.out if seat in client.people]

    @property
    def seats(self) -> list[int]:
        """Those on offer."""
        client, offer = self._client, self._offer()
        # The table may lag behind the match, and has to show the going out first.
        shown = len(offer[1]) == sum(not client.view.counts[seat] for seat in client.people)
        return list(client.latest.offers.takeovers) if shown and offer != self._declined else []

    def decline(self) -> bool:
        offered = bool(self.seats)
        self._declined = self._offer() if offered else self._declined
        return offered

    def compose(self, canvas: Canvas, form: Form, box: Box) -> None:
        page = sheet.draw(canvas, box, "person", _("Out! Play on?"))
        watch, margin = page.margin.cut_bottom(TARGET, GAP_S)
        # No default: a press that was meant for the last card must not take a seat.
        form.button("watch", watch, _("Just watch"), self.decline, shortcut=Action.BACK)
        words = _("Whoever is out may take over a computer's cards until this round ends.")
        canvas.text(words, margin, page.words, down=0)
        offered = self.seats
        row = page.board.middle(len(offered) * _CHOICE[0], _CHOICE[1])
        for index, place in zip(offered, row.columns(len(offered)), strict=True):
            seat, count = self._client.seats[index], self._view.counts[index]
            held = card_count(current_language(), count)
            face = form.button(
                f"take.{index}",
                place,
                "",
                partial(self._client.send, TakeOver(index)),
                says=f"{seat.name}, {held}",
            )
            portrait, labels = face.inset(GAP_S, GAP).cut_top(_PORTRAIT, GAP)
            name, cards = labels.rows(2, gap=0)
            canvas.portrait(seat.portrait, portrait.centre, _PORTRAIT)
            canvas.text(seat.name, name, Style(Type.BODY, font="title", elide=True))
            canvas.text(held, cards, Style(Type.SMALL))
