"""Rush in turns: who plays, and between the runs the standings and the handover."""

from collections.abc import Callable, Sequence

from game.match.rush_turns import Contest
from game.match.seats import Seat
from game.rules.game import SEATS
from game.storage.home import Home
from game.ui import cast
from game.ui.audio import Audio
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.baize import baize, label
from game.ui.menus.buttons import back_button
from game.ui.menus.last_tables import last_table
from game.ui.menus.podium import Placed, Podium
from game.ui.menus.roll_call import call_roll, choose_count
from game.ui.menus.sheets import celebration, dialog, write
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.scenes.rush.pause import OverRush

_ROSTER = (960, 400)
_STANDINGS = (1020, 500)
_NEXT_WIDTH, _BACK_WIDTH = 360, 220
_FACE, _NAME, _NOTE = 130, 42, 64
_NAME_STYLE = Style(Type.BODY, font="title", elide=True)


class RushRoster(Scene):
    """It begins with the people of the last table."""

    overlay = True

    def __init__(self, navigator: Navigator, home: Home, begin: Callable[[Sequence[Seat]], object]) -> None:
        super().__init__()
        self._navigator, self._profiles, self._begin = navigator, home.profiles, begin
        self._seats = [seat for seat in last_table(home).seats if seat.is_human]
        self._seats += [Seat("")] * (SEATS[0] - len(self._seats))

    def compose(self, canvas: Canvas, form: Form) -> None:
        counts, room = dialog(canvas, _("How many people?"), *_ROSTER).cut_top(TARGET, GAP_L)
        buttons, room = room.cut_bottom(TARGET, GAP)
        note, room = room.cut_bottom(_NAME, GAP)
        choose_count(canvas, form, counts.middle(_ROSTER[0] / 2), SEATS, len(self._seats), self._count)
        canvas.read_as(room, ", ".join(seat.name for seat in cast.filled(self._seats)))
        cells = baize(canvas, room, "menu").inset(GAP).columns(len(self._seats))
        for seat, cell in zip(cast.filled(self._seats), cells, strict=True):
            _draw_player(canvas, cell, seat, _FACE)
        write(canvas, _("One minute each, on exactly the same cards."), note, Style(Type.BODY, font="bold"))
        back, start = buttons.cut_left(_BACK_WIDTH, GAP_L)
        back_button(form, back, self._navigator.pop)
        form.button("start", start, _("Start"), self._start, kind=Kind.PRIMARY, icon="play", default=True)

    def _count(self, count: int) -> None:
        self._seats = [*self._seats, *[Seat("")] * count][:count]
        self.focus.name = "start"
        call_roll(self._navigator, self._profiles, self._seats, self._seats.__setitem__)

    def _start(self) -> None:
        self._navigator.pop()
        self._begin(cast.filled(self._seats))


class RushStandings(OverRush):
    def __init__(
        self,
        navigator: Navigator,
        audio: Audio,
        preferences: Preferences,
        contest: Contest,
        go_on: Callable[[], object],
    ) -> None:
        super().__init__(navigator, go_on)
        self._preferences, self._next = preferences, contest.next_player
        played = zip(contest.players, contest.places, contest.scores, strict=False)
        placed = [Placed(seat.name, seat.portrait, place, str(score)) for seat, place, score in played]
        self._leaders = [one.name for one in placed if one.place == 1]
        self._best = max(contest.scores, default=None)
        self._podium = Podium(placed, audio) if placed else None
        if not self._next:
            audio.play("match_won")

    def update(self, dt: float) -> bool:
        if self._podium and self._preferences.current.reduced_motion:
            self._podium.skip()
        return bool(self._podium and self._podium.update(dt))

    def compose(self, canvas: Canvas, form: Form) -> None:
        buttons, room = celebration(canvas, self._headline(), *_STANDINGS).cut_bottom(TARGET, GAP_L)
        if self._next:
            handover, room = room.cut_right(_NEXT_WIDTH, GAP_XL) if self._podium else (room, room)
            self._draw_handover(canvas, handover, self._next)
        if self._podium:
            self._podium.draw(canvas, room)
        leave, onward = buttons.cut_left(_BACK_WIDTH, GAP_L)
        # A stray Back at the handover must not throw away the runs so far.
        form.button(
            "leave",
            leave,
            _("Give up") if self._next else _("Back"),
            self.leave,
            shortcut=None if self._next else Action.BACK,
        )
        words = _("Ready!") if self._next else _("Again!")
        form.button("again", onward, words, self.again, kind=Kind.PRIMARY, icon="play", default=True)

    def _headline(self) -> str:
        if self._next:
            return _("Over to {name}!").format(name=self._next.name)
        template = _("{names} share the win!") if len(self._leaders) > 1 else _("{names} wins the Rush!")
        return template.format(names=" & ".join(self._leaders))

    def _draw_handover(self, canvas: Canvas, box: Box, seat: Seat) -> None:
        note, picture = box.cut_bottom(_NOTE, GAP)
        _draw_player(canvas, baize(canvas, picture, "menu").inset(GAP), seat, 2 * _FACE)
        lines = [] if self._best is None else [_("The score to beat: {score}").format(score=self._best)]
        lines.append(_("Still to play? Then look away!"))
        canvas.read_as(box, *lines, news=True)
        write(canvas, "\n".join(lines), note, Style(Type.BODY, font="bold"))


def _draw_player(canvas: Canvas, cell: Box, seat: Seat, size: float) -> None:
    name, face = cell.middle(h=size + _NAME + GAP_L).cut_bottom(_NAME, GAP)
    canvas.portrait(seat.portrait, face.centre, min(size, face.w, face.h), "happy")
    label(canvas, seat.name, name, _NAME_STYLE)
