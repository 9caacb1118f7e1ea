import pygame
import pytest

from game.rules.elfer.cards import BIT
from game.rules.vri.cards import MathsCard
from game.shipped import ASSETS
from game.ui.art import backs, elfer_faces, vri_faces

SIZE = (100, 144)
ELFER_CORNER, VRI_CORNER = pygame.Rect(0, 0, 27, 60), pygame.Rect(0, 0, 40, 60)


def shipped_cards():
    for deck in ("blue", "yellow"):
        for line in (ASSETS / "decks" / f"{deck}.tsv").read_text(encoding="utf-8").splitlines()[1:]:
            name, _, face = line.split("\t")
            yield MathsCard.parse(name, face)


def vri(pack, name, face, suit="H", size=SIZE, compact=False):
    return vri_faces.face(pack, MathsCard.parse(name, face), suit, size, ".", compact)


def differing(one, other):
    """The pixels that differ in greyscale by more than the grain could explain."""
    greys = [pygame.transform.grayscale(picture) for picture in (one, other)]
    alike = pygame.mask.from_threshold(greys[0], "black", (60, 60, 60, 255), greys[1])
    alike.invert()
    return alike


def assert_all_differ(pictures):
    named = list(pictures.items())
    for n, (name, picture) in enumerate(named):
        for other_name, other in named[:n]:
            assert differing(picture, other).count() >= 5, (name, other_name)


@pytest.mark.parametrize("size", [(38, 55), (91, 131), (350, 504)])
def test_every_kind_of_card_has_its_size_and_round_corners(pack, size):
    cards = [backs.back(pack, design, size) for design in pack.tables["backs"]]
    for compact in (False, True):
        cards += [elfer_faces.face(pack, card, size, compact) for card in ("G11", "Y20")]
        cards += [vri(pack, name, "1/3", "yS", size, compact) for name in ("yS8", "S2")]
    for card in cards:
        assert card.size == size
        assert card.get_at((0, 0)).a < 40
        assert any(40 < card.get_at((x, y)).a < 255 for x in range(size[0] // 10) for y in range(3))
        solid = card.subsurface(card.get_rect().inflate(0, -size[0] // 5))
        assert pygame.mask.from_surface(solid, 250).count() == solid.width * solid.height


def test_the_corner_alone_tells_all_elfer_cards_apart_in_greyscale(pack):
    corners = {card: elfer_faces.face(pack, card, SIZE, False).subsurface(ELFER_CORNER) for card in BIT}
    assert_all_differ(corners)


def test_the_corner_alone_tells_all_vri_cards_apart_in_greyscale(pack):
    corners = {
        card.name: vri_faces.face(pack, card, card.name.lstrip("y")[0], SIZE, ",", False).subsurface(
            VRI_CORNER
        )
        for card in shipped_cards()
    }
    assert_all_differ(corners)


def test_the_indices_lie_within_what_a_fan_shows(pack):
    assert ELFER_CORNER.contains(pack.box("elfer_index", SIZE))
    assert VRI_CORNER.contains(pack.box("vri_index", SIZE))


def test_every_colour_and_suit_has_a_shape_of_its_own(pack):
    symbols = {colour: elfer_faces.symbol(pack, colour, 40, "ink") for colour in "RYGB"}
    symbols |= {(suit,): vri_faces.symbol(pack, suit, 40, "ink") for suit in vri_faces.SUITS}
    masks = [pygame.mask.from_surface(symbol) for symbol in symbols.values()]
    for n, mask in enumerate(masks):
        for other in masks[:n]:
            assert mask.count() + other.count() - 2 * mask.overlap_area(other, (0, 0)) > 100


@pytest.mark.parametrize("compact", [False, True])
def test_only_the_centre_number_is_printed_in_reverse(pack, compact):
    def changed(card, centre):
        plain = elfer_faces.face(pack, card, SIZE, compact, 0)
        return differing(plain, elfer_faces.face(pack, card, SIZE, compact, centre)).count()

    assert changed("B10", 10) > 3000
    assert changed("B11", 10) == 0


@pytest.mark.parametrize("compact", [False, True])
def test_rank_shows_only_for_eights_and_the_yellow_deck_shows_in_greyscale(pack, compact):
    def changed(name):
        cards = [vri(pack, card, "0.5", compact=compact) for card in ("H2", name)]
        return differing(*(card if compact else card.subsurface(VRI_CORNER) for card in cards)).count()

    assert changed("HK") == 0
    assert changed("H8") > 200
    assert changed("yH2") > 40


@pytest.mark.parametrize("face", ["123456.789012", "1234 567/890 ‰", "123456/654321", "bar 9/10"])
def test_a_long_value_stays_in_its_boxes(pack, face):
    spilt = differing(vri(pack, "H2", "1"), vri(pack, "H2", face))
    assert spilt.count() > 100
    for name in ("vri_index", "vri_middle"):
        box = pack.box(name, SIZE)
        spilt.erase(pygame.Mask(box.size, fill=True), box.topleft)
    assert spilt.count() == 0


def test_drawing_on_a_card_does_not_mark_the_next(pack):
    for draw in (lambda: backs.back(pack, "vri", SIZE), lambda: elfer_faces.face(pack, "R3", SIZE, False)):
        before = pygame.image.tobytes(first := draw(), "RGBA")
        first.fill("black")
        assert pygame.image.tobytes(draw(), "RGBA") == before


@pytest.mark.parametrize("compact", [False, True])
def test_the_yellow_deck_has_no_rim_that_could_pass_for_a_hint(pack, compact):
    card = vri(pack, "yH2", "0.5", compact=compact)
    yellow = pygame.mask.from_threshold(card, pack.colour("yellow_field"), (40, 40, 60, 255))
    assert yellow.count() > 100
    assert yellow.overlap_area(pygame.Mask((100, 128), fill=True), (0, 8)) == 0


def test_leaves_and_clubs_differ_in_hue_and_in_greyscale(pack):
    leaves, clubs = (pack.colour(f"{vri_faces.ink_role(suit)}_field") for suit in ("yD", "C"))
    assert abs(leaves.hsva[0] - clubs.hsva[0]) > 60
    assert abs(leaves.grayscale().r - clubs.grayscale().r) > 60
