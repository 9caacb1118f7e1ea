"""The list of players, and the page of the one who is chosen in it."""

from functools import partial

from game.storage.home import Home
from game.storage.matches.statistics import Statistics
from game.storage.players.guest import belongings
from game.storage.players.ratings import ratings_of
from game.storage.profiles import Profile
from game.ui.art.portraits import ANIMALS
from game.ui.cast import portrait_of
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.choices import Pager
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import HEADING, NOTE, empty_slots, full_page, grown, page_corner, write
from game.ui.menus.still_life import Player, draw_poster
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.scenes.players import figures
from game.ui.scenes.players.editor import ProfileEditor
from game.ui.scenes.question import Question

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
    def __init__(self, navigator: Navigator, home: Home, preferences: Preferences) -> None:
        super().__init__()
        self._navigator = navigator
        self._home = home
        self._profiles = home.profiles
        self._matches = home.matches
        self._preferences = preferences
        self._list = Pager("players", _PER_PAGE)
        self._rivals = Pager("rivals", figures.RIVALS_SHOWN)
        self._everyone: list[Profile] = []
        self.shown: Profile | None = None
        self.statistics = Statistics()
        self.head_to_head: list[figures.Rival] = []
        self._ratings: dict[str, int] = {}
        self._incomplete = self._has_history = self._may_inherit = False
        self._load(preferences.current.profile)

    def _load(self, profile_id: str) -> None:
        self._everyone = self._profiles.all()
        self._has_history = bool(self._matches.finished())
        self._show(self._profiles.get(profile_id) or next(iter(self._everyone), None))

    def _show(self, profile: Profile | None) -> None:
        self.shown, self._rivals.page = profile, 0
        if profile:
            self._list.show(self._everyone.index(profile))
            self.statistics = self._profiles.statistics(profile.id)
            self.head_to_head = figures.rivals_of(self._home, profile.id, self.statistics)
            ratings = ratings_of(self._home, profile.id)
            self._ratings = {game: ratings.rating(game) for game in ratings.games}
            self._may_inherit = any(belongings(self._home, profile))
        self._incomplete = bool(self._matches.unread)

    def _reload(self) -> None:
        self._load(self.shown.id if self.shown else "")

    def on_return(self) -> None:
        self._reload()

    def update(self, dt: float) -> bool:
        if self._incomplete and not self._matches.unread:
            self._reload()
        return self._incomplete

    def compose(self, canvas: Canvas, form: Form) -> None:
        room = full_page(canvas, form, _("Players"), self._navigator.pop)
        if self.shown is None:
            self._compose_welcome(canvas, form, room)
        else:
            names, room = room.cut_left(room.w * _LIST_SHARE, GAP_L)
            rule, room = room.cut_left(2, GAP_L)
            canvas.plate(rule, "ink", alpha=0.2)
            self._compose_list(canvas, form, names)
            self._compose_page(canvas, form, room, self.shown)
        if self._has_history:
            corner = page_corner(canvas, _WIDE_BUTTON)
            form.button("erase-history", corner, _("Erase history"), self._ask_to_erase_history, icon="trash")

    def _compose_welcome(self, canvas: Canvas, form: Form, room: Box) -> None:
        button, room = room.cut_bottom(grown(canvas, TARGET), GAP_M)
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
        rows = (above if len(self._everyone) > _PER_PAGE else room).rows(_PER_PAGE)
        profiles = self._list.compose(form, pages, self._everyone, _("Players"))
        for profile, row in zip(profiles, rows, strict=False):
            shown, current = profile == self.shown, profile.id == self._preferences.current.profile
            says = aloud(_("Player"), profile.name, _("Playing now") if current else "", chosen=shown)
            kind = Kind.PRIMARY if shown else Kind.PLAIN
            show = partial(self._show, profile)
            face = form.button(f"player.{profile.id}", row, "", show, kind=kind, default=shown, says=says)
            portrait, name = face.inset(GAP_S, 0).cut_left(min(face.h, _LIST_FACE) - 6, GAP_S)
            mark, name = name.cut_right(36)
            canvas.portrait(
                portrait_of(profile), portrait.centre, portrait.w - 8, "happy" if shown else "calm"
            )
            write(
                canvas,
                profile.name,
                name.inset(0, GAP_XS),
                Style(Type.BODY, font="bold", align=0, elide=True),
            )
            if current:
                canvas.icon("check", mark.centre, 26)
        empty_slots(canvas, rows[len(profiles) :])
        form.button("add", add, _("New player"), self._add, icon="plus", default=self.shown not in profiles)

    def _compose_page(self, canvas: Canvas, form: Form, room: Box, profile: Profile) -> None:
        header, room = room.cut_top(grown(canvas, _HEADER), GAP)
        self._compose_header(canvas, form, header, profile)
        games, room = room.cut_top(_GAMES_HEIGHT + (room.h - _LEAST_BELOW_HEADER) * _GAMES_SHARE, GAP)
        figures.draw_games(canvas, games, self.statistics, self._ratings)
        buttons, room = room.cut_bottom(TARGET, GAP)
        every = self.head_to_head
        paged = len(every) > figures.RIVALS_SHOWN
        heading, rivals = room.cut_top(TARGET if paged else grown(canvas, 32), GAP if paged else GAP_S)
        pages = heading.columns(3)[-1]
        write(canvas, _("Head to head"), heading, HEADING)
        if self._incomplete:
            note = heading.cut_right(pages.w, GAP)[1] if paged else heading
            write(canvas, _("Reading older matches…"), note, NOTE._replace(align=1))
        figures.draw_rivals(canvas, rivals, self._rivals.compose(form, pages, every, _("Head to head")))
        actions = (
            ("maths", _("Maths"), "chart", partial(self._navigator.maths, profile.id)),
            ("edit", _("Change"), "person", partial(self._edit, profile)),
            ("erase", _("Erase"), "trash", partial(self._ask_to_erase, profile)),
        )
        for (name, label, icon, press), box in zip(actions, buttons.columns(len(actions)), strict=True):
            form.button(name, box, label, press, icon=icon, says=aloud(label, profile.name))

    def _compose_header(self, canvas: Canvas, form: Form, room: Box, profile: Profile) -> None:
        current = profile.id == self._preferences.current.profile
        canvas.read_as(room, aloud(profile.name, _("Playing now") if current else ""))
        face, room = room.cut_left(room.h, GAP_M)
        button, room = room.cut_right(_WIDE_BUTTON, GAP)
        if self._may_inherit:
            offer, room = room.cut_right(_WIDE_BUTTON, GAP)
            invite = partial(self._navigator.invite_guest, profile)
            form.button("inherit", offer.middle(h=TARGET), _("Guest's progress"), invite, icon="star")
        canvas.portrait(portrait_of(profile), face.centre, face.h, "happy")
        if current:
            note, room = room.cut_bottom(grown(canvas, 24))
            write(canvas, _("Playing now"), note, NOTE._replace(font="bold"))
        write(
            canvas,
            profile.name,
            room.middle(h=grown(canvas, 48)),
            Style(Type.TITLE, "red", "title", 0, elide=True),
        )
        form.button(
            "choose",
            button.middle(h=TARGET),
            _("Play as a guest") if current else _("This is me"),
            partial(self._preferences.change, profile="" if current else profile.id),
            kind=Kind.PLAIN if current else Kind.PRIMARY,
        )

    def _add(self) -> None:
        self._navigator.push(ProfileEditor(self._navigator, self._profiles, None, self._added))

    def _added(self, profile: Profile) -> None:
        if self._everyone == [profile]:
            self._preferences.change(profile=profile.id)
        self._load(profile.id)
        self.focus.name = f"player.{profile.id}"
        self._navigator.welcome(profile)

    def _edit(self, profile: Profile) -> None:
        self._navigator.push(
            ProfileEditor(self._navigator, self._profiles, profile, lambda _saved: self._reload())
        )

    def _ask_to_erase(self, profile: Profile) -> None:
        text = _("{name} goes for good, with all progress and scores. The matches stay.").format(
            name=profile.name
        )
        self._navigator.push(
            Question(
                self._navigator, _("Erase this player?"), text, _("Erase"), partial(self._erase, profile)
            )
        )

    def _erase(self, profile: Profile) -> None:
        if profile.id == self._preferences.current.profile:
            self._preferences.change(profile="")
        self._profiles.erase(profile.id)
        self._load(self._preferences.current.profile)

    def _ask_to_erase_history(self) -> None:
        text = _("All finished matches and everyone's statistics go for good. Unfinished matches stay.")
        self._navigator.push(
            Question(self._navigator, _("Erase the history?"), text, _("Erase"), self._erase_history)
        )

    def _erase_history(self) -> None:
        self._matches.erase_history()
        self._reload()
