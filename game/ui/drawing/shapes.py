"""Plain shapes with smooth edges."""

import io

import pygame


def rounded(size: tuple[int, int], radius: float, colour: pygame.Color, line: float = 0) -> pygame.Surface:
    """A rounded rectangle: filled, or only its outline when `line` is given."""
    w, h = max(size[0], 1), max(size[1], 1)
    radius = max(0, min(radius, w / 2, h / 2) - line / 2)
    ink, opacity = colour.hex[:7], colour.a / 255
    fill = f'fill="none" stroke="{ink}" stroke-width="{line}"' if line else f'fill="{ink}"'
    svg = (
        f'<svg width="{w}" height="{h}"><rect x="{line / 2}" y="{line / 2}" width="{w - line}" '
        f'height="{h - line}" rx="{radius}" {fill} opacity="{opacity}"/></svg>'
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "shape.svg").convert_alpha()


def soft_shadow(size: tuple[int, int], radius: float, blur: int, alpha: int) -> pygame.Surface:
    """The shadow of a rounded rectangle, larger than it by `blur` on every side."""
    # Blurring is slow, and a blur has no detail to lose, so it is done small.
    shrink = max(1, blur // 4)
    full = (size[0] + 2 * blur, size[1] + 2 * blur)
    small = pygame.Surface((full[0] // shrink, full[1] // shrink), pygame.SRCALPHA)
    body = small.get_rect().inflate(-2 * blur / shrink, -2 * blur / shrink)
    pygame.draw.rect(small, (0, 0, 0, alpha), body, border_radius=round(radius / shrink))
    reach = max(1, blur // shrink // 2)
    return pygame.transform.smoothscale(
        pygame.transform.box_blur(pygame.transform.box_blur(small, reach), reach), full
    )
