"""The four rows: where each card lies, a little askew, as a hand would have laid it."""

import zlib
from dataclasses import dataclass
from functools import lru_cache

from game.rules.elfer.cards import COLOURS, colour_of, number_of
from game.rules.game import Card
from game.ui.art import elfer_faces
from game.ui.drawing.box import Box, Point
from game.ui.drawing.scale import GAP, GAP_S
from game.ui.table.sprites import ASPECT, Pose

_STOCK_COLUMN = 104
_STOCK_WIDTH = 82
# The sizes below are in card widths.
#: From one place to the next. Neighbours may overlap by their margins.
_LEAST_PITCH, _MOST_PITCH = 0.92, 1.08
#: To be read across a room the cards are larger, and overlap as far as their numerals.
_ROOMY_PITCH, _ROOMY_LANE = 0.84, ASPECT * 1.09
_LEAST_LANE, _MOST_LANE = ASPECT * 1.1, ASPECT * 1.34
#: A card that a row grows from is larger, and has room of its own on either side.
_PROUD, _ELBOW_ROOM = 1.15, 0.19
_PROUD_TILT = 1.5
_OVERHANG = 0.25
_MOST_TILT, _MOST_SLIP = 4.2, 0.05
#: How much of each card shows in a side that has been turned over and pushed together.
_TURNED_STEP = 0.2
_TURNED_TILT = 1.1


@dataclass(frozen=True, eq=False)
class Board:
    #: The places of all four rows.
    box: Box
    highest: int
    #: The numbers that the rows grow from: the centre, or both ends. Empty until a centre is chosen.
    roots: tuple[int, ...]
    card_width: int
    pitch: float
    stock: Pose

    @property
    def frame(self) -> Box:
        return self.box.inset(-GAP, -GAP_S)

    def across(self, number: float) -> float:
        elbows = sum((number > root) - (number < root) for root in self.roots)
        return self.box.centre[0] + (number - (self.highest + 1) / 2) * self.pitch + elbows * self._elbow

    @property
    def _elbow(self) -> float:
        return _ELBOW_ROOM * self.card_width

    def place(self, card: Card) -> Point:
        lane = (COLOURS.index(colour_of(card)) + 0.5) / len(COLOURS)
        return self.across(number_of(card)), self.box.at(0, lane)[1]

    @property
    def overlap(self) -> float:
        """Beyond the cards' margins."""
        return max(0, _LEAST_PITCH * self.card_width - self.pitch)

    def opening(self, card: Card) -> Point:
        """Its place, clear of the card that it is to overlap."""
        (x, y), number = self.place(card), number_of(card)
        return x + sum((number > root) - (number < root) for root in self.roots) * self.overlap, y

    def pose(self, card: Card, face_up: bool = True, glow: str = "") -> Pose:
        return _pose(self, card, face_up, glow)


@lru_cache(maxsize=320)
def _pose(board: Board, card: Card, face_up: bool, glow: str) -> Pose:
    (x, y), number, width = board.place(card), number_of(card), board.card_width
    # The same card always lies the same way, so that a match looks as it did when it is taken up again.
    tilt, slip = (byte / 127.5 - 1 for byte in zlib.crc32(card.encode() * 3).to_bytes(4, "big")[:2])
    # Each card lies on the one that it was laid against, and all of them under the hands.
    layer = min((abs(number - root) for root in board.roots), default=0) - board.highest
    if not face_up:
        x, angle, layer = _turned(board, number)
        angle, glow = angle + tilt, ""
    elif number in board.roots:
        width = round(width * _PROUD)
        angle = _PROUD_TILT * (-1) ** COLOURS.index(colour_of(card))
    else:
        angle, y = tilt * _MOST_TILT, y + slip * _MOST_SLIP * width
    ink = elfer_faces.ink_role(colour_of(card))
    return Pose(x, y, width, angle, face_up, compact=True, glow=glow, back_ink=ink, layer=layer)


def _turned(board: Board, number: int) -> tuple[float, float, int]:
    """Place, angle and layer in a finished side, which is pushed up to its centre, or a row to its middle."""
    step = _TURNED_STEP * board.card_width
    if len(board.roots) != 1:
        steps = number - (board.highest + 1) / 2
        return board.box.centre[0] + steps * step, steps * _TURNED_TILT, number - board.highest - 1
    (centre,) = board.roots
    side, distance = (1 if number > centre else -1), abs(number - centre)
    x = board.across(centre + side) + side * (distance - 0.5) * step
    return x, side * (distance - 1) * _TURNED_TILT, distance - board.highest


@lru_cache(maxsize=4)
def board_in(field: Box, highest: int, roots: tuple[int, ...] = (), overlapping: bool = False) -> Board:
    """The roots move neither the box nor the stock, since a centre may be chosen in play."""
    room = field.cut_left(_STOCK_COLUMN, GAP_S)[1].inset(GAP, GAP_S)
    # The first and the last card reach beyond their places, and the roots push the others outwards.
    excess = 2 * _ELBOW_ROOM + _OVERHANG
    least_pitch, least_lane = (_ROOMY_PITCH, _ROOMY_LANE) if overlapping else (_LEAST_PITCH, _LEAST_LANE)
    excess += 2 * (_LEAST_PITCH - least_pitch)
    width = int(min(room.w / (highest * least_pitch + excess), room.h / len(COLOURS) / least_lane))
    pitch = min((room.w - excess * width) / highest, width * _MOST_PITCH)
    box = room.middle(highest * pitch + excess * width, len(COLOURS) * width * _MOST_LANE)
    # The stock stays beside the rows, however wide the window is.
    stock = Pose(*field.cut_left(_STOCK_COLUMN)[0].moved(box.x - room.x, 0).at(0.46, 0.47), _STOCK_WIDTH)
    return Board(box, highest, roots, width, pitch, stock)
