"""What a turn sounds like, and the sparks and points that it sends flying."""

from game.match.rush import Rush, Turn
from game.ui.audio import Audio
from game.ui.scenes.rush.effects import Effects
from game.ui.scenes.rush.layout import Layout

#: The note climbs with the streak.
_LOWEST_NOTE, _HIGHEST_NOTE = -5, 10
_INKS = ("gold", "brass_light", "chalk")
#: For each card played and each step of the multiplier.
_SPARKS_EACH = 4
_SPARKS_FOR_A_RISE = 14


def play_sounds(audio: Audio, rush: Rush, turn: Turn) -> None:
    if turn.right:
        audio.play("pair" if len(turn.played) == 2 else "place")
        audio.play("note", min(_HIGHEST_NOTE, _LOWEST_NOTE + rush.streak - 1))
    else:
        audio.play("refuse")
    if rush.multiplier > turn.multiplier:
        audio.play("star", rush.multiplier - 2)


def throw_sparks(effects: Effects, layout: Layout, rush: Rush, turn: Turn) -> None:
    if turn.points:
        effects.send(turn.points * turn.multiplier, layout.points, layout.score.centre)
    if turn.right:
        count = _SPARKS_EACH * (len(turn.played) + turn.multiplier)
        effects.burst(layout.target.box.centre, count, _INKS, reach=110, force=520)
    if rush.multiplier > turn.multiplier:
        effects.burst(layout.heat, _SPARKS_FOR_A_RISE, _INKS, reach=60, force=420)
