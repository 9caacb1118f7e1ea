"""In Classroom a pupil states the sum of a pair before laying it: its sign, and which card comes first."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.match.coach.working import Attempt
from game.rules.game import Card
from game.rules.vri.play import Vri
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.games.vri import sums
from game.ui.games.vri.coach import sheet
from game.ui.input.actions import Action
from game.ui.input.focus import Focus
from game.ui.input.form import Form, Kind
from game.ui.language import _, current_language
from game.ui.table.sprites import ASPECT, Pose
from game.words.text import Text, rich
from game.words.vri.inline import EQUALS
from game.words.vri.sums import as_on_card, written
from game.words.vri.words import VriWords

LAY = "lay-pair"

_WIDEST_CARD = 132
_SIGN_WIDTH = 84
_SLOT = 56
_LEAST_INSTRUCTION = 56


class _Places(NamedTuple):
    first: Box
    sign: Box
    second: Box
    claim: Box
    buttons: Box
    instruction: Box
    laying: Box


def _places(page: sheet.Sheet) -> _Places:
    buttons, row = page.board.cut_bottom(sheet.FOOT)[1].cut_bottom(TARGET, GAP)
    width = int(min(_WIDEST_CARD, (row.h - GAP_S) / ASPECT))
    first, row = page.clear(row).cut_left(GAP)[1].cut_left(width)
    sign, row = row.cut_left(_SIGN_WIDTH)
    second, claim = row.cut_left(width, GAP_L)
    laying, instruction = page.margin.cut_bottom(sheet.FOOT)[1].cut_bottom(2 * TARGET + GAP, GAP)
    return _Places(first, sign, second, claim, buttons, instruction, laying)


def _draw_slot(canvas: Canvas, room: Box, sign: str, size: float) -> None:
    slot = room.middle(_SLOT, _SLOT)
    canvas.plate(slot, "gold" if sign else "paper_shade", 12)
    canvas.plate(slot, "ink" if sign else "ink_soft", 12, line=2)
    if sign:
        sums.draw(canvas, [written(sign)], slot.inset(GAP_S), size)
    else:
        canvas.text("?", slot, Style(Type.FIGURE, "ink_soft", "title"))


def _operation(sign: str) -> str:
    return {"+": _("I add"), "−": _("I subtract"), "×": _("I multiply"), "÷": _("I divide")}[sign]


def sign_control(sign: str) -> str:
    return f"sign.{sign}"


class Statement:
    def __init__(self, rules: Vri, focus: Focus, pair: tuple[Card, ...]) -> None:
        self._rules = rules
        self._focus = focus
        #: As they stand in the sum, which need not be as they will lie on the pile.
        self.order = pair
        self.sign = ""
        self._instructs_on_sheet = True
        focus.name = sign_control(rules.signs[0])

    def attempt(self, picked: tuple[Card, ...]) -> Attempt:
        return Attempt(picked, self.sign, self.order[0])

    def poses(self, box: Box) -> dict[Card, Pose]:
        places = _places(sheet.lay(box))
        cards = zip(self.order, (places.first, places.second), strict=True)
        return {card: Pose(*place.centre, int(place.w), lift=0.05) for card, place in cards}

    def prompt(self) -> Text:
        """The instruction goes under a sheet that is too low to hold it."""
        return "" if self._instructs_on_sheet else self._instruction()

    def _instruction(self) -> Text:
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
        page = sheet.draw(canvas, box, "plus", _("State your sum"))
        form.button("unpair", page.corner, "", cancel, says=_("Cancel"), icon="cross", shortcut=Action.BACK)
        places, size = _places(page), Type.DISPLAY * page.zoom
        self._instructs_on_sheet = places.instruction.h >= _LEAST_INSTRUCTION
        if self._instructs_on_sheet:
            canvas.text(self._instruction(), places.instruction, page.words)
        _draw_slot(canvas, places.sign, self.sign, size)
        value = as_on_card(self._rules.tables, target)
        sums.draw(canvas, [written(EQUALS, value)], places.claim, size, align=0)
        signs, order = places.buttons.cut_left(places.buttons.w * 0.58, GAP)
        for each, place in zip(self._rules.signs, signs.columns(len(self._rules.signs)), strict=True):
            kind = Kind.PRIMARY if each == self.sign else Kind.PLAIN
            face = form.button(
                sign_control(each), place, "", partial(self._choose, each), kind=kind, says=_operation(each)
            )
            sums.draw(canvas, [written(each)], face, Type.TITLE)
        form.button("order", order, _("Other way round"), self._turn_round, icon="swap", shortcut=Action.SWAP)
        return places.laying

    def compose_laying(
        self, form: Form, room: Box, top: Card, swap: Callable[[], object], lay: Callable[[], object]
    ) -> None:
        choice, confirm = room.rows(2)
        label = rich(_("{card} will end up on top"), card=VriWords(self._rules, current_language()).card(top))
        form.button("swap", choice, label, swap)
        form.button(LAY, confirm, _("Lay the pair"), lay, kind=Kind.PRIMARY, enabled=bool(self.sign))
