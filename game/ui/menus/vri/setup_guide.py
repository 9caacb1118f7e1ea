"""The presets and options of Vri Åtter, in words and pictures."""

from dataclasses import replace

from game.match import presets
from game.match.record import Record
from game.match.shipped_decks import is_own
from game.rules.options import Value
from game.rules.vri.play import Vri
from game.ui.language import _, ngettext
from game.ui.menus.choices import Choice
from game.ui.menus.exhibits import Back
from game.ui.menus.setup_guide import PresetTile, Setting, SetupGuide, WayOut, medals_and_cup, rounds_setting
from game.ui.menus.still_life import Piece, Player, Prop, Row, Stock, Wheel, Without
from game.ui.menus.vri.faces import shipped_face
from game.ui.menus.vri.rule_book import equal_cards, worked_example

_HOURGLASSES = (10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300)
_MEDALS_IN_A_ROW = 3
_PODIUM = (("liesl", "happy"), ("otto", "calm"), ("nils", "worried"))


class VriGuide(SetupGuide[Vri]):
    fewer_cards = (("per_mille", False), ("decks", "blue"))

    def preset_tiles(self) -> dict[str, PresetTile]:
        return {
            "first": PresetTile(_("First game"), _("The easy deck, with no pairs"), ("yS3", "H9")),
            "classic": PresetTile(_("Classic"), _("Pairs that add and subtract"), ("C10", "H5")),
            "classroom": PresetTile(_("Classroom"), _("Pupils state the sum, a coach helps"), ("yS3", "DJ")),
            "party": PresetTile(_("Eight suits"), _("Harder maths, with both decks"), ("H8", "C8")),
            "challenge": PresetTile(_("Beat the clock"), _("× and ÷ against the hourglass"), ("S4", "D3")),
        }

    def settings(self, table: Record) -> dict[str, Setting]:
        hourglass = int(presets.settled(table)["hourglass"])
        glasses: dict[Value, Choice] = {
            0: Choice(_("No hourglass"), _("Everyone may think for as long as they like."))
        }
        for seconds in sorted({*_HOURGLASSES, hourglass} - {0}):
            label = ngettext("{count} second", "{count} seconds", seconds).format(count=seconds)
            glasses[seconds] = Choice(label, _("When the sand runs out, you draw a card and pass."))
        return {
            "rounds": rounds_setting(_("Whoever wins the most rounds takes the match.")),
            "pairs": Setting(
                _("Pairs"),
                {
                    "none": Choice(_("No pairs"), _("One card at a time: the easier game.")),
                    "add-subtract": Choice(
                        _("Pairs with + −"), _("Two cards may make the value by adding or subtracting.")
                    ),
                    "all": Choice(_("Pairs with + − × ÷"), _("Two cards may also be multiplied or divided.")),
                },
            ),
            "per_mille": Setting(
                _("Per mille"),
                {
                    False: Choice(
                        _("Without ‰"),
                        _("The cards in per mille are taken out, for younger pupils."),
                        _("The cards in per mille have been taken out."),
                    ),
                    True: Choice(_("With ‰"), _("The cards in per mille are in the game.")),
                },
            ),
            "decks": Setting(
                _("Decks"),
                {
                    "blue": Choice(_("One deck"), _("The yellow deck stays in the box.")),
                    "blue+yellow": Choice(
                        _("Two decks"),
                        _("The yellow deck adds pictures, eighths and room for six."),
                        _("The yellow deck is mixed in, with pictures and new values."),
                    ),
                },
            ),
            "eight_suits": Setting(
                _("Suits"),
                {
                    False: Choice(_("Usual suits"), _("The suits of an ordinary pack of cards.")),
                    True: Choice(
                        _("Eight suits"), _("The yellow deck wears acorns, bells, leaves and moons.")
                    ),
                },
            ),
            "play_on": Setting(
                _("End of a round"),
                {
                    False: Choice(_("First one out"), _("The first empty hand ends the round.")),
                    True: Choice(_("Play for places"), _("Play goes on until only one player is left.")),
                },
            ),
            "hourglass": Setting(_("Hourglass"), glasses),
        }

    def pictures(self, table: Record, rules: Vri) -> dict[str, list[Row]]:
        options = presets.settled(table)
        sign = "×" if "×" in rules.signs else "+"
        example = worked_example(rules.tables, sign) or [Back("vri"), sign, Back("vri")]
        first, *equals = equal_cards(rules.tables)
        single: list[Piece] = [equals[0], "=", first] if equals else [first]
        per_mille = [shipped_face("S2"), shipped_face("S3")]
        has_per_mille = options["per_mille"] and not presets.lacks_per_mille(table)
        blue: list[Piece] = [Stock(Back("vri")), shipped_face("H5")]
        two_decks = presets.has_yellow_deck(table)
        places = [Player(name, mood, place=place) for place, (name, mood) in enumerate(_PODIUM, 1)]
        medals = medals_and_cup(rules)
        return {
            "rounds": [
                Row(medals[at : at + _MEDALS_IN_A_ROW]) for at in range(0, len(medals), _MEDALS_IN_A_ROW)
            ],
            "pairs": [Row(example if rules.signs else single)],
            "per_mille": [Row(per_mille if has_per_mille else [*map(Without, per_mille)])],
            "decks": [Row([*blue, "+", shipped_face("yS3")] if two_decks else blue)],
            "eight_suits": [Row([Wheel(rules.tables.suits)])],
            "play_on": [Row(places if rules.play_on else [places[0], Prop("cup")])],
            "hourglass": [Row([Prop("hourglass") if options["hourglass"] else Without(Prop("hourglass"))])],
            "classroom": [
                Row([Player("ingrid", "happy"), example[0], "?", example[2]] if table.classroom else example)
            ],
        }

    def overruled(self, table: Record, key: str) -> str:
        if key == "decks" and presets.settled(table)["eight_suits"]:
            return _("Eight suits need both decks.")
        if key == "per_mille" and presets.lacks_per_mille(table):
            return _("This deck has no cards in per mille.")
        return ""

    def ways_out(self, table: Record) -> list[WayOut]:
        changes: dict[str, dict[str, Value]] = {
            _("Allow pairs under Details."): {"pairs": "add-subtract"},
            _("Choose the usual suits under Details."): {"eight_suits": False},
            _("Allow pairs and choose the usual suits."): {"pairs": "add-subtract", "eight_suits": False},
        }
        ways = [
            WayOut(advice, presets.fitted(presets.with_options(table, **options)), tuple(options))
            for advice, options in changes.items()
            if not options.items() <= presets.settled(table).items()
        ]
        if is_own(table.deck):
            advice = _("Give your deck more equal values, or play without it.")
            ways.append(WayOut(advice, presets.fitted(replace(table, deck=None))))
        return ways
