"""What must hold on every screen, in every language and pack."""

from itertools import combinations

import pytest
from fontTools.ttLib import TTFont

from game.ui.art.pack import load_pack
from game.ui.input.actions import DIRECTIONS, Action
from game.ui.input.focus import Focus
from game.ui.language import current_language
from game.ui.rehearsal.screens import all_screens, front, house, maths, review
from game.words.aloud import aloud
from game.words.language import LANGUAGES
from game.words.text import plain
from tests.ui.scene_screens import SCENE_AT

LEAST_TARGET_PIXELS = 44
#: A projector and a very wide screen, on which the menus are tried as well.
SHAPES = ((1024, 768), (1400, 600))
MENUS = {*front.SCREENS, *house.SCREENS, *maths.SCREENS, *review.SCREENS} - {
    "title-attract",
    "review-analysing",
}
FONT_FILES = [load_pack("retro").font_file(role) for role in ("title", "text", "bold")]
GLYPHS = set.intersection(*({chr(code) for code in TTFont(file).getBestCmap()} for file in FONT_FILES)) | {
    "\n"
}


def unreachable(controls):
    wanted = {name for name, control in controls.items() if control.enabled and control.focusable}
    probe = Focus()
    probe.controls = controls
    found = sorted(wanted)[:1]
    for name in found:
        for action in DIRECTIONS:
            probe.name = name
            if not (probe.control.adjust and action in (Action.LEFT, Action.RIGHT)):
                probe.move(action)
            if probe.name not in found:
                found.append(probe.name)
    return wanted - set(found)


def assert_fills_other_windows_with_nothing_cut_or_covered(driver):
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


def assert_announces_itself(driver):
    said = []
    driver.app.speaker.transcribe = said.append
    if driver.app.stack.top.speaks_for_itself:
        driver.until(lambda: len(said) > 1, seconds=1)
        return
    driver.until(lambda: any("F1" in line for line in said), seconds=1)
    controls, focused = driver.controls.values(), driver.app.stack.top.focus.control
    assert len(said) > 1 and any(map(str.isalpha, said[0]))
    if any(control.enabled and control.focusable for control in controls):
        label = aloud(plain(focused.label, current_language()), current_language())
        assert any(line.startswith(label) for line in said)


@pytest.mark.parametrize("screen", all_screens())
def test_screen_is_complete_and_can_be_worked(driver, screen):
    all_screens()[screen](driver)
    if screen in SCENE_AT:
        assert type(driver.app.stack.top).__name__ == SCENE_AT[screen]
    driver.wait(0.4)
    app = driver.app
    assert not unreachable(driver.controls)
    for name, control in driver.controls.items():
        if not name.startswith("card."):
            assert app.canvas.rect(app.canvas.box).contains(app.canvas.rect(control.box)), name
            assert min(app.canvas.size(control.box)) >= LEAST_TARGET_PIXELS, name
    for language in LANGUAGES:
        # Nynorsk is nearly as long as bokmål, so the tighter pack will do.
        for pack in ("large-print",) if language == "nn" else ("retro", "large-print"):
            app.preferences.change(language=language, pack=pack)
            driver.step()
            assert not app.canvas.clipped, (language, pack)
            pieces = [
                piece for text in app.canvas.texts for piece in ([text] if isinstance(text, str) else text)
            ]
            letters = {letter for piece in pieces if isinstance(piece, str) for letter in piece}
            for name, control in driver.controls.items():
                assert any(map(str.isalnum, plain(control.label, current_language()))), (name, language)
            assert letters and not letters - GLYPHS, language
    if screen in MENUS:
        assert_fills_other_windows_with_nothing_cut_or_covered(driver)
    assert_announces_itself(driver)
