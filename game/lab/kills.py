"""Kills a playing process at random moments and checks what it had saved: `python -m game.lab.kills`."""

import argparse
import multiprocessing
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.lab.quick_play import play_on
from game.match.catalogue import TITLES
from game.match.record import DEAL_NUMBERS, Record
from game.match.seats import Seat
from game.storage.home import Home

#: The shortest time between two moves, at the fastest game speed.
PACE = 0.06
LONGEST_LIFE = 0.8

_MOVES_PER_SETTING = 5
_FRAME = 1 / 60


@dataclass
class KillReport:
    #: How many kills lost no move, one move, two moves and so on.
    losses: Counter[int] = field(default_factory=Counter)
    moves: int = 0
    matches: int = 0
    #: Kills that left a draft file, so struck in the middle of a write.
    in_mid_write: int = 0
    faults: list[str] = field(default_factory=list)


def _play(folder: Path, seed: int, pace: float, pipe: Any) -> None:
    """Does what the window does: continues the newest match, saves every move, and lets it land first."""
    dice = random.Random(seed)
    pipe.send(None)
    home = Home(folder)
    while True:
        waiting = home.matches.unfinished()
        match_id = waiting[0].id if waiting else home.matches.new_id()
        record = home.matches.load(match_id) or Record(
            dice.choice(list(TITLES)),
            tuple(Seat(name) for name in ("Bjørn", "Zoë", "Bob", "Åse")[: dice.randint(2, 4)]),
            {"rounds": dice.randint(1, 3)},
            deal_number=dice.randrange(DEAL_NUMBERS),
        )
        for count, moved in enumerate(play_on(record)):
            # Told before it is saved: from here on the move counts as made.
            pipe.send((match_id, moved))
            home.matches.save(match_id, moved)
            if count % _MOVES_PER_SETTING == 0:
                home.change_settings(music_volume=dice.randrange(101))
            time.sleep(pace)
            while home.matches.behind:
                time.sleep(_FRAME)
        home.matches.release(match_id)


def _one_life(folder: Path, seed: int, pace: float, seconds: float) -> list[tuple[str, Record]]:
    """The moves that a process made before it was killed."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_play, args=(folder, seed, pace, theirs), daemon=True)
    child.start()
    theirs.close()
    ours.recv()
    made = []
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0 and ours.poll(left):
        made.append(ours.recv())
    child.kill()
    child.join()
    with ours, suppress(EOFError, OSError):
        while True:
            made.append(ours.recv())
    return made


def _moves_lost(
    before: dict[str, Record], made: list[tuple[str, Record]], now: dict[str, Record]
) -> int | None:
    """None if a match on disk is in no state that it was ever in."""
    lost = 0
    for match_id in before.keys() | now.keys() | dict(made).keys():
        states = [before.get(match_id), *(record for key, record in made if key == match_id)]
        if now.get(match_id) not in states:
            return None
        lost += states[::-1].index(now.get(match_id))
    return lost


def run(
    folder: Path, kills: int, seed: int, pace: float = PACE, longest_life: float = LONGEST_LIFE
) -> KillReport:
    dice, report = random.Random(seed), KillReport()
    before: dict[str, Record] = {}
    for kill in range(1, kills + 1):
        born = time.time()
        made = _one_life(folder, dice.getrandbits(32), pace, dice.uniform(0, longest_life))
        report.in_mid_write += any(draft.stat().st_mtime > born for draft in folder.rglob(".*.tmp"))
        home = Home(folder)
        ids = [path.stem for path in folder.glob("matches/*.json")]
        now = {match_id: record for match_id in ids if (record := home.matches.load(match_id))}
        report.faults += [f"kill {kill}: {kind} {path}" for kind, path in home.take_notices()]
        home.close()
        if (lost := _moves_lost(before, made, now)) is None:
            report.faults.append(f"kill {kill}: a match is not as it was played")
        else:
            report.losses[lost] += 1
        report.moves += len(made)
        report.matches, before = len(now), now
    return report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pace", type=float, default=PACE, help="seconds between moves")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        report = run(Path(folder), arguments.kills, arguments.seed, arguments.pace)
    print(f"{arguments.kills} kills over {report.moves} moves in {report.matches} matches")
    print(f"{report.in_mid_write} struck in the middle of a write")
    for lost, kills in sorted(report.losses.items()):
        print(f"moves lost: {lost} in {kills} kills")
    print(*report.faults or ["No file was damaged and no lock was left held."], sep="\n")
    return 1 if report.faults or max(report.losses, default=0) > 1 else 0


if __name__ == "__main__":
    sys.exit(main())
