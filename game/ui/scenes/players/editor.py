"""A player's name, portrait and help."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from game.match.seats import LONGEST_NAME
from game.storage.profiles import Profile, Profiles
from game.ui.art.portraits import FOR_PLAYERS
from game.ui.cast import unworn_portrait
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import PILL, Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_XXL
from game.ui.input.actions import Action
from game.ui.input.focus import Control
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.choices import choice
from game.ui.menus.phrases import aloud, portrait_name
from game.ui.menus.seating import helps
from game.ui.menus.sheets import HEADING, NOTE, grown, roomy_dialog, write
from game.ui.navigator import Navigator
from game.ui.scene import Scene

_PER_ROW = 8
_SIZE = (1000, 440)
_PREVIEW = 270
_HEADING = 34
_FACE = 76


class ProfileEditor(Scene):
    overlay = True

    def __init__(
        self,
        navigator: Navigator,
        profiles: Profiles,
        profile: Profile | None,
        then: Callable[[Profile], object],
    ) -> None:
        """With no profile it makes a new one. `then` gets it once it is saved."""
        super().__init__()
        self._navigator = navigator
        self._profiles = profiles
        self._then = then
        free = unworn_portrait(profiles.all())
        draft = profile or Profile("", "")
        self._draft = draft if draft.portrait in FOR_PLAYERS else replace(draft, portrait=free)

    def intercept(self, event: pygame.Event) -> bool:
        """Whoever just starts typing means the name."""
        typing = event.type == pygame.KEYDOWN and event.unicode.isalpha() and not self._draft.name
        # Alt and AltGr make letters, and Ctrl makes none.
        if not typing or event.mod & pygame.KMOD_GUI:
            return False
        self._ask_name(event.unicode)
        return True

    def compose(self, canvas: Canvas, form: Form) -> None:
        draft = self._draft
        room = roomy_dialog(canvas, _("Change player") if draft.id else _("New player"), *_SIZE)
        buttons, room = room.cut_bottom(TARGET, GAP_L)
        preview, room = room.cut_left(_PREVIEW, GAP_XXL)
        name, face = preview.cut_bottom(TARGET, GAP_L)
        canvas.plate(face.middle(_PREVIEW - 8, _PREVIEW - 8), "gold")
        canvas.portrait(draft.portrait, face.centre, _PREVIEW - 20, "happy")
        form.button(
            "name",
            name,
            draft.name or _("Type a name"),
            self._ask_name,
            kind=Kind.PLAIN if draft.name else Kind.PRIMARY,
            icon="keyboard",
            default=not draft.name,
            elide=bool(draft.name),
            says=aloud(_("Name"), draft.name) if draft.name else "",
        )
        portraits, room = room.cut_top(grown(canvas, _HEADING + 2 * _FACE + GAP_L), GAP_L)
        self._compose_portraits(canvas, form, portraits)
        self._compose_help(canvas, form, room)
        cancel, save = buttons.cut_right(460)[0].columns(2)
        form.button("cancel", cancel, _("Cancel"), self._navigator.pop, shortcut=Action.BACK)
        form.button(
            "save", save, _("Save"), self._save, kind=Kind.PRIMARY, enabled=bool(draft.name), default=True
        )

    def _compose_portraits(self, canvas: Canvas, form: Form, room: Box) -> None:
        heading, room = room.cut_top(grown(canvas, _HEADING), GAP)
        canvas.read_as(heading)
        write(canvas, _("Portrait"), heading, HEADING)
        cells = [cell for row in room.rows(2) for cell in row.columns(_PER_ROW)]
        for portrait, cell in zip(FOR_PLAYERS, cells, strict=True):
            name, chosen = f"portrait.{portrait}", portrait == self._draft.portrait
            box = cell.middle(cell.h, cell.w)
            says = aloud(_("Portrait"), portrait_name(portrait), chosen=chosen)
            choose = partial(self._change, portrait=portrait)
            form.spot(Control(name, box, choose, clickable=True, label=says), PILL)
            if chosen:
                canvas.plate(box.inset(-4), "gold")
            canvas.portrait(portrait, box.centre, box.w, "happy" if chosen or form.is_lit(name) else "calm")
            if chosen:
                canvas.plate(Box.around(box.at(0.86, 0.86), 28, 28), "ink")
                canvas.icon("check", box.at(0.86, 0.86), 20, "paper")

    def _compose_help(self, canvas: Canvas, form: Form, room: Box) -> None:
        title, levels = _("Help at the table"), helps(classroom=False)
        row, room = room.cut_bottom(TARGET, GAP)
        heading, note = room.cut_top(grown(canvas, _HEADING))
        canvas.read_as(heading, aloud(title, levels[self._draft.help].meaning))
        canvas.read_as(note)
        write(canvas, title, heading, HEADING)
        write(canvas, levels[self._draft.help].meaning, note, NOTE)
        labels = {level: told.label for level, told in levels.items()}
        choice(form, "help", row, labels, self._draft.help, lambda level: self._change(help=level), title)

    def _change(self, **changes: Any) -> None:
        self._draft = replace(self._draft, **changes)

    def _ask_name(self, begun: str = "") -> None:
        self._navigator.ask_text(_("Name"), begun or self._draft.name, LONGEST_NAME, self._name)

    def _name(self, name: str) -> None:
        self._change(name=name)
        self.focus.name = None  # It falls to Save.

    def _save(self) -> None:
        profiles, profile = self._profiles, self._draft
        if profile.id:
            profiles.update(profile)
        else:
            profile = profiles.create(profile.name, profile.portrait, profile.help)
        self._navigator.pop()
        self._then(profile)
