import re

import pygame
import pytest

from game.ui.art import icons, paper, tables, vri_faces, wheel


def near(colour, other, tolerance=24):
    return all(abs(a - b) <= tolerance for a, b in zip(colour, other, strict=True))


@pytest.mark.parametrize("size", [(1024, 600), (1401, 601), (600, 800)])
def test_a_table_is_opaque_and_brightest_under_the_lamp(pack, size):
    for design in pack.tables["cloths"]:
        table = tables.table(pack, design, size)
        assert table.size == size
        assert pygame.mask.from_surface(table, 254).count() == size[0] * size[1]
        patch = pygame.Rect(0, 0, 130, 130)
        corner = pygame.transform.average_color(table, patch)
        middle = pygame.transform.average_color(table, patch.move_to(center=table.get_rect().center))
        assert sum(middle[:3]) > 1.3 * sum(corner[:3])


@pytest.mark.parametrize("count", range(2, 9))
def test_the_wheel_runs_clockwise_from_the_top_with_a_peg_on_every_boundary(pack, count):
    suits = list(vri_faces.SUITS)[:count]
    disc = wheel.disc(pack, suits, 400)
    assert disc.size == (400, 400)

    def at(share, turn):
        return disc.get_at(
            pygame.Vector2(0, -200 * share).rotate(360 * turn / count) + disc.get_rect().center
        )

    for n, suit in enumerate(suits):
        assert near(at(0.78, n + 0.38), pack.colour(f"{vri_faces.ink_role(suit)}_field"), 60), suit
        assert near(at(0.93, n + 0.5), pack.colour("paper"))
        assert not near(at(0.93, n), pack.colour("paper"))


def test_the_flapper_hangs_from_its_pivot(pack):
    flapper = wheel.flapper(pack, 80)
    assert flapper.height == 80
    assert all(flapper.get_at((flapper.width // 2, y)).a > 250 for y in (10, 74))
    assert flapper.get_at((flapper.width // 4, 74)).a == 0


@pytest.mark.parametrize(("size", "unit"), [((300, 200), 0.8), ((1201, 683), 3), ((200, 45), 1)])
def test_a_panel_is_plain_paper_within_its_border(pack, size, unit):
    panel = paper.panel(pack, size, unit)
    assert panel.size == size
    assert panel.get_at((0, 0)).a == 0
    # The corner ornaments reach a little further in than the rules along the sides.
    for margins in ((14, 22), (22, 14)):
        inside = panel.subsurface(panel.get_rect().inflate([-2 * margin * unit for margin in margins]))
        plain = pygame.mask.from_threshold(inside, pack.colour("paper"), (24, 24, 24, 255))
        assert plain.count() == inside.width * inside.height


def test_the_stripe_has_the_four_inks(pack):
    stripe = paper.stripe(pack, (101, 6))
    for x, ink in ((0, "red"), (40, "yellow"), (60, "green"), (100, "blue")):
        assert near(stripe.get_at((x, 3)), pack.colour(f"{ink}_field"), 60)


def test_every_icon_is_drawn_in_one_colour_and_like_no_other(pack):
    names = re.findall(r'id="([^"]+)"', pack.file("icons.svg").read_text(encoding="utf-8"))
    drawn = [icons.icon(pack, name, 24, "red") for name in names]
    assert len({pygame.image.tobytes(icon, "RGBA") for icon in drawn}) == len(names) >= 34
    for icon in drawn:
        solid = [colour for x in range(24) for y in range(24) if (colour := icon.get_at((x, y))).a == 255]
        assert solid
        assert all(near(colour, pack.colour("red"), 4) for colour in solid)
