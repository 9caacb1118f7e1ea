"""Who sits at the table, and how."""

from dataclasses import dataclass, replace
from enum import StrEnum

LONGEST_NAME = 24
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
    #: The id of the profile whose seat this is, if any. It stays while the computer stands in.
    profile: str = ""
    #: The bot whose seat a person has taken over, and which gets it back when the round ends.
    lent_by: str = ""
    #: The computer has stood in for a person here, in this match. It stays when the seat is taken back.
    handed_over: bool = False

    @property
    def is_human(self) -> bool:
        return self.control == HUMAN

    @property
    def earns(self) -> bool:
        """Whether the seat's result is a person's own work, and so counts for statistics and rewards."""
        return self.is_human and not self.handed_over

    def handed_to(self, bot: str) -> "Seat":
        """A borrowed seat only goes back to the computer whose it was."""
        return replace(self, control=bot, handed_over=self.handed_over or not self.lent_by)

    def afresh(self) -> "Seat":
        """For a new match, in which a seat that was handed over is the person's again."""
        return replace(self, control=HUMAN, handed_over=False) if self.handed_over else self
