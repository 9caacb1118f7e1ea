"""The laptop's part in a race: it keeps the time, shows the standings, and begins the next."""

import math
from collections.abc import Callable
from random import Random

from game.play.race import Race, Racer, Stage
from game.storage.home import Home
from game.ui.art.portraits import FOR_PLAYERS
from game.ui.audio import Audio
from game.ui.drawing.box import TARGET, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.flourishes import pop, shout
from game.ui.drawing.scale import GAP, GAP_L, GAP_XL, Type
from game.ui.drawing.text import Style
from game.ui.input.actions import Action, Press
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus.buttons import back_button
from game.ui.menus.phrases import placed
from game.ui.menus.sheets import celebration
from game.ui.menus.sunburst import sunburst
from game.ui.navigator import Navigator
from game.ui.phones.gathering import Gathering
from game.ui.preferences import Preferences
from game.ui.scene import Scene, Script
from game.ui.scenes.race.finish import Finish
from game.ui.scenes.race.track import Track
from game.ui.scenes.rush import gauges
from game.ui.scenes.rush.pause import RushPause
from game.web.activity import Activity
from game.web.party import Party
from game.web.races import Races

_MARGIN = (GAP_L, GAP_XL)
_SIDE, _TITLE, _GLASS, _STAR = 150, 60, (120, 270), 330
_SHEET = (1140, 530)
_BUTTON_WIDTH = 250
#: A class scores faster than notes can be told apart.
_NOTE_SECONDS = 0.15
_HIGHEST_NOTE = 10


class StartingLine(Gathering):
    """Phones learn the rules while they wait."""

    def __init__(self, party: Party, start: Callable[[Party, Races], object]) -> None:
        running = party.room.activity
        self._races = races = running if isinstance(running, Races) else Races(party.room, FOR_PLAYERS)
        party.room.begin(races)
        super().__init__(party, "vri", _("Start"), lambda: start(party, races))

    @property
    def may_go(self) -> bool:
        return bool(self._races.named)


