"""What a match has done to the rating, counted from the old figure to the new."""

from game.play.messages import Stake
from game.play.wager import RatingChange
from game.ui.audio import Audio
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.ui.menus.phrases import aloud, signed

RATING_WIDTH = 366
_FIGURE, _CHANGE, _BEFORE = 90, 68, 22
_SECONDS, _NOTES = 0.9, 6


class RatingCount:
    def __init__(self, change: RatingChange, stake: Stake, audio: Audio) -> None:
        self._change, self._stake, self._audio = change, stake, audio
        self._gain = change.after - change.before
        self._along = 0.0 if self._gain else 1.0

    def update(self, dt: float) -> bool:
        before, self._along = self._along, min(1, self._along + dt / _SECONDS)
        if self._gain > 0 and (note := int(self._along * _NOTES)) > int(before * _NOTES):
            self._audio.play("note", note)
        return before < 1

    def skip(self) -> None:
        self._along = 1

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, "ink", GAP_M)
        change, room = box.inset(GAP, GAP_XS).cut_right(_CHANGE, GAP_S)
        figure, words = room.cut_right(_FIGURE, GAP_S)
        gain = round(self._gain * self._along)
        if self._gain:
            before, words = words.inset(0, GAP_XS).cut_bottom(_BEFORE)
            text = _("Before: {rating}").format(rating=self._change.before)
            canvas.text(text, before, Style(Type.FINE, "chalk_soft", align=0))
        canvas.text(self._label(), words, Style(Type.SMALL, "paper", "bold", 0))
        canvas.text(str(self._change.before + gain), figure, Style(Type.FIGURE, "gold", "title"))
        pill = change.inset(0, GAP_S + GAP_XS)
        canvas.plate(pill, "green_field" if self._gain > 0 else "red_field" if self._gain else "ink_soft")
        canvas.text(signed(gain, plus=True), pill, Style(Type.BODY, "paper", "title"))

    def in_words(self) -> str:
        return aloud(
            self._label(), str(self._change.after), signed(self._gain, plus=True) if self._gain else ""
        )

    def _label(self) -> str:
        if self._stake is Stake.GIVEN_UP:
            return _("Helped, so rated as lost")
        return (
            _("With a hint, no gain") if self._stake is Stake.HINTED and not self._gain else _("Your rating")
        )
