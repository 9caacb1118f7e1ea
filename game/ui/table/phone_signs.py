"""What the table says to people with phones: whose turn it is, who is missing, and how to get back in."""

from collections.abc import Callable

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.focus import Control
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.phones.code import draw_code
from game.ui.table.client import TableClient
from game.ui.table.stage import INVITATION_WIDTH

_RIBBON = (620, 104)
_RIM = 4
#: As shares of the ribbon's height, and of a plate's.
_HEADLINE, _NOTE = 0.52, 0.34
_BADGE, _MISSING_BADGE = 0.32, 0.46
_INVITATION_HEIGHT = 300
_LINE = 26


def compose(canvas: Canvas, form: Form, client: TableClient, open_lobby: Callable[[], object]) -> None:
    stage, party = client.stage, client.phones.party
    if party is None:
        return
    missing = client.phones.missing
    for seat in client.phones.seats:
        if plate := stage.plate_of(seat):
            _draw_badge(canvas, plate, seat in missing)
    turn = stage.view.turn
    if turn is not None and stage.near is None and client.curtained is None and not stage.dealing:
        _draw_turn(canvas, client, turn, missing.get(turn, ""))
    if stage.invites:
        field = stage.layout.field
        box = Box(field.right + GAP, field.y, INVITATION_WIDTH, field.h).middle(h=_INVITATION_HEIGHT)
        _draw_invitation(canvas, box, party.url, str(party.address), party.room.door.code)
        form.spot(Control("phones", box, open_lobby, clickable=True, label=_("Phones")))


def _draw_badge(canvas: Canvas, plate: Box, missing: bool) -> None:
    size = plate.h * (_MISSING_BADGE if missing else _BADGE)
    badge = Box.around(plate.cut_left(plate.h)[0].at(0.8, 0.8), size, size)
    canvas.plate(badge, "paper")
    if missing:
        canvas.plate(badge.inset(GAP_XS), "red_field")
    canvas.icon("phone-away" if missing else "phone", badge.centre, size * 0.7, "paper" if missing else "ink")


def _draw_turn(canvas: Canvas, client: TableClient, turn: int, trouble: str) -> None:
    """In gold for a person, since a phone that has locked itself tells them nothing."""
    seat, ribbon = client.stage.seats[turn], client.stage.layout.hand.middle(*_RIBBON).inset(GAP_S, _RIM)
    if seat.is_human:
        canvas.plate(ribbon.inset(-_RIM), "paper", GAP_L + _RIM)
    canvas.plate(ribbon, "gold" if seat.is_human else "night", GAP_L, 1 if seat.is_human else 0.6)
    words = ribbon.inset(GAP, 0)
    if trouble:
        note, words = words.inset(0, _RIM).cut_bottom(ribbon.h * _NOTE)
        canvas.text(trouble, note, Style(Type.BODY, "ink", "bold"))
    style = Style(
        round(min(ribbon.h * _HEADLINE, words.h * 0.75)),
        "ink" if seat.is_human else "chalk",
        "title",
        elide=True,
    )
    canvas.text(_("{name}'s turn").format(name=seat.name), words, style)


def _draw_invitation(canvas: Canvas, box: Box, url: str, address: str, code: str) -> None:
    canvas.plate(box, "paper", GAP_L)
    canvas.plate(box.inset(GAP_S), "red", GAP_L - GAP_S, line=2)
    head, room = box.inset(GAP).cut_top(_LINE + GAP)
    canvas.text(_("Scan to join"), head, Style(Type.BODY, "red", "title"))
    square, room = room.cut_top(room.w)
    draw_code(canvas, square, url)
    line, letters = room.cut_top(_LINE - GAP_S)
    canvas.text(f"http://{address}", line, Style(Type.FINE, font="bold"))
    canvas.text(code, letters, Style(Type.LARGE, font="title"))
