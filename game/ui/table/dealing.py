"""The beats that open a round: the shuffle, the deal and the lot."""

from functools import partial
from typing import TYPE_CHECKING

from game.ui.language import _
from game.ui.table.sprites import Sprite
from game.ui.table.stage import Sight, Stage

if TYPE_CHECKING:
    from game.ui.table.director import Director

_RIFFLED_CARDS = 14
#: The last scene lifts off the table meanwhile.
_OPENING_SECONDS = 0.36
_SPLIT_SECONDS = 0.24
_RIFFLE_SECONDS = 0.022
_DEAL_SECONDS = 0.035
_FLIP_SECONDS = 0.45
_LOT_HOPS = 9
_LOT_SECONDS = 0.7


def deal_beats(director: "Director", sight: Sight, by_lot: bool) -> None:
    stage, view = director.stage, sight.view
    stage.dealing = stage.deck_in_middle = True
    stage.zones.gather()
    stage.snap()
    _shuffle(director)
    for dealt in range(sum(view.counts)):
        director.cue("deal", dealt)
        director.beat(partial(stage.zones.draw, dealt % len(view.counts)), _DEAL_SECONDS)
    for card in view.table:
        director.cue("place")
        director.beat(partial(stage.zones.turn_up, card), _DEAL_SECONDS * 2)
    director.beat(partial(setattr, stage, "deck_in_middle", False), _SPLIT_SECONDS)
    director.cue("flip")
    director.beat(partial(stage.show, sight), _FLIP_SECONDS)
    if by_lot and view.turn is not None:
        _draw_lots(director, view.turn)
    director.beat(partial(setattr, stage, "dealing", False))


def _shuffle(director: "Director") -> None:
    stage = director.stage
    top = stage.zones.stock[-_RIFFLED_CARDS:]
    director.dwell(_OPENING_SECONDS)
    director.cue("shuffle")
    for _riffle in range(2):
        director.beat(partial(_split, stage, top), _SPLIT_SECONDS)
        for sprite in top:
            director.beat(partial(_let_fall, stage, sprite), _RIFFLE_SECONDS)
    director.dwell(_SPLIT_SECONDS / 2)


def _split(stage: Stage, sprites: list[Sprite]) -> None:
    deck = stage.deck_pose
    for index, sprite in enumerate(sprites):
        side = 1 if index % 2 else -1
        x, y = deck.x + side * deck.width * 0.95, deck.y - index * 1.6
        stage.pinned[sprite] = deck._replace(x=x, y=y, angle=side * 12, face_up=False)


def _let_fall(stage: Stage, sprite: Sprite) -> None:
    del stage.pinned[sprite]
    sprite.flying = True


def _draw_lots(director: "Director", first: int) -> None:
    """A light runs round the table and slows to a stop."""
    stage = director.stage
    for hop in range(_LOT_HOPS):
        seat = (first - (_LOT_HOPS - 1 - hop)) % len(stage.seats)
        director.cue("lot")
        director.beat(partial(setattr, stage, "spotlight", seat), 0.06 + 0.2 * (hop / _LOT_HOPS) ** 2)
    director.react(first, "happy", _("I start!"))
    director.dwell(_LOT_SECONDS)
