import pytest

from game.look.svg import flatten
from game.ui.art.svg import rasterise

FILES = {"parts": '<svg><rect id="dot" width="1" height="1"/><rect id="other" width="9" height="9"/></svg>'}


def inked(body):
    picture = rasterise(flatten(f'<svg viewBox="0 0 4 4">{body}</svg>', FILES.__getitem__), (4, 4))
    return {(x, y) for x in range(4) for y in range(4) if picture.get_at((x, y)).a > 200}


def test_use_draws_one_part_of_another_file():
    assert inked('<use href="parts#dot" transform="translate(2 1)"/>') == {(2, 1)}


def test_repeats_nest():
    row = '<use href="parts#dot" data-repeat="2" data-step="translate(2 0)"/>'
    assert inked(f'<g data-repeat="2" data-step="translate(1 3)">{row}</g>') == {
        (0, 0),
        (2, 0),
        (1, 3),
        (3, 3),
    }


def test_a_missing_part_is_named():
    with pytest.raises(KeyError, match="parts#blot"):
        inked('<use href="parts#blot"/>')


@pytest.mark.parametrize("paint", ['fill="red"', 'fill="none" stroke="red" stroke-width=".3"'])
def test_a_flattened_circle_looks_like_the_renderers_own(paint):
    svg = f'<svg viewBox="0 0 4 4"><circle cx="2.1" cy="1.9" r="1.5" {paint} data-repeat="1"/></svg>'
    ours, own = (rasterise(text, (80, 80)) for text in (flatten(svg, FILES.__getitem__), svg))
    assert own.get_bounding_rect().w >= 60
    assert max(abs(ours.get_at((x, y)).a - own.get_at((x, y)).a) for x in range(80) for y in range(80)) < 16
