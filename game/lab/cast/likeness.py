"""What an onlooker sees of each character: how often their tell shows, and who plays most like them."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from game.ai.cast import CAST
from game.ai.catalogue import choose
from game.lab.cast.habits import Finding, duels
from game.match.session import Session
from game.match.steps import steps_of
from game.match.talk.occasions import Seen
from game.match.talk.tells import TELLS, Turn
from game.rules.game import CALL, Move, Past


class Watched(NamedTuple):
    """A turn of the first seat, and the position from which it began."""

    turn: Turn
    state: Any
    history: tuple[tuple[int, Move], ...]


def watch(game: str, name: str, rounds: int, seed: int = 0) -> list[Watched]:
    played = zip(range(rounds), duels(game, name, seed), strict=False)
    return [each for _number, session in played for each in _turns_in(session)]


def _turns_in(session: Session) -> Iterator[Watched]:
    rules, history = session.rules, session.view(None).history
    turn, start = Turn(rules, None), None
    for number, (seat, before, move, after, events) in enumerate(steps_of(rules, session.record.rounds[0])):
        if move == CALL:
            continue
        start = start or (before, history[:number])
        turn = turn.after(Seen(seat, events, 0, after.turn != seat))
        if after.turn != seat:
            # The turn that goes out follows no habit.
            if seat == 0 and after.turn is not None:
                yield Watched(turn, *start)
            turn, start = Turn(rules, turn), None


def tell_share(game: str, name: str, watched: Mapping[str, Sequence[Watched]]) -> Finding:
    """Of each character's own turns."""
    shows = TELLS[game][name].shows
    return Finding.of(name, {who: fmean(shows(each.turn) for each in own) for who, own in watched.items()})


def nearest(name: str, watched: Sequence[Watched]) -> tuple[str, float]:
    """Who would most often play the very same turn, and how often. Turns on which all agree do not count."""
    turns = [{who: _turn_of(who, each) for who in CAST} for each in watched]
    disputed = [turn for turn in turns if len(set(turn.values())) > 1]
    shares = {who: fmean(turn[who] == turn[name] for turn in disputed) for who in CAST if who != name}
    return max(shares.items(), key=lambda share: share[1])


def _turn_of(name: str, start: Watched) -> tuple[Move, ...]:
    rules, state, history = start.turn.rules, start.state, start.history
    while state.turn == 0:
        move = choose(name, rules.view(state, 0, Past(history)), 0, 0)
        state, history = rules.step(state, move, tuple), (*history, (0, move))
    return tuple(move for _seat, move in history[len(start.history) :])
