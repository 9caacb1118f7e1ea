"""The code, the address, and the ways out for whoever cannot get in."""

from collections.abc import Callable

from game.rules.errors import BadInput
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form
from game.ui.language import _, complaint_sentence
from game.ui.menus.sheets import grown, write
from game.ui.notices import Banner
from game.ui.phones.code import draw_code
from game.web.party import Party

_LINE, _CODE_LINE = 32, 54


class Invitation:
    def __init__(self, party: Party, banner: Banner, toggle_remedies: Callable[[], object]) -> None:
        self._party, self._banner, self._toggle_remedies = party, banner, toggle_remedies
        self._hosts = party.hosts()

    def compose(self, canvas: Canvas, form: Form, room: Box, heading: str, shows_remedies: bool) -> None:
        party = self._party
        buttons, room = room.cut_bottom(TARGET, GAP_S)
        code, room = room.cut_bottom(grown(canvas, _CODE_LINE))
        address, room = room.cut_bottom(grown(canvas, _LINE), GAP_S)
        head, room = room.cut_top(grown(canvas, _LINE), GAP_S)
        write(canvas, heading, head, Style(Type.HEADING, "red", "title"))
        square = room.middle(room.h, room.w)
        canvas.plate(square, "red", GAP_L)
        draw_code(canvas, square.inset(GAP - 2), party.url)
        write(canvas, f"http://{party.address}", address, Style(Type.LARGE, font="bold"))
        letters = party.room.door.code
        spelt = _("Open {address} in a browser, and type the code {code}.")
        dot, colon = _("dot"), _("colon")
        where = str(party.address).replace(".", f" {dot} ").replace(":", f", {colon} ")
        canvas.read_as(address, spelt.format(address=where, code=", ".join(letters)), news=True)
        canvas.read_as(code)
        tiles = (
            code.cut_top(code.h - GAP)[0].middle(len(letters) * code.h * 0.86).columns(len(letters), GAP_S)
        )
        for letter, tile in zip(letters, tiles, strict=True):
            canvas.plate(tile, "ink", GAP)
            canvas.text(letter, tile, Style(round(tile.h * 0.66), "gold", "title"))
        remedies, *other = buttons.columns(1 + (len(self._hosts) > 1))
        words = _("Who has joined") if shows_remedies else _("No luck?")
        form.button("remedies", remedies, words, self._toggle_remedies, icon="" if other else "hint")
        for box in other:
            form.button("address", box, _("Another address"), self._next_address)

    def _next_address(self) -> None:
        """The network may have changed since the lobby opened."""
        hosts, host = self._party.hosts(), self._party.address.host
        try:
            if hosts:
                self._party.move(hosts[(hosts.index(host) + 1) % len(hosts) if host in hosts else 0])
        except BadInput as error:
            self._banner.say(complaint_sentence(error))
