"""The trophies, and the deed that earns each. A trophy's id is stored, and names its picture."""

from enum import StrEnum, auto
from typing import NamedTuple


class Deed(StrEnum):
    """What is counted of a player. The values are stored."""

    # How many different ones, over all matches.
    MATCHES = auto()
    WINS = auto()
    #: On which a match was finished.
    DAYS = auto()
    #: Characters who have been beaten in free play.
    RIVALS = auto()
    #: Characters who have been caught without their call.
    CAUGHT = auto()
    #: Rounds in which a rival was down to their last card too.
    CLOSE_ROUNDS = auto()
    #: Pairs that are written in three notations, with their target.
    MIXED_PAIRS = auto()

    # The best in any one match.
    RUN = auto()
    CARDS_IN_A_TURN = auto()
    ROWS_OPENED = auto()
    NO_DRAW = auto()
    #: The fewest cards that any rival held when the player went out first.
    MARGIN = auto()
    #: How many cards behind the player had been in a round that they won.
    COMEBACK = auto()
    PAIRS = auto()
    TWISTS = auto()
    #: The rounds of a match in which the player won every one.
    SWEEP = auto()
    #: At a table that the player won.
    SEATS = auto()
    CHAMPION_BEATEN = auto()
    EVENING = auto()
    PHONES = auto()

    # The best that the player's other documents have shown.
    STARS = auto()
    RUSH = auto()
    TOURS = auto()
    DAILY_STREAK = auto()
    #: Characters whose rating the player's has passed.
    OUTRANKED = auto()
    PUZZLE_STREAK = auto()
    PROMOTIONS = auto()
    CUPS = auto()

    TROPHIES = auto()


class Trophy(NamedTuple):
    id: str
    deed: Deed
    needed: int


#: As they stand in the cabinet: at any table, in Elfer Raus and Vri Åtter, at the club, and in the arcade.
TROPHIES = (
    Trophy("horseshoe", Deed.WINS, 1),
    Trophy("whisker", Deed.CLOSE_ROUNDS, 15),
    Trophy("tortoise", Deed.COMEBACK, 12),
    Trophy("mitten", Deed.NO_DRAW, 1),
    Trophy("steamroller", Deed.MARGIN, 10),
    Trophy("broom", Deed.SWEEP, 3),
    Trophy("house", Deed.SEATS, 5),
    Trophy("armchair", Deed.WINS, 100),
    Trophy("stairs", Deed.RUN, 5),
    Trophy("avalanche", Deed.CARDS_IN_A_TURN, 9),
    Trophy("key", Deed.ROWS_OPENED, 4),
    Trophy("parrot", Deed.MIXED_PAIRS, 10),
    Trophy("ark", Deed.PAIRS, 4),
    Trophy("weathercock", Deed.TWISTS, 3),
    Trophy("alarm", Deed.CAUGHT, 1),
    Trophy("net", Deed.CAUGHT, 5),
    Trophy("hat", Deed.RIVALS, 7),
    Trophy("crown", Deed.CHAMPION_BEATEN, 1),
    Trophy("laurel", Deed.RIVALS, 12),
    Trophy("balloon", Deed.OUTRANKED, 6),
    Trophy("rocket", Deed.OUTRANKED, 10),
    Trophy("ladder", Deed.PROMOTIONS, 1),
    Trophy("cup", Deed.CUPS, 1),
    Trophy("telephone", Deed.PHONES, 1),
    Trophy("hourglass", Deed.RUSH, 800),
    Trophy("lightning", Deed.RUSH, 3000),
    Trophy("coffee", Deed.DAILY_STREAK, 3),
    Trophy("lighthouse", Deed.DAILY_STREAK, 14),
    Trophy("nutcracker", Deed.PUZZLE_STREAK, 10),
    Trophy("suitcase", Deed.TOURS, 1),
    Trophy("telescope", Deed.STARS, 100),
    Trophy("candle", Deed.EVENING, 8),
)
