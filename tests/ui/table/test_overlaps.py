"""What shows the keys and the focus covers nothing that has to be read."""

import pytest

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.input import form
from game.ui.input.actions import Device
from game.ui.rehearsal.screens.table import SCREENS
from game.ui.table.picker import locks, marks


def overhear(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(
        owner, name, lambda *args, **how: calls.append((args, result := real(*args, **how))) or result
    )
    return calls


@pytest.mark.parametrize("pack", ["retro", "large-print"])
def test_no_key_cap_covers_a_label_at_the_table(driver, monkeypatch, pack):
    SCREENS["draw-out"](driver)
    app = driver.app
    app.devices.last = Device.KEYBOARD
    app.preferences.change(language="de", pack=pack)
    caps, texts = overhear(monkeypatch, form, "draw_cap"), overhear(monkeypatch, Canvas, "text")
    driver.step()
    canvas, labels = app.canvas, [(args, box) for args, box in texts if len(args[1]) > 1]
    assert len(caps) > 3 and any("passe" in args[1] for args, _ in labels)
    for (_, text, room, style, *_rest), box in labels:
        inked = canvas.lettering(text, room, style).get_bounding_rect(64)
        ink = Box(*(length / canvas.scale for length in inked)).moved(box.x, box.y)
        assert not any(cap.overlaps(ink) for _, cap in caps), text


@pytest.mark.parametrize("screen", ["elfer-finished-side", "self-play"])
def test_the_focus_arrow_is_clear_of_padlocks_buttons_and_drawn_cards(driver, monkeypatch, screen):
    SCREENS[screen](driver)
    app, table = driver.app, driver.app.stack.top
    app.devices.last = Device.KEYBOARD
    arrows, tags = overhear(monkeypatch, marks, "draw_arrow"), overhear(monkeypatch, locks, "_making_way")
    for name in [name for name in driver.controls if name.startswith("card.")]:
        table.focus.name = name
        arrows.clear()
        tags.clear()
        app.stack.compose(app.canvas, app.form)
        buttons = [control.box for key, control in driver.controls.items() if not key.startswith("card.")]
        drawn = [pose.box for pose in table.picker.set_aside().values()]
        ((_, arrow), _), padlocks = arrows[0], [tag for _, tag in tags]
        assert padlocks and not any(map(arrow.box.inset(2).overlaps, drawn)), name
        assert not any(map(arrow.box.overlaps, padlocks + buttons)), name
