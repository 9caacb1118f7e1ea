import pygame
import pytest

from game.match.rush import easy_deck
from game.play.race import Stage
from game.storage.lessons import Grouping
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
    click(teacher, "tables", "deal", "race", "onward")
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
