"""What the window says about the backs and tables that can be earned."""

from game.match.unlocks import Feat, Part, Unlock
from game.storage.home import Home
from game.storage.players.collection import collect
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


def announce_unlocks(home: Home, banner: Banner, *profile_ids: str) -> None:
    """Adds what these players have just earned to their collections, and says so. Reads files."""
    for profile_id in dict.fromkeys(profile_ids):
        profile = home.profiles.get(profile_id)
        for unlock in collect(home, profile_id):
            if unlock.part is Part.BACK:
                template = _("{name} has a new card back in the collection: {design}!")
            else:
                template = _("{name} has a new table in the collection: {design}!")
            name = name_of(profile)
            banner.say(template.format(name=name, design=design_name(unlock.design)))
