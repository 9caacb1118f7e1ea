"""A level, and the record with which its match begins."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from game.match.conditions import Condition
from game.match.levels.habits import Habit, habitual_move
from game.match.record import Record, Round
from game.match.seats import Help, Seat, Sitting
from game.rules.game import CALL, CATCH, Card, Deal, Move, View
from game.rules.options import Options

LANGUAGES = ("en", "nb", "nn", "de")
_KIN = {"nn": "nb", "nb": "nn"}
#: The player's seat in every level.
PLAYER = 0


def quick_table_id(game: str) -> str:
    return f"quick-{game}"


@dataclass(frozen=True, slots=True)
class Wording:
    """One text in several languages. It is a user's text: never markup, never a format string."""

    texts: Mapping[str, str]

    def said_in(self, language: str) -> str:
        """Falls back on the other Norwegian, on English, then on any. Empty if the level has no such text."""
        wanted = (language, _KIN.get(language, language), "en", *self.texts)
        return next((self.texts[code] for code in wanted if self.texts.get(code)), "")


@dataclass(frozen=True, slots=True)
class Opponent:
    name: str
    bot: str
    #: Empty, or unknown to the window, for whichever portrait the table picks.
    portrait: str = ""
    #: Its first moves of each round. One that is not legal when its time comes is passed over.
    moves: tuple[Move, ...] = ()
    #: A fixed way to play, in place of the bot's.
    habit: Habit | None = None


@dataclass(frozen=True, slots=True)
class Level:
    #: The file's name without its ending; `own/` stands in front unless the level ships with the game.
    id: str
    game: str
    #: Its place in the tour of its game, the lowest first; 0 for a level outside the tours.
    place: int
    title: Wording
    #: The one new idea.
    idea: Wording
    #: What the first opponent says before the game.
    line: Wording
    #: In seats 1 and up.
    opponents: tuple[Opponent, ...]
    options: Options
    #: None leaves the player's own setting.
    help: Help | None
    #: Vri Åtter: the player must state the arithmetic.
    classroom: bool
    #: The opponents' cards are shown.
    open_hands: bool
    #: The same cards every time. None for a free deal.
    deal_number: int | None
    #: A set position, which makes the level a puzzle.
    position: Deal | None
    #: All of these must hold.
    goal: tuple[Condition, ...]
    #: Always three, the first being `Kind.GOAL`. No star is given without the goal.
    stars: tuple[Condition, ...]
    #: The level as it was read, with its id. It travels in the record, so a save needs no level file.
    source: Mapping[str, Any]

    @property
    def tour(self) -> str:
        """The game whose tour this level is part of, or empty."""
        return self.game if self.place else ""

    @property
    def is_quick_table(self) -> bool:
        """The title screen's table is set by a level file, but it is free play."""
        return self.id == quick_table_id(self.game)

    @property
    def is_puzzle(self) -> bool:
        return self.position is not None

    @property
    def wanted_card(self) -> Card:
        """The card that is to be forced out, or empty."""
        return next((condition.card for condition in (*self.goal, *self.stars) if condition.card), "")

    def record(self, player: Seat) -> Record:
        """A new match of this level, for `Session.resume`. `level_of` finds the level in it again."""
        return Record(
            self.game,
            (
                replace(player, help=self.help or player.help),
                *(Seat(rival.name, rival.bot, rival.portrait) for rival in self.opponents),
            ),
            self.options,
            () if self.position is None else (Round(self.position),),
            self.deal_number,
            Sitting.OPEN if self.open_hands else Sitting.PASS,
            classroom=self.classroom,
            level=self.source,
        )

    def scripted(self, view: View) -> Move | None:
        """The move of the opponent in turn, given its own view. None where its bot is to choose."""
        if not view.seat or not view.legal:
            return None
        rival = self.opponents[view.seat - 1]
        made = sum(seat == view.seat and move not in (CALL, CATCH) for seat, move in view.history)
        if made < len(rival.moves) and rival.moves[made] in view.legal:
            return rival.moves[made]
        return rival.habit and habitual_move(rival.habit, view)
