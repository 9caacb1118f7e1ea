"""A level's three stars above the field, and how each of them stands."""

from collections.abc import Sequence

from game.match.levels.judging import LevelProgress, Status
from game.match.levels.level import Level
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form
from game.ui.scenes.arcade import stars
from game.ui.table.presenter import Presenter
from game.words import goals
from game.words.text import Text, joined

HEIGHT = 36

_SIGN = 28
_PADDING = GAP_M
_WORDS = Style(Type.SMALL, "chalk", "bold", 0)
#: The controls that close the coach's sheet and the classroom's.
_SHEET_CORNERS = {"coach", "unpair"}


def sheet_is_up(form: Form) -> bool:
    """In a low field a sheet reaches up over the strip, which then has to give way."""
    return not _SHEET_CORNERS.isdisjoint(form.focus.controls)


def draw(canvas: Canvas, strip: Box, level: Level, outcome: LevelProgress, presenter: Presenter) -> None:
    entries: dict[Text, Status] = {}
    for line, star in zip(goals.star_lines(level, presenter.words), outcome.stars, strict=True):
        count = goals.progress(outcome, star, presenter.words.language)
        entries[joined((line, count), "   ") if count else line] = star.status
    # An own level may ask for more than any strip can hold.
    style = _WORDS._replace(elide=not level.tour)
    wanted = [canvas.lettering(text, strip.inset(0, 1), style).width / canvas.scale + 2 for text in entries]
    for (text, status), pill in zip(entries.items(), _pills(strip, wanted), strict=True):
        canvas.plate(pill, "night", alpha=0.75)
        sign, words = pill.cut_right(_PADDING)[1].cut_left(_SIGN + GAP)
        if status is Status.LOST:
            canvas.icon("cross", sign.at(0.55, 0.5), _SIGN * 0.7, "chalk_soft")
        else:
            stars.star(canvas, sign.at(0.55, 0.48), _SIGN, status is Status.WON, "gold")
        canvas.text(text, words, style._replace(font="text") if status is Status.LOST else style)


def _pills(strip: Box, wanted: Sequence[float]) -> list[Box]:
    """Side by side. Where the words want more than there is, all give way alike."""
    trim = _SIGN + GAP + _PADDING
    fixed = len(wanted) * (trim + GAP) - GAP
    share = min(1, (strip.w - fixed) / sum(wanted))
    rest, pills = strip.middle(fixed + share * sum(wanted)), []
    for width in wanted:
        pill, rest = rest.cut_left(trim + share * width, GAP)
        pills.append(pill)
    return pills
