import pygame
import pytest

from game.rules.elfer.cards import COLOURS
from game.ui.art.pack import load_pack
from game.ui.drawing.box import Box
from game.ui.games.elfer.board import band_inks, board_in, tint
from game.ui.table.painter import Painter
from game.ui.table.sprites import Sprite
from tests.ui.art.test_packs import LEAST, contrast


@pytest.mark.parametrize("lightness", [40, 63, 150])
def test_a_tint_has_the_lightness_asked_for_and_keeps_its_own_ink(driver, lightness):
    inks = [tint(driver.app.canvas.pack, colour, lightness) for colour in COLOURS]
    assert [ink.grayscale().r for ink in inks] == pytest.approx([lightness] * 4, abs=2)
    assert len({ink.hex for ink in inks}) == 4


@pytest.mark.parametrize("name", ["retro", "large-print"])
@pytest.mark.parametrize("colour", COLOURS)
def test_the_numerals_of_every_band_are_legible(name, colour):
    assert contrast(*band_inks(load_pack(name), colour)) >= LEAST[name]


def test_cards_that_are_turned_over_keep_the_colour_of_their_row(driver):
    canvas, board = driver.app.canvas, board_in(Box(0, 0, 1280, 400), 20)
    painter, sprites = Painter(None, "elfer"), [Sprite(f"{colour}5") for colour in COLOURS]
    for sprite in sprites:
        sprite.aim(board.pose(sprite.card, face_up=False))
    painter.prepare(canvas, sprites)
    pictures = [painter._drawn[sprite].picture.art for sprite in sprites]
    hues = [
        pygame.Color(pygame.transform.average_color(each, consider_alpha=True)).hsva[0] for each in pictures
    ]
    assert hues[0] < 30 < hues[1] < 60 < hues[2] < 170 < hues[3]
