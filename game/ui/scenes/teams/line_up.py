"""Before a team quiz: how many teams, who is in which, and the deck."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random

from game.match.coach.progress import Conversion, Tally
from game.match.coach.weak_spots import tallies
from game.match.shipped_decks import is_own, shipped_deck
from game.match.teams.questions import questions_from, weak_conversions
from game.match.teams.quiz import TEAMS, Quiz, dealt_into_teams
from game.rules.errors import BadInput
from game.rules.vri.cards import Deck
from game.storage.decks import read_deck
from game.storage.home import Home
from game.storage.players.coach_log import read_log
from game.storage.profiles import Profile
from game.ui.audio import Audio
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _, complaint, complaint_sentence, current_language
from game.ui.menus.baize import baize
from game.ui.menus.choices import choice
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import BODY, full_page, page_corner, write
from game.ui.navigator import Navigator
from game.ui.notices import Banner
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.scenes.teams.badges import badges, draw_badge
from game.ui.scenes.teams.finish import FinishScene
from game.ui.scenes.teams.scene import QuizScene
from game.words.vri.topics import topic_name

_USUAL_TEAMS, _TEAM_SIZE = 4, 4
_BUTTON, _STEPPER, _RULES, _NAME, _WIDEST_TEAM = 230, 250, 84, 44, 440
_NAMES_IN_A_COLUMN = 9
_FACE = 150
_READ_AT_ONCE = 3


class LineUpScene(Scene):
    projected = True

    def __init__(
        self,
        navigator: Navigator,
        home: Home,
        preferences: Preferences,
        audio: Audio,
        banner: Banner,
        chance: Random,
        class_id: str,
    ) -> None:
        super().__init__()
        self._navigator, self._preferences, self._audio = navigator, preferences, audio
        self._banner, self._chance = banner, chance
        school_class = home.classes.get(class_id)
        pupils = school_class.pupils if school_class else ()
        self._names = [pupil.name for pupil in pupils]
        self._weak: list[tuple[Conversion, Tally]] = []
        #: How many teams may be drawn. All their portraits at once would hold up the first frame.
        self._printed = 0
        self._reading = self._read_logs(home, pupils)
        self.teams = max(TEAMS[0], min(TEAMS[-1], len(pupils) // _TEAM_SIZE)) if pupils else _USUAL_TEAMS
        blue, table = shipped_deck("blue"), home.settings.last_tables.get("vri")
        last = table.deck if table else None
        self._decks = {"easy": shipped_deck("easy"), "blue": blue, "both": blue + shipped_deck("yellow")}
        self.deck = "easy" if last else "blue"
        if last and is_own(last):
            self._take(last)
        self._mix()

    def _read_logs(self, home: Home, pupils: Sequence[Profile]) -> Iterator[bool]:
        """A step for each frame: a term's logs of a whole class are too much for one."""
        found = []
        for number, pupil in enumerate(pupils):
            if number % _READ_AT_ONCE == 0:
                yield True
            found.append(tallies(read_log(home.profiles, pupil.id)))
        self._weak = weak_conversions(found)
        yield True

    def update(self, dt: float) -> bool:
        printed, self._printed = self._printed, min(self._printed + 2, TEAMS[-1])
        return next(self._reading, False) or printed != self._printed

    def _mix(self) -> None:
        self._seed = self._chance.getrandbits(32)

    def compose(self, canvas: Canvas, form: Form) -> None:
        room = full_page(canvas, form, _("Team quiz"), self._navigator.pop)
        corner = page_corner(canvas, _BUTTON)
        form.button("start", corner, _("Start"), self._start, kind=Kind.PRIMARY, icon="play", default=True)
        row, room = room.cut_top(TARGET, GAP_M)
        count, row = row.cut_left(_STEPPER, GAP)
        value = _("{count} teams").format(count=self.teams)
        form.stepper("teams", count, value, self._step, self.teams > TEAMS[0], self.teams < TEAMS[-1])
        if self._names:
            mix, row = row.cut_left(TARGET)
            form.button("mix", mix, "", self._mix, icon="dice", says=_("Mix the teams"))
        labels = {
            "easy": _("Easy deck"),
            "blue": _("Blue deck"),
            "both": _("Both decks"),
            "own": _("Own deck"),
        }
        choice(form, "deck", row.cut_left(GAP_L)[1], labels, self.deck, self._choose, _("Deck"))
        rules, room = room.cut_bottom(_RULES, GAP)
        write(canvas, self._rules(), rules, BODY._replace(align=0.5))
        cloth = baize(canvas, room, "vri").inset(GAP_L).moved(0, GAP_S).middle(self.teams * _WIDEST_TEAM)
        members = dealt_into_teams(self._names, self.teams, self._seed)
        for team, box in enumerate(cloth.columns(self.teams, GAP_M)):
            canvas.read_as(box, aloud(badges()[team].name, *members[team]), news=form.is_lit("mix"))
            if team < self._printed:
                self._draw_team(canvas, draw_badge(canvas, box, team).inset(GAP_S), team, members[team])

    def _draw_team(self, canvas: Canvas, room: Box, team: int, names: tuple[str, ...]) -> None:
        if not self._names:
            canvas.portrait(badges()[team].portrait, room.centre, min(_FACE, room.w), "happy")
        columns = room.columns(1 + (len(names) > _NAMES_IN_A_COLUMN))
        lines = math.ceil(len(names) / len(columns))
        for first, column in enumerate(columns):
            listed = names[first :: len(columns)]
            for name, line in zip(listed, column.rows(lines, 0, _NAME), strict=False):
                canvas.text(name, line, Style(min(Type.FIGURE, line.h * 0.72), font="bold", elide=True))

    def _rules(self) -> str:
        lines = [
            _("Ten questions, about ten minutes. Each team confers, and writes its letters on a slate."),
            _("The points rise as you go. A right answer also wins back a quarter of the gap to the leader."),
        ]
        if self._weak:
            topics = (topic_name(current_language(), weak) for weak, _tally in self._weak)
            lines.append(_("Extra practice for this class: {topics}.").format(topics=", ".join(topics)))
        return "\n".join(lines)

    def _step(self, by: int) -> None:
        self.teams += by

    def _choose(self, deck: str) -> None:
        if deck == "own" and (self.deck == deck or deck not in self._decks):
            self._navigator.choose_file("", self._read)
        else:
            self.deck = deck

    def _read(self, path: Path) -> None:
        try:
            self._take(read_deck(path))
        except BadInput as error:
            self._banner.say(f"{path.name}: {complaint(error)}")

    def _take(self, own: Deck) -> None:
        self._decks["own"], self.deck = own, "own"

    def _start(self) -> None:
        for _step in self._reading:
            pass
        questions = questions_from(self._decks[self.deck], self._chance.getrandbits(32), self._weak)
        try:
            quiz = Quiz(self.teams, questions)
        except BadInput as error:
            self._banner.say(complaint_sentence(error))
            return
        services = self._navigator, self._preferences, self._audio
        finish = partial(FinishScene, *services, quiz, self._start)
        self._navigator.push(QuizScene(*services, quiz, lambda: self._navigator.push(finish())))
