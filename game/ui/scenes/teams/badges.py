"""The teams' names, faces and colours, and their plates under the cards."""

from typing import NamedTuple

from game.match.teams.quiz import Quiz
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.words.vri.teams import lettered

RADIUS = 16
_BAND, _FACE, _SLATE, _NARROW = 42, 64, 66, 140


class Badge(NamedTuple):
    name: str
    portrait: str
    ink: str


def badges() -> list[Badge]:
    return [
        Badge(_("Foxes"), "fox", "orange"),
        Badge(_("Owls"), "owl", "plum"),
        Badge(_("Cats"), "cat", "yellow"),
        Badge(_("Bears"), "bear", "brown"),
        Badge(_("Captains"), "otto", "blue"),
        Badge(_("Chefs"), "fritz", "red"),
    ]


def draw_badge(canvas: Canvas, box: Box, team: int, mood: str = "calm", paper: str = "paper") -> Box:
    """A plate with the team's band across its top. Returns the room below that."""
    badge = badges()[team]
    canvas.plate(box.moved(0, GAP_S), "night", RADIUS, 0.5)
    canvas.plate(box, paper, RADIUS)
    band, room = box.inset(GAP_S).cut_top(_BAND)
    canvas.plate(band, f"{badge.ink}_field", RADIUS - GAP_S)
    face, name = band.cut_left(_FACE - GAP)
    canvas.portrait(badge.portrait, face.moved(-GAP_S, -GAP).centre, _FACE, mood)
    size = Type.LARGE if name.w > _NARROW else Type.HEADING
    canvas.text(badge.name, name.inset(GAP_S, 0), Style(size, f"on_{badge.ink}", "title"))
    return room


def draw_team(canvas: Canvas, box: Box, quiz: Quiz, team: int) -> None:
    right, answering = team in quiz.right, team == quiz.answering
    if answering:
        canvas.plate(box.inset(-GAP), "gold", RADIUS + GAP)
    mood = "happy" if right else "calm" if quiz.revealed else "thinking"
    room = draw_badge(canvas, box, team, mood, "brass_light" if right else "paper").inset(0, GAP_S)
    slate, score = room.moved(0, GAP_S / 2).cut_right(_SLATE, GAP_S)
    _draw_slate(canvas, slate, quiz, team)
    stake, score = score.cut_bottom(Type.LARGE)
    canvas.text(str(quiz.scores[team]), score, Style(Type.TITLE, "ink", "title"))
    if right or not quiz.revealed:
        canvas.text(
            f"+{quiz.stake(team)}", stake, Style(Type.HEADING, "green" if right else "ink_soft", "bold")
        )


def _draw_slate(canvas: Canvas, slate: Box, quiz: Quiz, team: int) -> None:
    right = team in quiz.right
    canvas.plate(slate, "green_field" if right else "black", GAP)
    canvas.plate(slate, "brown", GAP, line=3)
    cards = len(quiz.question.answer)
    if right:
        canvas.icon("check", slate.centre, slate.w - GAP_M, "chalk")
    elif given := quiz.answer_of(team):
        canvas.text(lettered(given, ""), slate.inset(GAP_S), Style(Type.FIGURE, "chalk", "bold"))
    elif quiz.revealed or not quiz.entered(team):
        # The key that calls on the team.
        canvas.text(str(team + 1), slate, Style(Type.HEADING, "chalk_soft", "bold"))
    elif quiz.entered(team) == cards:
        canvas.icon("lock", slate.centre, slate.w * 0.6, "gold")
    else:
        canvas.plate(slate.middle(GAP_M, GAP_M), "gold")
