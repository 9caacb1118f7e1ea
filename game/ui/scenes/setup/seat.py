"""Who sits in one seat: a person with their help, or one of the computer's characters."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.ai.cast import Character, character_at
from game.ai.catalogue import BOTS
from game.match.casting import seat_for
from game.match.seats import HUMAN, LONGEST_NAME, Seat
from game.rules.game import SEATS
from game.storage.profiles import Profile, Profiles
from game.ui.art import portraits
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, GAP_XL, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.baize import baize
from game.ui.menus.buttons import closing_button
from game.ui.menus.choices import Choice, choose_among
from game.ui.menus.gallery import as_choice, choose_character
from game.ui.menus.phrases import aloud, portrait_name
from game.ui.menus.seating import draw_rank, helps, levels
from game.ui.menus.sheets import BODY, NOTE, grown, roomy_dialog, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.setup.draft import Draft

_SIZE = (940, 490)
_FACE_WIDTH = 250
_LABEL_WIDTH = 130
_NOTE_HEIGHT = 26
_WARNING = Style(Type.SMALL, "red", "bold")


class SeatScene(Scene):
    overlay = True

    def __init__(self, navigator: Navigator, profiles: Profiles, draft: Draft, index: int) -> None:
        super().__init__()
        self._navigator = navigator
        self._profiles = profiles
        self._draft, self._index = draft, index
        seated = {seat.profile for place, seat in enumerate(draft.table.seats) if place != index}
        self._unseated = [profile for profile in profiles.all() if profile.id not in seated]
        #: What sat here before the switch between person and computer, should the player switch back.
        self._other = Seat("", BOTS[0] if self._seat.is_human else HUMAN)

    @property
    def _seat(self) -> Seat:
        return self._draft.table.seats[self._index]

    def compose(self, canvas: Canvas, form: Form) -> None:
        shown = self._draft.seats[self._index]
        face, room = roomy_dialog(canvas, shown.name, *_SIZE, elide=True).cut_left(
            grown(canvas, _FACE_WIDTH), GAP_XL
        )
        remove, face = face.cut_bottom(grown(canvas, TARGET), GAP_L)
        stepper, face = face.cut_bottom(grown(canvas, TARGET), GAP)
        cloth = baize(canvas, face, self._draft.table.game)
        canvas.portrait(shown.portrait, cloth.centre, cloth.w - GAP_XL, "happy")
        if shown.is_human:
            worn = portrait_name(shown.portrait)
            form.stepper("face", stepper, worn, self._step_face, says=_("Face"), printed=_("Face"))
        else:
            level, stars = stepper.rows(2, 0)
            write(canvas, self._described().label, level, Style(Type.BODY, font="bold"))
            draw_rank(canvas, stars.middle(len(BOTS) * stars.h * 1.2), shown.control, "red")
        removable = len(self._draft.table.seats) > SEATS[0]
        form.button("remove", remove, _("Remove"), self._remove, icon="trash", enabled=removable)
        done, room = room.cut_bottom(grown(canvas, TARGET), GAP)
        kinds, room = room.cut_top(grown(canvas, TARGET), GAP_L)
        labels = {"person": _("Person"), "computer": _("Computer")}
        for (name, label), box in zip(labels.items(), kinds.columns(2), strict=True):
            human = name == "person"
            chosen = human == shown.is_human
            kind, icon = (Kind.PRIMARY, "check") if chosen else (Kind.PLAIN, name)
            says = aloud(label, chosen=chosen)
            form.button(name, box, label, partial(self._switch, human), kind=kind, icon=icon, says=says)
        (self._person if shown.is_human else self._computer)(canvas, form, room)
        closing_button(form, "done", done, _("Done"), self._navigator.pop)

    def _person(self, canvas: Canvas, form: Form, room: Box) -> None:
        seat = self._seat
        meaning, room = room.cut_bottom(grown(canvas, 2 * _NOTE_HEIGHT), GAP_S)
        help, room = room.cut_bottom(grown(canvas, TARGET), GAP)
        kept, room = room.cut_bottom(grown(canvas, _NOTE_HEIGHT), GAP_S)
        who, name, keeping = room.rows(3)
        who = _labelled(canvas, who, _("Profile"))
        canvas.read_as(who)
        label = seat.name if seat.profile else _("Guest")
        if self._unseated:
            form.stepper("profile", who, label, self._step_profile, says=_("Profile"), printed="")
        write(canvas, label, who.inset(TARGET + GAP, GAP_XS), Style(Type.BODY, font="bold", elide=True))
        name = _labelled(canvas, name, _("Name"))
        label = seat.name or _("Type a name")
        form.button(
            "name",
            name,
            label,
            self._ask_name,
            icon="keyboard",
            enabled=not seat.profile,
            elide=True,
            says=aloud(_("Name"), seat.name) if seat.name else "",
        )
        self._keeping(canvas, form, _labelled(canvas, keeping, ""), _labelled(canvas, kept, ""))
        help = _labelled(canvas, help, _("Help"))
        choices = helps(self._draft.table.classroom, self._draft.table.game)
        choice = choose_among(
            form, "help", help, choices, seat.help, lambda level: self._change(help=level), _("Help")
        )
        write(canvas, choice.meaning, meaning, NOTE._replace(align=0.5))

    def _keeping(self, canvas: Canvas, form: Form, row: Box, note: Box) -> None:
        if self._seat.profile:
            write(canvas, _("This player's progress is kept."), row, NOTE._replace(align=0.5))
            return
        write(canvas, _("No statistics or maths progress for a guest."), note, _WARNING)
        label = _("Use the saved player") if self._namesake() else _("Remember as a player")
        kind = Kind.PRIMARY if self._seat.name else Kind.PLAIN
        form.button("remember", row, label, self._remember, kind=kind, icon="star")

    def _computer(self, canvas: Canvas, form: Form, room: Box) -> None:
        fairness, room = room.cut_bottom(grown(canvas, _NOTE_HEIGHT))
        habit, room = room.cut_bottom(grown(canvas, 2 * _NOTE_HEIGHT), GAP)
        game, taken = self._draft.table.game, self._taken_faces()
        choose_character(canvas, form, room, game, self._character(), taken, self._cast)
        canvas.read_as(habit, self._described().meaning)
        write(canvas, self._described().meaning, habit, Style(Type.BODY, "red", "bold"))
        text = _("The computer sees only its own cards, and never touches the deal.")
        write(canvas, text, fairness, NOTE._replace(align=0.5))

    def _character(self) -> Character | None:
        shown = self._draft.seats[self._index]
        return character_at(shown.control, shown.portrait)

    def _described(self) -> Choice:
        """At a full table, or one from an older release, a face may be worn by a plain bot."""
        character = self._character()
        return as_choice(character, self._draft.table.game) if character else levels()[self._seat.control]

    def _cast(self, character: Character) -> None:
        self._draft.seat(self._index, seat_for(character))

    def _taken_faces(self) -> set[str]:
        return {seat.portrait for index, seat in enumerate(self._draft.seats) if index != self._index}

    def _change(self, **changes: Any) -> None:
        self._draft.seat(self._index, replace(self._seat, **changes))

    def _switch(self, human: bool) -> None:
        if human != self._seat.is_human:
            occupant, self._other = self._other, self._seat
            self._draft.seat(self._index, occupant)

    def _step_face(self, by: int) -> None:
        own, taken = self._draft.seats[self._index].portrait, self._taken_faces()
        free = [name for name in portraits.names() if name == own or name not in taken]
        self._change(portrait=free[(free.index(own) + by) % len(free)])

    def _step_profile(self, by: int) -> None:
        seats = [Seat(""), *(profile.seat for profile in self._unseated)]
        place = next((index for index, seat in enumerate(seats) if seat.profile == self._seat.profile), 0)
        self._draft.seat(self._index, seats[(place + by) % len(seats)])

    def _namesake(self) -> Profile | None:
        name = self._seat.name.casefold()
        return next((profile for profile in self._unseated if profile.name.casefold() == name), None)

    def _remember(self) -> None:
        seat = self._draft.seats[self._index]
        if not self._seat.name:
            self._ask_name(then=self._remember)
            return
        profile = self._namesake()
        if profile is None:
            profile = self._profiles.create(seat.name, seat.portrait, seat.help)
            self._unseated.append(profile)
            self._navigator.welcome(profile)
        self._draft.seat(self._index, profile.seat)

    def _ask_name(self, then: Callable[[], object] = lambda: None) -> None:
        def take(name: str) -> None:
            self._change(name=name)
            then()

        self._navigator.ask_text(_("Name"), self._seat.name, LONGEST_NAME, take)

    def _remove(self) -> None:
        self._navigator.pop()
        self._draft.seat(self._index)


def _labelled(canvas: Canvas, row: Box, title: str) -> Box:
    """Returns the room for the row's control."""
    label, room = row.cut_left(grown(canvas, _LABEL_WIDTH), GAP)
    canvas.read_as(label)
    write(canvas, title, label, BODY._replace(font="bold"))
    return room
