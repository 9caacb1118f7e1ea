from collections import defaultdict

import pygame
import pytest

from game.ui.art import elfer_faces, tables, vri_faces
from game.ui.art.pack import load_pack

INKS = sorted({*map(elfer_faces.ink_role, "RYGB"), *map(vri_faces.ink_role, vri_faces.SUITS)})
LEAST = defaultdict(lambda: 4.5, {"large-print": 7})


def luminance(colour):
    channels = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalize())
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), channels, strict=False))


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def printed(pack, role):
    """The colour as the grain leaves it on average."""
    return pack.colour(role).lerp("black", pack.measure("grain") * 2 / 3)


def test_the_contrast_formula_matches_known_values():
    assert contrast(pygame.Color("black"), pygame.Color("white")) == pytest.approx(21)
    assert contrast(pygame.Color("#767676"), pygame.Color("white")) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("ink", INKS)
def test_every_ink_is_legible_on_paper_and_carries_text(pack, ink):
    pairs = [
        (ink, "paper"),
        (f"{ink}_figure", "paper"),
        (f"on_{ink}", f"{ink}_field"),
        (f"on_{ink}", f"{ink}_ray"),
    ]
    for text, ground in pairs:
        assert contrast(printed(pack, text), printed(pack, ground)) >= LEAST[pack.name], (text, ground)
    assert contrast(pack.colour(ink), pack.colour("paper_shade")) >= 4.5


@pytest.mark.parametrize(
    ("text", "ground"),
    [
        ("ink", "gold"),
        ("ink_soft", "paper"),
        ("ink_soft", "paper_shade"),
        ("chalk_soft", "night"),
        ("gold", "night"),
    ],
)
def test_plain_text_is_legible(pack, text, ground):
    assert contrast(pack.colour(text), pack.colour(ground)) >= LEAST[pack.name]


@pytest.mark.parametrize("size", [(1024, 600), (3840, 2160)])
def test_chalk_is_legible_on_the_brightest_pixel_of_every_table(pack, size):
    for design in pack.tables["cloths"]:
        under_the_lamp = pygame.Rect(0, 0, 500, 500).move_to(center=(size[0] // 2, size[1] * 0.44))
        lit = tables.table(pack, design, size).subsurface(under_the_lamp)
        channels = pygame.image.tobytes(lit, "RGB")
        colours = set(zip(channels[::3], channels[1::3], channels[2::3], strict=True))
        brightest = max(map(pygame.Color, colours), key=luminance)
        for role in ("chalk", "chalk_soft"):
            assert contrast(pack.colour(role), brightest) >= LEAST[pack.name], (design, role)


def test_a_role_that_names_another_follows_the_pack_that_changes_it():
    retro, large = load_pack("retro"), load_pack("large-print")
    assert large.colour("on_red") == large.colour("paper") != retro.colour("on_red")


def test_large_print_is_larger():
    retro, large = load_pack("retro"), load_pack("large-print")
    assert large.measure("text_scale") > retro.measure("text_scale")
    for box in retro.tables["boxes"]:
        assert large.box(box, (100, 144)).height > retro.box(box, (100, 144)).height, box


@pytest.mark.parametrize("role", ["text", "bold"])
def test_a_capital_o_with_a_stroke_has_ink_in_its_middle(pack, role):
    def strokes_across(letter):
        picture = pack.font(role, 60).render(letter, True, "black")
        y = picture.get_bounding_rect().centery
        return len("".join(" #"[picture.get_at((x, y)).a > 127] for x in range(picture.width)).split())

    assert (strokes_across("O"), strokes_across("Ø")) == (2, 3)
