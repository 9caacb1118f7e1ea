"""A large hand as one small fan for each colour. No colour is split over two rows."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, groupby, pairwise

from game.rules.game import Card
from game.ui.drawing.box import Box
from game.ui.drawing.scale import GAP_L
from game.ui.table.hand import MOST_ROWS, Holding, hand_poses, row_middle, stepped, widest_in_rows
from game.ui.table.sprites import Pose

Groups = tuple[int, ...]

_LARGE_HAND = 12
#: From the last card of a group to the first of the next, in card widths: tucked under it, and clear of it.
_LEAST_SEAM, _CLEAR_SEAM = 0.55, 1.16
#: One more row has to make the cards this much larger.
_ROW_WORTH = 0.88
#: A group's fan: degrees of tilt for each card width from its middle, the most, and how that makes it sag.
_TILT, _MOST_TILT, _SAG = 5.0, 4.0, 0.016


@lru_cache(maxsize=2)
def held_poses(
    hand: tuple[Card | None, ...], group: Callable[[Card], Hashable], area: Box, holding: Holding
) -> Sequence[Pose]:
    """Only cards that show are grouped, so a hand that lies face down tells nothing."""
    groups = group_sizes([group(card) for card in hand if card], len(hand))
    return grouped_poses(groups, area, holding) if groups else hand_poses(len(hand), area, holding)


def group_sizes(shown: Sequence[Hashable], count: int) -> Groups:
    """Empty for a hand that is not held in groups. Cards that do not show yet go with the last."""
    sizes = [len(list(run)) for _, run in groupby(shown)]
    if not shown or None in shown or len(sizes) > len(set(shown)):
        return ()
    return (*sizes[:-1], sizes[-1] + count - len(shown))


@lru_cache(maxsize=16)
def grouped_poses(groups: Groups, area: Box, holding: Holding) -> Sequence[Pose]:
    """From the back row forwards."""
    count, room = sum(groups), area.w - GAP_L
    if count < _LARGE_HAND:
        return hand_poses(count, area, holding)

    def width_with(rows: Sequence[Groups]) -> int:
        longest = max(_length(row, holding.index_share, _LEAST_SEAM) for row in rows)
        return int(stepped(widest_in_rows(len(rows), area, holding), room / longest))

    # Where sizes are equal, the colours keep their rows as cards come and go.
    rows = max(
        _splits(groups), key=lambda rows: (width_with(rows) * _ROW_WORTH ** len(rows), -max(map(len, rows)))
    )
    width = width_with(rows)
    poses = []
    for index, row in enumerate(rows):
        middle = Pose(area.centre[0], row_middle(index, len(rows), area, width), width)
        poses += _row(row, middle, room / width, holding, curved=len(rows) == 1)
    return poses


def _splits(groups: Groups) -> Iterator[list[Groups]]:
    for count in range(MOST_ROWS):
        for cuts in combinations(range(1, len(groups)), count):
            yield [groups[start:end] for start, end in pairwise((0, *cuts, len(groups)))]


def _length(row: Groups, step: float, seam: float) -> float:
    return 1 + (sum(row) - len(row)) * step + (len(row) - 1) * seam


def _row(row: Groups, middle: Pose, room: float, holding: Holding, curved: bool) -> list[Pose]:
    """Spare room parts the groups first, and then opens them. `room` is in card widths."""
    seam = min(_CLEAR_SEAM, (room - _length(row, holding.index_share, 0)) / max(len(row) - 1, 1))
    step = min(holding.open_step, (room - _length(row, 0, seam)) / max(sum(row) - len(row), 1))
    poses, start = [], (1 - _length(row, step, seam)) / 2
    for size in row:
        reach = (size - 1) / 2 * step
        tilt = min(_TILT, _MOST_TILT / reach) if curved and reach else 0
        for index in range(size):
            offset = index * step - reach
            x, sag = start + index * step, offset**2 * tilt * _SAG
            poses.append(
                Pose(middle.x + x * middle.width, middle.y + sag * middle.width, middle.width, offset * tilt)
            )
        start += 2 * reach + seam
    return poses
