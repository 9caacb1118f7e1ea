"""Who sits at the table, and how."""

from dataclasses import dataclass, replace
from enum import StrEnum

HUMAN = "human"


class Help(StrEnum):
    """How much the table shows one seat."""

    NONE = "none"
    #: What is plain to see is marked, and hints may be asked for. No arithmetic is done for the player.
    SOME = "some"
    #: Every card that can be played is marked.
    FULL = "full"


class Sitting(StrEnum):
    """How several people share the screen."""

    PASS = "pass"
    PEEK = "peek"
    OPEN = "open"


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    #: HUMAN, or the name of a built-in bot.
    control: str = HUMAN
    #: Empty for whichever portrait the table picks.
    portrait: str = ""
    help: Help = Help.SOME
    #: The id of the profile whose statistics this seat counts towards, if any.
    profile: str = ""
    #: The bot whose seat a person has taken over, and which gets it back when the round ends.
    lent_by: str = ""

    @property
    def is_human(self) -> bool:
        return self.control == HUMAN

    def handed_to(self, bot: str) -> "Seat":
        """What the computer wins or loses here counts for no profile."""
        return replace(self, control=bot, profile="")
