import json
import shutil
from datetime import date
from random import Random

import pytest

from game.match import presets
from game.match.coach.notation import Notation
from game.match.coach.progress import Exercise, Grade, Task
from game.play.lesson import Lesson
from game.play.lesson_table import RESULT_SECONDS, STAND_IN_SECONDS
from game.play.requests import Play
from game.play.seating_plan import grouped, table_sizes
from game.storage.home import Home
from game.storage.lessons import Grouping, Plan
from game.storage.players.coach_log import log_exercise, read_log
from game.ui.cast import filled
from game.ui.rehearsal.studio import InlineWorker
from game.web import asks
from game.web.classroom import Classroom
from tests.web.phones import Phone, open_party, tick

NAMES = ("Sunniva", "Torbjørn", "Gudrun", "Halvard", "Ragnhild", "Vebjørn")


class School:
    def __init__(self, home):
        self.home, self.now = home, 0.0
        self.group = next(iter(home.classes.all()), None) or home.classes.create("Sjuende", NAMES)
        kept = home.classes.lesson(self.group.id).value
        self.party = open_party(home, resumed=kept.devices_on(date.today()))
        self.lesson = Lesson(home, InlineWorker(), Random(1), filled, self.group)
        self.classroom = Classroom(self.party, self.lesson, lambda: self.now)
        self.phones = {}

    def join(self, *names):
        for pupil in self.group.pupils:
            if pupil.name in names:
                phone = self.phones[pupil.name] = Phone(self.party)
                phone.ask(asks.Introduce(pupil.name, pupil.id))
        self.wait(0)
        return self.phones[names[-1]]

    def deal(self, *names, **plan):
        self.join(*names)
        self.classroom.deal(Plan(**plan))
        self.wait(0)

    def wait(self, seconds):
        for step in [0] * 4 + [1] * int(seconds):
            self.now += step
            tick(self.party)
            self.home.flush()

    def drop(self, name):
        line = self.phones[name].line
        line.waiters.clear()
        line.last_heard -= 10

    @property
    def seating(self):
        return [[seat.name for seat in table.runner.seats if seat.is_human] for table in self.lesson.tables]

    def move(self, table):
        """A single card, or else what the big button does."""
        runner = table.runner
        turn = runner.public_view.turn
        if not runner.seats[turn].is_human:
            return self.wait(1)
        phone = self.phones[runner.seats[turn].name]
        legal = self.classroom._seats[runner][turn].latest.view.legal
        move = next(move for move in legal if "," not in move and move not in ("call", "catch"))
        return phone.ask(asks.Act(phone.screen["at"], Play(turn, (move,))))

    def play_round(self, table):
        while table.runner.public_view.turn is not None:
            self.move(table)


@pytest.fixture
def school(home):
    school = School(home)
    yield school
    school.party.close()


@pytest.mark.parametrize(
    ("count", "plan", "sizes"),
    [
        (26, Plan(size=4), [4, 4, 4, 4, 4, 3, 3]),
        (36, Plan(size=3), [3] * 12),
        (7, Plan(size=2), [3, 2, 2]),
        (5, Plan(size=2, same_deal=True), [2, 2, 1]),
        (4, Plan(size=3), [2, 2]),
        (1, Plan(size=2), [1]),
        (0, Plan(size=2), []),
    ],
)
def test_the_tables_are_as_even_as_can_be(count, plan, sizes):
    assert table_sizes(count, plan) == sizes


def test_by_level_the_sure_sit_with_the_sure(home):
    ids = [pupil.id for pupil in home.classes.create("7B", NAMES).pupils]
    task = Task((Notation.PERCENT,), Notation.FRACTION, "=")
    for pupil, grade in zip(ids, [Grade.RIGHT, Grade.WRONG] * 2, strict=False):
        log_exercise(home.profiles, pupil, date(2027, 3, 4), Exercise(task, grade))
    tables = grouped(ids, Plan(size=2, grouping=Grouping.LEVEL), home.profiles, Random(0))
    assert set(map(frozenset, tables)) == {
        frozenset(ids[a:b:c]) for a, b, c in ((0, 4, 2), (1, 4, 2), (4, 6, 1))
    }


def test_a_device_sees_only_the_names_of_its_class_and_can_type_none(school):
    school.home.profiles.create("Grandma")
    other = school.home.classes.create("7C", ["Per"]).pupils[0]
    taken = school.join("Sunniva").guest.person
    phone = Phone(school.party)
    assert [(person["name"], bool(person["claim"])) for person in phone.screen["choices"]] == [
        (name, name != "Sunniva") for name in NAMES
    ]
    for claim in (
        asks.Introduce("Grandma"),
        asks.Introduce("Per", other.id),
        asks.Introduce("", taken.profile),
    ):
        phone.ask(claim)
        assert (phone.screen["type"], phone.screen["field"]) == ("Naming", "")
        assert "taken" in phone.screen["complaint"]


def test_a_device_speaks_the_language_of_the_lesson_until_its_pupil_picks_another(school):
    phone = Phone(school.party, languages=("de-DE",))
    assert phone.page["language"] == "en"
    phone.ask(asks.Speak("nn"))
    assert phone.page["language"] == "nn"


