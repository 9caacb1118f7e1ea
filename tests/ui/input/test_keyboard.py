"""Other layouts, and the system's own shortcuts."""

import pygame
import pytest

from game.storage.settings import Settings
from game.ui.input.keyboard import by_place
from game.ui.rehearsal.screens.house import visit
from game.ui.rehearsal.screens.teams import start_quiz
from game.ui.scenes.players.editor import ProfileEditor


def strike(driver, letter, scancode=0, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.post(kind, key=ord(letter), mod=mod, unicode=letter, scancode=scancode)
    driver.step()


@pytest.mark.parametrize(
    ("typed", "place", "counts_as"),
    [
        ("р", pygame.KSCAN_H, "h"),
        ("ω", pygame.KSCAN_V, "v"),
        ("ש", pygame.KSCAN_A, "a"),
        ("б", pygame.KSCAN_COMMA, ","),
        ("é", pygame.KSCAN_2, "2"),
        # AZERTY, Dvorak and Norwegian go by what is printed on the key.
        ("a", pygame.KSCAN_Q, "a"),
        (",", pygame.KSCAN_W, ","),
        ("ø", pygame.KSCAN_SEMICOLON, "ø"),
    ],
)
def test_only_another_script_goes_by_the_keys_place(driver, typed, place, counts_as):
    event = by_place(pygame.Event(pygame.KEYDOWN, key=ord(typed), scancode=place, unicode=typed), Settings())
    assert (chr(event.key), event.unicode) == (counts_as, typed)


def test_a_cyrillic_layout_has_the_letter_keys_and_keeps_its_own_bindings(driver):
    strike(driver, "ь", pygame.KSCAN_M)
    assert driver.app.settings.muted
    driver.app.preferences.change(keys={"mute": "р"})
    strike(driver, "р", pygame.KSCAN_H)
    assert not driver.app.settings.muted


def test_a_quiz_takes_its_answers_on_a_cyrillic_layout_but_not_from_a_shortcut(driver):
    quiz = start_quiz(driver)
    strike(driver, "c", pygame.KSCAN_C, pygame.KMOD_LGUI)
    assert quiz.entered(0) == 0
    strike(driver, "ф", pygame.KSCAN_A)
    assert quiz.entered(0) == 1


def test_cmd_and_a_letter_neither_acts_nor_is_bound_nor_begins_a_name(driver):
    app = driver.app
    strike(driver, "m", mod=pygame.KMOD_LGUI)
    assert not app.settings.muted
    app.navigator.push(editor := ProfileEditor(app.navigator, app.home.profiles, None, print))
    strike(driver, "h", mod=pygame.KMOD_LGUI)
    assert app.stack.top is editor
    visit(driver, app.navigator.settings, "tab.keyboard", "bind.mute")
    strike(driver, "q", mod=pygame.KMOD_RGUI)
    assert not app.settings.keys
    strike(driver, "q")
    assert app.settings.keys == {"mute": "q"}
