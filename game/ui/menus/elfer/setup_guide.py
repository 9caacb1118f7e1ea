"""The presets and options of Elfer Raus, in words and pictures."""

from game.match import presets
from game.match.record import Record
from game.rules.elfer.cards import COLOURS
from game.rules.elfer.play import Elfer
from game.rules.options import Value
from game.ui.language import _
from game.ui.menus.choices import Choice
from game.ui.menus.elfer.faces import ElferFace
from game.ui.menus.elfer.rule_book import cards, first_number
from game.ui.menus.exhibits import Back
from game.ui.menus.setup_guide import PresetTile, Setting, SetupGuide, medals_and_cup, rounds_setting
from game.ui.menus.still_life import Arrow, Row, Stock, Without


class ElferGuide(SetupGuide[Elfer]):
    def preset_tiles(self) -> dict[str, PresetTile]:
        return {
            "first": PresetTile(_("First game"), _("One round against beginners"), ("R11",)),
            "classic": PresetTile(_("Classic"), _("Three rounds, as in the box"), ("Y11", "G11")),
            "junior": PresetTile(_("Junior"), _("Five cards each, numbers up to 11"), ("G1", "G2")),
            "outside-in": PresetTile(_("Outside in"), _("Rows grow from the 1 and the 20"), ("B1", "B20")),
            "challenge": PresetTile(_("Marathon"), _("Five rounds against masters"), ("R19", "R20")),
        }

    def settings(self, table: Record) -> dict[str, Setting]:
        starts: dict[Value, Choice] = {
            number: Choice(
                _("Start at {number}").format(number=number),
                _("The number {number} opens each colour's row.").format(number=number),
            )
            for number in ("10", "11", "12")
        }
        starts["chosen"] = Choice(
            _("Free start"), _("The first card laid decides which number opens the rows.")
        )
        return {
            "rounds": rounds_setting(_("The lowest total after the last round wins.")),
            "layout": Setting(
                _("Layout"),
                {
                    "classic": Choice(_("Classic"), _("Each row grows outwards from its middle.")),
                    "outside-in": Choice(
                        _("Outside in"), _("Every 1 and 20 lies ready, and the rows grow inwards.")
                    ),
                    "junior": Choice(_("Junior"), _("Only 1 to 11, five cards each, and one card to draw.")),
                },
            ),
            "start": Setting(_("First number"), starts),
            "after_draw": Setting(
                _("After a draw"),
                {
                    "stop": Choice(_("Stop"), _("A drawn card that fits is laid, and the turn is over.")),
                    "continue": Choice(_("Lay on"), _("After a drawn card that fits, more may follow.")),
                },
            ),
        }

    def pictures(self, table: Record, rules: Elfer) -> dict[str, list[Row]]:
        first = first_number(rules)
        drawn, *more = cards(rules, "Y", first + 1, first + 2, first + 3)
        if rules.prelaid:
            layout = cards(rules, "R", 1, 2, None, None, rules.highest - 1, rules.highest)
        else:
            layout = cards(rules, "R", None, first - 1, first, first + 1, None)
        return {
            "rounds": [Row(medals_and_cup(rules))],
            "layout": [Row(layout)],
            "start": [
                Row([ElferFace(f"{colour}{first}", 0 if rules.prelaid else first) for colour in COLOURS])
            ],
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

    def overruled(self, table: Record, key: str) -> str:
        if key == "start" and presets.settled(table)["layout"] != "classic":
            return _("This layout has its first cards on the table already.")
        return ""
