"""The card backs and tables that can be earned, and what earns each."""

from enum import Enum, auto
from typing import NamedTuple


class Part(Enum):
    BACK = auto()
    TABLE = auto()


class Feat(Enum):
    #: Matches of either game, won without assistance.
    WINS = auto()
    STARS = auto()
    #: The best score in Rush.
    RUSH = auto()


class Unlock(NamedTuple):
    #: Its name in the packs, and in the player's collection.
    design: str
    part: Part
    feat: Feat
    needed: int


UNLOCKS = (
    Unlock("harlequin", Part.BACK, Feat.WINS, 1),
    Unlock("atomic", Part.BACK, Feat.RUSH, 500),
    Unlock("sunburst", Part.BACK, Feat.STARS, 20),
    Unlock("midnight", Part.BACK, Feat.RUSH, 2500),
    Unlock("walnut", Part.TABLE, Feat.STARS, 6),
    Unlock("claret", Part.TABLE, Feat.WINS, 10),
    Unlock("tartan", Part.TABLE, Feat.STARS, 60),
)
