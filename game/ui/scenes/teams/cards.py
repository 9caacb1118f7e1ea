"""The target and the lettered cards, which make room for the working at the reveal."""

import pygame

from game.match.rush import suit_of
from game.match.teams.questions import LETTERS
from game.match.teams.quiz import Quiz
from game.rules.game import Card
from game.ui.art import vri_faces
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.language import _, decimal_mark
from game.ui.table.painter import Painter
from game.ui.table.sprites import ASPECT, CORNER, Pose, Sprite

#: As shares of a card's width: the gap between two, and the target's width and the gap beside it.
_GAP, _TARGET, _APART = 0.07, 1.08, 0.3
_ACROSS = _TARGET + _APART + len(LETTERS) + _GAP * (len(LETTERS) - 1)
_LETTER, _SMALL_LETTER = 74, 54
_MAT = 30
_RIPPLE_SECONDS = 0.12


class Cards:
    def __init__(self, quiz: Quiz) -> None:
        self._quiz, self._question = quiz, quiz.question
        self._painter = Painter(self._face, "vri")
        self._sprites = [Sprite(card.name) for card in (quiz.question.target, *quiz.question.hand)]
        self._poses: list[Pose] = []

    def _face(self, canvas: Canvas, card: Card, size: tuple[int, int], compact: bool) -> pygame.Surface:
        """With neither an eight's badge nor a yellow edge, which would look like clues."""
        printed = next(each for each in (self._question.target, *self._question.hand) if each.name == card)
        suit = suit_of(card)
        return vri_faces.face(
            canvas.pack, printed._replace(name=f"{suit}A"), suit, size, decimal_mark(), compact
        )

    def lay_out(self, room: Box, at_once: bool) -> list[Box]:
        """Returns the room of each lettered card. In a low room its letter stands beside it, not above."""
        step = room.w / _ACROSS
        if self._quiz.revealed:
            width, y = min(step - _SMALL_LETTER, room.h / ASPECT), room.centre[1]
            aim_width = width
        else:
            width = min(step, (room.h - _LETTER) / ASPECT / _TARGET)
            aim_width, y = width * _TARGET, room.centre[1] + _LETTER / 2
        first = room.x + step * (_TARGET + _APART + 0.5)
        self._poses = [Pose(room.x + step * _TARGET / 2, y, aim_width, compact=True)]
        self._poses += [
            Pose(first + n * step * (1 + _GAP), y, width, compact=True) for n in range(len(LETTERS))
        ]
        for number, (sprite, pose) in enumerate(zip(self._sprites, self._poses, strict=True)):
            if sprite.pose is None:
                sprite.aim(pose._replace(face_up=False))
                sprite.flip_delay = (number + 1) * _RIPPLE_SECONDS
            sprite.aim(pose)
            if at_once:
                sprite.snap()
        return [pose.box for pose in self._poses[1:]]

    def update(self, dt: float) -> bool:
        for sprite in self._sprites:
            sprite.update(dt)
        return self._painter.refining or any(sprite.moving or not sprite.pose for sprite in self._sprites)

    def draw(self, canvas: Canvas) -> None:
        quiz, boxes = self._quiz, [_shown(sprite) for sprite in self._sprites]
        target, *hand = boxes
        if quiz.revealed:
            canvas.plate(self._poses[0].box.inset(-_MAT, -GAP), "night", GAP_M, 0.45)
        for place in quiz.in_focus:
            ink = "gold" if quiz.in_focus == quiz.question.answer else "red_chalk"
            canvas.plate(self._poses[1 + place].box.inset(-GAP), ink, GAP + self._poses[1].width * CORNER)
        self._painter.prepare(canvas, self._sprites)
        for raised in (False, True):
            self._painter.draw(canvas, raised)
        if not quiz.revealed:
            head = Box(target.x, target.y - _LETTER, target.w, _LETTER).middle(self._poses[0].width)
            canvas.text(_("Target"), head.inset(0, GAP_S), Style(Type.DISPLAY - GAP, "gold", "title"))
        for place, box in enumerate(hand):
            self._draw_letter(canvas, box, place)

    def _draw_letter(self, canvas: Canvas, card: Box, place: int) -> None:
        quiz = self._quiz
        if quiz.revealed:
            disc = Box.around((card.x - GAP_M, card.y + _SMALL_LETTER / 2), _SMALL_LETTER, _SMALL_LETTER)
        else:
            disc = Box.around((card.centre[0], card.y - _LETTER / 2 - GAP_S), _LETTER, _LETTER)
        lit = not quiz.revealed or place in quiz.question.answer
        canvas.plate(disc, "gold" if lit else "night")
        canvas.plate(disc, "ink" if lit else "chalk_soft", line=3)
        size = Type.TITLE if quiz.revealed else Type.DISPLAY
        canvas.text(LETTERS[place], disc, Style(size, "ink" if lit else "chalk_soft", "title"))


def _shown(sprite: Sprite) -> Box:
    return Box.around((sprite.x.value, sprite.y.value), sprite.width.value, sprite.width.value * ASPECT)
