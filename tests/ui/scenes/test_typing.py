import random

import pygame
import pytest

from game.ui.input.actions import Action
from game.ui.rehearsal.monkey import Monkey
from game.ui.rehearsal.screens.house import show, visit
from game.ui.scenes.players.editor import ProfileEditor
from game.ui.scenes.typing import TypingScene


def ask(driver, text="", limit=24, digits=False):
    answers = []
    visit(driver, lambda: driver.app.navigator.ask_text("Name", text, limit, answers.append, digits))
    return answers


def enter(driver):
    driver.key("return", True)
    driver.key("return", False)


@pytest.mark.parametrize("name", ["Bjørn", "Zoë", "<b>Bob", "Mum & Pam {0}"])
def test_a_name_is_typed_at_once_and_fires_no_shortcut(driver, name):
    answers, settings = ask(driver), driver.app.settings
    driver.type(name)
    assert driver.app.form.gui.typing.get_text() == name
    enter(driver)
    assert answers == [name]
    assert driver.app.settings == settings


def test_clicks_alone_type(driver):
    answers = ask(driver)
    for key in ("key.<", "key.b", "key.>", "shift", "key.ø", "key.x", "erase", "space", "key.ß", "done"):
        driver.click(key)
    assert answers == ["<b>Ø ß"]


def test_a_pad_alone_types(driver):
    driver.press(Action.DOWN, pad=0)
    answers = ask(driver)
    for letter in "zoëx":
        driver.choose(f"key.{letter}", pad=0)
    driver.press(Action.DRAW, pad=0)
    driver.press(Action.MENU, pad=0)
    assert answers == ["Zoë"]


def test_the_keyboard_carries_on_after_a_click(driver):
    answers = ask(driver, "Bj")
    driver.click("key.ø")
    driver.type("rm")
    driver.key("backspace", True)
    driver.key("backspace", False)
    driver.type("n")
    driver.click("key.e")
    enter(driver)
    assert answers == ["Bjørne"]
    assert not driver.app.settings.muted


@pytest.mark.parametrize("mod", [pygame.KMOD_MODE, pygame.KMOD_LCTRL | pygame.KMOD_RALT])
def test_altgr_letters_are_letters(driver, mod):
    answers = ask(driver, "Z")
    for key, letter in (("a", "ą"), ("x", "ź"), ("c", "ć"), ("v", "@")):
        driver.post(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=mod, unicode=letter, scancode=0)
        driver.post(pygame.TEXTINPUT, text=letter)
        driver.key(key, False)
    enter(driver)
    assert answers == ["Ząźć@"]


def test_digits_mode_takes_digits_up_to_the_limit(driver):
    answers = ask(driver, limit=4, digits=True)
    driver.type("1x-9²605")
    driver.click("key.7")
    driver.click("done")
    assert answers == ["1960"]


def test_a_blank_name_is_not_taken_and_escape_cancels(driver):
    answers = ask(driver)
    driver.type("  ")
    enter(driver)
    driver.scene(TypingScene)
    driver.press(Action.BACK)
    assert not answers
    assert len(driver.app.stack.scenes) == 1
    assert pygame.key.get_repeat()[0] == 0


@pytest.mark.parametrize("opener", ["", " "])
def test_no_letter_is_lost_when_all_come_in_one_frame(driver, opener):
    """Typing a letter opens the field, and so does the space bar on its button."""
    saved = []
    show(driver, ProfileEditor(driver.app.navigator, driver.app.home.profiles, None, saved.append))
    for letter in f"{opener}Kari\r":
        key = {"key": ord(letter.lower()), "mod": 0, "unicode": letter, "scancode": 0}
        driver.post(pygame.KEYDOWN, **key)
        if letter.isprintable():
            driver.post(pygame.TEXTINPUT, text=letter)
        driver.post(pygame.KEYUP, **key)
    driver.step()
    driver.click("save")
    assert [profile.name for profile in saved] == ["Kari"]


@pytest.mark.parametrize(("digits", "answer"), [(False, "李 12"), (True, "123")])
def test_text_without_a_key_is_kept_while_the_dialog_is_still_being_printed(driver, digits, answer):
    """An input method or a touch keyboard sends such text."""
    answers = []
    driver.app.navigator.ask_text("Name", "", 4, answers.append, digits)
    driver.app.stack.top.update(0)
    driver.post(pygame.TEXTINPUT, text="李\t123")
    driver.step()
    enter(driver)
    assert answers == [answer]


def test_a_selection_does_not_outlive_its_text(driver):
    answers = ask(driver, "Kari")
    entry = driver.app.form.gui.typing
    entry.select_range = [0, 3]
    entry.set_text("Karin")
    driver.key("backspace", True)
    driver.key("backspace", False)
    enter(driver)
    assert answers == ["Kari"]


def test_selecting_and_editing_at_random_keeps_the_line_and_the_text_alike(driver):
    chance, monkey = random.Random(1), Monkey(driver, 1)
    keys = [
        pygame.key.key_code(name)
        for name in ("left", "right", "home", "end", "backspace", "delete", "a", "x")
    ]
    for _ in range(10):
        ask(driver, "Grandma Hildegard")
        scene = driver.app.stack.top
        for _ in range(60):
            if chance.random() < 0.25:
                chance.choice((monkey._click, monkey._drag, monkey._type))()
            else:
                mod = chance.choice((0, pygame.KMOD_SHIFT, pygame.KMOD_SHIFT, pygame.KMOD_CTRL))
                driver.post(pygame.KEYDOWN, key=chance.choice(keys), mod=mod, unicode="", scancode=0)
            if chance.random() < 0.4:
                driver.step()
                if driver.app.stack.top is not scene:
                    break
                entry = driver.app.form.gui.typing
                assert entry is None or entry.get_text() == scene.text
        driver.step()
        if driver.app.stack.top is scene:
            driver.app.stack.pop()
