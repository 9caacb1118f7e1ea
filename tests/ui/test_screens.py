"""What must hold on every screen, in every language and pack."""

import pytest
from fontTools.ttLib import TTFont

from game.ui.art.pack import load_pack
from game.ui.input.actions import DIRECTIONS, Action
from game.ui.input.focus import Focus
from game.ui.language import current_language
from game.ui.rehearsal.screens import all_screens
from game.words.aloud import aloud
from game.words.language import LANGUAGES
from game.words.text import plain

LEAST_TARGET_PIXELS = 44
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
    assert_announces_itself(driver)
