"""The rule book: a few pages for each game, the controls and the credits."""

from functools import partial

from game.match.catalogue import TITLES, rules_for
from game.rules.game import AnyRules
from game.ui.audio import Audio
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_XL, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.baize import baize
from game.ui.menus.catalogue import MENUS
from game.ui.menus.phrases import aloud
from game.ui.menus.picture_words import described
from game.ui.menus.sheets import full_page, grown, write
from game.ui.menus.still_life import draw_still_life
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scene import Scene, Script
from game.ui.scenes.rules import appendix

_USUAL_SEATS = 4
_PICTURE_SHARE = 0.48
_BULLET = 38
_POINT_HEIGHT = 150


class RulesScene(Scene):
    def __init__(
        self, navigator: Navigator, preferences: Preferences, audio: Audio, rules: AnyRules | None
    ) -> None:
        """Given `rules`, it tells of those alone."""
        super().__init__()
        self._navigator = navigator
        self._preferences = preferences
        self._audio = audio
        self._in_force = rules is not None
        self._rules = (
            {rules.name: rules} if rules else {name: rules_for(name, _USUAL_SEATS, {}) for name in TITLES}
        )
        self._open(next(iter(self._rules)))

    def _open(self, chapter: str) -> None:
        self._chapter, self._page = chapter, 0

    def script(self, drawn: Script) -> Script:
        if self._chapter not in self._rules:
            return drawn
        page = MENUS[self._chapter].rule_book(self._rules[self._chapter])[self._page]
        heading = aloud(TITLES[self._chapter], page.title)
        return Script(drawn.title, [heading, *page.points], described(page.picture))

    def compose(self, canvas: Canvas, form: Form) -> None:
        title = _("Rules at this table") if self._in_force else _("How to play")
        tabs, room = full_page(canvas, form, title, self._navigator.pop).cut_top(TARGET, GAP_L)
        chapters = {game: TITLES[game] for game in self._rules} | {
            "controls": _("Controls"),
            "credits": _("Credits"),
        }
        for (name, label), box in zip(chapters.items(), tabs.columns(len(chapters)), strict=True):
            is_open = name == self._chapter
            kind, icon = (Kind.PRIMARY, "book") if is_open else (Kind.PLAIN, "")
            default = is_open and name not in self._rules
            form.button(
                f"chapter.{name}",
                box,
                label,
                partial(self._open, name),
                kind=kind,
                icon=icon,
                default=default,
                says=aloud(label, chosen=is_open),
            )
        if self._chapter == "controls":
            appendix.draw_controls(canvas, room, self._preferences.current)
        elif self._chapter == "credits":
            appendix.draw_credits(canvas, room)
        else:
            self._game(canvas, form, room)

    def _game(self, canvas: Canvas, form: Form, room: Box) -> None:
        pages = MENUS[self._chapter].rule_book(self._rules[self._chapter])
        shown, last = pages[self._page], len(pages) - 1
        picture, room = room.cut_left(room.w * _PICTURE_SHARE, GAP_XL)
        draw_still_life(canvas, baize(canvas, picture, self._chapter).inset(GAP_L, GAP), shown.picture)
        foot, room = room.cut_bottom(TARGET, GAP)
        head, room = room.cut_top(TARGET)
        write(canvas, shown.title, head, Style(Type.FIGURE, "red", "title", 0))
        rows = room.rows(len(shown.points), 0, grown(canvas, _POINT_HEIGHT))
        for number, (point, row) in enumerate(zip(shown.points, rows, strict=True), 1):
            bullet, line = row.cut_left(_BULLET, GAP_M)
            canvas.plate(row.cut_top(2)[0], "paper_edge", alpha=0.5)
            canvas.plate(bullet.middle(h=_BULLET), "red")
            canvas.text(str(number), bullet, Style(Type.HEADING, "paper", "title"))
            write(canvas, point, line.inset(0, GAP_XS), Style(Type.HEADING, align=0))
        onward, turner = foot.columns(2)
        label = _("{number} of {pages}").format(number=self._page + 1, pages=last + 1)
        form.stepper("page", turner, label, self._turn, self._page > 0, self._page < last, _("Page"))
        form.focus.controls["page"].default = True
        if not self._in_force:
            kind = Kind.PRIMARY if self._page == last else Kind.PLAIN
            learn = partial(self._navigator.start_tutorial, self._chapter)
            form.button("tutorial", onward, _("Learn by playing"), learn, kind=kind, icon="play")

    def _turn(self, by: int) -> None:
        self._page += by
        self._audio.play("flip")
