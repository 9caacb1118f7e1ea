"""The rules of Vri Åtter, as they stand under the options in force. Examples come from the deck in play."""

from functools import lru_cache
from itertools import permutations

from game.match.own_deck import NAMES
from game.rules.vri.cards import is_eight, is_yellow
from game.rules.vri.faces import Unit
from game.rules.vri.pairs import OPERATIONS
from game.rules.vri.play import Vri
from game.rules.vri.tables import Tables
from game.ui.language import _, decimal_mark, ngettext
from game.ui.menus.exhibits import Back
from game.ui.menus.pages import Page
from game.ui.menus.still_life import Arrow, Hand, Piece, Pile, Player, Row, Stock, Wheel
from game.ui.menus.vri.faces import MathsFace

#: Examples are sought among these first, since they are easy to check.
_EASY = ("C10", "H5", "DJ", "D2", "CK", "H4", "DQ", "H9", "C4", "S2")
_BARRED_EXAMPLES = 2
_BACK = Back("vri")


def pages(rules: Vri) -> list[Page]:
    pairs = [_pairs(rules)] if rules.signs else []
    return [
        _goal(rules),
        *_recurring(rules),
        _one_card(rules),
        *pairs,
        _eights(rules),
        _drawing(rules),
        _ending(rules),
    ]


@lru_cache(maxsize=4)
def _plain_cards(tables: Tables) -> list[MathsFace]:
    names = sorted(tables.names, key=lambda name: _EASY.index(name) if name in _EASY else len(_EASY))
    return [MathsFace(tables.card[name], tables.suit[name]) for name in names if not is_eight(name)]


@lru_cache(maxsize=4)
def equal_cards(tables: Tables) -> list[MathsFace]:
    """Cards of one value in as many suits as there are, up to four."""
    cards = _plain_cards(tables)
    groups = (
        {other.suit: other for other in reversed(cards) if other.card.value == card.card.value}
        for card in cards
    )
    return max((sorted(group.values(), key=cards.index)[:4] for group in groups), key=len)


@lru_cache(maxsize=16)
def worked_example(tables: Tables, sign: str) -> list[Piece]:
    """A true sum of three different values. Empty if the deck holds none."""
    cards = _plain_cards(tables)
    by_value = {face.card.value: face for face in reversed(cards)}
    for left, right in permutations(cards, 2):
        target = by_value.get(OPERATIONS[sign](left.card.value, right.card.value))
        if target and len({face.card.value for face in (left, right, target)}) == len((left, right, target)):
            return [left, sign, right, "=", target]
    return []


def _goal(rules: Vri) -> Page:
    cards = rules.tables.card.values()
    points = [
        _("Be the first to lay all your cards. Everyone starts with seven."),
        _("Each card has a suit and a value, and one value can be written in many ways."),
    ]
    if not rules.options["per_mille"] and sum(not is_yellow(card.name) for card in cards) < len(NAMES):
        points.append(_("The cards in per mille have been taken out."))
    elif any(card.face.unit is Unit.PER_MILLE for card in cards):
        points.append(_("The sign ‰ is per mille: parts of a thousand."))
    if any(is_yellow(card.name) for card in cards):
        points.append(_("The yellow deck is mixed in, with pictures and new values."))
    elif any(card.face.picture for card in cards):
        points.append(_("A picture is worth its shaded part."))
    equals = equal_cards(rules.tables)
    pairs = [equals[at : at + 2] for at in range(0, len(equals), 2)]
    picture = [Row([pair[0], "=", pair[1]] if pair[1:] else pair) for pair in pairs]
    if equals[1:]:
        picture[-1] = picture[-1]._replace(caption=_("All worth the same"))
    return Page(_("Get rid of your cards"), points, picture)


