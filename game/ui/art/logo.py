"""The wordmark, set on its box lid, and the app's icon."""

import pygame

from game.ui.art.pack import Pack

# Every measure below is on the grid of brand/lid.svg.
_LID = pygame.Vector2(920, 400)
_SHADOW_DEPTH = 7
_KEYLINE = 2.5
_BOUNCE = 2.5
_TRACKING = 4


def logo(pack: Pack, width: int) -> pygame.Surface:
    unit = width / _LID.x
    lid = pygame.Surface((width, round(_LID.y * unit)), pygame.SRCALPHA)
    lid.blit(pack.picture("brand/lid", lid.size))
    for word, ink, size, centre in (
        ("Elevens", "red", 112, (458, 131)),
        ("&", "green", 92, (250, 244)),
        ("Eights", "blue", 106, (504, 238)),
    ):
        letters = _bouncing(pack.font("title", round(size * unit)), word, unit)
        _print(pack, lid, letters, ink, letters.get_rect(center=pygame.Vector2(centre) * unit), unit)
    games = pack.font("title", round(22 * unit)).render(
        "ELFER RAUS  •  VRI ÅTTER", True, pack.colour("paper")
    )
    lid.blit(games, games.get_rect(center=pygame.Vector2(460, 353) * unit))
    return lid


def app_icon(pack: Pack, pixels: int) -> pygame.Surface:
    return pack.picture("brand/icon", (pixels, pixels))


def _bouncing(font: pygame.Font, word: str, unit: float) -> pygame.Surface:
    """White letters that step up and down in turn, as sign painters set them."""
    glyphs = [font.render(letter, True, "white") for letter in word]
    drop, gap = round(2 * _BOUNCE * unit), round(_TRACKING * unit)
    size = sum(glyph.width + gap for glyph in glyphs) - gap, glyphs[0].height + drop
    letters = pygame.Surface(size, pygame.SRCALPHA)
    left = 0
    for index, glyph in enumerate(glyphs):
        letters.blit(glyph, (left, drop * (index % 2)))
        left += glyph.width + gap
    return letters


def _print(
    pack: Pack, lid: pygame.Surface, letters: pygame.Surface, ink: str, place: pygame.Rect, unit: float
) -> None:
    """Three passes of the press: a gold shadow, a keyline of bare paper, then the ink."""
    for role, depth in (("gold", _SHADOW_DEPTH), ("paper", _KEYLINE), (ink, 0)):
        plate = letters.copy()
        plate.fill(pack.colour(role), special_flags=pygame.BLEND_RGBA_MULT)
        lid.fblits((plate, place.move(step, step)) for step in range(round(depth * unit) + 1))
