from itertools import product

import pytest

from game.match.catalogue import TITLES, options_of, rules_for
from game.match.shipped_decks import shipped_deck
from game.rules.vri.cards import MathsCard, is_eight
from game.rules.vri.pairs import OPERATIONS
from game.ui.language import set_language
from game.ui.menus.catalogue import MENUS
from game.ui.menus.elfer.faces import ElferFace
from game.ui.menus.still_life import Hand, Pile, Without
from game.ui.menus.vri.faces import MathsFace
from game.ui.menus.vri.rule_book import worked_example

#: No eights, no two equal values and no sums.
BARREN = tuple(
    MathsCard.parse(card.name, str(1001 + 2 * index))
    for index, card in enumerate(shipped_deck("blue"))
    if not is_eight(card.name)
)


@pytest.fixture(autouse=True)
def english():
    set_language("en")


def pages_of(rules):
    return MENUS[rules.name].rule_book(rules)


def told(rules):
    return tuple(point for page in pages_of(rules) for point in page.points)


def choices(option):
    return option.choices[:2] if option.key in ("rounds", "hourglass") else option.choices


@pytest.mark.parametrize(
    ("game", "option"), [(game, option) for game in TITLES for option in options_of(game)]
)
def test_each_value_of_each_option_is_told_differently(game, option):
    books = {told(rules_for(game, 3, {option.key: value})) for value in choices(option)}
    assert len(books) == len(choices(option))


@pytest.mark.parametrize("game", TITLES)
def test_pictures_show_only_cards_that_are_in_the_game(game):
    offered = options_of(game)
    for values in product(*map(choices, offered)):
        rules = rules_for(game, 3, {option.key: value for option, value in zip(offered, values, strict=True)})
        pieces = [piece for page in pages_of(rules) for row in page.picture for piece in row.pieces]
        pieces += [piece.piece for piece in pieces if isinstance(piece, Without)]
        pieces += [card for piece in pieces if isinstance(piece, Hand | Pile) for card in piece.cards]
        cards = {piece.card for piece in pieces if isinstance(piece, ElferFace)}
        cards |= {piece.card.name for piece in pieces if isinstance(piece, MathsFace)}
        assert cards and cards <= set(rules.cards)


@pytest.mark.parametrize("options", [{}, {"per_mille": False}, {"eight_suits": True}])
@pytest.mark.parametrize("sign", OPERATIONS)
def test_every_worked_example_is_true(options, sign):
    left, _sign, right, _equals, target = worked_example(rules_for("vri", 2, options).tables, sign)
    assert OPERATIONS[sign](left.card.value, right.card.value) == target.card.value


def test_a_deck_without_examples_still_has_its_pictures():
    rules = rules_for("vri", 2, {"pairs": "all"}, BARREN)
    assert all(page.picture and all(row.pieces for row in page.picture) for page in pages_of(rules))
    assert "This deck has no eights, so the wheel stays still." in told(rules)


def test_the_bar_over_a_digit_is_explained_where_a_card_has_one():
    page = pages_of(rules_for("vri", 2, {}))[1]
    assert [row.caption for row in page.picture] == ["0.3333…", "0.16666…"]
    assert not any("bar" in point for point in told(rules_for("vri", 2, {}, shipped_deck("easy"))))


def test_the_controls_are_those_now_bound(driver):
    driver.app.preferences.change(keys={"draw": "f7"})
    driver.click("rules")
    driver.click("chapter.controls")
    assert "F7" in driver.app.canvas.texts
    assert "D" not in driver.app.canvas.texts
