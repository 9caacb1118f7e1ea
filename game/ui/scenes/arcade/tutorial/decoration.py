"""One chapter of a tutorial at the real table. The guide speaks and points."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.messages import Message, Place, Refused
from game.play.requests import ReadOn
from game.play.tutorial import GUIDE, LEARNER, Chapter, Step
from game.rules.game import CALL, CATCH, Card, Move
from game.rules.vri.state import Play
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action
from game.ui.input.devices import Devices
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.navigator import Navigator
from game.ui.scenes.arcade.tutorial.gestures import Gestures, by_ear, cards_of
from game.ui.scenes.arcade.tutorial.signs import Signs
from game.ui.scenes.decoration import Decoration
from game.ui.table.client import TableClient
from game.ui.table.picker import Picker, control_name
from game.words import tutorial_keys
from game.words.telling import Telling, said
from game.words.text import Shorthand, Text, rich

NEXT = "next"

_BUBBLE = (1060, 78)
_FACE = 96
_BUTTON, _SKIP = 160, 200
_LINE_HEIGHT = 44


class TutorialDecoration(Decoration):
    shows_deal = False
    narrates = True
    margins = (0.0, 46.0)

    def __init__(
        self, navigator: Navigator, devices: Devices, chapter: Chapter, done: Callable[[TableClient], object]
    ) -> None:
        super().__init__(navigator)
        self._devices, self._chapter, self._done = devices, chapter, done
        self._signs = Signs()
        #: The step on show. It lags behind the match while cards are in the air.
        self._shown = 0
        self._focused = -1
        #: The complaint and the instruction of the last frame.
        self._complained: tuple[Text, Text] = "", ""
        #: The position in which a right pair came in the other order, and the card that has to lie on top.
        self._reversed: tuple[int, Card] | None = None

    def step(self, client: TableClient, number: int) -> Step:
        return self._chapter.steps(has_won(client))[number]

    def hear(self, client: TableClient, message: Message) -> None:
        """The right cards in the wrong way deserve better than a plain no."""
        place = client.latest.place
        if isinstance(message, Refused):
            self._reversed = None
        if not (isinstance(message, Refused) and message.reason.code == "not-wanted"):
            return
        if not (message.move and place and place.wanted and _same_cards(message.move, place.wanted)):
            return
        if len(cards := Play.parse(place.wanted).cards) == 2:
            self._reversed = client.position, cards[-1]
        else:
            client.complaint = Shorthand.of(_("Nearly! Follow the pointing hand."), _("Nearly!"))

    def update(self, client: TableClient, dt: float) -> bool:
        pointing = self._signs.update(dt, client.stage.reduced_motion)
        if client.director.busy:
            return True
        if client.latest.place is None:
            if not client.stage.kit.display.speaker.busy:
                self._done(client)
            return True
        self._shown = client.latest.place.number
        return pointing

    def ending(self, client: TableClient) -> None:
        return None

    def leads(self, client: TableClient) -> bool:
        return not self.step(client, self._shown).free

    def told(self, picker: Picker, telling: Telling) -> Sequence[Text]:
        client, place = picker.client, picker.client.latest.place
        if place is None:
            return ()
        step = self.step(client, place.number)
        line = said(step.by_ear or step.line)
        if step.waits:
            return [said(line, tutorial_keys.read_on(telling, is_first=not place.number))]
        acts = place.moves and awaits_learner(client) and not picker.arranging
        return [line, self._reminder(picker), by_ear(picker, telling, place.moves) if acts else ""]

    def compose(self, canvas: Canvas, form: Form, picker: Picker) -> None:
        client, layout = picker.client, picker.stage.layout
        place, step = client.latest.place, self.step(client, self._shown)
        ready = place if place and place.number == self._shown and not client.director.busy else None
        moves = ready.moves if ready and awaits_learner(client) else ()
        gesture = Gestures(picker, self._devices).towards(moves) if moves and not picker.arranging else None
        if not step.free:
            # Of a run, only the card to take is lit.
            picker.hinted = cards_of(moves)[-1:] if len(moves) > 1 else cards_of(moves)
        skip = layout.menu.moved(-_SKIP - GAP, 0)._replace(w=_SKIP)
        form.button("skip", skip, _("Skip"), partial(self._navigator.to_tour, client.rules.name), icon="last")
        how = gesture.words if gesture else picker.advice()
        self._forgive(client, how)
        self._speak(canvas, form, picker, step, ready, how)
        dragging = picker.grip is not None and picker.grip.dragging
        self._signs.draw(canvas, form, gesture.signs if gesture and not dragging else (), (self._shown, how))

    def _forgive(self, client: TableClient, how: Text) -> None:
        """A complaint hides what to do, so it goes as soon as there is something else to do."""
        complaint, then = self._complained
        if client.complaint == complaint and how != then:
            client.complaint = ""
        self._complained = client.complaint, how

    def _speak(
        self, canvas: Canvas, form: Form, picker: Picker, step: Step, ready: Place | None, how: Text
    ) -> None:
        client, bubble = picker.client, _bubble(picker)
        words = _draw_bubble(canvas, bubble, client.seats[GUIDE].portrait, step.mood)
        if ready and step.waits:
            button, words = words.cut_right(_BUTTON, GAP)
            onward = partial(client.send, ReadOn())
            # Whoever has been listening through the hand must not have to find the way back.
            in_hand = form.focus.name in [*map(control_name, client.view.hand)]
            key = Action.CONFIRM if in_hand and picker.stage.kit.display.speaker.on else None
            box = button.middle(h=TARGET).moved(0, -2)
            form.button(NEXT, box, _("Next"), onward, kind=Kind.PRIMARY, shortcut=key)
            if self._focused != ready.number or form.focus.name is None:
                form.focus.name, self._focused = NEXT, ready.number
        usual = client.stage.presenter.words.prompt(client.view) if step.free and client.may_lay else ""
        _draw_words(canvas, words, step.line, how or usual, self._reminder(picker) or client.complaint)

    def _reminder(self, picker: Picker) -> Text:
        """It stays until a pair is picked anew, since a complaint goes with the very next press."""
        client = picker.client
        if len(picker.picked) == 2:
            self._reversed = None
        if not self._reversed or self._reversed[0] != client.position:
            return ""
        why = _("That is right too! But the top card is the next target, so pick {card} last this time.")
        return rich(why, card=client.stage.presenter.words.card(self._reversed[1]))


def awaits_learner(client: TableClient) -> bool:
    place = client.latest.place
    shouts = place is not None and place.wanted in (CALL, CATCH)
    return shouts or (client.view.turn == LEARNER and not client.latest.forced)


def _bubble(picker: Picker) -> Box:
    caption = picker.stage.layout.caption
    return Box.around((caption.centre[0], caption.bottom - _BUBBLE[1] / 2 - 4), *_BUBBLE)


def has_won(client: TableClient) -> bool:
    return LEARNER in (client.view.winners or ())


def _same_cards(move: Move, other: Move) -> bool:
    return set(Play.parse(move).cards) == set(Play.parse(other).cards)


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
