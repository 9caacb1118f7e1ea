"""The list of players, and the page of the one who is chosen in it."""

from functools import partial
from typing import TYPE_CHECKING

from game.storage.matches.statistics import Statistics
from game.storage.profiles import Profile
from game.ui.art.portraits import ANIMALS
from game.ui.cast import portrait_of
from game.ui.drawing.box import GAP, TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.choices import Pager
from game.ui.menus.sheets import HEADING, NOTE, empty_slots, full_page, grown, page_corner, write
from game.ui.menus.still_life import Player, draw_poster
from game.ui.scene import Scene
from game.ui.scenes.players import figures
from game.ui.scenes.players.editor import ProfileEditor
from game.ui.scenes.question import Question

if TYPE_CHECKING:
    from game.ui.app import App

_LIST_SHARE = 0.245
_PER_PAGE = 6
_LIST_FACE = 76
_HEADER = 72
_GAMES_HEIGHT = 208
#: The games get this share of whatever height there is beyond the least.
_GAMES_SHARE = 0.5
_LEAST_BELOW_HEADER = 462
_WIDE_BUTTON = 230


class PlayersScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._list = Pager("players", _PER_PAGE)
        self._rivals = Pager("rivals", figures.RIVALS_SHOWN)
        self._profiles: list[Profile] = []
        self.shown: Profile | None = None
        self.statistics = Statistics()
        self._incomplete = self._has_history = False
        self._load(app.settings.profile)

    def _load(self, profile_id: str) -> None:
        home = self.app.home
        self._profiles = home.profiles.all()
        self._has_history = bool(home.matches.finished())
        self._show(home.profiles.get(profile_id) or next(iter(self._profiles), None))

    def _show(self, profile: Profile | None) -> None:
        self.shown, self._rivals.page = profile, 0
        if profile:
            self._list.show(self._profiles.index(profile))
            self.statistics = self.app.home.profiles.statistics(profile.id)
        self._incomplete = bool(self.app.home.matches.unread)

    def _reload(self) -> None:
        self._load(self.shown.id if self.shown else "")

    def update(self, dt: float) -> bool:
        if self._incomplete and not self.app.home.matches.unread:
            self._reload()
        return self._incomplete

    def compose(self, canvas: Canvas, form: Form) -> None:
        room = full_page(canvas, form, _("Players"), self.app.stack.pop)
        if self.shown is None:
            self._compose_welcome(canvas, form, room)
        else:
            names, room = room.cut_left(room.w * _LIST_SHARE, 2 * GAP)
            rule, room = room.cut_left(2, 2 * GAP)
            canvas.plate(rule, "ink", alpha=0.2)
            self._compose_list(canvas, form, names)
            self._compose_page(canvas, form, room, self.shown)
        if self._has_history:
            corner = page_corner(canvas, _WIDE_BUTTON)
            form.button("erase-history", corner, _("Erase history"), self._ask_to_erase_history, icon="trash")

    def _compose_welcome(self, canvas: Canvas, form: Form, room: Box) -> None:
        button, room = room.cut_bottom(grown(canvas, TARGET), 1.6 * GAP)
        words = _("A player keeps a name, a portrait and a record of wins.")
        draw_poster(
            canvas, room, "elfer", [Player(name, "happy") for name in ANIMALS], words, _("Who is playing?")
        )
        form.button(
            "add",
            button.middle(300),
            _("New player"),
            self._add,
            kind=Kind.PRIMARY,
            icon="plus",
            default=True,
        )

    def _compose_list(self, canvas: Canvas, form: Form, room: Box) -> None:
        add, room = room.cut_bottom(TARGET, GAP)
        pages, above = room.cut_bottom(TARGET, GAP)
        rows = (above if len(self._profiles) > _PER_PAGE else room).rows(_PER_PAGE)
        profiles = self._list.compose(form, pages, self._profiles)
        for profile, row in zip(profiles, rows, strict=False):
            shown = profile == self.shown
            kind = Kind.PRIMARY if shown else Kind.PLAIN
            face = form.button(
                f"player.{profile.id}", row, "", partial(self._show, profile), kind=kind, default=shown
            )
            portrait, name = face.inset(GAP / 2, 0).cut_left(min(face.h, _LIST_FACE) - 6, GAP / 2)
            mark, name = name.cut_right(36)
            canvas.portrait(
                portrait_of(profile), portrait.centre, portrait.w - 8, "happy" if shown else "calm"
            )
            write(canvas, profile.name, name.inset(0, 2), Style(21, font="bold", align=0, elide=True))
            if profile.id == self.app.settings.profile:
                canvas.icon("check", mark.centre, 26)
        empty_slots(canvas, rows[len(profiles) :])
        form.button("add", add, _("New player"), self._add, icon="plus", default=self.shown not in profiles)

    def _compose_page(self, canvas: Canvas, form: Form, room: Box, profile: Profile) -> None:
        header, room = room.cut_top(grown(canvas, _HEADER), GAP)
        self._compose_header(canvas, form, header, profile)
        games, room = room.cut_top(_GAMES_HEIGHT + (room.h - _LEAST_BELOW_HEADER) * _GAMES_SHARE, GAP)
        figures.draw_games(canvas, games, self.statistics)
        buttons, room = room.cut_bottom(TARGET, GAP)
        every = figures.rivals_in(self.statistics, self._profiles)
        paged = len(every) > figures.RIVALS_SHOWN
        heading, rivals = room.cut_top(TARGET if paged else grown(canvas, 32), GAP if paged else GAP / 2)
        pages = heading.columns(3)[-1]
        write(canvas, _("Head to head"), heading, HEADING)
        if self._incomplete:
            note = heading.cut_right(pages.w, GAP)[1] if paged else heading
            write(canvas, _("Reading older matches…"), note, NOTE._replace(align=1))
        figures.draw_rivals(canvas, rivals, self._rivals.compose(form, pages, every))
        maths, edit, erase = buttons.columns(3)
        form.button("maths", maths, _("Maths"), partial(self._open_maths, profile), icon="chart")
        form.button("edit", edit, _("Change"), partial(self._edit, profile), icon="person")
        form.button("erase", erase, _("Erase"), partial(self._ask_to_erase, profile), icon="trash")

    def _compose_header(self, canvas: Canvas, form: Form, room: Box, profile: Profile) -> None:
        current = profile.id == self.app.settings.profile
        face, room = room.cut_left(room.h, 1.5 * GAP)
        button, room = room.cut_right(_WIDE_BUTTON, GAP)
        canvas.portrait(portrait_of(profile), face.centre, face.h, "happy")
        if current:
            note, room = room.cut_bottom(grown(canvas, 24))
            write(canvas, _("Playing now"), note, NOTE._replace(font="bold"))
        write(
            canvas, profile.name, room.middle(h=grown(canvas, 48)), Style(36, "red", "title", 0, elide=True)
        )
        form.button(
            "choose",
            button.middle(h=TARGET),
            _("Play as a guest") if current else _("This is me"),
            partial(self.app.change_settings, profile="" if current else profile.id),
            kind=Kind.PLAIN if current else Kind.PRIMARY,
        )

    def _add(self) -> None:
        self.app.stack.push(ProfileEditor(self.app, None, self._added))

    def _added(self, profile: Profile) -> None:
        if not self._profiles:
            self.app.change_settings(profile=profile.id)
        self._load(profile.id)

    def _edit(self, profile: Profile) -> None:
        self.app.stack.push(ProfileEditor(self.app, profile, lambda _saved: self._reload()))

    def _open_maths(self, profile: Profile) -> None:
        from game.ui.scenes.maths import MathsScene

        self.app.stack.push(MathsScene(self.app, profile.id))

    def _ask_to_erase(self, profile: Profile) -> None:
        text = _("{name} goes for good, with all progress and scores. The matches stay.").format(
            name=profile.name
        )
        self.app.stack.push(
            Question(self.app, _("Erase this player?"), text, _("Erase"), partial(self._erase, profile))
        )

    def _erase(self, profile: Profile) -> None:
        if profile.id == self.app.settings.profile:
            self.app.change_settings(profile="")
        self.app.home.profiles.erase(profile.id)
        self._load(self.app.settings.profile)

    def _ask_to_erase_history(self) -> None:
        text = _("All finished matches and everyone's statistics go for good. Unfinished matches stay.")
        self.app.stack.push(
            Question(self.app, _("Erase the history?"), text, _("Erase"), self._erase_history)
        )

    def _erase_history(self) -> None:
        self.app.home.matches.erase_history()
        self._reload()
