import pygame
import pytest

from game.rules.vri.faces import Face
from game.ui.art.values import fitted, value
from tests.ui.art.test_packs import INKS, contrast

AWKWARD = [
    "7",
    "0.(142857)",
    "123456.789012",
    "1234 567/890 ‰",
    "123456/654321",
    "pie 0/4",
    "pie 1/1",
    "pie 1/2",
    "pie 7/5",
    "pie 1 1/2",
    "pie 0.5",
    "bar 30/31",
    "bar 1/1000 %",
]


def drawn(pack, text, mark="."):
    return value(pack, Face.parse(text), 100, "ink", mark)


def blots(picture):
    return pygame.mask.from_surface(picture).get_bounding_rects()


@pytest.mark.parametrize("text", AWKWARD)
def test_any_face_is_cut_tight_and_can_be_fitted(pack, text):
    picture = drawn(pack, text)
    assert picture.get_bounding_rect().size == picture.size
    small = fitted(pack, Face.parse(text), (29, 28), 20, "ink", ",")
    assert pygame.Rect(0, 0, 29, 28).contains(small.get_rect())
    assert small.get_bounding_rect().width


def test_a_fraction_is_stacked(pack):
    top, rule, bottom = sorted(blots(drawn(pack, "3/4")), key=lambda blot: blot.top)
    assert top.bottom < rule.top < rule.bottom < bottom.top
    assert rule.width > top.width


def test_the_bar_covers_the_recurring_digits_only(pack):
    parts = sorted(blots(drawn(pack, "0.1(6)")), key=lambda blot: blot.top)
    bar, (*_, one, six) = parts[0], sorted(parts[1:], key=lambda blot: blot.left)
    assert bar.bottom < six.top
    assert one.right <= bar.left < six.centerx < bar.right


def test_the_decimal_mark_is_the_one_given(pack):
    assert drawn(pack, "0.5", ",").height > drawn(pack, "0.5", ".").height


def test_per_mille_is_plainly_wider_than_per_cent(pack):
    assert drawn(pack, "5 ‰").width > drawn(pack, "5 %").width + 20


@pytest.mark.parametrize("picture", ["pie", "bar"])
@pytest.mark.parametrize(("shaded", "parts"), [(0, 3), (1, 2), (3, 8), (5, 12)])
def test_each_part_can_be_counted(pack, picture, shaded, parts):
    large = value(pack, Face.parse(f"{picture} {shaded}/{parts}"), 200, "ink", ".")

    def count(role):
        patches = pygame.mask.from_threshold(large, pack.colour(role), (3, 3, 3, 255))
        return len(patches.connected_components(200))

    assert (count("shaded"), count("paper")) == (shaded, parts - shaded)


@pytest.mark.parametrize("text", ["pie 1/4", "bar 7/10"])
def test_a_picture_is_the_same_on_every_suit_and_in_light_text(pack, text):
    pictures = (value(pack, Face.parse(text), 40, role, ".") for role in (*INKS, "ink", "chalk", "gold"))
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == 1


@pytest.mark.parametrize("beside", ["paper", "ink"])
def test_shading_stands_out_from_the_blank_parts_and_from_the_lines(pack, beside):
    assert contrast(pack.colour("shaded"), pack.colour(beside)) >= 3


def test_a_picture_that_cannot_be_drawn_is_written(pack):
    assert drawn(pack, "pie 7/5").size == drawn(pack, "7/5").size
