"""`python -m game.lab.cast rate|check|habits [--game GAME] [--seed N]`"""

import argparse
import json
from statistics import fmean

from game.ai.cast import CAST, RATINGS_FILE
from game.lab.cast import habits, likeness, tournament
from game.match.catalogue import TITLES
from game.match.talk.tells import TELLS

_OCCASIONS = 200
_ROUNDS = {"elfer": 40, "vri": 100}
#: Of each character's, which all the others play too.
_TURNS = 300


def _rate(game: str, seed: int) -> None:
    fitted = tournament.fit([tournament.play(contest) for contest in tournament.all_pairs(game, seed)])
    known = json.loads(RATINGS_FILE.read_bytes())
    ratings = {name: known.get(name, {}) | {game: fitted[name]} for name in CAST}
    RATINGS_FILE.write_text(json.dumps(ratings, indent=1) + "\n", "utf-8", newline="\n")
    print(game, *(f"{name} {rating}" for name, rating in fitted.items()), sep="\n  ")


def _check(game: str, seed: int) -> None:
    ratings, errors = {name: character.rating(game) for name, character in CAST.items()}, []
    for duel in map(tournament.play, tournament.drawn_pairs(game, seed)):
        share = tournament.foretold(ratings, duel)
        errors.append(abs(share - duel.share))
        won = f"won {duel.share:.1%} of {duel.rounds} rounds, foretold {share:.1%}"
        print(f"{game}: {duel.first} against {duel.second} {won}", flush=True)
    print(f"{game}: off by {100 * fmean(errors):.1f} points on average, {100 * max(errors):.1f} at most")


def _habits(game: str, seed: int) -> None:
    print(f"{game + ': where there is a choice':<46} own  others  closest")
    for name, (words, _) in habits.HABITS[game].items():
        print(_row(name, words, habits.measure(game, name, _OCCASIONS, seed)), flush=True)
    watched = {name: likeness.watch(game, name, _ROUNDS[game], seed) for name in CAST}
    print(f"{game + ': seen in all turns':<46} own  others  closest  most alike")
    for name, tell in TELLS[game].items():
        twin, share = likeness.nearest(name, watched[name][:_TURNS])
        print(
            _row(name, tell.words, likeness.tell_share(game, name, watched)),
            f" {twin} {share:.0%}",
            flush=True,
        )


def _row(name: str, words: str, found: habits.Finding) -> str:
    return f"{name:<8}{words:<38}{found.own:>4.0%}{found.others:>8.0%}{found.closest:>9.0%}"


def main() -> None:
    tasks = {"rate": _rate, "check": _check, "habits": _habits}
    parser = argparse.ArgumentParser(prog="python -m game.lab.cast")
    parser.add_argument("task", choices=tasks, help="write the ratings, try them anew, or count the habits")
    parser.add_argument("--game", choices=TITLES, help="default: each")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for game in [args.game] if args.game else TITLES:
        tasks[args.task](game, args.seed)


if __name__ == "__main__":
    main()
