"""The levels in the player's own folder, and what is wrong with the files that are none."""

from functools import partial

from game.match.catalogue import TITLES
from game.match.levels.level import Level
from game.storage.home import Home
from game.storage.levels import OWN_FOLDER, Problem, own_levels
from game.storage.players.progress import progress_of
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _, complaint, language
from game.ui.menus.emblems import emblem
from game.ui.menus.sheets import HEADING, NOTE, full_page
from game.ui.navigator import Navigator
from game.ui.notices import Banner
from game.ui.scene import Scene
from game.ui.scenes.arcade import stars

_ROWS = 6
_NAME_WIDTH = 320
_SIGN_WIDTH = 84


class OwnLevelsScene(Scene):
    def __init__(self, navigator: Navigator, home: Home, banner: Banner) -> None:
        super().__init__()
        self._navigator = navigator
        self._banner = banner
        self._folder = home.folder / OWN_FOLDER
        self._progress = progress_of(home, home.settings.profile)
        self._read()

    def _read(self) -> None:
        levels, problems = own_levels(self._folder)
        self._entries: list[Level | Problem] = [*levels, *problems]
        self._page = 0

    def _turn(self, by: int) -> None:
        self._page += by

    def _open_folder(self) -> None:
        try:
            self._folder.mkdir(exist_ok=True)
        except OSError:
            self._banner.say(_("The folder cannot be made: {path}").format(path=self._folder))
        else:
            self._navigator.show_folder(self._folder)

    def compose(self, canvas: Canvas, form: Form) -> None:
        foot, room = full_page(canvas, form, _("Own levels"), self._navigator.pop).cut_bottom(TARGET, GAP)
        path, room = room.cut_bottom(30, GAP_S)
        canvas.text(str(self._folder), path, NOTE._replace(align=0.5, elide=True))
        if not self._entries:
            _draw_invitation(canvas, room)
        shown = self._entries[self._page * _ROWS :][:_ROWS]
        for index, (entry, row) in enumerate(zip(shown, room.rows(_ROWS), strict=False)):
            if isinstance(entry, Problem):
                _draw_problem(canvas, row, entry)
            else:
                self._offer_level(canvas, form, row, index, entry)
        pages = -(-len(self._entries) // _ROWS)
        folder, again, *pager = foot.columns(3) if pages > 1 else foot.middle(foot.w * 2 / 3).columns(2)
        playable = bool(shown) and isinstance(shown[0], Level)
        kind = Kind.PLAIN if self._entries else Kind.PRIMARY
        form.button(
            "folder", folder, _("Open the folder"), self._open_folder, kind=kind, default=not playable
        )
        form.button("again", again, _("Look again"), self._read, icon="undo")
        if pager:
            number = _("Page {number} of {pages}").format(number=self._page + 1, pages=pages)
            form.stepper("page", pager[0], number, self._turn, self._page > 0, self._page < pages - 1)

    def _offer_level(self, canvas: Canvas, form: Form, row: Box, index: int, level: Level) -> None:
        title, best = level.title.said_in(language()), self._progress.stars(level)
        press = partial(self._navigator.level_card, level)
        says = f"{title} ({TITLES[level.game]}). {stars.in_words(best)}"
        face = form.button(f"level.{index}", row, "", press, default=index == 0, says=says)
        sign, face = face.cut_left(_SIGN_WIDTH, GAP)
        name, face = face.cut_left(_NAME_WIDTH, GAP)
        won, idea = face.cut_right(110)
        emblem(canvas, level.game, sign.at(0.6, 0.5), 30)
        canvas.text(title, name, HEADING._replace(elide=True))
        canvas.text(level.idea.said_in(language()) or TITLES[level.game], idea, NOTE._replace(elide=True))
        stars.row(canvas, won.centre, 28, best)


def _draw_problem(canvas: Canvas, row: Box, problem: Problem) -> None:
    canvas.plate(row, "red", 16, line=2)
    sign, row = row.cut_left(_SIGN_WIDTH, GAP)
    name, cause = row.cut_left(_NAME_WIDTH, GAP)
    canvas.icon("cross", sign.at(0.6, 0.5), 28, "red")
    canvas.text(problem.path.name, name, Style(Type.BODY, "red", "bold", 0, elide=True))
    words = _("This is no level yet: {cause}").format(cause=complaint(problem.cause))
    canvas.text(words, cause.cut_right(GAP)[1].inset(0, GAP_XS), Style(Type.SMALL, align=0, elide=True))


def _draw_invitation(canvas: Canvas, room: Box) -> None:
    picture, words = room.middle(760, 360).cut_top(200)
    for game, box in zip(TITLES, picture.middle(480).columns(2), strict=True):
        emblem(canvas, game, box.centre, 96)
    title, words = words.cut_top(50)
    canvas.text(_("Make a level of your own"), title, Style(Type.FIGURE, font="title"))
    canvas.text(
        _("A level is a small .toml text file. Put it in the folder below, or drop it on this window."),
        words,
        Style(Type.BODY),
    )
