"""The games by name."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.match.games.elfer import ElferGame
from game.match.games.game import Game
from game.match.games.vri import VriGame
from game.rules.errors import BadInput, Message, quoted, suggestion
from game.rules.game import AnyRules
from game.rules.options import Option
from game.rules.vri.cards import Deck

_ENTRIES: tuple[Game[Any], ...] = (ElferGame(), VriGame())

GAMES: dict[str, Game[Any]] = {game.rules.name: game for game in _ENTRIES}
TITLES = {name: game.title for name, game in GAMES.items()}
#: The game of each condition that only one has.
ONLY_IN = {kind: name for name, game in GAMES.items() for kind in game.own_conditions}


def check_game(game: str) -> str:
    if game not in TITLES:
        raise BadInput(
            Message("unknown game {game}: {advice}", game=quoted(game), advice=suggestion(game, TITLES))
        )
    return game


def is_maths_game(game: str) -> bool:
    return GAMES[game].is_maths


def options_of(game: str) -> Sequence[Option]:
    rules: type[AnyRules] = GAMES[check_game(game)].rules
    return rules.offered


def rules_for(game: str, seats: int, options: Mapping[str, object], deck: Deck | None = None) -> AnyRules:
    """Raises BadInput for an unknown game or option, and for a table that cannot be dealt.

    A teacher's `deck` takes the place of the blue one, and the options treat it as they would that one.
    """
    rules: AnyRules = GAMES[check_game(game)].build_rules(seats, options, deck)
    return rules
