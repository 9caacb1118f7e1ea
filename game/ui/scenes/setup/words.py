"""The presets and the options in the player's words."""

from collections.abc import Mapping
from typing import NamedTuple

from game.match import presets
from game.match.catalogue import options_of
from game.match.record import Record
from game.rules.options import Value
from game.ui.language import _, ngettext
from game.ui.menus.choices import Choice
from game.ui.menus.phrases import round_count

_HOURGLASSES = (10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300)
#: With these together, hardly a card fits.
LONG_ROUNDS: dict[str, Value] = {"eight_suits": True, "pairs": "none"}


class Setting(NamedTuple):
    title: str
    choices: Mapping[Value, Choice]


def preset_words(game: str) -> dict[str, Choice]:
    if game == "elfer":
        return {
            "first": Choice(_("First game"), _("One round against beginners")),
            "classic": Choice(_("Classic"), _("Three rounds, as in the box")),
            "junior": Choice(_("Junior"), _("Five cards each, numbers up to 11")),
            "outside-in": Choice(_("Outside in"), _("Rows grow from the 1 and the 20")),
            "challenge": Choice(_("Challenge"), _("Five rounds against masters")),
        }
    return {
        "first": Choice(_("First game"), _("No pairs and no per mille")),
        "classic": Choice(_("Classic"), _("Pairs that add and subtract")),
        "classroom": Choice(_("Classroom"), _("Pupils state the sum, a coach helps")),
        "party": Choice(_("Party"), _("Eight suits, and places for all")),
        "challenge": Choice(_("Challenge"), _("× and ÷ against the hourglass")),
    }


def settings_of(table: Record) -> dict[str, Setting]:
    """Every option of the table's game, by its key."""
    if table.game == "elfer":
        return _elfer_settings()
    return _vri_settings(int(presets.settled(table)["hourglass"]))


def _rounds(meaning: str) -> Setting:
    return Setting(_("Rounds"), {count: Choice(round_count(count), meaning) for count in range(1, 6)})


def _elfer_settings() -> dict[str, Setting]:
    starts: dict[Value, Choice] = {
        number: Choice(
            _("Start at {number}").format(number=number),
            _("The number {number} opens each colour's row.").format(number=number),
        )
        for number in ("10", "11", "12")
    }
    starts["chosen"] = Choice(_("Free start"), _("The first card laid decides which number opens the rows."))
    return {
        "rounds": _rounds(_("The lowest total after the last round wins.")),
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


def _vri_settings(hourglass: int) -> dict[str, Setting]:
    glasses: dict[Value, Choice] = {
        0: Choice(_("No hourglass"), _("Everyone may think for as long as they like."))
    }
    for seconds in sorted({*_HOURGLASSES, hourglass} - {0}):
        label = ngettext("{count} second", "{count} seconds", seconds).format(count=seconds)
        glasses[seconds] = Choice(label, _("When the sand runs out, you draw a card and pass."))
    return {
        "rounds": _rounds(_("Whoever wins the most rounds takes the match.")),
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
                False: Choice(_("Without ‰"), _("The cards in per mille are taken out, for younger pupils.")),
                True: Choice(_("With ‰"), _("The cards in per mille are in the game.")),
            },
        ),
        "decks": Setting(
            _("Decks"),
            {
                "blue": Choice(_("One deck"), _("The yellow deck stays in the box.")),
                "blue+yellow": Choice(
                    _("Two decks"), _("The yellow deck adds pictures, eighths and room for six.")
                ),
            },
        ),
        "eight_suits": Setting(
            _("Suits"),
            {
                False: Choice(_("Usual suits"), _("The suits of an ordinary pack of cards.")),
                True: Choice(_("Eight suits"), _("The yellow deck wears acorns, bells, leaves and moons.")),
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


def coaching() -> dict[bool, Choice]:
    return {
        False: Choice(_("Ordinary play"), _("The game writes out the sum of each pair.")),
        True: Choice(_("Classroom"), _("Players state their sums. After two wrong tries the coach helps.")),
    }


def overruled(table: Record, key: str) -> str:
    """Why an option has no say at this table. Empty if it has."""
    options = presets.settled(table)
    if key == "start" and options["layout"] != "classic":
        return _("This layout has its first cards on the table already.")
    if key == "decks" and options["eight_suits"]:
        return _("Eight suits need both decks.")
    if key == "per_mille" and presets.lacks_per_mille(table):
        return _("Your own deck has no cards in per mille.")
    return ""


def warning(table: Record) -> str:
    """What is allowed at this table, but no fun. Empty if all is well."""
    options = presets.settled(table)
    if all(options.get(key) == value for key, value in LONG_ROUNDS.items()):
        return _("Eight suits with no pairs give very long rounds.")
    return ""


def summary(table: Record) -> str:
    """The rounds, and whatever differs from the rules in the box."""
    options, settings = presets.settled(table), settings_of(table)
    parts = [
        settings[key].choices[options[key]].label
        for key, default, *_rest in options_of(table.game)
        if key == "rounds" or (options[key] != default and not overruled(table, key))
    ]
    if table.classroom:
        parts.append(_("Classroom"))
    if table.deck:
        parts.append(_("Own deck"))
    return " · ".join(parts)
