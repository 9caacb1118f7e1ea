"""The offer to keep what the guest has earned: under a player who is there, or under a new name."""

from functools import partial

from game.match.seats import LONGEST_NAME
from game.storage.home import Home
from game.storage.players.guest import Belongings, belongings, move_to
from game.storage.profiles import Profile
from game.ui.audio import Audio
from game.ui.cast import name_of, portrait_of, unworn_portrait
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _, ngettext
from game.ui.menus.buttons import closing_button
from game.ui.menus.glitter import GLITTER_SECONDS, glitter
from game.ui.menus.sheets import dialog, well
from game.ui.navigator import Navigator
from game.ui.notices import Banner
from game.ui.preferences import Preferences
from game.ui.scene import Scene

_WIDTH = 820
_FACE, _NAME_HEIGHT = 170, 36
_NOTE_HEIGHT = 60
_TILE, _SIGN = 62, 44


class KeepingScene(Scene):
    overlay = True

    def __init__(
        self,
        navigator: Navigator,
        home: Home,
        preferences: Preferences,
        audio: Audio,
        heir: Profile | None,
        banner: Banner | None,
    ) -> None:
        """For someone who is on their way out, the `banner` tells of success in place of one more dialog."""
        super().__init__()
        self._navigator, self._home, self._preferences, self._audio = navigator, home, preferences, audio
        self._heir, self._banner = heir, banner
        self._things = belongings(home, heir) if heir else belongings(home)
        #: None until it has been tried.
        self.moved: bool | None = None
        self._since_moved = GLITTER_SECONDS

    def update(self, dt: float) -> bool:
        self._since_moved += dt
        return self._since_moved < GLITTER_SECONDS

    def _words(self) -> tuple[str, str]:
        """The title and the note."""
        if self.moved:
            return _("It is all yours, {name}!"), _("Under Players you can change your name and portrait.")
        if self._heir is None:
            return _("Put your name on it?"), _(
                "Nothing is lost if you wait: the arcade keeps the offer open."
            )
        title = _("Is this yours, {name}?")
        if self.moved is None:
            return title, _("It was earned as a guest. If you leave it, it waits under Players.")
        return title, _("It cannot be moved just now. Nothing is lost: try again in a moment.")

    def compose(self, canvas: Canvas, form: Form) -> None:
        title, note = self._words()
        height = _FACE + _NAME_HEIGHT + _NOTE_HEIGHT + TARGET + 2 * GAP
        room = dialog(canvas, title.format(name=name_of(self._heir)), _WIDTH, height, elide=True)
        buttons, room = room.cut_bottom(TARGET, GAP)
        line, room = room.cut_bottom(_NOTE_HEIGHT, GAP)
        person, things = room.cut_left(_FACE, GAP_XL)
        canvas.read_as(room, ", ".join(words for _icon, words in _worded(self._things)), news=True)
        canvas.read_as(line, note, news=True)
        face, name = person.cut_top(_FACE)
        canvas.plate(face, "gold")
        canvas.portrait(portrait_of(self._heir), face.centre, _FACE - GAP_M, "happy")
        canvas.text(name_of(self._heir), name, Style(Type.HEADING, font="title", elide=True))
        self._draw_things(canvas, things)
        canvas.text(note, line, Style(Type.BODY, "red" if self.moved is False else "ink_soft"))
        self._buttons(form, buttons)
        glitter(canvas, face.centre, self._since_moved, _FACE)

    def _draw_things(self, canvas: Canvas, room: Box) -> None:
        things = _worded(self._things)
        across = 1 + (len(things) > 3)
        down = -(-len(things) // across)
        rows = room.middle(h=down * (_TILE + GAP) - GAP).rows(down)
        for (icon, words), tile in zip(
            things, (cell for row in rows for cell in row.columns(across)), strict=False
        ):
            well(canvas, tile)
            sign, label = tile.inset(GAP, GAP_S).cut_left(_SIGN, GAP)
            canvas.plate(sign.middle(h=_SIGN), "gold" if self.moved else "teal_field")
            canvas.icon(icon, sign.centre, _SIGN * 0.65, "ink" if self.moved else "paper")
            canvas.text(words, label, Style(Type.HEADING, font="bold", align=0))

    def _buttons(self, form: Form, row: Box) -> None:
        close, main = self._navigator.pop, partial(form.button, kind=Kind.PRIMARY, default=True)
        if self.moved:
            closing_button(form, "done", row.middle(row.w / 2), _("Done"), close)
            return
        no, yes = row.columns(2, GAP_L)
        form.button("not-now", no, _("Not now"), close, shortcut=Action.BACK)
        if self._heir:
            main("bring", yes, _("Bring it all along"), self._bring, icon="check")
        else:
            main("name", yes, _("Type a name"), self._ask_name, icon="keyboard")

    def _ask_name(self) -> None:
        self._navigator.ask_text(_("Name"), "", LONGEST_NAME, self._name)

    def _name(self, name: str) -> None:
        """A name that is taken may be someone else's, so its player is shown first."""
        everyone = self._home.profiles.all()
        known = next((player for player in everyone if player.name.casefold() == name.casefold()), None)
        self._heir = known or self._home.profiles.create(name, unworn_portrait(everyone))
        self._things = belongings(self._home, self._heir)
        if known is None:
            self._bring()

    def _bring(self) -> None:
        assert self._heir is not None
        self.moved = move_to(self._home, self._heir)
        self._audio.play("round_won" if self.moved else "refuse")
        if self.moved and not self._home.profiles.get(self._preferences.current.profile):
            self._preferences.change(profile=self._heir.id)
        if self.moved and self._banner:
            self._navigator.pop()
            self._banner.say(self._words()[0].format(name=self._heir.name))
        elif self.moved and not self._preferences.current.reduced_motion:
            self._since_moved = 0


def _worded(things: Belongings) -> list[tuple[str, str]]:
    """An icon and a line for each kind that there is any of."""
    lines = (
        ("star", ngettext("{count} star", "{count} stars", things.stars)),
        ("draw", ngettext("{count} prize", "{count} prizes", things.prizes)),
        ("crown", ngettext("{count} high score", "{count} high scores", things.scores)),
        ("chart", ngettext("{count} match", "{count} matches", things.matches)),
        ("dice", ngettext("{count} daily deal", "{count} daily deals", things.dailies)),
        ("hint", ngettext("{count} tutorial", "{count} tutorials", things.tutorials)),
        ("flag", ngettext("{count} puzzle", "{count} puzzles", things.puzzles)),
    )
    return [
        (icon, line.format(count=count)) for (icon, line), count in zip(lines, things, strict=True) if count
    ]
