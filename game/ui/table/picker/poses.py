"""How the cards of the near hand rise when they are marked, pointed at or picked, and follow a drag."""

from collections.abc import Collection
from itertools import pairwise

from game.rules.game import Card
from game.ui.drawing.box import Point
from game.ui.table.picker.marks import Mark
from game.ui.table.picker.picks import Picks, control_name
from game.ui.table.sprites import Pose

#: How far a card rises, as shares of its width.
_MARKED_RISE = {Mark.NONE: 0, Mark.IN_PAIR: 0.05, Mark.FITS: 0.14}
_HOVER_RISE = 0.05
_PICKED_RISE = 0.22
#: In two rows a card rises only this share of that, or it would cover an index behind it.
_RISE_IN_ROWS = 0.35
#: A compact card has hardly any room to rise, and its neighbours would cover its rim.
_COMPACT_LIFT = 0.05
_LEAST_HELD_WIDTH = 84


class HandPoses:
    def __init__(self, picks: Picks) -> None:
        self._picks = picks
        self._stage = picks.stage

    @property
    def in_rows(self) -> bool:
        return any(after.x < before.x for before, after in pairwise(self._stage.near_poses().values()))

    def resting(self) -> dict[Card, Pose]:
        """As they would be if nothing were dragged."""
        picks, poses = self._picks, self._stage.near_poses()
        marked, scale = picks.marked(), _RISE_IN_ROWS if self.in_rows else 1
        # Once a card is picked, gold tells it from those that are only hinted at.
        hint_glow = "chalk" if picks.picked else "gold"
        pointed_at = self.pointed_at(poses)
        for card in poses.keys() & {*marked, *picks.picked, *picks.hinted, pointed_at}:
            pose, picked = poses[card], card in picks.picked
            rise = _MARKED_RISE[marked.get(card, Mark.NONE)] + _HOVER_RISE * (card == pointed_at)
            if picked:
                rise = _PICKED_RISE
            glow = "gold" if picked else hint_glow if card in picks.hinted else ""
            lift = _COMPACT_LIFT if picked and pose.compact else 0
            if rise or glow:
                poses[card] = pose._replace(y=pose.y - rise * scale * pose.width, glow=glow, lift=lift)
        return poses | {card: pose for card, pose in picks.set_aside().items() if card in poses}

    def pointed_at(self, cards: Collection[Card]) -> Card | None:
        if self._stage.kit.display.form.shows_focus:
            return next((card for card in cards if self._picks.focus.name == control_name(card)), None)
        return self._picks.hovered if self._picks.hovered in cards else None

    def handled(self, lying: dict[Card, Pose]) -> dict[Card, Pose]:
        picks, poses, grip = self._picks, self.resting(), self._picks.grip
        if grip and grip.dragging and grip.card in lying and grip.card in picks.picked:
            lead = Pose(*grip.card_centre, max(lying[grip.card].width, _LEAST_HELD_WIDTH), lift=1)
            poses |= {grip.card: lead} if picks.arranging else picks.dragged_poses(lead, grip.at)
        return poses

    def card_at(self, at: Point, without: tuple[Card, ...] = ()) -> Card | None:
        """A risen card also answers where it lay, so that it does not flutter under the pointer."""
        lying, aside, risen = self._stage.near_poses(), self._picks.set_aside(), self.resting()
        for card in [*reversed(aside), *reversed(lying)]:
            if card in without or card not in lying:
                continue
            if risen[card].covers(at) or (card not in aside and lying[card].covers(at)):
                return card
        return None
