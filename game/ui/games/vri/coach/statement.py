"""In Classroom a pupil states the sum of a pair before laying it: its sign, and which card comes first."""

from collections.abc import Callable
from functools import partial

from game.match.coach.working import Attempt
from game.rules.game import Card
from game.rules.vri.play import Vri
from game.ui.drawing.box import GAP, TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Text, rich
from game.ui.games.vri import sums, words
from game.ui.games.vri.coach.sheet import sheet
from game.ui.input.actions import Action
from game.ui.input.focus import Focus
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.table.sprites import Pose

LAY = "lay-pair"

_CARD_WIDTH = 94
#: How far across the sheet the two cards and the sign between them lie, and how far down.
_FIRST, _SIGN, _SECOND = 0.2, 0.35, 0.5
_CARDS_DOWN = 150
_SIGN_SIZE = 52


def sign_control(sign: str) -> str:
    return f"sign.{sign}"


class Statement:
    def __init__(self, rules: Vri, focus: Focus, pair: tuple[Card, ...]) -> None:
        self._rules = rules
        self._focus = focus
        #: As they stand in the sum, which need not be as they will lie on the pile.
        self.order = pair
        self.sign = ""
        focus.name = sign_control(rules.signs[0])

    def attempt(self, picked: tuple[Card, ...]) -> Attempt:
        return Attempt(picked, self.sign, self.order[0])

    def poses(self, box: Box) -> dict[Card, Pose]:
        places = zip(self.order, (_FIRST, _SECOND), strict=True)
        return {
            card: Pose(box.at(across, 0)[0], box.y + _CARDS_DOWN, _CARD_WIDTH, lift=0.05)
            for card, across in places
        }

    def prompt(self) -> Text:
        return {
            "": _("Choose the sign that makes your sum true."),
            "+": _("“I add.” Say the sum aloud, and lay the pair."),
            "−": _("“I subtract.” Say the sum aloud, and lay the pair."),
            "×": _("“I multiply.” Say the sum aloud, and lay the pair."),
            "÷": _("“I divide.” Say the sum aloud, and lay the pair."),
        }[self.sign]

    def _choose(self, sign: str) -> None:
        self.sign, self._focus.name = sign, LAY

    def _turn_round(self) -> None:
        self.order = self.order[::-1]

    def compose(
        self, canvas: Canvas, form: Form, box: Box, target: Card, cancel: Callable[[], object]
    ) -> Box:
        """Returns the room that is left for the buttons that lay the pair."""
        room, corner = sheet(canvas, box, "plus", _("State your sum"))
        form.button("unpair", corner, "", cancel, icon="cross", shortcut=Action.BACK)
        y = box.y + _CARDS_DOWN
        sign = Box.around((box.at(_SIGN, 0)[0], y), TARGET, TARGET)
        sums.draw(canvas, [sums.written(self.sign or sums.BLANK)], sign, _SIGN_SIZE)
        claim = Box(box.at(_SECOND, 0)[0] + _CARD_WIDTH * 0.75, y - TARGET, box.w * 0.33, 2 * TARGET)
        value = sums.as_on_card(self._rules.tables, target)
        sums.draw(canvas, [sums.written(sums.CLAIMS, value)], claim, _SIGN_SIZE, align=0)
        last, room = room.cut_bottom(TARGET, GAP)
        signs, order = room.cut_bottom(TARGET)[0].cut_left(room.w * 0.6, GAP)
        for each, place in zip(self._rules.signs, signs.columns(len(self._rules.signs)), strict=True):
            kind = Kind.PRIMARY if each == self.sign else Kind.PLAIN
            face = form.button(sign_control(each), place, "", partial(self._choose, each), kind=kind)
            sums.draw(canvas, [sums.written(each)], face, 40)
        form.button("order", order, _("Other way round"), self._turn_round, icon="swap", shortcut=Action.SWAP)
        return last

    def compose_laying(
        self, form: Form, row: Box, top: Card, swap: Callable[[], object], lay: Callable[[], object]
    ) -> None:
        choice, confirm = row.cut_left(row.w * 0.6, GAP)
        label = rich(_("On top of the pile: {card}"), card=words.card_chip(self._rules.tables, top))
        form.button("swap", choice, label, swap)
        form.button(LAY, confirm, _("Lay the pair"), lay, kind=Kind.PRIMARY, enabled=bool(self.sign))