class RaceScene(Scene):
    pauses_phones = False

    def __init__(
        self,
        navigator: Navigator,
        home: Home,
        preferences: Preferences,
        audio: Audio,
        chance: Random,
        party: Party,
        races: Races,
    ) -> None:
        super().__init__()
        self._navigator, self._home, self._preferences, self._audio = navigator, home, preferences, audio
        self._chance, self._party, self.races = chance, party, races
        self.start()

    @property
    def hosts_phones(self) -> bool:
        return True

    @property
    def situation(self) -> object:
        return id(self), self._finish is None

    def start(self) -> None:
        self.race = Race(
            self._home, self._chance.getrandbits(32), self._navigator.collect_prizes, self.races.easy
        )
        self.races.start(self.race)
        self._track = Track(self.race, self.races.hides_scores)
        self._finish: Finish | None = None
        self._leader: Racer | None = None
        self._since_note = math.inf
        self._audio.play("count", 0)

    def on_leave(self) -> None:
        self.race.keep_scores()
        self._party.room.begin(Activity())

    @property
    def _lively(self) -> bool:
        return not self._preferences.current.reduced_motion

    def update(self, dt: float) -> bool:
        if self._finish is None:
            self._run(dt)
            return True
        podium = self._finish.podium
        if podium and not self._lively:
            podium.skip()
        if podium and podium.update(dt):
            return True
        if ready := self.races.all_ready:
            self.start()
        return ready

    def _run(self, dt: float) -> None:
        race = self.race
        stage, count, second = race.stage, race.count, math.ceil(race.seconds_left)
        race.tick(dt)
        self._since_note += dt
        self._cheer(self._track.update(dt, self._lively))
        if race.stage is not stage:
            self._enter(race.stage)
        elif race.count != count:
            self._audio.play("count", 2 * int(race.clock))
        elif second > math.ceil(race.seconds_left) <= gauges.HURRY_SECONDS:
            self._audio.play("tick")

    def _enter(self, stage: Stage) -> None:
        if stage is Stage.RUNNING:
            self._audio.play("turn")
        elif stage is Stage.TIME_UP:
            self._audio.play("timeout")
        else:
            self._audio.play("match_won")
            self._finish = Finish(self.race, self._audio)

    def _cheer(self, scorers: list[Racer]) -> None:
        if not scorers or self._since_note < _NOTE_SECONDS:
            return
        leader, self._leader, self._since_note = self._leader, self.race.racers[0], 0
        if leader and leader is not self._leader:
            self._audio.play("star", 2)
        else:
            self._audio.play("note", min(_HIGHEST_NOTE, 3 * scorers[0].rush.multiplier - 8))

    def on_press(self, press: Press) -> bool:
        if press.down and press.action is Action.BACK and self._finish is None:
            self._pause()
            return True
        return False

    def _pause(self) -> None:
        if self.race.stage in (Stage.COUNTDOWN, Stage.RUNNING):
            self._navigator.push(RushPause(self._navigator, self.start, may_restart=True))

    def _invite(self) -> None:
        self._navigator.lobby(lambda party: StartingLine(party, lambda *_: self.start()))

    def _leave(self) -> None:
        self._navigator.after_prizes(self._navigator.pop)

    def script(self, drawn: Script) -> Script:
        if self._finish:
            return drawn
        call = {Stage.COUNTDOWN: _("Get ready!"), Stage.RUNNING: _("Go!")}.get(self.race.stage, _("Time!"))
        field = [placed(racer.place, racer.seat.name, str(racer.shown)) for racer in self._track.scored]
        return Script(_("Rush race"), [call], field)

    def compose(self, canvas: Canvas, form: Form) -> None:
        canvas.cloth("vri")
        if self._finish:
            self._compose_finish(canvas, form, self._finish)
            return
        race = self.race
        side, course = canvas.box.inset(*_MARGIN).cut_left(_SIDE, GAP_L)
        title, side = side.cut_top(_TITLE)
        corner, side = side.cut_bottom(TARGET)
        shout(canvas, _("Rush"), title.centre, Style(Type.TITLE, "gold", "title"))
        gauges.draw_time(canvas, side.middle(*_GLASS), race.seconds_left, self._lively)
        self._track.draw(canvas, course)
        form.button(
            "pause",
            corner.middle(TARGET),
            "",
            self._pause,
            icon="pause",
            shortcut=Action.MENU,
            focusable=self.focus.by_ear,
            says=_("Pause"),
        )
        if race.stage is not Stage.RUNNING:
            self._draw_call(canvas, course.at(0.68 if race.count else 0.5, 0.5))
        if race.stage is Stage.TIME_UP:
            canvas.render_ahead(lambda: celebration(canvas, _("Time is up."), *_SHEET))

    def _draw_call(self, canvas: Canvas, at: Point) -> None:
        race = self.race
        text, age = (str(race.count), race.clock % 1) if race.count else (_("Time!"), race.clock)
        if race.count:
            sunburst(canvas, at, _STAR, "red_field", depth=0.2)
        shout(canvas, text, at, gauges.CALL, pop(age) if self._lively else 1)

    def _compose_finish(self, canvas: Canvas, form: Form, finish: Finish) -> None:
        buttons, room = celebration(canvas, finish.headline, *_SHEET).cut_bottom(TARGET, GAP)
        finish.draw(canvas, room, self.races)
        others, again = buttons.cut_left(3 * _BUTTON_WIDTH, GAP)
        leave, scores, invite = others.columns(3)
        back_button(form, leave, self._leave, "leave")
        form.button("scores", scores, _("High scores"), self._navigator.high_scores, icon="star")
        form.button("invite", invite, _("More phones"), self._invite, icon="phone")
        form.button(
            "again",
            again,
            _("Again!"),
            self.start,
            kind=Kind.PRIMARY,
            icon="play",
            enabled=bool(self.races.named),
            default=True,
        )
