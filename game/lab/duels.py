"""`python -m game.lab.duels` plays whole matches for two. The arena plays single rounds only."""

import argparse
import os
from collections.abc import Callable, Sequence
from statistics import fmean

from game.ai.catalogue import BOTS
from game.lab.arena_bots import YARDSTICKS, load_bot
from game.lab.arena_scores import share_interval
from game.match.batch_play import always_calling, play_through
from game.match.catalogue import TITLES
from game.match.record import DEAL_NUMBERS, Record
from game.match.seats import Seat
from game.match.session import Session
from game.rules.dice import Dice
from game.rules.errors import BadInput
from game.rules.game import Move, View

#: Is given a view and a seed.
Player = Callable[[View, int], Move]

_BOT_SEEDS = 2**31


def named(name: str) -> Player:
    bot = load_bot(name, 0)
    return lambda view, seed: bot.move(view, seed)[0]


def duels(game: str, player: Player, rival: Player, deals: int, rounds: int, seed: int) -> list[list[float]]:
    """By deal, the player's share of a match of so many rounds from the first seat, and from the second."""

    def share(deal: int, seat: int) -> float:
        number = Dice("duel deals", seed, deal).below(DEAL_NUMBERS)
        session = Session.resume(Record(game, (Seat("A"), Seat("B")), {"rounds": rounds}, deal_number=number))
        seeds = Dice("duel bots", seed, deal)

        def move(view: View) -> Move:
            return (player if view.seat == seat else rival)(view, seeds.below(_BOT_SEEDS))

        play_through(session, always_calling(move))
        assert session.winners
        return (seat in session.winners) / len(session.winners)

    return [[share(deal, seat) for seat in (0, 1)] for deal in range(deals)]


def summary(wins_by_deal: Sequence[Sequence[float]]) -> str:
    """The percent won, its 95 % interval, and the number played."""
    wins = [win for deal in wins_by_deal for win in deal]
    low, high = share_interval(wins_by_deal)
    return f"{100 * fmean(wins):.1f} ({100 * low:.1f}–{100 * high:.1f}) of {len(wins):,}"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m game.lab.duels", description="Play matches for two.")
    parser.add_argument("game", choices=list(TITLES))
    parser.add_argument("bot", choices=(*BOTS, *YARDSTICKS))
    parser.add_argument("rival", choices=(*BOTS, *YARDSTICKS))
    parser.add_argument("--deals", type=int, default=100, help="each is played from both seats")
    parser.add_argument("--rounds", type=int, default=3, help="in a match")
    parser.add_argument("--seed", type=int, default=3003)
    args = parser.parse_args(arguments)
    if args.deals < 1:
        parser.error("--deals must be at least 1")
    try:
        wins = duels(args.game, named(args.bot), named(args.rival), args.deals, args.rounds, args.seed)
    except BadInput as error:
        parser.error(str(error))
    print(f"Percent of matches that {args.bot} wins against {args.rival}: {summary(wins)}")


if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    main()
