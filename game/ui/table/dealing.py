"""The beats that open a round: the shuffle, the deal and the lot."""

from functools import partial

from game.ui.language import _
from game.ui.table.beats import Beats
from game.ui.table.sprites import Sprite
from game.ui.table.stage import Stage
from game.ui.table.stage_state import Sight

_RIFFLED_CARDS = 14
#: The last scene lifts off the table meanwhile.
_OPENING_SECONDS = 0.36
_SPLIT_SECONDS = 0.24
_RIFFLE_SECONDS = 0.022
_DEAL_SECONDS = 0.035
_FLIP_SECONDS = 0.45
_LOT_HOPS = 9
_LOT_SECONDS = 0.7


def deal_beats(beats: Beats, stage: Stage, sight: Sight, by_lot: bool) -> None:
    view = sight.view
    stage.dealing = stage.deck_in_middle = True
    stage.zones.gather()
    stage.snap()
    _shuffle(beats, stage)
    # The hands of a set position may have any size.
    takers = (seat for lap in range(max(view.counts)) for seat, held in enumerate(view.counts) if lap < held)
    for dealt, seat in enumerate(takers):
        beats.cue("deal", dealt)
        beats.beat(partial(stage.zones.draw, seat), _DEAL_SECONDS)
    for card in view.table:
        beats.cue("place")
        beats.beat(partial(stage.zones.turn_up, card), _DEAL_SECONDS * 2)
    beats.beat(partial(setattr, stage, "deck_in_middle", False), _SPLIT_SECONDS)
    beats.cue("flip")
    beats.beat(partial(stage.show, sight), _FLIP_SECONDS)
    if by_lot and view.turn is not None:
        _draw_lots(beats, view.turn)
    beats.beat(partial(setattr, stage, "dealing", False))


def _shuffle(beats: Beats, stage: Stage) -> None:
    top = stage.zones.stock[-_RIFFLED_CARDS:]
    beats.dwell(_OPENING_SECONDS)
    beats.cue("shuffle")
    for _riffle in range(2):
        beats.beat(partial(_split, stage, top), _SPLIT_SECONDS)
        for sprite in top:
            beats.beat(partial(_let_fall, stage, sprite), _RIFFLE_SECONDS)
    beats.dwell(_SPLIT_SECONDS / 2)


def _split(stage: Stage, sprites: list[Sprite]) -> None:
    deck = stage.deck_pose
    for index, sprite in enumerate(sprites):
        side = 1 if index % 2 else -1
        x, y = deck.x + side * deck.width * 0.95, deck.y - index * 1.6
        stage.pinned[sprite] = deck._replace(x=x, y=y, angle=side * 12, face_up=False)


def _let_fall(stage: Stage, sprite: Sprite) -> None:
    del stage.pinned[sprite]
    sprite.flying = True


def _draw_lots(beats: Beats, first: int) -> None:
    """A light runs round the table and slows to a stop."""
    stage = beats.stage
    for hop in range(_LOT_HOPS):
        seat = (first - (_LOT_HOPS - 1 - hop)) % len(stage.seats)
        beats.cue("lot")
        beats.beat(partial(setattr, stage, "spotlight", seat), 0.06 + 0.2 * (hop / _LOT_HOPS) ** 2)
    beats.react(first, "happy", _("I start!"))
    beats.dwell(_LOT_SECONDS)
