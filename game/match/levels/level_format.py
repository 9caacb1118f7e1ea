"""A level from the data of its file, or from the copy of that data in a record."""

from collections.abc import Mapping
from typing import Any

from game.ai.catalogue import BOTS
from game.match.catalogue import GAMES, ONLY_IN, check_game, is_maths_game, rules_for
from game.match.conditions import AT_MOST, AT_THE_END, YES_OR_NO, Condition, Kind
from game.match.fields import expect, inside, member, optional, refuse_newer, required
from game.match.levels.habits import Habit
from game.match.levels.keys import number_in, one_line, only_keys
from game.match.levels.level import LANGUAGES, PLAYER, Level, Opponent, Wording
from game.match.levels.positions import position_from_data
from game.match.record import DEAL_NUMBERS, Record
from game.match.seats import Help
from game.rules.errors import BadInput, Message, quoted, suggestion
from game.rules.game import SEATS, AnyRules, Move

FORMAT = 1
LONGEST = {"title": 26, "idea": 130, "line": 130}
LONGEST_NAME = 20
LONGEST_SCRIPT = 2000
LARGEST_NUMBER = 9999
STARS = 3

_KEYS = (
    *("format", "game", "place", "help", "classroom", "open_hands", "deal", "goal", "stars"),
    *LONGEST,
    *("rules", "opponents", "position"),
)
_KINDS = [kind.value for kind in Kind if kind is not Kind.GOAL]


def level_from_data(level_id: str, data: Mapping[str, Any]) -> Level:
    """Raises BadInput, which names the key and the cause."""
    _check_format(data)
    game = check_game(required(data, "game", str))
    opponents = _opponents(required(data, "opponents", list))
    options = {"rounds": 1} | (optional(data, "rules", dict) or {})
    with inside("rules"):
        rules = rules_for(game, 1 + len(opponents), options)
    for number, rival in enumerate(opponents, 1):
        with inside(Message("opponent {number}", number=number)), inside("'moves'"):
            _check_script(rival.moves, rules)
    position = None
    if (laid_out := optional(data, "position", dict)) is not None:
        with inside("position"):
            position = position_from_data(laid_out, rules)
            if rules.rounds > 1:
                raise BadInput(
                    Message("a set position is played for one round: take 'rounds' out of the rules")
                )
    if "title" not in data:
        raise BadInput(Message("'{key}' is missing", key="title"))
    level = Level(
        id=level_id,
        game=game,
        place=number_in(data, "place", range(1, LARGEST_NUMBER + 1)) or 0,
        title=_wording(data, "title"),
        idea=_wording(data, "idea"),
        line=_wording(data, "line"),
        opponents=opponents,
        options=options,
        help=member(data, "help", Help.SOME) if "help" in data else None,
        classroom=optional(data, "classroom", bool) or False,
        open_hands=optional(data, "open_hands", bool) or False,
        deal_number=number_in(data, "deal", range(DEAL_NUMBERS)),
        position=position,
        goal=_goal(data, rules),
        stars=_stars(data, rules),
        source={"id": level_id, **data},
    )
    _check_sense(level)
    return level


def level_of(record: Record) -> Level | None:
    """The level that a match is played for, as it was when the match began. None in free play."""
    if record.level is None:
        return None
    data = {key: value for key, value in record.level.items() if key != "id"}
    level = level_from_data(required(record.level, "id", str), data)
    if (level.game, 1 + len(level.opponents)) != (record.game, len(record.seats)):
        raise BadInput(Message("it is for another game or another number of players"))
    return level


def _check_format(data: Mapping[str, Any]) -> None:
    version = optional(data, "format", int)
    if version is not None:
        refuse_newer(version, FORMAT)
    only_keys(data, _KEYS)
    if version != FORMAT:
        raise BadInput(Message("a level must begin with the line format = {version}", version=FORMAT))


def _wording(data: Mapping[str, Any], key: str) -> Wording:
    if key not in data:
        return Wording({})
    if not isinstance(data[key], dict) or not data[key]:
        return Wording({LANGUAGES[0]: one_line(data[key], f"'{key}'", LONGEST[key])})
    with inside(key):
        only_keys(data[key], LANGUAGES)
        return Wording({code: one_line(text, f"'{code}'", LONGEST[key]) for code, text in data[key].items()})


