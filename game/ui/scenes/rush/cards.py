"""The sprites of a run: dealt from the stock, slammed on the target and swept to the pile."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.match.rush import Rush, deck, suit_of
from game.rules.game import Card
from game.rules.vri.cards import YELLOW
from game.ui.art import vri_faces
from game.ui.drawing.canvas import Canvas
from game.ui.language import decimal_mark
from game.ui.scenes.rush.layout import Layout
from game.ui.table.layout import stacked
from game.ui.table.painter import Painter
from game.ui.table.sprites import Pose, Sprite

#: How long played cards take to reach the target, before all are swept away.
_SLAM_SECONDS = 0.22
_STOCK = 19
_PILE_SHOWN = 4
#: How played cards lie on the target: a pair to both sides, and a single one in the middle.
_PAIR_OFFSET, _PAIR_TILT, _SINGLE_TILT, _PLAYED_DROP = 46, 10, 6, 14
_MISS_WOBBLE = 1.8
_RIPPLE_SECONDS = 0.03


def face(canvas: Canvas, card: Card, size: tuple[int, int], compact: bool) -> pygame.Surface:
    # The yellow deck's edge means nothing here, and would pass for the glow of a picked card.
    printed = next(each for each in deck() if each.name == card)._replace(name=card.removeprefix(YELLOW))
    return vri_faces.face(canvas.pack, printed, suit_of(card), size, decimal_mark(), compact)


@dataclass
class _Spent:
    sprite: Sprite
    #: Where it lies until it is swept away, and the seconds until then.
    pose: Pose
    wait: float
    angle: float


class Cards:
    def __init__(self, rush: Rush, layout: Layout, back: str) -> None:
        self._rush = rush
        self.layout = layout
        self.painter = Painter(face, back)
        self._stock = [Sprite() for _ in range(_STOCK)]
        self._spent: list[_Spent] = []
        self._swept = 0
        self._returned = Sprite()
        self.hand = [self._drawn(card.name) for card in rush.hand]
        self.target = self._drawn(rush.target.name)
        #: How many have left the stock: the hand's cards, and then the target.
        self.dealt = 0
        self.face_up = False

    def _drawn(self, card: Card) -> Sprite:
        sprite = Sprite(card)
        sprite.aim(self.layout.stock)
        sprite.flying = True
        return sprite

    def deal_one(self) -> None:
        [*self.hand, self.target][self.dealt].flying = True
        self.dealt += 1

    def turn_up(self) -> None:
        self.face_up = True
        for place, sprite in enumerate(self.hand):
            sprite.flip_delay = place * _RIPPLE_SECONDS

    def slam(self, places: Sequence[int]) -> None:
        """After a right play: its cards land on the target, and the next lies under them when they go."""
        target = self.layout.target
        self._spend(self.target, target, _SLAM_SECONDS)
        for place in sorted(places):
            side = 0 if len(places) == 1 else 1 if place == max(places) else -1
            width = self.layout.hand[place].width
            tilt = side * _PAIR_TILT or _SINGLE_TILT
            pose = Pose(target.x + side * _PAIR_OFFSET, target.y + _PLAYED_DROP, width, tilt)
            self.hand[place].flying = True
            self._spend(self.hand[place], pose, _SLAM_SECONDS)
            self.hand[place] = self._drawn(self._rush.hand[place].name)
        self._follow_hand()
        self.target = Sprite(self._rush.target.name)
        self.target.aim(target)

    def refuse(self, places: Sequence[int]) -> None:
        for sprite in (self.target, *(self.hand[place] for place in places)):
            sprite.wobble(_MISS_WOBBLE)

    def replace_target(self) -> None:
        """After a miss: the target goes back to the stock, and another comes."""
        self._returned, self.target = self.target, self._drawn(self._rush.target.name)
        self._returned.flying = True
        self._follow_hand()

    def _follow_hand(self) -> None:
        for place, card in enumerate(self._rush.hand):
            if self.hand[place].card != card.name:
                self.hand[place] = self._drawn(card.name)

    def _spend(self, sprite: Sprite, pose: Pose, wait: float) -> None:
        self._swept += 1
        untidy = self._swept * 7 % 17 - 8  # Degrees from −8 to 8, in no order that shows.
        self._spent.append(_Spent(sprite, pose, wait, untidy))

    def _all(self) -> list[Sprite]:
        """From the bottom up."""
        spent = (spent.sprite for spent in self._spent)
        return [*self._stock, self._returned, self.target, *self.hand, *spent]

    def aim(self, hand: Sequence[Pose]) -> None:
        layout, waiting = self.layout, self.layout.stock._replace(buried=True)
        self._returned.aim(waiting)
        for sprite, pose in zip(self._stock, stacked(_STOCK, layout.stock), strict=True):
            sprite.aim(pose)
        for index, (sprite, pose) in enumerate(
            zip([*self.hand, self.target], [*hand, layout.target], strict=True)
        ):
            sprite.aim(pose._replace(face_up=self.face_up) if index < self.dealt else waiting)
        for spent in self._spent:
            spent.sprite.aim(spent.pose if spent.wait > 0 else layout.cleared._replace(angle=spent.angle))

    def snap(self, hand: Sequence[Pose]) -> None:
        del self._spent[:-_PILE_SHOWN]
        for spent in self._spent:
            spent.wait = 0
        self.aim(hand)
        for sprite in self._all():
            sprite.snap()

    def update(self, hand: Sequence[Pose], dt: float) -> bool:
        for spent in self._spent:
            if 0 < spent.wait <= dt:
                spent.sprite.flying = True
                self.target.wobble(0.3)
            spent.wait -= dt
        self.aim(hand)
        for sprite in self._all():
            sprite.update(dt)
        lying = [spent for spent in self._spent if spent.wait <= 0 and not spent.sprite.moving]
        for spent in lying[:-_PILE_SHOWN]:
            self._spent.remove(spent)
        return any(sprite.moving for sprite in self._all())

    def draw(self, canvas: Canvas) -> None:
        """Those that lie still. The painter has the others ready, to be drawn above the rest."""
        place = self.layout.cleared.box
        canvas.plate(place, "chalk", place.w * 0.08, alpha=0.35, line=2)
        self.painter.prepare(canvas, self._all())
        self.painter.draw(canvas, raised=False)
