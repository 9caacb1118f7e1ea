"""A three-star match of each level, as a line of text: the level's id, the deal number and the moves.

The opponents' moves are written out too, so a line stays good however the bots are trained.
"""

from contextlib import suppress
from pathlib import Path

from game.lab.levels.trials import REFERENCE, opening, trial
from game.match.levels.judging import judge
from game.match.levels.level import Level
from game.match.levels.level_format import STARS
from game.match.levels.solver import Solver
from game.match.record import Record
from game.match.session import Session
from game.rules.errors import BadInput

_MOST_TRIES = 600
_PLAYERS = ("expert", REFERENCE, "novice")


def read_lines(path: Path) -> dict[str, str]:
    """By level id."""
    lines = {}
    for number, line in enumerate(path.read_text(encoding="utf-8", errors="replace").splitlines(), 1):
        match line.split():
            case []:
                continue
            case [level_id, deal_number, *moves] if deal_number.isdecimal():
                lines[level_id] = " ".join((deal_number, *moves))
            case _:
                raise BadInput(f"{path}, line {number}: expected a level's id, a deal number and moves")
    return lines


def replayed(level: Level, line: str) -> Record:
    deal_number, *moves = line.split()
    session = Session.resume(opening(level, int(deal_number)))
    for move in moves:
        if session.round_over and session.winners is None:
            session.deal()
        session.play(move)
    return session.record


def three_star_line(level: Level, known: str | None) -> str:
    """The known line if it still earns three stars, and else a new one."""
    with suppress(BadInput):
        if known and judge(level, replayed(level, known)).star_count == STARS:
            return known
    if level.is_puzzle:
        if (solver := Solver(level, STARS)).is_solvable():
            return " ".join(("0", *solver.solution()))
        raise BadInput(f"{level.id}: three stars cannot be forced")
    # The weaker bots take turns only where a match is cheap: some stars are easier for a rash player.
    players = _PLAYERS[:1] if any(rival.bot == "master" for rival in level.opponents) else _PLAYERS
    for seed in range(_MOST_TRIES):
        record = trial(level, seed, players[seed % len(players)])
        if judge(level, record).star_count == STARS:
            return " ".join((str(seed), *(move for played in record.rounds for move in played.moves)))
    raise BadInput(f"{level.id}: no three stars in {_MOST_TRIES} matches")
