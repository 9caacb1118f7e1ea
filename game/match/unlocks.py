"""The card backs and tables that can be earned, and what earns each."""

from enum import Enum, auto
from typing import NamedTuple

from game.match.trophies import Deed


class Part(Enum):
    BACK = auto()
    TABLE = auto()


class Unlock(NamedTuple):
    #: Its name in the packs, and in the player's collection.
    design: str
    part: Part
    deed: Deed
    needed: int


UNLOCKS = (
    Unlock("harlequin", Part.BACK, Deed.WINS, 1),
    Unlock("atomic", Part.BACK, Deed.RUSH, 1200),
    Unlock("selbu", Part.BACK, Deed.DAILY_STREAK, 7),
    Unlock("sunburst", Part.BACK, Deed.STARS, 40),
    Unlock("regatta", Part.BACK, Deed.RIVALS, 9),
    Unlock("rose", Part.BACK, Deed.TROPHIES, 15),
    Unlock("midnight", Part.BACK, Deed.RUSH, 2500),
    Unlock("peacock", Part.BACK, Deed.TROPHIES, 26),
    Unlock("gingham", Part.TABLE, Deed.DAYS, 3),
    Unlock("walnut", Part.TABLE, Deed.STARS, 18),
    Unlock("claret", Part.TABLE, Deed.WINS, 20),
    Unlock("fjord", Part.TABLE, Deed.DAYS, 14),
    Unlock("tartan", Part.TABLE, Deed.STARS, 70),
    Unlock("parquet", Part.TABLE, Deed.WINS, 60),
    Unlock("honeycomb", Part.TABLE, Deed.TROPHIES, 20),
    Unlock("firmament", Part.TABLE, Deed.DAYS, 30),
)
