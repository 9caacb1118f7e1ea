"""A deck to cut out: nine cards to a sheet, with their backs on the other side."""

from game.look.inks import SUITS, roles
from game.paper import values
from game.paper.examples import suit_of
from game.paper.order import Order
from game.paper.press import MM, Press
from game.rules.vri.cards import MathsCard, is_eight, is_yellow
from game.rules.vri.faces import Face, Unit

#: A card as the pack draws it.
ACROSS, DOWN = 100, 144
#: Bridge size, which fits both papers three by three.
WIDTH = 57 * MM
HEIGHT = WIDTH * DOWN / ACROSS

_SIDE = 3
_BLEED = 2 * MM
_MARK_GAP, _MARK = 3 * MM, 4.5 * MM


def lay_out(press: Press, order: Order) -> None:
    _ = press.language.gettext
    press.pdf.setTitle(f"Vri Åtter: {_('Cards')}")
    press.pdf.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    sheets = [order.deck[start : start + _SIDE**2] for start in range(0, len(order.deck), _SIDE**2)]
    for number, cards in enumerate(sheets, 1):
        with press.page():
            for card, place in zip(cards, _ground(press, len(cards), backs=False), strict=True):
                with press.at(*place, WIDTH / ACROSS):
                    face(press, card)
            count = _("Sheet {number} of {sheets}").format(number=number, sheets=len(sheets))
            _margins(press, (_("Print at actual size"), _("Two-sided, flipped on the long edge"), count))
        with press.page():
            for place in _ground(press, len(cards), backs=True):
                with press.at(*place, WIDTH / ACROSS):
                    back(press)


def _corner(press: Press) -> tuple[float, float]:
    return (press.width - _SIDE * WIDTH) / 2, (press.height - _SIDE * HEIGHT) / 2


def places(press: Press, count: int, backs: bool) -> list[tuple[float, float]]:
    """The backs are mirrored, as the sheet is when it is turned over."""
    left, top = _corner(press)
    cells = (divmod(index, _SIDE) for index in range(count))
    return [(left + (_SIDE - 1 - col if backs else col) * WIDTH, top + row * HEIGHT) for row, col in cells]


def _ground(press: Press, count: int, backs: bool) -> list[tuple[float, float]]:
    """Lays the stock's colour a little past each card, so that a crooked cut shows no white."""
    found = places(press, count, backs)
    for x, y in found:
        press.plate(x - _BLEED, y - _BLEED, WIDTH + 2 * _BLEED, HEIGHT + 2 * _BLEED, "paper")
    return found


def _margins(press: Press, notes: tuple[str, ...]) -> None:
    """Only the fronts have cut marks, since no printer lays two sides exactly on each other."""
    left, top = _corner(press)
    for cut in range(_SIDE + 1):
        for y in (top - _MARK_GAP - _MARK, press.height - top + _MARK_GAP):
            press.line(left + cut * WIDTH, y, 0, _MARK, 0.4)
        for x in (left - _MARK_GAP - _MARK, press.width - left + _MARK_GAP):
            press.line(x, top + cut * HEIGHT, _MARK, 0, 0.4)
    for column, note in enumerate(notes):
        x = left + (column + 0.5) * WIDTH
        press.write(note, x, top - 4.5 * MM, 7.5, ink="ink_soft", align=0.5, room=WIDTH - 4 * MM)


def face(press: Press, card: MathsCard, small: bool = False) -> None:
    """From the origin, 100 wide. A `small` one, for an illustration, has a firmer edge."""
    shape, ink = SUITS[suit_of(card)]
    blank = "paper/card" if press.save_ink else "vri/full"
    press.picture(blank + "-eight" * is_eight(card.name), ACROSS, DOWN, shape=shape, **roles(ink))
    if is_yellow(card.name):
        press.picture("vri/yellow-edge", ACROSS, DOWN)
    press.plate(0, 0, ACROSS, DOWN, "ink_soft" if small else "paper_edge", 8, 1.2 if small else 0.5)
    for place in ("vri_index", "vri_middle"):
        x, y, width, height = press.pack.tables["boxes"][place]
        slug = values.value(press, card.face, ink)
        if card.face.unit is not Unit.ONE and width <= height * 1.2:
            number = values.value(press, card.face._replace(unit=Unit.ONE), ink)
            slug = values.stack(press, number, values.value(press, Face(unit=card.face.unit), ink), 0.14)
        values.put(press, slug, x + 2, y, press.pack.measure(f"{place}_type"), (width - 2.5, height))


def back(press: Press) -> None:
    """With no line at its edge, which a small shift between the sides would give away."""
    blank = "paper/back" if press.save_ink else "backs/vri"
    press.picture(blank, ACROSS, DOWN, field=press.pack.tables["backs"]["vri"], paper_edge="paper")
    press.plate(0, 0, ACROSS, DOWN, "paper", line=2)
