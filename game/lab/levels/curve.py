"""How hard each level is, as a table and as a chart."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from game.lab.arena_scores import share_interval
from game.lab.levels.trials import trial
from game.match.catalogue import TITLES
from game.match.levels.judging import judge
from game.match.levels.level import Level
from game.match.levels.level_format import STARS
from game.match.levels.solver import Solver

#: A match against the master costs a hundred times what others do, so only one in so many is played.
MASTER_THINNING = 16

HEADER = "| Level | Won | 95 % interval | Three stars | Matches |\n|---|--:|--:|--:|--:|"

_STEP, _LEFT, _TOP, _HEIGHT, _PANEL = 34, 56, 44, 200, 370
_MATCH_COLOUR, _PUZZLE_COLOUR = "#1f6f8b", "#c2571a"


class Point(NamedTuple):
    level: Level
    #: The share that reaches the goal: of the reference bot's matches, or of blind play in a puzzle.
    won: float
    three_stars: float
    interval: tuple[float, float]
    #: 0 in a puzzle, whose figures are exact.
    matches: int

    @property
    def row(self) -> str:
        spread = "{:.0%} to {:.0%}".format(*self.interval) if self.matches else "exact"
        cells = (
            self.level.id,
            f"{self.won:.0%}",
            spread,
            f"{self.three_stars:.0%}",
            self.matches or "puzzle",
        )
        return f"| {' | '.join(map(str, cells))} |".replace("%", " %")


def measure(level: Level, matches: int) -> Point:
    if level.is_puzzle:
        chance = Solver(level).blind_chance()
        return Point(level, chance, Solver(level, STARS).blind_chance(), (chance, chance), 0)
    if any(rival.bot == "master" for rival in level.opponents):
        matches = max(1, matches // MASTER_THINNING)
    stars = [judge(level, trial(level, seed)).star_count for seed in range(matches)]
    interval = share_interval([[count > 0] for count in stars])
    return Point(level, 1 - stars.count(0) / matches, stars.count(STARS) / matches, interval, matches)


def chart(points: Sequence[Point]) -> str:
    """SVG, with a panel for each game."""
    panels = {game: [point for point in points if point.level.game == game] for game in TITLES}
    width, height = _LEFT + _STEP * (max(map(len, panels.values())) + 1), _PANEL * len(panels)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="sans-serif" font-size="12">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
    ]
    for number, (game, panel) in enumerate(panels.items()):
        lines += [f'<g transform="translate(0 {number * _PANEL})">', *_panel(game, panel, width), "</g>"]
    return "\n".join([*lines, "</svg>\n"])


def _panel(game: str, points: Sequence[Point], width: int) -> list[str]:
    lines = [
        f'<text x="{_LEFT}" y="24" font-size="16">{TITLES[game]}</text>',
        f'<text x="200" y="24" fill="{_MATCH_COLOUR}">matches won by the reference bot</text>',
        f'<text x="440" y="24" fill="{_PUZZLE_COLOUR}">puzzles solved by blind play</text>',
    ]
    for percent in range(0, 101, 25):
        y = _y(percent / 100)
        lines.append(f'<path d="M{_LEFT} {y}H{width - _STEP // 2}" stroke="#ddd"/>')
        lines.append(f'<text x="{_LEFT - 6}" y="{y + 4}" text-anchor="end">{percent} %</text>')
    places = [(_LEFT + _STEP * number - _STEP // 2, point) for number, point in enumerate(points, 1)]
    for puzzles, colour in ((False, _MATCH_COLOUR), (True, _PUZZLE_COLOUR)):
        series = [(x, point) for x, point in places if point.level.is_puzzle == puzzles]
        path = " ".join(f"{x},{_y(point.won)}" for x, point in series)
        lines.append(f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>')
        for x, point in series:
            low, high = map(_y, point.interval)
            name = escape(point.level.id.removeprefix(f"{game}-"))
            lines += [
                f'<path d="M{x} {low}V{high}" stroke="{colour}"/>',
                f'<circle cx="{x}" cy="{_y(point.won)}" r="4" fill="{colour}"/>',
                f'<text transform="translate({x + 4} {_y(0) + 12}) rotate(-60)" text-anchor="end" '
                f'fill="{colour}">{name}</text>',
            ]
    return lines


def _y(share: float) -> int:
    return _TOP + round(_HEIGHT * (1 - share))
