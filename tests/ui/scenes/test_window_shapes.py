"""The menus on a projector and on a very wide screen."""

from itertools import combinations

import pytest

from game.ui.rehearsal.screens import front, house, maths, review

SHAPES = ((1024, 768), (1400, 600))
MENUS = {
    name: way
    for screens in (front, house, maths, review)
    for name, way in screens.SCREENS.items()
    if name not in ("title-attract", "review-analysing")
}


@pytest.mark.parametrize("menu", MENUS)
def test_a_menu_fills_the_window_and_nothing_is_cut_or_covered(driver, menu):
    MENUS[menu](driver)
    app = driver.app
    app.preferences.change(language="de", pack="large-print")
    for size in SHAPES:
        app.window.native.size = size
        driver.wait(0.4)
        assert app.canvas.pixels == size
        assert not app.canvas.clipped, size
        window = app.canvas.rect(app.canvas.box)
        rects = {
            name: app.canvas.rect(control.box)
            for name, control in driver.controls.items()
            if control.focusable
        }
        assert all(window.contains(rect) for rect in rects.values()), size
        for one, other in combinations(rects, 2):
            assert not rects[one].inflate(-2, -2).colliderect(rects[other]), (size, one, other)
        if "back" in rects and not app.stack.top.overlay:
            assert max(rects["back"].topleft) < 0.05 * size[0], size
