"""The ceremony for a new card back or table: the lid comes off its box, and one press puts it to use."""

from collections.abc import Callable, Sequence
from functools import partial

from game.match.unlocks import Part
from game.ui.audio import Audio
from game.ui.cast import name_of
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, Pointer, Press, Touch
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus import exhibits
from game.ui.menus.ahead import Ahead
from game.ui.menus.baize import baize
from game.ui.menus.buttons import closing_button
from game.ui.menus.glitter import GLITTER_SECONDS, glitter
from game.ui.menus.sheets import celebration
from game.ui.menus.trophy_words import demand, design_name
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.rewards import Prize
from game.ui.scene import Scene, Script

_WIDTH = 760
_PICTURE_HEIGHT, _CAPTION_HEIGHT, _OTHERS_HEIGHT = 310, 92, 52
#: What a prize is shown with.
_CLASSIC = "vri"
_CARDS = 5
_CARD_WIDTH = {Part.BACK: 150, Part.TABLE: 84}
_CARD_STEP, _CARD_DEGREES = 0.72, 9
_RIBBON, _SEAL = 44, 130
_OPENS, _LIFT_SECONDS = 0.7, 0.3
_CARD_SECONDS = 0.09
_GLITTER_REACH = 0.55
_END = _OPENS + _LIFT_SECONDS + GLITTER_SECONDS
_RATTLE, _RATTLES_A_SECOND = 5, 14


