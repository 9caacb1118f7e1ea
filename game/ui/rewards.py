"""What the window says about the backs and tables that can be earned."""

from game.match.unlocks import UNLOCKS, Feat, Part, Unlock
from game.storage.home import Home
from game.storage.players.collection import collect
from game.storage.profiles import Profiles
from game.ui.cast import name_of
from game.ui.language import _, ngettext
from game.ui.notices import Banner


def design_name(design: str) -> str:
    return {
        "": _("Classic"),
        "harlequin": _("Harlequin"),
        "atomic": _("Atomic"),
        "sunburst": _("Sunburst"),
        "midnight": _("Midnight"),
        "walnut": _("Walnut"),
        "claret": _("Claret"),
        "tartan": _("Tartan"),
    }[design]


def demand(unlock: Unlock) -> str:
    count = unlock.needed
    return {
        Feat.WINS: ngettext("Win {count} match", "Win {count} matches", count),
        Feat.STARS: ngettext("Earn {count} star", "Earn {count} stars", count),
        Feat.RUSH: _("Score {count} in Rush"),
    }[unlock.feat].format(count=count)


def announce(profiles: Profiles, banner: Banner, profile_id: str, design: str) -> None:
    if any((unlock.design, unlock.part) == (design, Part.BACK) for unlock in UNLOCKS):
        template = _("{name} has a new card back in the collection: {design}!")
    else:
        template = _("{name} has a new table in the collection: {design}!")
    banner.say(template.format(name=name_of(profiles.get(profile_id)), design=design_name(design)))


def announce_unlocks(home: Home, banner: Banner, profile_id: str) -> None:
    """Adds what the player has earned away from the table to their collection, and says so. Reads files."""
    for unlock in collect(home, profile_id):
        announce(home.profiles, banner, profile_id, unlock.design)
