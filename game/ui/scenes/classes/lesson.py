"""The projector's picture of a lesson: who has joined, and then how far the tables have come."""

from functools import partial

from game.storage.lessons import Plan
from game.ui.art.portraits import ANIMALS
from game.ui.audio import Audio
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action
from game.ui.input.focus import Control
from game.ui.input.form import Form, Kind
from game.ui.language import _, ngettext
from game.ui.menus.baize import baize
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import full_page, page_corner, write
from game.ui.menus.still_life import Player, draw_poster
from game.ui.navigator import Navigator
from game.ui.notices import Banner
from game.ui.phones.code import draw_code
from game.ui.scene import Scene
from game.ui.scenes.classes.board import draw_tables
from game.ui.scenes.classes.slips import draw_slip, slip_boxes
from game.ui.scenes.lobby.invitation import Invitation
from game.ui.scenes.lobby.remedies import draw_remedies
from game.ui.scenes.question import Question
from game.web.classroom import Classroom
from game.web.guest import Guest

_INVITATION_SHARE = 0.3
_SIDE, _CORNER = 176, 280
_MARGIN = (GAP_M, GAP_XL - GAP_S)


class LessonScene(Scene):
    pauses_phones = False

    def __init__(self, navigator: Navigator, audio: Audio, banner: Banner, classroom: Classroom) -> None:
        super().__init__()
        self._navigator, self._audio = navigator, audio
        self.classroom, self._lesson, self._party = classroom, classroom.lesson, classroom.party
        self._invitation = Invitation(self._party, banner, self._toggle_remedies)
        self._shows_remedies = False
        self._wants_roll = False
        self._joined = len(classroom.holders)

    @property
    def _calls_roll(self) -> bool:
        """The code and the names are shown in the place of the tables."""
        return self._wants_roll or not self._lesson.table_count

    @property
    def hosts_phones(self) -> bool:
        return True

    @property
    def situation(self) -> object:
        return id(self), self._calls_roll, self._shows_remedies, self.classroom.over

    def on_return(self) -> None:
        if self._party.room.activity is not self.classroom:
            self._party.room.begin(self.classroom)

    def on_leave(self) -> None:
        self._lesson.close()

    def update(self, dt: float) -> bool:
        joined, self._joined = self._joined, len(self.classroom.holders)
        if self._joined > joined and self._calls_roll:
            self._audio.play("star")
        return len(self._lesson.tables) < self._lesson.table_count and not self.classroom.paused

    def compose(self, canvas: Canvas, form: Form) -> None:
        if self.classroom.over:
            self._compose_farewell(canvas, form)
        else:
            (self._compose_roll if self._calls_roll else self._compose_tables)(canvas, form)

    def _compose_farewell(self, canvas: Canvas, form: Form) -> None:
        """While it shows, the devices learn that the lesson is over."""
        room = full_page(canvas, form, _("The lesson is over"), self._navigator.pop)
        corner = page_corner(canvas, _CORNER)
        form.button("done", corner, _("Done"), self._navigator.pop, kind=Kind.PRIMARY, default=True)
        note, room = room.cut_bottom(TARGET, GAP)
        faces = [Player(name, "happy") for name in ANIMALS]
        draw_poster(canvas, room, "vri", faces, _("You can put your devices away."), _("Well played!"))
        words = _("The overview names pupils: take the laptop off the projector before you open it.")
        canvas.read_as(note, words)
        write(canvas, words, note, Style(Type.BODY))

    def _compose_roll(self, canvas: Canvas, form: Form) -> None:
        pupils, holders = self._lesson.school_class.pupils, self.classroom.holders
        title = _("{count} of {all} have joined").format(count=len(holders), all=len(pupils))
        room = full_page(
            canvas, form, title, self._toggle_roll if self._lesson.table_count else self._navigator.pop
        )
        form.button(
            "tables",
            page_corner(canvas, _CORNER),
            _("New tables") if self._lesson.table_count else _("Tables and rules"),
            self._set_up,
            kind=Kind.PRIMARY,
            icon="play",
            enabled=bool(holders),
            default=True,
        )
        invitation, room = room.cut_left(room.w * _INVITATION_SHARE, GAP_L)
        self._invitation.compose(
            canvas, form, invitation, _("Scan, and pick your name"), self._shows_remedies
        )
        if self._shows_remedies:
            draw_remedies(canvas, room)
            return
        missing = [pupil.name for pupil in pupils if pupil.id not in holders]
        canvas.read_as(room, aloud(_("Not here yet"), *missing) if missing else "")
        for number, box in enumerate(slip_boxes(baize(canvas, room, "vri").inset(GAP), len(pupils))):
            name, guest = pupils[number].name, holders.get(pupils[number].id)
            draw_slip(canvas, box, name, number, guest is not None)
            if guest:
                press, says = partial(self._ask_to_free, name, guest), aloud(_("Free the name"), name)
                form.spot(Control(f"pupil.{number}", box, press, clickable=True, label=says), GAP)

    def _compose_tables(self, canvas: Canvas, form: Form) -> None:
        canvas.cloth("menu")
        canvas.read_as(Box(0, 0, 0, 0), aloud(_("The lesson"), self._lesson.school_class.name))
        side, room = canvas.box.inset(*_MARGIN).moved(0, GAP_S).cut_right(_SIDE, GAP_M)
        self._compose_side(canvas, form, side)
        if self.classroom.paused:
            faces = [Player(name, "thinking") for name in ("fox", "owl", "bear")]
            draw_poster(
                canvas, room, "vri", faces, _("Your cards will wait for you."), _("Eyes to the front!")
            )
        else:
            here = {pupil for pupil, guest in self.classroom.holders.items() if guest.present}
            draw_tables(canvas, room, self._lesson.tables, self._lesson.table_count, here)

    def _compose_side(self, canvas: Canvas, form: Form, room: Box) -> None:
        code, room = room.cut_top(room.w, GAP)
        draw_code(canvas, code, self._party.url)
        buttons, room = room.cut_bottom(4 * TARGET + 3 * GAP_M, GAP_M)
        rounds = sum(table.rounds for table in self._lesson.tables)
        words, star = room.middle(h=room.w * 1.1).cut_bottom(TARGET)
        canvas.icon("star", star.centre, star.h * 1.1, "gold")
        canvas.text(str(rounds), star.moved(0, GAP_S), Style(Type.TITLE, "ink", "title"))
        told = ngettext("round played by the class", "rounds played by the class", rounds)
        canvas.read_as(room, f"{rounds} {told}")
        write(canvas, told, words, Style(Type.BODY, "chalk", "bold"))
        pause, race, roll, end = buttons.rows(4, GAP_M)
        paused = self.classroom.paused
        form.button(
            "pause",
            pause,
            _("Go on") if paused else _("Pause"),
            partial(self._party.room.pause, not paused),
            kind=Kind.PRIMARY,
            icon="play" if paused else "pause",
            default=True,
        )
        form.button("race", race, _("Rush race"), self._navigator.rush_race, icon="flag")
        form.button("roll", roll, _("Pupils"), self._toggle_roll, icon="person")
        form.button("end", end, _("End the lesson"), self._ask_to_end, shortcut=Action.BACK)

    def _toggle_roll(self) -> None:
        self._wants_roll = not self._wants_roll

    def _toggle_remedies(self) -> None:
        self._shows_remedies = not self._shows_remedies

    def _set_up(self) -> None:
        self._navigator.plan_lesson(self._lesson.plan, lambda: len(self.classroom.holders), self._deal)

    def _deal(self, plan: Plan) -> None:
        self.classroom.deal(plan)
        self._wants_roll = False
        self._audio.play("shuffle")

    def _ask_to_free(self, name: str, guest: Guest) -> None:
        text = _("The device that has picked {name} is asked for a name again.").format(name=name)
        free = partial(self._party.room.release, guest)
        self._navigator.push(Question(self._navigator, _("Free the name?"), text, _("Free the name"), free))

    def _ask_to_end(self) -> None:
        text = _("The tables are cleared. Each pupil's maths progress is kept.")
        self._navigator.push(
            Question(self._navigator, _("End the lesson?"), text, _("End the lesson"), self._end)
        )

    def _end(self) -> None:
        self.classroom.end()
        self._audio.play("match_won")
