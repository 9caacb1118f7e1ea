"""One chapter of a tutorial at the real table. The guide speaks, points and plays their own cards."""

from collections.abc import Callable
from functools import partial

from game.match.levels.habits import Habit, habitual_move
from game.rules.elfer.state import END
from game.rules.game import CALL, CATCH, Move, Reason
from game.rules.vri.state import Play
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.scenes.arcade.lessons.gestures import cards_of, gesture_for
from game.ui.scenes.arcade.lessons.script import GUIDE, LEARNER, Chapter, Place, Step, place_in
from game.ui.scenes.arcade.lessons.signs import Signs
from game.ui.table.host import Host
from game.ui.table.occasion import Occasion
from game.ui.table.picker import Picker
from game.words.text import Text, rich

NEXT = "next"

_BUBBLE = (1060, 78)
_FACE = 96
_BUTTON, _SKIP = 160, 200
_LINE_HEIGHT = 44
#: Before the guide's first move of a step, and between moves.
_PAUSE, _FOLLOW_UP = 1.0, 0.45
#: A line that comes with the guide's moves stays this long for each of its letters.
_READING = 0.03


class Lesson(Occasion):
    informal = False
    shows_deal = False
    narrates = True
    guided = True
    margins = (0.0, 46.0)

    def __init__(self, chapter: Chapter, done: Callable[[bool], object], skip: Callable[[], object]) -> None:
        """`done` hears whether the learner has won the round."""
        self._chapter, self._done, self._skip = chapter, done, skip
        self._signs = Signs()
        self._read = 0
        self._waited = 0.0
        #: The step on show. It lags behind the match while cards are in the air.
        self._shown = 0
        self._focused = -1
        #: The complaint and the instruction of the last frame.
        self._complained: tuple[Text, Text] = "", ""

    def place(self, host: Host) -> Place | None:
        session = host.session
        return place_in(
            self._chapter.steps(_has_won(host)), session.move_number, self._read, session.round_over
        )

    def holds(self, host: Host) -> bool:
        return True

    def objection(self, host: Host, move: Move) -> Text:
        place = self.place(host)
        if place and (place.step.free or move == place.wanted):
            return ""
        if place and place.wanted and _same_cards(move, place.wanted):
            if len(cards := Play.parse(place.wanted).cards) == 2:
                top = host.stage.presenter.words.card(cards[-1])
                why = _(
                    "That is right too! But the top card is the next target, so pick {card} last this time."
                )
                return rich(why, card=top)
            # An eight is tried with any suit before the wheel is turned.
            twisting = Play.parse(move).twist and not getattr(host.stage.presenter, "choosing", False)
            return "" if twisting else _("Nearly! Follow the pointing hand.")
        return host.stage.presenter.words.refusal(host.view, Reason("not-wanted"), host.stage.voice)

    def update(self, host: Host, dt: float) -> bool:
        pointing = self._signs.update(dt, host.app.settings.reduced_motion)
        if host.director.busy:
            return True
        place = self.place(host)
        if place is None:
            self._done(_has_won(host))
            return True
        self._shown = place.number
        move = _unasked_move(host, place)
        self._waited = self._waited + dt * host.app.settings.speed / 100 if move else 0
        if move and self._waited >= _pause(host, place):
            self._waited = 0
            host.play(move)
            if place.moves[1:2] == (CALL,):
                host.play(CALL)
        return pointing or move is not None

    def compose(self, canvas: Canvas, form: Form, picker: Picker) -> None:
        host, layout = picker.host, picker.stage.layout
        place, step = self.place(host), self._chapter.steps(_has_won(host))[self._shown]
        ready = place if place and place.number == self._shown and not host.director.busy else None
        moves = ready.moves if ready and not _unasked_move(host, ready) else ()
        gesture = gesture_for(picker, moves) if moves and not picker.arranging else None
        if not step.free:
            # Of a run, only the card to take is lit.
            picker.hinted = cards_of(moves)[-1:] if len(moves) > 1 else cards_of(moves)
        skip = layout.menu.moved(-_SKIP - GAP, 0)._replace(w=_SKIP)
        form.button("skip", skip, _("Skip"), self._skip, icon="last")
        how = gesture.words if gesture else picker.advice()
        self._forgive(host, how)
        self._speak(canvas, form, picker, step, ready, how)
        dragging = picker.grip is not None and picker.grip.dragging
        self._signs.draw(canvas, form, gesture.signs if gesture and not dragging else (), (self._shown, how))

    def _forgive(self, host: Host, how: Text) -> None:
        """A complaint hides what to do, so it goes as soon as there is something else to do."""
        complaint, then = self._complained
        if host.complaint == complaint and how != then:
            host.complaint = ""
        self._complained = host.complaint, how

    def _speak(
        self, canvas: Canvas, form: Form, picker: Picker, step: Step, ready: Place | None, how: Text
    ) -> None:
        host, bubble = picker.host, _bubble(picker)
        words = _draw_bubble(canvas, bubble, host.session.seats[GUIDE].portrait, step.mood)
        if ready and step.waits:
            button, words = words.cut_right(_BUTTON, GAP)
            onward = partial(self._go_on, ready)
            form.button(NEXT, button.middle(h=TARGET).moved(0, -2), _("Next"), onward, kind=Kind.PRIMARY)
            if self._focused != ready.number or form.focus.name is None:
                form.focus.name, self._focused = NEXT, ready.number
        usual = host.stage.presenter.words.prompt(host.view) if step.free and host.may_lay else ""
        _draw_words(canvas, words, step.line, how or usual, host.complaint)

    def _go_on(self, place: Place) -> None:
        self._read = place.number + 1


