"""A picture of what each option does, as it is set at a table."""

from game.match import presets
from game.match.record import Record
from game.rules.elfer.cards import COLOURS
from game.rules.elfer.play import Elfer
from game.rules.game import AnyRules
from game.rules.vri.play import Vri
from game.ui.menus.exhibits import Back, ElferFace, named
from game.ui.menus.still_life import Arrow, Medal, Piece, Player, Prop, Row, Stock, Wheel, Without
from game.ui.scenes.rules import elfer, vri

_MEDALS_IN_A_ROW = 3
_PODIUM = (("liesl", "happy"), ("otto", "calm"), ("nils", "worried"))


def pictures_of(table: Record, rules: AnyRules) -> dict[str, list[Row]]:
    """By the option's key."""
    if isinstance(rules, Elfer):
        return {"rounds": [Row([*_medals(rules), Prop("cup")])], **_elfer(rules)}
    assert isinstance(rules, Vri)
    medals = [*_medals(rules), Prop("cup")]
    rounds = [Row(medals[at : at + _MEDALS_IN_A_ROW]) for at in range(0, len(medals), _MEDALS_IN_A_ROW)]
    return {"rounds": rounds, **_vri(table, rules)}


def _medals(rules: AnyRules) -> list[Piece]:
    return [Medal(number) for number in range(1, rules.rounds + 1)]


def _elfer(rules: Elfer) -> dict[str, list[Row]]:
    first = elfer.first_number(rules)
    drawn, *more = elfer.cards(rules, "Y", first + 1, first + 2, first + 3)
    if rules.prelaid:
        layout = elfer.cards(rules, "R", 1, 2, None, None, rules.highest - 1, rules.highest)
    else:
        layout = elfer.cards(rules, "R", None, first - 1, first, first + 1, None)
    return {
        "layout": [Row(layout)],
        "start": [Row([ElferFace(f"{colour}{first}", 0 if rules.prelaid else first) for colour in COLOURS])],
        "after_draw": [
            Row(
                [
                    Stock(Back("elfer")),
                    Arrow(),
                    drawn,
                    *([Without(more[0])] if rules.stops_after_draw else more),
                ]
            )
        ],
    }


def _vri(table: Record, rules: Vri) -> dict[str, list[Row]]:
    options = presets.settled(table)
    sign = "×" if "×" in rules.signs else "+"
    example = vri.worked_example(rules.tables, sign) or [Back("vri"), sign, Back("vri")]
    first, *equals = vri.equal_cards(rules.tables)
    single: list[Piece] = [equals[0], "=", first] if equals else [first]
    per_mille = [named("S2"), named("S3")]
    has_per_mille = options["per_mille"] and not presets.lacks_per_mille(table)
    blue: list[Piece] = [Stock(Back("vri")), named("H5")]
    two_decks = presets.has_yellow_deck(table)
    places = [Player(name, mood, place=place) for place, (name, mood) in enumerate(_PODIUM, 1)]
    return {
        "pairs": [Row(example if rules.signs else single)],
        "per_mille": [Row(per_mille if has_per_mille else [*map(Without, per_mille)])],
        "decks": [Row([*blue, "+", named("yS3")] if two_decks else blue)],
        "eight_suits": [Row([Wheel(rules.tables.suits)])],
        "play_on": [Row(places if rules.play_on else [places[0], Prop("cup")])],
        "hourglass": [Row([Prop("hourglass") if options["hourglass"] else Without(Prop("hourglass"))])],
        "classroom": [
            Row([Player("ingrid", "happy"), example[0], "?", example[2]] if table.classroom else example)
        ],
    }
