"""The near hand for keys and pads: a control for each card and for the drop, and where the focus goes."""

from collections.abc import Mapping
from functools import lru_cache, partial

from game.match.seats import Help
from game.rules.game import AnyRules, Card
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.input.focus import Control
from game.ui.input.form import Form
from game.ui.language import _, current_language
from game.ui.table.picker import marks
from game.ui.table.picker.locks import draw_locks
from game.ui.table.picker.marks import Arrow, Mark
from game.ui.table.picker.picks import Picks, control_name
from game.ui.table.picker.poses import HandPoses
from game.ui.table.presenter import Awaited
from game.ui.table.sprites import Pose
from game.words.catalogue import words_for
from game.words.language import Language
from game.words.text import Text, joined, rich

DROP = "table"

_RING_RADIUS = 4


class HandControls:
    def __init__(self, picks: Picks, poses: HandPoses) -> None:
        self._poses = poses
        self._picks = picks
        self._stage = picks.stage
        self._focus = picks.focus
        self._was_in_turn = False
        #: The last suggestion that the focus went to.
        self._followed: str | None = None

    def reset(self) -> None:
        self._followed = None

    def lead_focus(self) -> None:
        picks, in_turn = self._picks, self._picks.in_turn
        if in_turn and not self._was_in_turn and not picks.picked:
            self._focus.name = None  # It falls to the first card that can be played.
        self._was_in_turn = in_turn
        suggested = picks.suggested() if in_turn and not picks.arranging else None
        # A drawn card has no control until the stage has caught up.
        if suggested != self._followed and suggested in self._focus.controls:
            self._focus.name = self._followed = suggested

    def compose(self, canvas: Canvas, form: Form) -> None:
        picks = self._picks
        poses, marked, new = self._poses.resting(), picks.marked(), picks.client.latest.new
        first = next((card for card in poses if card in marked), next(iter(poses), None))
        in_rows, lying, settled = self._poses.in_rows, self._stage.near_poses(), self._settled()
        strips, awaited = marks.strips(poses, set(picks.set_aside())), self._awaited(list(lying))
        focused = next((card for card in strips if control_name(card) == self._focus.name), None)
        arrow = self._arrow(canvas, strips[focused], poses[focused]) if focused and form.shows_focus else None
        stuck = {card: gap for card, gap in awaited.items() if card in settled}
        locks = lying, strips, stuck, in_rows, arrow.box if arrow else None
        canvas.unchanged("locks", locks, partial(draw_locks, canvas, *locks), may_lag=True)
        rules, language = self._stage.presenter.rules, current_language()
        for card, box in strips.items():
            name, mark = control_name(card), marked.get(card, Mark.NONE)
            compact = poses[card].compact
            # Among rows of compact cards an arrow would cover a value, so they get the usual ring.
            ringed = compact and in_rows
            # A card that has risen into the row behind must not draw the arrow keys out of that row.
            in_own_row = box._replace(y=lying[card].box.y).inset(0, 1) if in_rows and not compact else box
            label = _label(rules, language, card, mark, awaited.get(card), card in new, card in picks.picked)
            control = Control(
                name, in_own_row, partial(self._confirm, card), default=card == first, label=label
            )
            form.spot(control, _RING_RADIUS if ringed else None)
            if arrow and card == focused:
                marks.draw_arrow(canvas, arrow)
            elif card in settled and (mark is not Mark.NONE or card in new):
                badged = compact and self._stage.presenter.wears_badge(card)
                marks.draw_tags(canvas, box, compact, Mark.NONE if badged else mark, card in new, in_rows)
        if picks.picked and not picks.arranging and (place := picks.drop_box()):
            form.spot(Control(DROP, place, picks.drop, label=self._drop_label()))

    def _awaited(self, hand: list[Card]) -> Mapping[Card, Awaited]:
        stage = self._stage
        if stage.near is None or stage.guided or stage.seats[stage.near].help is Help.NONE:
            return {}
        return stage.presenter.awaited(stage, hand)

    def _drop_label(self) -> Text:
        return rich(_("Lay {card}."), card=self._stage.presenter.words.cards(self._picks.picked))

    def _arrow(self, canvas: Canvas, strip: Box, pose: Pose) -> Arrow | None:
        """Cards that may not overlap are read to their foot, so their arrow stands above them.

        There a lifted card would hide it, and a guide has arrows of its own.
        """
        in_rows = self._poses.in_rows
        if pose.compact and in_rows:
            return None
        if pose.compact:
            arrow = marks.arrow_clear_of(strip, above=False)
        elif self._stage.presenter.holding.overlaps or pose.lift > 0 or self._stage.guided:
            arrow = marks.arrow_below(strip, in_rows and not pose.lift, canvas.box)
        else:
            return marks.arrow_above(strip)
        # Only the buttons have been declared so far.
        on_button = any(arrow.box.overlaps(control.box) for control in self._focus.controls.values())
        return marks.arrow_clear_of(strip, above=True) if on_button else arrow

    def _confirm(self, card: Card) -> None:
        """The second press lays a card that waits for a partner, as a double click does."""
        picks = self._picks
        if picks.picked == (card,) and not picks.grip and not picks.arranging:
            picks.drop()
        else:
            picks.click(card)

    def _settled(self) -> set[Card]:
        """The cards that lie still in the hand."""
        picks, near = self._picks, self._stage.near
        landed = {
            sprite.card
            for sprite in ([] if near is None else self._stage.zones.hands[near])
            if not sprite.flying
        }
        out = {*picks.picked, *picks.set_aside()}
        return {card for card in picks.client.view.hand if card in landed and card not in out}


@lru_cache(maxsize=128)
def _label(
    rules: AnyRules,
    language: Language,
    card: Card,
    mark: Mark,
    awaited: Awaited | None,
    new: bool,
    picked: bool,
) -> Text:
    _, words = language.gettext, words_for(rules, language)
    help: Text = {Mark.NONE: "", Mark.FITS: _("fits"), Mark.IN_PAIR: _("fits in a pair")}[mark]
    if awaited:
        help = rich(_("waits for {card}"), card=words.card(awaited.card))
    states = language.pgettext("card", "new") if new else "", _("chosen") if picked else ""
    return joined(filter(None, ((words.card(card),), help, *states)), ", ")