def _bubble(picker: Picker) -> Box:
    caption = picker.stage.layout.caption
    return Box.around((caption.centre[0], caption.bottom - _BUBBLE[1] / 2 - 4), *_BUBBLE)


def _has_won(host: Host) -> bool:
    return LEARNER in (host.session.winners or ())


def _same_cards(move: Move, other: Move) -> bool:
    return set(Play.parse(move).cards) == set(Play.parse(other).cards)


def _unasked_move(host: Host, place: Place) -> Move | None:
    """The guide's move, or the end of a turn in which the learner has no choice left."""
    turn = host.session.turn
    if turn is None or place.step.waits or place.wanted in (CALL, CATCH):
        return None
    view = host.session.view(turn)
    if turn == GUIDE:
        return place.wanted or habitual_move(Habit.EAGER, view)
    return END if view.legal == (END,) else None


def _pause(host: Host, place: Place) -> float:
    history = host.view.history
    if history and history[-1][0] == host.session.turn:
        return _FOLLOW_UP
    line = place.step.line
    letters = 0 if place.step.free else sum(len(piece) for piece in line if isinstance(piece, str))
    return _PAUSE + _READING * letters


def _draw_bubble(canvas: Canvas, bubble: Box, portrait: str, mood: str) -> Box:
    """Returns the room for words."""
    canvas.plate(bubble.moved(0, 4), "night", 22, alpha=0.6)
    canvas.plate(bubble, "paper", 22)
    face = Box.around((bubble.x + GAP, bubble.centre[1]), _FACE, _FACE)
    canvas.plate(face.inset(-4), "gold")
    canvas.portrait(portrait, face.centre, _FACE, mood)
    return bubble.cut_left(_FACE / 2 + GAP_XL)[1].cut_right(GAP)[1].inset(0, GAP_S)


def _draw_words(canvas: Canvas, room: Box, line: Text, how: Text, complaint: Text) -> None:
    if how or complaint:
        room, under = room.cut_top(_LINE_HEIGHT - 2)
        canvas.text(
            complaint or how,
            under,
            Style(Type.BODY, "red", "bold", 0) if complaint else Style(Type.BODY, "ink_soft", align=0),
        )
    canvas.text(line, room, Style(Type.HEADING, "ink", "bold", 0))