def _recurring(rules: Vri) -> list[Page]:
    """Only where a card has such a bar."""
    cards = [MathsFace(card, rules.tables.suit[name]) for name, card in rules.tables.card.items()]
    cards.sort(key=lambda face: not is_eight(face.card.name))
    barred = {
        face.card.value: face
        for face in cards
        if face.card.face.recurring and face.card.face == face.card.face.number
    }
    rows = []
    # The least value for each number of digits that do not recur.
    kinds = {
        len(face.card.face.decimals): (value, face) for value, face in sorted(barred.items(), reverse=True)
    }
    for _steady, (value, face) in sorted(kinds.items())[:_BARRED_EXAMPLES]:
        whole, decimals, recurring, _fraction, unit, *_rest = face.card.face
        digits = f"{whole}{decimal_mark()}{decimals}{recurring * max(2, 4 // len(recurring))}…{unit.value}"
        equal = [other for other in cards if other.card.value == value and other.card.face.fraction]
        plainest = sorted(equal, key=lambda other: len(str(other.card.face)))
        rows.append(Row([face, "=", plainest[0]] if plainest else [face], digits))
    points = [
        _("A bar over a digit means that the digit repeats for ever."),
        _("Only what stands under the bar repeats."),
        _("The value is exact. Cut the digits off, and the number is a little less."),
    ]
    return [Page(_("The bar over a digit"), points, rows)] if rows else []


def _one_card(rules: Vri) -> Page:
    top, *equals = equal_cards(rules.tables)
    suited = [face for face in _plain_cards(rules.tables) if face.suit == top.suit and face != top]
    pile = Pile((*_plain_cards(rules.tables)[-2:], top))
    matches = ((suited, _("The same suit")), (equals, _("The same value")))
    picture = [Row([others[0], Arrow(), pile], caption) for others, caption in matches if others]
    points = [
        _("Look at the top card of the pile."),
        _("Lay a card of the same suit, or any card with the same value."),
    ]
    if not rules.signs:
        points.append(_("This game is played without pairs: one card at a time."))
    return Page(_("Lay one card"), points, picture or [Row([pile])])


def _pairs(rules: Vri) -> Page:
    points = [
        _("Lay two cards that together make the value on the pile. Their suits do not matter."),
        _("You may add, subtract, multiply or divide.")
        if "×" in rules.signs
        else _("Add them, or take the smaller from the larger."),
        _("You choose which of the two lies on top."),
    ]
    picture = [Row(example) for sign in rules.signs if (example := worked_example(rules.tables, sign))]
    return Page(_("Or lay a pair"), points, picture or [Row([_BACK, "+", _BACK])])


def _eights(rules: Vri) -> Page:
    tables = rules.tables
    points = [
        _("An eight always fits. Turn the wheel to the suit that you want."),
        _("The next player follows that suit, makes the eight's value, or lays another eight."),
    ]
    if rules.signs:
        points.append(_("In a pair, an eight is only its value."))
    if rules.options["eight_suits"]:
        points.append(_("Acorns, bells, leaves and moons are suits of their own."))
    eight = [MathsFace(tables.card[name], tables.suit[name]) for name in tables.cards_of(tables.eights)[-1:]]
    twist: list[Piece] = [*eight, Arrow()] if eight else []
    if not eight:
        points = [_("This deck has no eights, so the wheel stays still.")]
    return Page(
        _("Twist with an eight"),
        points,
        [Row([*twist, Wheel(tables.suits)])],
    )


def _drawing(rules: Vri) -> Page:
    points = [
        _("You may always draw, up to three cards a turn, and play after any of them."),
        _("When you can draw no more, you may pass."),
        _("An empty stock is made anew from the pile."),
    ]
    if seconds := rules.options["hourglass"]:
        points.append(
            _("You have {count} seconds a turn. Then you draw one card and pass.").format(count=seconds)
        )
    return Page(
        _("Drawing"),
        points,
        [Row([Stock(_BACK), Arrow(), Hand(tuple(_plain_cards(rules.tables)[:3]))], _("From the stock"))],
    )


def _ending(rules: Vri) -> Page:
    match = ngettext(
        "You play {count} round.", "You play {count} rounds. Most rounds won takes the match.", rules.rounds
    )
    points = [
        _("Call “One left!” when you are down to one card. If someone catches you first, you draw three."),
        _("The first empty hand wins the round, and the others play on for places.")
        if rules.play_on
        else _("The first empty hand wins the round."),
        _("If nobody can go on, the fewest cards win."),
        match.format(count=rules.rounds),
    ]
    last = _plain_cards(rules.tables)[0]
    picture = [
        Row([Player("liesl", "happy", _("One left!")), last]),
        Row([Player("otto", "worried"), last, "+", Hand((_BACK,) * 3)], _("Forgot to call? Three more!")),
    ]
    return Page(_("One card left"), points, picture)
