"""What the title, the set-up and the pause menu all say and ask about seats."""

from collections.abc import Callable, Sequence

from game.match.seats import Help, Seat, Sitting
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.input.form import Form
from game.ui.language import _
from game.ui.menus.catalogue import blurbs
from game.ui.menus.choices import Choice, choose_among


def levels() -> dict[str, Choice]:
    return {
        "novice": Choice(_("Novice"), _("Makes a beginner's mistakes. Right for a first game.")),
        "casual": Choice(_("Casual"), _("Plays by rules of thumb, like most people.")),
        "expert": Choice(_("Expert"), _("Has learnt the game by playing against itself.")),
        "master": Choice(_("Master"), _("Remembers every move, and thinks ahead.")),
    }


def helps(classroom: bool, game: str = "") -> dict[Help, Choice]:
    """With no game, the meanings say only what holds in all."""
    some = blurbs(game).some_help if game else _("You can ask for hints.")
    choices = {
        Help.NONE: Choice(_("No help"), _("No cards are marked, and there are no hints.")),
        Help.SOME: Choice(_("Some help"), some),
        Help.FULL: Choice(_("Full help"), _("Every card that you can play is marked.")),
    }
    return {help: choice for help, choice in choices.items() if not (classroom and help is Help.FULL)}


def choose_sitting(
    form: Form, box: Box, seats: Sequence[Seat], sitting: Sitting, change: Callable[[Sitting], object]
) -> Choice:
    return choose_among(
        form, "sitting", box, sittings(seats, sitting), sitting, change, _("How hands are shown")
    )


def sittings(seats: Sequence[Seat], sitting: Sitting) -> dict[Sitting, Choice]:
    """One person alone has only the choice between hidden and open hands."""
    if sum(seat.is_human for seat in seats) > 1:
        choices = {
            Sitting.PASS: Choice(_("Pass the laptop"), _("A curtain hides each hand in between.")),
            Sitting.PEEK: Choice(_("Peek"), _("Hold a key while the others look away.")),
        }
    else:
        hidden = Sitting.PASS if sitting is Sitting.OPEN else sitting
        choices = {hidden: Choice(_("Hidden hands"), _("You see only your own cards."))}
    choices[Sitting.OPEN] = Choice(_("Open hands"), _("All cards show. Good for learning."))
    return choices


def draw_rank(canvas: Canvas, box: Box, level: str, colour: str) -> None:
    """A star for each rung up to a computer's level."""
    rungs = list(levels())
    for rung, cell in enumerate(box.columns(len(rungs), 0)):
        star = "star" if rung <= rungs.index(level) else "star-empty"
        canvas.icon(star, cell.centre, min(cell.w, cell.h) * 0.85, colour)