def _opponents(entries: list[Any]) -> tuple[Opponent, ...]:
    if len(entries) + 1 not in SEATS:
        raise BadInput(
            Message(
                "there must be 1 to {most} opponents, not {count}", most=SEATS[-1] - 1, count=len(entries)
            )
        )
    opponents = []
    for number, entry in enumerate(entries, 1):
        with inside(Message("opponent {number}", number=number)):
            opponents.append(_opponent(expect(entry, dict, Message("an opponent"))))
    return tuple(opponents)


def _opponent(data: Mapping[str, Any]) -> Opponent:
    only_keys(data, ("name", "bot", "portrait", "moves", "habit"))
    bot = expect(data.get("bot", BOTS[0]), str, "'bot'")
    if bot not in BOTS:
        raise BadInput(
            Message(
                "'{key}' cannot be {name}: {advice}",
                key="bot",
                name=quoted(bot),
                advice=suggestion(bot, BOTS),
            )
        )
    return Opponent(
        one_line(required(data, "name", str), "'name'", LONGEST_NAME),
        bot,
        one_line(data["portrait"], "'portrait'", LONGEST_NAME) if "portrait" in data else "",
        tuple(one_line(data["moves"], "'moves'", LONGEST_SCRIPT).split()) if "moves" in data else (),
        member(data, "habit", Habit.EAGER) if "habit" in data else None,
    )


def _check_script(moves: tuple[Move, ...], rules: AnyRules) -> None:
    for move in moves:
        if not GAMES[rules.name].knows_move(rules, move):
            raise BadInput(Message("{move} is not a move of this game", move=quoted(move)))


def _goal(data: Mapping[str, Any], rules: AnyRules) -> tuple[Condition, ...]:
    asked = optional(data, "goal", dict)
    with inside("goal"):
        goal = (Condition(Kind.WIN),) if asked is None else _conditions(asked, rules)
        if all(condition.kind in AT_MOST - AT_THE_END for condition in goal):
            raise BadInput(Message("there is nothing to achieve: add a key such as win = true or out = true"))
    return goal


def _stars(data: Mapping[str, Any], rules: AnyRules) -> tuple[Condition, ...]:
    asked = optional(data, "stars", dict) or {}
    with inside("stars"):
        extra = _conditions(asked, rules)
        if len(extra) >= STARS:
            raise BadInput(
                Message(
                    "the goal gives the first star, so there is room for two keys, not {count}",
                    count=len(extra),
                )
            )
    return (Condition(Kind.GOAL),) * (STARS - len(extra)) + extra


def _conditions(data: Mapping[str, Any], rules: AnyRules) -> tuple[Condition, ...]:
    only_keys(data, _KINDS)
    return tuple(_condition(data, Kind(key), rules) for key in data)


def _condition(data: Mapping[str, Any], kind: Kind, rules: AnyRules) -> Condition:
    if ONLY_IN.get(kind, rules.name) != rules.name:
        raise BadInput(
            Message(
                "'{kind}' belongs to the game {owner}, and this level is for {game}",
                kind=kind,
                owner=ONLY_IN[kind],
                game=rules.name,
            )
        )
    if kind is Kind.FORCE:
        card = required(data, kind, str)
        if card not in rules.cards:
            raise BadInput(
                Message("'{kind}': {card} is not a card of this game", kind=kind, card=quoted(card))
            )
        return Condition(kind, card=card)
    if kind in YES_OR_NO:
        if not required(data, kind, bool):
            raise BadInput(Message("'{kind}' can only be true: leave it out instead", kind=kind))
        return Condition(kind)
    least = 0 if kind in AT_MOST - {Kind.TURNS, Kind.PLACE} else 1
    most = {Kind.ROUNDS: rules.rounds, Kind.PLACE: rules.seats}.get(kind, LARGEST_NUMBER)
    return Condition(kind, number_in(data, kind, range(least, most + 1)) or 0)


def _check_sense(level: Level) -> None:
    if level.classroom and not is_maths_game(level.game):
        owners = ", ".join(filter(is_maths_game, GAMES))
        raise BadInput(Message("'classroom' belongs to the game {game}", game=owners))
    if len({condition.card for condition in (*level.goal, *level.stars) if condition.card}) > 1:
        raise BadInput(Message("'force' must name the same card in the goal and the stars"))
    deal = level.position
    if deal and level.wanted_card in (*deal.hands[PLAYER], *(deal.table or ()), deal.start):
        raise BadInput(
            Message("'force': {card} is on the table or in the player's own hand", card=level.wanted_card)
        )
