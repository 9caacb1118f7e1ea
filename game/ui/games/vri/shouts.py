"""The buttons for "one card left". They look the same whether or not the call has been forgotten."""

from functools import partial

from game.match.moments import last_down_to_one
from game.play.requests import Call, Catch
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.games.vri.moments import answer_missed_catch
from game.ui.input.actions import Action
from game.ui.input.focus import Control
from game.ui.input.form import Form, Kind
from game.ui.language import _, current_language
from game.ui.table.buttons import slot
from game.ui.table.client import TableClient
from game.words.vri.cries import missed_catch

#: As a share of a plate's height.
_BADGE = 0.56


def compose(canvas: Canvas, form: Form, client: TableClient) -> None:
    update, right = client.latest, client.stage.layout.right
    _compose_calls(canvas, form, client, slot(right, 1))
    catchers, box = update.offers.catchers, slot(right, 2)
    if len(catchers) == 1:
        catch = partial(_catch, client, catchers[0])
        form.button("catch", box, _("Catch!"), catch, kind=Kind.DANGER, shortcut=Action.CATCH)
    elif catchers:
        _compose_on_plates(canvas, form, client, box)


def _compose_calls(canvas: Canvas, form: Form, client: TableClient, room: Box) -> None:
    """A button for each who may call. The key is for whoever holds the screen, or else has just played."""
    update, near = client.latest, client.stage.near
    callers: tuple[int | None, ...] = update.offers.callers or (None,)
    keyed = near if client.secret and near is not None and near in callers else callers[0]
    for seat, box in zip(callers, room.columns(len(callers), GAP_XS), strict=True):
        ahead = update.called_ahead and seat == client.view.turn
        name = client.stage.voice.name(seat) if seat is not None and len(client.people) > 1 else ""
        face = form.button(
            "call" if seat == keyed else "call.other",
            box,
            "" if name else _("One left!"),
            partial(_call, client, seat, seat == keyed),
            kind=Kind.PRIMARY if client.reminds_of_call or ahead else Kind.PLAIN,
            icon="check" if ahead and not name else "",
            enabled=seat is not None,
            shortcut=Action.CALL if seat == keyed else None,
            says=_("{name} calls “One left!”").format(name=name) if name else "",
        )
        if name:
            words, whose = face.inset(GAP_XS * 2, GAP_XS * 2).rows(2, 0)
            canvas.text(_("One left!"), words, Style(Type.SMALL, "ink", "bold"))
            canvas.text(name, whose, Style(Type.FINE, "ink", "bold", elide=True))


def _compose_on_plates(canvas: Canvas, form: Form, client: TableClient, sign: Box) -> None:
    """Each person catches on their own plate, or with their own pad. The key is anyone's."""
    catchers = client.latest.offers.catchers
    words = _("To catch, press your own plate")
    canvas.plate(sign, "night", TARGET / 4, alpha=0.75)
    canvas.text(words, sign.inset(TARGET / 4, GAP_XS), Style(Type.SMALL, "chalk", "bold"))

    def by_key() -> None:
        _catch(client, client.presser if client.presser in catchers else None)

    form.spot(Control("catch", sign, by_key, shortcut=Action.CATCH, focusable=False, label=_("Catch!")), None)
    form.prompt(Action.CATCH, (sign.right - TARGET / 4, sign.y))
    for seat in range(len(client.seats)):
        label = _("{name} catches").format(name=client.stage.voice.name(seat))
        for name, plate in _plates(client, seat).items():
            box = Box.around(plate.centre, plate.w, max(plate.h, TARGET))
            if seat in catchers:
                catch = partial(_catch, client, seat)
                form.spot(Control(name, box, catch, clickable=True, label=label), box.h / 2)
                _draw_badge(canvas, plate, form.is_lit(name))
            else:
                explain = partial(_explain_plate, client, seat)
                form.spot(Control(name, box, explain, focusable=False, clickable=True, label=words), None)


def _plates(client: TableClient, seat: int) -> dict[str, Box]:
    """By the name of its control. Whoever has their hand at the bottom has a plate there too."""
    plate = client.stage.plate_of(seat)
    plates = {f"catch.{seat}": plate} if plate else {}
    if seat == client.stage.near and plate != client.stage.layout.own_plate:
        plates["catch.near"] = client.stage.layout.own_plate
    return plates


def _draw_badge(canvas: Canvas, plate: Box, lit: bool) -> None:
    badge = Box.around((plate.x + plate.h * 0.26, plate.y + plate.h * 0.82), *[plate.h * _BADGE] * 2)
    canvas.plate(badge, "gold" if lit else "paper")
    canvas.plate(badge.inset(GAP_XS), "red_field")
    canvas.icon("catch", badge.centre, badge.w * 0.65, "paper")


def _explain_plate(client: TableClient, seat: int) -> None:
    client.stage.reactions.add(seat, "worried", _("Press your own plate!"))


def _call(client: TableClient, seat: int | None, anyones: bool) -> None:
    if anyones and client.presser in client.latest.offers.callers:
        seat = client.presser
    if seat is not None and not client.send(Call(seat)):
        client.complaint = ""  # A call too many does no harm.


def _catch(client: TableClient, catcher: int | None) -> None:
    view, stage = client.view, client.stage
    if not client.send(Catch(catcher)) and (seat := last_down_to_one(view)) is not None:
        client.complaint = ""  # It is part of the game, and no mistake.
        cry = missed_catch(current_language(), stage.voice, view, stage.effects.variant(missed_catch))
        answer_missed_catch(stage, seat, cry)
