"""Names in other scripts, from the field to the table."""

import json
from types import SimpleNamespace

import pygame
import pytest

from game.match.own_deck import own_card
from game.ui.art import values
from game.ui.drawing import text as setting
from game.ui.drawing.box import Box
from game.ui.drawing.text import Style
from game.ui.rehearsal.screens.house import show
from game.ui.scenes.classes.enrolment import EnrolmentScene
from tests.ui.scenes.test_typing import ask, enter
from tests.ui.table.stagehand import said

pytestmark = pytest.mark.usefixtures("installed_fonts")


def tap(driver, key, mod=0):
    driver.post(pygame.KEYDOWN, key=key, mod=mod, unicode="", scancode=0)
    driver.step()


def paste(driver, monkeypatch, text):
    monkeypatch.setattr(pygame, "scrap", SimpleNamespace(get_text=lambda: text))
    tap(driver, pygame.K_v, pygame.KMOD_LCTRL)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_names_of_one_length_look_different_and_stay_in_their_plates(driver):
    canvas, plate = driver.app.canvas, Box(0, 0, 120, 36)
    for font in ("text", "title"):
        style = Style(font=font, elide=True)
        names = ("Оля", "Юра", "Ζωή", "علي", "عمر", "שרה", "李小龙", "王小明")
        assert len({pixels(canvas.lettering(name, plate, style)) for name in names}) == len(names)
        assert canvas.text("عبد الرحمن بن محمد الكبير", plate, style).w <= plate.w + 1
    assert pixels(canvas.lettering("A\tB", plate, style)) == pixels(canvas.lettering("A B", plate, style))


def lines_of(driver, text, room):
    """Of the text in a box as wide as `room` is when it is set."""
    pack = driver.app.canvas.pack
    font = pack.font("text", 20)
    width = setting._advance(font, room)
    return [
        "".join(line)
        for line in setting._wrapped(font, setting._words(pack, text, Style(), 20, width), width)
    ]


def test_a_line_ends_inside_a_name_from_the_right_only_if_it_must(driver):
    assert lines_of(driver, "Ida, שרה לוי, Jo", "Ida, שרה ל") == ["Ida,", "שרה לוי,", "Jo"]
    assert lines_of(driver, "عبد الرحمن ح.\nОля Коваль", "عبد الرحمن")[:2] == ["عبد", "الرحمن ح."]


def test_the_dots_under_a_name_keep_clear_of_the_line_below(driver):
    size = 40
    for font in ("text", "bold", "title"):
        block = setting.set_text(driver.app.canvas.pack, "علي", Style(font=font), size, (200, 50)).surface
        line = block.get_rect().inflate(0, -2 * (size // 4))
        assert line.inflate(0, 2).contains(block.get_bounding_rect())


def test_a_label_keeps_the_dots_under_its_letters(driver):
    pack = driver.app.canvas.pack
    whole = pack.font("value", 80).render("ربعي", True, "black").get_bounding_rect()
    assert values.value(pack, own_card("S2", "1/4", "ربعي").face, 80, "ink", ".").size == whole.size


@pytest.mark.parametrize("name", ["Ali علي 2", "علی\u200cرضا", "李小龙"])
def test_a_name_is_kept_as_typed(driver, name):
    answers = ask(driver)
    driver.post(pygame.TEXTINPUT, text=name)
    driver.step()
    assert "no font" not in said(driver)
    enter(driver)
    assert answers == [name]


def test_letters_with_no_font_are_named_while_typing_and_kept(driver):
    answers = ask(driver)
    driver.post(pygame.TEXTINPUT, text="ሰ😀")
    driver.step(2)
    assert "no font for U+1230 (Ethiopic Syllable Sa), U+1F600 (Grinning Face)." in said(driver)
    enter(driver)
    assert answers == ["ሰ😀"]


@pytest.mark.parametrize(
    ("pasted", "digits", "kept"),
    [
        ("Kari\tNord\r\nmann\n", False, "Kari Nord mann"),
        ("\u202eО\0ля\u2028Ζωή", False, "Оля Ζωή"),
        ("x" * 30, False, "x" * 24),
        ("1960\r\n", True, "1960"),
    ],
)
def test_a_paste_comes_on_one_line(driver, monkeypatch, pasted, digits, kept):
    answers = ask(driver, digits=digits)
    paste(driver, monkeypatch, pasted)
    enter(driver)
    assert answers == [kept]


@pytest.mark.parametrize(
    ("mod", "kept"),
    [(pygame.KMOD_LCTRL, "Оля"), (pygame.KMOD_LCTRL | pygame.KMOD_RALT, "м"), (pygame.KMOD_NONE, "м")],
)
def test_a_shortcut_of_a_cyrillic_layout_types_no_letter_but_altgr_does(driver, monkeypatch, mod, kept):
    answers = ask(driver)
    monkeypatch.setattr(pygame, "scrap", SimpleNamespace(get_text=lambda: "Оля"))
    key = {"key": ord("м"), "mod": mod, "unicode": "м", "scancode": pygame.KSCAN_V}
    driver.post(pygame.KEYDOWN, **key)
    driver.post(pygame.TEXTINPUT, text="м")
    driver.post(pygame.KEYUP, **key)
    driver.post(pygame.TEXTINPUT, text="!")
    enter(driver)
    assert answers == [f"{kept}!"]


def test_the_caret_runs_leftwards_through_an_arabic_name(driver):
    ask(driver, "علي ")
    entry = driver.app.form.gui.typing
    carets = entry.carets(entry.text)
    assert carets == sorted(set(carets), reverse=True)
    tap(driver, pygame.K_RIGHT)
    assert entry.edit_position == 3
    x, scale = entry.rect.left + entry._room.left + carets[1], driver.app.canvas.scale
    driver.click((x / scale, entry.rect.centery / scale))
    driver.type("م")
    assert entry.get_text() == "عملي "


def test_what_an_input_method_composes_is_shown_but_not_taken(driver):
    ask(driver)
    entry = driver.app.form.gui.typing
    before = pixels(entry.picture())
    driver.post(pygame.TEXTEDITING, text="li", start=2, length=0)
    driver.step()
    assert pixels(entry.picture()) != before and not entry.get_text()
    driver.post(pygame.TEXTINPUT, text="李")
    driver.step()
    assert entry.get_text() == "李"


def test_a_class_list_says_what_it_cannot_draw_and_keeps_only_initials(driver):
    scene = EnrolmentScene(driver.app.navigator, (), print)
    show(driver, scene)
    scene.take("علي حسن\nعلي كريم\nОля Коваль\nน้ำ ใจดี\nعلی\u200cرضا")
    driver.step()
    assert scene.names == ["علي ح.", "علي ك.", "Оля", "น้ำ", "علی\u200cرضا"]
    assert "no font for U+0E19 (Thai Character No Nu)" in said(driver)


def test_a_record_opens_whatever_its_names_hold(driver, tmp_path):
    names = ["Оля\tЮ", "ሰ\u202e", "علي"]
    file = tmp_path / "names.json"
    file.write_text(json.dumps({"format": 1, "game": "elfer", "players": names, "rounds": []}))
    driver.app.navigator.open_file(file)
    driver.wait(0.5)
    assert "U+1230" in driver.app.banner.messages[0]
    assert [seat.name for seat in driver.app.stack.top.client.seats] == names
