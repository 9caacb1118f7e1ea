"""What a round is worth in the match. With three or more at the table, it matters who else wins it."""

from functools import cache

from game.rules.game import View


def stakes(view: View) -> list[float]:
    """By seat, what its winning this round is worth to the seat in view: 1 for itself, 0 for the worst."""
    assert view.seat is not None
    me, seats = view.seat, range(len(view.counts))

    @cache
    def match_share(totals: tuple[int, ...], rounds: int) -> float:
        """With every later round an even chance for all."""
        if not rounds:
            return (totals[me] == max(totals)) / totals.count(max(totals))
        return sum(match_share(_won(totals, seat), rounds - 1) for seat in seats) / len(seats)

    standing = view.rules.totals(view.results)
    later = view.rules.rounds - len(view.results) - 1
    worth = [match_share(_won(standing, seat), later) for seat in seats]
    # Once first place is taken, or the match decided, there is only the round to play for.
    if 0 in view.counts or worth[me] == min(worth):
        return [float(seat == me) for seat in seats]
    return [(share - min(worth)) / (worth[me] - min(worth)) for share in worth]


def _won(totals: tuple[int, ...], winner: int) -> tuple[int, ...]:
    return tuple(total + (seat == winner) for seat, total in enumerate(totals))