class PrizeScene(Scene):
    overlay = True

    def __init__(
        self,
        navigator: Navigator,
        audio: Audio,
        preferences: Preferences,
        prizes: Sequence[Prize],
        use: Callable[[], object],
        onward: Callable[[], object],
    ) -> None:
        """The first prize is unwrapped, and the others are named."""
        super().__init__()
        self._navigator, self._audio, self._use, self._onward = navigator, audio, use, onward
        self.prize, *self._others = prizes
        self._calm = preferences.current.reduced_motion
        self._clock = _END if self._calm else 0.0
        self._ahead = Ahead()
        audio.play("round_won" if self._calm else "shuffle")

    @property
    def wrapped(self) -> bool:
        return self._clock < _OPENS

    def _advance(self, to: float) -> None:
        if self._clock < _OPENS <= to:
            self._audio.play("round_won")
        self._clock = max(self._clock, min(_END, to))

    def update(self, dt: float) -> bool:
        if self._ahead.finished or not self._clock < _OPENS <= self._clock + dt:
            self._advance(self._clock + dt)
        return self._clock < _END

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.touch is Touch.DOWN:
            self._advance(_OPENS)

    def on_press(self, press: Press) -> bool:
        """A second press of the button that led here opens the box, and does not choose unseen."""
        opens = self.wrapped and press.down and press.action is Action.CONFIRM
        if opens:
            self._advance(_OPENS)
        return opens

    def script(self, drawn: Script) -> Script:
        return Script(
            drawn.title,
            [self._name(), demand(self.prize.unlock), self._other_prizes() if self._others else ""],
        )

    def _name(self) -> str:
        unlock = self.prize.unlock
        words = _("New card back: {design}") if unlock.part is Part.BACK else _("New table: {design}")
        return (_("Now yours too: {design}") if self.prize.worn else words).format(
            design=design_name(unlock.design)
        )

    def compose(self, canvas: Canvas, form: Form) -> None:
        name = self.prize.owner.name
        title = _("A prize for you!") if name == name_of(None) else _("A prize for {name}!").format(name=name)
        others = _OTHERS_HEIGHT * bool(self._others)
        room = celebration(
            canvas, title, _WIDTH, _PICTURE_HEIGHT + _CAPTION_HEIGHT + others + TARGET + 2 * GAP_M
        )
        picture, room = room.cut_top(_PICTURE_HEIGHT, GAP_M)
        buttons, caption = room.cut_bottom(TARGET, GAP_M)
        self._draw_caption(canvas, caption, self.wrapped)
        self._buttons(form, buttons)
        if self.wrapped:
            canvas.plate(picture, "ink", GAP_L)
            self._ahead.work(canvas, [partial(self._draw_all_unwrapped, canvas, picture, caption)])
        else:
            self._draw_prize(canvas, picture, (self._clock - _OPENS) / (_CARD_SECONDS * _CARDS))
            glitter(
                canvas, picture.centre, self._clock - _OPENS - _LIFT_SECONDS / 2, picture.w * _GLITTER_REACH
            )
        self._draw_lid(canvas, picture)

    def _buttons(self, form: Form, row: Box) -> None:
        if self.prize.worn:
            closing_button(form, "done", row.middle(row.w / 2), _("Done"), self._leave)
            return
        later, use = row.columns(2, GAP_L)
        form.button("later", later, _("Keep it for later"), self._leave, shortcut=Action.BACK)
        form.button("use", use, _("Use it"), self._take, kind=Kind.PRIMARY, icon="check", default=True)

    def _draw_all_unwrapped(self, canvas: Canvas, picture: Box, caption: Box) -> None:
        self._draw_prize(canvas, picture, 1)
        self._draw_caption(canvas, caption, wrapped=False)
        glitter(canvas, picture.centre, 0, picture.w * _GLITTER_REACH)

    def _draw_prize(self, canvas: Canvas, box: Box, spread: float) -> None:
        part, design = self.prize.unlock.part, self.prize.unlock.design
        cloth = baize(canvas, box, design if part is Part.TABLE else _CLASSIC)
        back, width = exhibits.Back(design if part is Part.BACK else _CLASSIC), _CARD_WIDTH[part]
        x, y = cloth.at(0.5, 0.48 if part is Part.BACK else 0.66)
        spread = 1 - (1 - min(1, spread)) ** 3
        for offset in sorted(range(-(_CARDS // 2), _CARDS // 2 + 1), key=abs, reverse=True):
            at = x + offset * width * _CARD_STEP * spread, y + offset**2 * width / 22 * spread
            exhibits.show(canvas, back, at, width, offset * _CARD_DEGREES)

    def _draw_lid(self, canvas: Canvas, box: Box) -> None:
        lifted = max(0, self._clock - _OPENS) / _LIFT_SECONDS
        if lifted >= 1:
            return
        rattle = (-1) ** int(self._clock * _RATTLES_A_SECOND) * _RATTLE * self._clock / _OPENS * self.wrapped
        lid = box.moved(rattle, -box.bottom * lifted**2)
        canvas.plate(lid, "teal_field", GAP_L)
        canvas.plate(lid.inset(GAP_M), "paper", GAP, line=2)
        canvas.plate(lid.middle(w=_RIBBON), "gold", 0)
        canvas.plate(lid.middle(h=_RIBBON), "gold", 0)
        seal = lid.middle(_SEAL, _SEAL)
        canvas.plate(seal.inset(-GAP), "gold")
        canvas.plate(seal, "red")
        canvas.icon("star", seal.centre, _SEAL * 0.7, "gold")

    def _draw_caption(self, canvas: Canvas, room: Box, wrapped: bool) -> None:
        unlock, owner = self.prize.unlock, self.prize.owner
        if self._others:
            room, line = room.cut_top(_CAPTION_HEIGHT, GAP_S)
            if not wrapped:
                canvas.text(self._other_prizes(), line, Style(Type.SMALL, "ink_soft", elide=True))
        face, room = room.cut_left(room.h, GAP_L)
        canvas.portrait(owner.portrait, face.centre, face.h, "calm" if wrapped else "happy")
        deed, name = room.cut_bottom(GAP_XL)
        if not wrapped:
            canvas.text(self._name(), name, Style(Type.TITLE, "red", "title", 0))
        tick, deed = deed.cut_left(deed.h, GAP)
        canvas.icon("check", tick.centre, tick.h, "green")
        canvas.text(demand(unlock), deed, Style(Type.BODY, "ink", "bold", 0))

    def _other_prizes(self) -> str:
        names = (
            design_name(unlock.design) + ("" if owner.name == self.prize.owner.name else f" ({owner.name})")
            for unlock, owner, _worn in self._others
        )
        return _("Also new in the cabinet: {designs}").format(designs=", ".join(names))

    def _take(self) -> None:
        self._use()
        self._leave()

    def _leave(self) -> None:
        self._navigator.pop()
        self._onward()
