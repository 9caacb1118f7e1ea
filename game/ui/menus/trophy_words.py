"""The names of trophies and prizes, and what earns them."""

from game.match.casting import CHAMPION
from game.match.trophies import Deed, Trophy
from game.match.unlocks import Unlock
from game.ui.language import _, ngettext


def trophy_name(trophy: Trophy) -> str:
    return {
        "horseshoe": _("Beginner's Luck"),
        "whisker": _("By a Whisker"),
        "tortoise": _("Slow and Steady"),
        "mitten": _("Hands Off"),
        "steamroller": _("Steamroller"),
        "broom": _("Clean Sweep"),
        "house": _("Full House"),
        "armchair": _("Part of the Furniture"),
        "stairs": _("Up the Stairs"),
        "avalanche": _("Avalanche"),
        "key": _("Master Key"),
        "parrot": _("Polly Glot"),
        "ark": _("Two by Two"),
        "weathercock": _("Weathercock"),
        "alarm": _("Wakey Wakey"),
        "net": _("Butterfly Collector"),
        "hat": _("Hats Off"),
        "crown": _("Dethroned"),
        "laurel": _("The Whole Club"),
        "balloon": _("Going Up"),
        "rocket": _("Thin Air"),
        "ladder": _("One Rung Higher"),
        "cup": _("Needs Polishing"),
        "telephone": _("Party Line"),
        "hourglass": _("Quicksand"),
        "lightning": _("Greased Lightning"),
        "coffee": _("The Usual, Please"),
        "lighthouse": _("Lighthouse Keeper"),
        "nutcracker": _("Nutcracker"),
        "suitcase": _("Wish You Were Here"),
        "telescope": _("Stargazer"),
        "candle": _("Just One More"),
    }[trophy.id]


def design_name(design: str) -> str:
    return {
        "": _("Classic"),
        "harlequin": _("Harlequin"),
        "atomic": _("Atomic"),
        "selbu": _("Selbu"),
        "sunburst": _("Sunburst"),
        "regatta": _("Regatta"),
        "rose": _("Painted rose"),
        "midnight": _("Midnight"),
        "peacock": _("Peacock"),
        "gingham": _("Picnic"),
        "walnut": _("Walnut"),
        "claret": _("Claret"),
        "fjord": _("Fjord"),
        "tartan": _("Tartan"),
        "parquet": _("Parquet"),
        "honeycomb": _("Honeycomb"),
        "firmament": _("Starry sky"),
    }[design]


def demand(goal: Trophy | Unlock) -> str:
    count = goal.needed
    return {
        Deed.WINS: ngettext("Win {count} match", "Win {count} matches", count),
        Deed.DAYS: _("Finish a match on {count} different days"),
        Deed.RIVALS: _("Beat {count} different members of the club"),
        Deed.CAUGHT: ngettext(
            "Catch a member of the club who forgets to call",
            "Catch {count} different members of the club who forget to call",
            count,
        ),
        Deed.CLOSE_ROUNDS: _("Go out first {count} times while a rival holds one card"),
        Deed.MIXED_PAIRS: _("Lay {count} pairs that show three notations with their target"),
        Deed.RUN: _("Lay a run of {count} in one turn of Elfer Raus"),
        Deed.CARDS_IN_A_TURN: _("Lay {count} cards in one turn of Elfer Raus"),
        Deed.ROWS_OPENED: _("Open {count} rows in one round of Elfer Raus"),
        Deed.NO_DRAW: _("Win a round of Elfer Raus in which only the others draw"),
        Deed.MARGIN: _("Go out while every rival holds {count} cards or more"),
        Deed.COMEBACK: _("Go out first after being {count} cards behind"),
        Deed.PAIRS: _("Lay {count} pairs in one round of Vri Åtter"),
        Deed.TWISTS: _("Twist {count} times in one round of Vri Åtter"),
        Deed.SWEEP: _("Win every round of a match of {count} rounds or more"),
        Deed.SEATS: _("Win a match of {count} players or more"),
        Deed.CHAMPION_BEATEN: _("Beat {champion}"),
        Deed.EVENING: _("Play {count} matches in one evening"),
        Deed.PHONES: _("Finish a match with phones"),
        Deed.STARS: ngettext("Earn {count} star", "Earn {count} stars", count),
        Deed.RUSH: _("Score {count} in Rush"),
        Deed.TOURS: _("Win every level of a tour"),
        Deed.DAILY_STREAK: _("Play a game's daily deal {count} days in a row"),
        Deed.OUTRANKED: _("Reach a rating above {count} members of the club"),
        Deed.PUZZLE_STREAK: _("Solve {count} puzzles in a row"),
        Deed.PROMOTIONS: _("Win promotion in the cup"),
        Deed.CUPS: _("Become champion of the cup"),
        Deed.TROPHIES: _("Win {count} trophies"),
    }[goal.deed].format(count=count, champion=CHAMPION.name)
