"""The buttons in the corners beside the hand."""

from collections.abc import Callable
from functools import partial

from game.rules.game import DRAW
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.scale import GAP, GAP_S, GAP_XS
from game.ui.input.actions import Action
from game.ui.input.focus import Control
from game.ui.input.form import Form, Kind
from game.ui.language import _, ngettext
from game.ui.table.arrangement import SortKey
from game.ui.table.layout import Layout
from game.ui.table.picker import Picker
from game.words.text import Text

TURN = "turn"
DRAW_OUT = "draw-out"
ARRANGED = "arranged"
SORT = "sort"

_STEP = TARGET + GAP - 2
_CORNER_SLOTS = 3
_BOTTOM_MARGIN = GAP_S
#: The player's own plate is higher than a button, so those above it move up.
_PLATE_EXCESS = 6
#: The key caps of the small buttons stand up above them.
_CAP_ROOM = 12
_DRAW_OUT_SHARE = 0.53


def slot(corner: Box, level: int) -> Box:
    """The places for buttons in a corner, counted from the bottom."""
    return corner.cut_bottom(TARGET)[0].moved(0, -level * _STEP - _BOTTOM_MARGIN)


def _tool_slots(layout: Layout) -> list[Box]:
    """Three small buttons above the player's own plate."""
    return slot(layout.left, 1).moved(0, -_PLATE_EXCESS).columns(3)


def wide_tool_slot(layout: Layout) -> Box:
    """Above the three small buttons."""
    return slot(layout.left, 2).moved(0, -_PLATE_EXCESS - _CAP_ROOM)


def hint_button(form: Form, picker: Picker, ask: Callable[[], None]) -> None:
    client = picker.client
    if picker.active and client.latest.offers.hints:
        box = _tool_slots(picker.stage.layout)[-1]
        form.button(
            "hint", box, "", ask, says=_("Hint"), icon="hint", enabled=client.may_lay, shortcut=Action.HINT
        )


def compose(form: Form, picker: Picker) -> None:
    client, layout = picker.client, picker.stage.layout
    if not client.people or picker.stage.dealing:
        return
    undo, arrange, _hint = _tool_slots(layout)
    form.button(
        "undo",
        undo,
        "",
        client.undo,
        says=_("Undo"),
        icon="undo",
        enabled=client.latest.offers.undo,
        shortcut=Action.UNDO,
    )
    if not picker.active:
        return
    toggle = partial(_toggle_arranging, picker)
    kind = Kind.PRIMARY if picker.arranging else Kind.PLAIN
    form.button(
        "arrange",
        arrange,
        "",
        toggle,
        kind=kind,
        says=_("Arrange cards"),
        icon="sort",
        shortcut=Action.ARRANGE,
    )
    if client.secret:
        hide = wide_tool_slot(layout)
        form.button("hide", hide, _("Hide cards"), client.hide, icon="eye", shortcut=Action.REVEAL)
    if picker.arranging:
        _arranging_buttons(form, picker)
    elif not picker.has_own_buttons:
        _turn_button(form, picker)


def _turn_button(form: Form, picker: Picker) -> None:
    client, stage = picker.client, picker.stage
    view = client.view
    move, label, shortcut, urged, draws_to_pass = stage.presenter.turn_button(view)
    box = slot(stage.layout.right, 0)
    has_laid = bool(view.history) and view.history[-1][0] == view.turn and not view.draws
    if client.drawing_out:
        form.button(TURN, box, _("Stop drawing"), client.stop_drawing)
        return
    if client.latest.forced and not has_laid and not stage.guided:
        form.button(TURN, box, _("Faster"), client.hurry, icon="last")
        return
    # With the hand face down, the runner is asked all the same.
    legal = client.may_lay and (move in view.legal or view.seat is None)
    legal &= move != DRAW or client.latest.offers.draws
    if draws_to_pass and client.latest.offers.draw_out:
        beside, box = box.cut_right(box.w * _DRAW_OUT_SHARE, GAP_XS)
        form.button(
            DRAW_OUT,
            beside,
            _("Draw\u00a0{count}, pass").format(count=draws_to_pass),
            client.draw_out,
            enabled=legal,
            shortcut=Action.END,
            says=_draw_out_words(draws_to_pass),
        )
    press = partial(client.attempt, [move])
    kind = Kind.PRIMARY if urged else Kind.PLAIN
    form.button(
        TURN,
        box,
        label,
        press,
        kind=kind,
        enabled=legal,
        shortcut=shortcut,
        default=urged and view.legal == (move,),
    )


def _draw_out_words(count: int) -> str:
    return ngettext(
        "Draw {count} card, whatever it is, and pass. Any press stops it.",
        "Draw {count} cards, whatever they are, and pass. Any press stops it.",
        count,
    ).format(count=count)


def explanation(form: Form) -> Text:
    """Of the button that is pointed at, if its face has no room for all that it does."""
    control = form.focus.controls.get(DRAW_OUT)
    return control.label if control and control.enabled and form.is_lit(DRAW_OUT) else ""


def explain_if_disabled(control: Control | None) -> None:
    """The form ignores a greyed turn button. Its move is tried all the same, to be told why not."""
    if control and control.name in (TURN, DRAW_OUT) and not control.enabled:
        control.press()


def _toggle_arranging(picker: Picker) -> None:
    arranging = picker.arranging
    picker.reset()
    picker.arranging = not arranging


def _arranging_buttons(form: Form, picker: Picker) -> None:
    stage = picker.stage
    assert stage.near is not None
    sortings = stage.presenter.sortings(stage.seats[stage.near].help)
    done, *places = (slot(stage.layout.right, level) for level in range(_CORNER_SLOTS))
    if len(sortings) > len(places):
        done, beside = done.cut_right(TARGET, GAP_S)
        places.append(beside)
        form.button(ARRANGED, done, "", picker.reset, kind=Kind.PRIMARY, says=_("Done"), icon="check")
    else:
        form.button(ARRANGED, done, _("Done"), picker.reset, kind=Kind.PRIMARY)
    for number, (place, (label, key)) in enumerate(zip(places, sortings.items(), strict=False), 1):
        form.button(f"{SORT}.{number}", place, label, partial(_sort, picker, key))


def _sort(picker: Picker, key: SortKey) -> None:
    assert picker.stage.near is not None
    picker.stage.arrangements[picker.stage.near].key = key
    picker.reorder()