@pytest.mark.parametrize(("preset", "pairs"), [("first", False), ("classroom", True)])
def test_a_device_tells_the_rules_in_force_and_its_table(school, preset, pairs):
    assert "same value" in school.join("Sunniva").page["frame"]["primer"][1]
    (chosen,) = (each for each in presets.PRESETS["vri"] if each.key == preset)
    school.deal("Gudrun", rules=Plan().with_table(presets.applied(chosen, Plan().table)).rules)
    page = school.phones["Sunniva"].page
    assert ("two cards" in " ".join(page["frame"]["primer"]), page["screen"]["place"]) == (pairs, "Table 1")


def test_the_same_deal_gives_every_table_the_same_cards_with_the_computer_for_the_odd_one_out(school):
    school.deal(*NAMES[:5], size=2, same_deal=True)
    assert sorted(map(len, school.seating)) == [1, 2, 2]
    firsts = [school.phones[table[0]].screen for table in school.seating]
    assert (
        len({(json.dumps([card["card"] for card in page["cards"]]), page["table"]["top"]) for page in firsts})
        == 1
    )
    for table in school.seating:
        shown = school.phones[table[0]].line.shown.content.decode()
        assert [name for name in NAMES if name in shown] == sorted(table, key=NAMES.index)


def test_a_latecomer_plays_the_computer_at_once_and_joins_the_next_deal_that_has_room(school):
    school.deal(*NAMES[:2], size=2)
    assert school.join("Gudrun").screen["round"].startswith("Table 2")
    first = school.lesson.tables[0]
    school.play_round(first)
    while school.lesson.tables[0] is first:
        assert "big screen" not in school.phones["Sunniva"].line.shown.content.decode()
        if first.runner.public_view.turn is None:
            school.wait(RESULT_SECONDS)
        else:
            school.play_round(first)
    assert [sorted(table) for table in school.seating] == [["Gudrun", "Sunniva", "Torbjørn"]]
    assert school.phones["Gudrun"].screen["round"].startswith("Table 1")
    assert (school.home.matches.unfinished(), school.home.matches.finished()) == ([], [])
    assert school.home.evening.matches() == ()


def test_the_second_latecomer_takes_the_computers_seat(school):
    school.deal(*NAMES[:2], size=2)
    school.join("Gudrun")
    assert school.join("Halvard").screen["type"] == "Hand"
    assert school.seating[1] == ["Gudrun", "Halvard"]


def test_the_computer_stands_in_for_a_flat_battery_until_another_device_picks_the_name(school):
    school.deal(*NAMES[:2], size=2)
    flat = school.phones["Sunniva"]
    school.drop("Sunniva")
    school.wait(STAND_IN_SECONDS - 1)
    assert len(school.seating[0]) == 2
    school.wait(1)
    assert school.seating == [["Torbjørn"]]
    assert school.join("Sunniva").screen["cards"]
    assert (len(school.seating[0]), flat.screen["type"]) == (2, "Naming")


def test_nothing_moves_while_the_room_is_paused_or_a_whole_table_is_away(school):
    school.deal(*NAMES[:2], size=2)
    (table,) = school.lesson.tables
    school.party.room.pause(True)
    school.move(table)
    assert all(phone.page["paused"] for phone in school.phones.values())
    school.party.room.pause(False)
    for name in NAMES[:2]:
        school.drop(name)
    school.wait(2 * STAND_IN_SECONDS)
    assert (table.runner.public_view.history, len(table.playing)) == ((), 2)


def test_after_a_kill_every_device_has_its_table_and_hand_again(school, tmp_path_factory):
    school.deal(*NAMES, size=2)
    for table in school.lesson.tables * 3:
        school.move(table)
    school.wait(0)
    home = Home(shutil.copytree(school.home.folder, tmp_path_factory.mktemp("killed") / "home"))
    again = School(home)
    again.wait(0)
    for phone in school.phones.values():
        page = json.loads(again.party.room.door.line_of(phone.token).shown.content)["screen"]
        assert [card["card"] for card in page["cards"]] == [card["card"] for card in phone.screen["cards"]]
        assert (page["players"], page["round"]) == (phone.screen["players"], phone.screen["round"])
    again.party.close()
    home.close()


def test_erasing_leaves_no_name_anywhere_in_the_data_folder(school):
    home, group = school.home, school.group

    def traces(*names):
        home.flush()
        spellings = [text.encode() for name in names for text in (name, json.dumps(name)[1:-1])]
        files = (path for path in home.folder.rglob("*") if path.is_file())
        return [path for path in files if any(word in bytes(path) + path.read_bytes() for word in spellings)]

    school.deal(*NAMES[:2], size=2)
    school.play_round(school.lesson.tables[0])
    assert any(read_log(home.profiles, pupil.id) for pupil in group.pupils)
    school.lesson.close()
    home.flush()
    for name in ("profiles.json", "classes.json"):
        (home.folder / name).write_bytes((home.folder / name).read_bytes()[:-3])
    assert home.classes.all() == [group]
    home.classes.exports(group.id).mkdir(parents=True)
    (home.classes.exports(group.id) / "Torbjørn.csv").write_text("Torbjørn", encoding="utf-8")
    assert len(traces("Torbjørn")) == 4

    home.classes.erase_pupil(group.id, group.pupils[1].id)
    assert traces("Torbjørn") == []
    again = Lesson(home, InlineWorker(), Random(1), filled, home.classes.get(group.id))
    again.tick(0, set(), set())
    assert again.tables[0].pupils == [group.pupils[0].id]
    again.close()

    home.classes.erase(group.id)
    assert traces(*NAMES, "Sjuende") == []
    assert [path.name for path in home.folder.rglob(f"*{group.id}*") if path.suffix != ".lock"] == []
