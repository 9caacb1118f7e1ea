from itertools import pairwise

import pygame
import pytest

from game.rules.elfer.cards import COLOURS, span
from game.ui.art import tables
from game.ui.art.pack import load_pack
from game.ui.drawing.box import Box
from game.ui.games.elfer.board import board_in
from game.ui.table.layout import lay_out
from game.ui.table.painter import Painter
from game.ui.table.sprites import Sprite
from tests.ui.art.test_packs import LEAST, contrast
from tests.ui.table.geometry import WINDOWS, inside, overlap

LAYOUTS = [(20, (11,)), (20, (10,)), (20, (1,)), (20, (20,)), (20, ()), (20, (1, 20)), (11, (1, 11))]
#: A small card's number keeps this share of its width clear on either side.
NUMBER_MARGIN = 0.1


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize(("highest", "roots"), LAYOUTS)
def test_every_card_lies_in_the_field_and_covers_no_number(window, highest, roots):
    field = lay_out(window, (1,)).field
    board = board_in(field, highest, roots)
    assert board.card_width >= 53
    for colour in COLOURS:
        row = [board.pose(card) for card in span(colour, 1, highest)]
        turned = [
            board.pose(card, face_up=False) for card in span(colour, 1, highest) if roots != (int(card[1:]),)
        ]
        for pose in row + turned:
            assert inside(pose.box, field.inset(-5))
            assert not overlap(pose.box, board.stock.box)
        assert all(one.box.right - other.box.x <= one.width * NUMBER_MARGIN for one, other in pairwise(row))


def test_choosing_a_centre_moves_neither_the_frame_nor_the_stock():
    before, after = (board_in(Box(0, 0, 1280, 400), 20, roots) for roots in ((), (7,)))
    assert (before.frame, before.stock) == (after.frame, after.stock)


def test_cards_lie_askew_and_on_the_one_that_they_were_laid_against():
    board = board_in(Box(0, 0, 1280, 400), 20, (11,))
    for end in (1, 20):
        centre, *side = map(board.pose, span("R", 11, end))
        assert all(pose.width < centre.width for pose in side)
        assert len({pose.angle for pose in side}) > 5
        assert all(under.layer < over.layer < 0 for under, over in pairwise([centre, *side]))


def test_a_finished_side_is_pushed_together_beside_its_centre():
    board = board_in(Box(0, 0, 1280, 400), 20, (11,))
    boxes = [board.pose(card, face_up=False).box for card in span("B", 12, 20)]
    assert all(board.pose("B11").box.right <= box.x < board.pose("B14").x for box in boxes)


@pytest.mark.parametrize("name", ["retro", "large-print"])
@pytest.mark.parametrize("ink", ["red", "yellow", "green", "blue"])
def test_the_numbers_at_the_ends_of_a_row_are_legible_on_every_cloth(driver, name, ink):
    pack, board = load_pack(name), board_in(lay_out(WINDOWS[0], (1,)).field, 20, (11,))
    for design in pack.tables["cloths"]:
        cloth = tables.table(pack, design, (1280, 720))
        for card in (f"{ink[0].upper()}{number}" for number in (1, 20)):
            ground = pygame.Color(pygame.transform.average_color(cloth, pygame.Rect(*board.pose(card).box)))
            assert contrast(pack.colour(f"{ink}_chalk"), ground) >= LEAST[name], (design, card)


def test_cards_that_are_turned_over_keep_the_colour_of_their_row(driver):
    canvas, board = driver.app.canvas, board_in(Box(0, 0, 1280, 400), 20, (11,))
    painter, sprites = Painter(None, "elfer"), [Sprite(f"{colour}5") for colour in COLOURS]
    for sprite in sprites:
        sprite.aim(board.pose(sprite.card, face_up=False))
    painter.prepare(canvas, sprites)
    pictures = [painter._drawn[sprite].picture.art for sprite in sprites]
    hues = [
        pygame.Color(pygame.transform.average_color(each, consider_alpha=True)).hsva[0] for each in pictures
    ]
    assert hues[0] < 30 < hues[1] < 60 < hues[2] < 170 < hues[3]
