from dataclasses import replace
from datetime import date, timedelta
from string import ascii_lowercase

import pygame
import pytest

from game.match.rush import easy_deck
from game.play.race import Stage
from game.storage.lessons import Grouping, KeptTable
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.classes import join, open_class
from game.ui.rehearsal.studio import rehearsal
from game.ui.scenes.classes.enrolment import EnrolmentScene
from game.ui.scenes.classes.lesson import LessonScene
from game.ui.scenes.classes.scene import ClassesScene
from game.ui.scenes.race.scene import RaceScene
from tests.ui.table.stagehand import said


@pytest.fixture
def teacher():
    with rehearsal((1024, 600), dt=0.25, reduced_motion=True, knows_firewall=True) as driver:
        yield driver


def click(driver, *names):
    for name in names:
        driver.click(name)


def test_a_pasted_list_becomes_a_class_and_pasting_it_again_adds_only_the_new(teacher, monkeypatch):
    texts = iter(
        ["1. Hansen, Kari\n2. Berg, Ola", "\n".join(["Per"] * 35), "Kari Hansen\nOla Berg\nZoë Meer"]
    )
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: next(texts))
    click(teacher, "classes", "new", "paste", "done", "cancel", "add", "paste")
    assert "37 pupils" in str(teacher.scene(EnrolmentScene).fault)
    click(teacher, "paste", "done")
    assert [pupil.name for pupil in teacher.scene(ClassesScene).shown.pupils] == ["Kari", "Ola", "Zoë"]
    click(teacher, "pupil.1", "erase", "yes")
    assert [pupil.name for pupil in teacher.app.home.classes.all()[0].pupils] == ["Kari", "Zoë"]


def test_the_projector_shows_the_scores_of_a_races_leaders_alone(teacher):
    pupils = open_class(teacher, 6).pupils
    teacher.click("lesson")
    join(teacher, pupils)
    click(teacher, "tables", "deal", "race")
    assert "remove.0" in teacher.controls and "rename.0" not in teacher.controls
    teacher.click("onward")
    race, scores = teacher.scene(RaceScene).race, ["860", "850", "840", "830", "820", "810"]
    for racer, score in zip(race.racers, scores, strict=True):
        racer.shown = racer.rush.score = int(score)
    teacher.step()
    assert [score for score in scores if score in said(teacher)] == scores[:4]
    race.seconds_left = 0.1
    teacher.until(lambda: race.stage is Stage.OVER)
    teacher.settle()
    assert [score for score in scores if score in said(teacher)] == scores[:3]


def test_a_lesson_is_dealt_as_planned_and_its_tables_outlast_a_race(teacher):
    home, pupils = teacher.app.home, open_class(teacher, 10).pupils
    teacher.click("lesson")
    join(teacher, pupils)
    click(teacher, "tables", "people.4", "grouping.level", "preset.first", "deal")
    teacher.settle()
    classroom = teacher.scene(LessonScene).classroom
    tables = list(classroom.lesson.tables)
    assert sorted(len(table.pupils) for table in tables) == [3, 3, 4]
    assert (classroom.lesson.plan.grouping, tables[0].runner.rules.signs) == (Grouping.LEVEL, "")
    assert home.settings.last_tables == {}

    click(teacher, "race", "onward")
    scene = teacher.scene(RaceScene)
    assert (len(scene.race.racers), scene.race.stage is Stage.OVER) == (10, False)
    assert all(set(racer.rush.hand) <= set(easy_deck()) for racer in scene.race.racers)
    teacher.app.navigator.pop()
    teacher.step(3)
    assert all(b'"type":"Hand"' in guest.line.shown.content for guest in classroom.holders.values())
    assert classroom.lesson.tables == tables

    click(teacher, "end", "yes")
    assert all(b'"type":"Farewell"' in guest.line.shown.content for guest in classroom.holders.values())
    teacher.click("done")
    home.flush()
    assert (teacher.app.hosting.party, list((home.folder / "lessons").rglob("*.json"))) == (None, [])


def pasted(teacher, monkeypatch, text, *clicks):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: text)
    click(teacher, "add", "paste", *clicks)
    return teacher.scene(EnrolmentScene).names


def test_a_newcomer_with_a_pupils_first_name_is_added_once(teacher, monkeypatch):
    open_class(teacher, 3)
    assert pasted(teacher, monkeypatch, "Ada Olsen") == ["Ada O."]
    teacher.click("done")
    assert pasted(teacher, monkeypatch, "Ada Berg\nAda Olsen\nAksel Moe\nAmina Ali") == []


