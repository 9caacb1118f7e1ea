"""The rules of Elfer Raus, as they stand under the options in force."""

from game.rules.elfer.cards import COLOURS
from game.rules.elfer.play import Elfer
from game.ui.language import _, ngettext
from game.ui.menus.elfer.faces import ElferFace
from game.ui.menus.exhibits import Back
from game.ui.menus.pages import Page
from game.ui.menus.still_life import Arrow, Hand, Piece, Player, Prop, Row, Stock, Without

#: Stands for the number that a free start leaves to the first player.
_ANY_START = 7
_BACK = Back("elfer")


def pages(rules: Elfer) -> list[Page]:
    return [_goal(rules), _opening(rules), _turn(rules), _stuck(rules), _score(rules)]


def first_number(rules: Elfer) -> int:
    """A number that lies on the table early, with room above it."""
    return 1 if rules.prelaid else rules.centre or _ANY_START


def cards(rules: Elfer, colour: str, *numbers: int | None) -> list[Piece]:
    centre = 0 if rules.prelaid else first_number(rules)
    return [ElferFace(f"{colour}{number}", centre) if number else None for number in numbers]


def _hand(rules: Elfer, colour: str, *numbers: int) -> Hand:
    return Hand(tuple(card for card in cards(rules, colour, *numbers) if isinstance(card, ElferFace)))


def _goal(rules: Elfer) -> Page:
    first = max(1, first_number(rules) - 3)
    spans = ((0, 6), (0, 3), (0, 5), (0, 2)) if rules.prelaid else ((1, 6), (3, 5), (0, 4), (2, 7))
    rows = [
        Row(cards(rules, colour, *(first + step if low <= step < high else None for step in range(7))))
        for colour, (low, high) in zip(COLOURS, spans, strict=True)
    ]
    points = [
        _("Be the first to lay all your cards on the table."),
        _("The four colours each make a row from 1 to {highest}.").format(highest=rules.highest),
        _("With {players} players, everyone gets {cards} cards. The rest is the stock.").format(
            players=rules.seats, cards=rules.hand_size
        ),
    ]
    return Page(_("Get rid of your cards"), points, rows)


def _opening_picture(rules: Elfer) -> list[Row]:
    if rules.prelaid:
        return [
            Row([*cards(rules, colour, 1, None), "…", *cards(rules, colour, None, rules.highest)])
            for colour in COLOURS
        ]
    red, *others = (cards(rules, colour, first_number(rules))[0] for colour in COLOURS)
    return [Row([Player("greta", "happy"), Arrow(), red]), Row(others)]


def _opening(rules: Elfer) -> Page:
    if rules.prelaid:
        points = [
            _("Every 1 and every {highest} lies on the table from the start.").format(highest=rules.highest),
            _("The rows grow from both ends until they meet."),
            _("A lot picks who begins."),
        ]
    elif rules.centre:
        points = [
            _("The red {number} begins. If nobody has it: the yellow, the green, then the blue.").format(
                number=rules.centre
            ),
            _("That card is the whole of the first turn."),
            _("Every other {number} fits at any time, and opens the row of its colour.").format(
                number=rules.centre
            ),
        ]
    else:
        points = [
            _("A lot picks who begins, with any one card."),
            _("That card is the whole of the first turn."),
            _("Its number then opens the other three rows too."),
        ]
    return Page(_("The start"), points, _opening_picture(rules))


def _turn(rules: Elfer) -> Page:
    middle = first_number(rules)
    points = [
        _("A card fits next to its neighbour of the same colour."),
        _("If you have a card that fits, you must lay one."),
        _("Then lay as many more as you like, or stop. A card that you hold back blocks the others!"),
    ]
    picture = [
        Row(cards(rules, "G", middle, None, None, None)),
        Row(
            [Arrow(up=True), _hand(rules, "G", middle + 1, middle + 2, middle + 3)],
            _("Lay one, two or all three"),
        ),
    ]
    return Page(_("Your turn"), points, picture)


def _stuck(rules: Elfer) -> Page:
    points = [
        _("If nothing fits, draw one card.")
        if rules.most_draws == 1
        else _("If nothing fits, draw one card at a time, three at most."),
        _("A drawn card that fits must be laid, and that ends your turn.")
        if rules.stops_after_draw
        else _("A drawn card that fits must be laid, and you may lay more after it."),
        _("If you still have nothing, or the stock is empty, you pass."),
    ]
    drawn = [*[_BACK] * (rules.most_draws - 1), *cards(rules, "Y", first_number(rules) + 1)]
    stuck = Row([Player("nils", "worried"), Without(_hand(rules, "B", rules.highest - 4, rules.highest - 3))])
    return Page(
        _("When nothing fits"), points, [stuck, Row([Stock(_BACK), Arrow(), *drawn], _("From the stock"))]
    )


def _score(rules: Elfer) -> Page:
    left = {"B": 2, "Y": 5, "R": rules.highest - 2}
    blue, yellow, red = (cards(rules, colour, number)[0] for colour, number in left.items())
    match = ngettext(
        "You play {count} round. The lowest score wins.",
        "You play {count} rounds. The lowest total wins.",
        rules.rounds,
    )
    points = [
        _("The first empty hand ends the round."),
        _("Everyone else adds up the numbers on the cards that they have left, so lay high cards early."),
        match.format(count=rules.rounds),
    ]
    winner = Row([Player("liesl", "happy", _("Out!")), Prop("cup")])
    caption = _("These cost {count} points").format(count=sum(left.values()))
    return Page(
        _("The score"),
        points,
        [winner, Row([Player("otto", "worried"), blue, "+", yellow, "+", red], caption)],
    )
