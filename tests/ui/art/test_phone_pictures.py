import io
from xml.etree import ElementTree

import pygame
import pytest

from game.rules.errors import BadInput
from game.rules.vri.faces import Face
from game.ui.phone_pictures import paint
from game.web.pages.vri.inline import spelt

DECIMAL, PIE = spelt(Face.parse("0.1(6)")), spelt(Face.parse("pie 3/4"))


def test_each_part_of_a_name_changes_the_picture(pack):
    names = [
        *(f"elfer~R11~{rest}.jpg" for rest in ("11~full", "10~full", "11~compact")),
        *(f"vri~yH3~{suit}~{DECIMAL}~{mark}~full.jpg" for suit in ("H", "yH") for mark in ("point", "comma")),
        f"vri~yH3~H~{PIE}~point~full.jpg",
        f"diagram~{PIE}.png",
        "back~vri.jpg",
    ]
    pictures = {paint(f"{pack.name}~{name}")() for name in names}
    assert len(pictures) == len(names)
    assert all(pygame.image.load(io.BytesIO(picture)).width > 100 for picture in pictures)


def test_twenty_cards_leave_room_for_the_page_in_500_kB():
    cards = [f"{colour}{number}" for colour in "RYGB" for number in (3, 8, 11, 16, 20)]
    assert sum(len(paint(f"retro~elfer~{card}~11~full.jpg")()) for card in cards) < 310_000


@pytest.mark.parametrize("name", ["icon~undo", "portrait~otto~happy", "colour~Y", "suit~yC"])
def test_a_drawing_is_one_that_a_browser_takes(name):
    assert ElementTree.fromstring(paint(f"retro~{name}.svg")()).tag == "{http://www.w3.org/2000/svg}svg"


def test_the_theme_has_the_packs_inks_by_suit():
    assert b"--H_field:#ad0f0f;" in paint("large-print~theme.css")()


@pytest.mark.parametrize(
    "name",
    [
        *("", "retro.jpg", "nopack~theme.css", "retro~theme.exe", "retro~icon~nothing.svg"),
        *("retro~back~icon.jpg", "retro~elfer~R21~11~full.jpg", "retro~elfer~R1~x~full.jpg"),
        *("retro~portrait~otto~cross.svg", "retro~diagram~ff.png", "retro~diagram~3f.png"),
        f"retro~vri~H3~X~{DECIMAL}~point~full.jpg",
        f"retro~diagram~{'31' * 200}.png",
    ],
)
def test_any_other_name_is_refused(name):
    with pytest.raises(BadInput):
        paint(name)