def test_a_list_whose_surnames_overfill_the_class_can_be_turned_round(teacher, monkeypatch):
    pupils = open_class(teacher, 20).pupils
    lines = [f"Berg{letter} {pupil.name}" for letter, pupil in zip(ascii_lowercase, pupils, strict=False)]
    text = "\n".join(line.replace(" ", "\t", 1) for line in (*lines, "Moe Zoë"))
    assert pasted(teacher, monkeypatch, text, "swap") == ["Zoë"]


def test_surnames_are_no_longer_offered_once_they_have_been_called_so(teacher, monkeypatch):
    open_class(teacher, 2)
    assert pasted(teacher, monkeypatch, "Berg Ada\nMoe Aksel", "swap") == []


def test_a_class_that_is_erased_after_a_lesson_leaves_no_name_on_the_disk(teacher):
    home, names = teacher.app.home, ("Sunniva", "Halvard", "Ragnhild")
    made = home.classes.create("Sjuende", names)
    click(teacher, "classes", "lesson")
    join(teacher, made.pupils)
    click(teacher, "tables", "deal", "race", "onward")
    race = teacher.scene(RaceScene).race
    teacher.until(lambda: race.stage is Stage.RUNNING)
    for racer in race.racers:
        race.play(racer, [0])
        racer.rush.score = 100
    race.seconds_left = 0.1
    teacher.until(lambda: race.stage is Stage.OVER)
    click(teacher, "leave", "end", "yes", "done", "overview")
    teacher.settle()
    teacher.click("export")
    teacher.app.navigator.pop()

    def left():
        home.flush()
        files = [path for path in home.folder.rglob("*") if path.is_file() and path.suffix != ".lock"]
        words = (*names, made.name, made.id, *(pupil.id for pupil in made.pupils))
        return [
            path for path in files if any(word.encode() in bytes(path) + path.read_bytes() for word in words)
        ]

    assert {path.suffix for path in left()} == {".json", ".xlsx"}
    click(teacher, "change", "erase", "yes")
    assert left() == []


def test_a_name_that_was_typed_outlasts_a_paste_and_a_swap(teacher, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Berg Ola")
    click(teacher, "classes", "new", "type")
    teacher.type("Siv")
    teacher.press(Action.CONFIRM)
    click(teacher, "paste", "swap")
    assert teacher.scene(EnrolmentScene).names == ["Ola", "Siv"]


def test_the_title_leads_to_the_class_whose_lesson_was_broken_off(teacher):
    classes = teacher.app.home.classes
    classes.create("7A", ["Per"])
    made = classes.create("7B", ["Kari", "Ola"])
    table = KeptTable(1, tuple(pupil.id for pupil in made.pupils))
    assert "Continue the lesson" not in said(teacher)
    classes.lesson(made.id).change(lambda kept: replace(kept, tables=(table,)))
    click(teacher, "classes", "back")
    assert "Continue the lesson" in said(teacher)
    click(teacher, "classes", "lesson", "end", "yes", "done", "back")
    assert "Continue the lesson" not in said(teacher)


def test_a_new_class_is_not_called_what_another_is(teacher, monkeypatch):
    teacher.app.home.classes.create("Class 2", ["Per"])
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Ola")
    click(teacher, "classes", "new", "paste", "done", "cancel")
    assert [each.name for each in teacher.app.home.classes.all()] == ["Class 2", "Class 3"]


@pytest.mark.parametrize(("days_later", "joined"), [(0, 3), (7, 0)])
def test_on_another_day_a_device_may_be_in_other_hands_and_is_asked_again(
    teacher, monkeypatch, days_later, joined
):
    class Earlier(date):
        @classmethod
        def today(cls):
            return date.today() - timedelta(days_later)

    with monkeypatch.context() as patch:
        patch.setattr("game.web.classroom.date", Earlier)
        pupils = open_class(teacher, 3).pupils
        teacher.click("lesson")
        join(teacher, pupils)
        click(teacher, "tables", "deal")
        teacher.app.navigator.pop()
        teacher.step()
    teacher.click("lesson")
    classroom = teacher.scene(LessonScene).classroom
    assert (len(classroom.holders), len(classroom.lesson.tables[0].pupils)) == (joined, 3)
