from dataclasses import replace

import pygame
import pytest

from game.ai.advice import Advice
from game.ai.worker import Job
from game.match import review as analysis
from game.storage.records import record_text
from game.ui import routes
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.house import bare_match, show
from game.ui.rehearsal.screens.review import beginners_match
from game.ui.rehearsal.screens.table import SOLO
from game.ui.scene import Scene
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.table import TableScene


@pytest.fixture(autouse=True)
def instant_judge(monkeypatch):
    """It likes the first legal move best."""
    monkeypatch.setattr(analysis, "chances", lambda views, seed: (1 / len(views),) * len(views))
    monkeypatch.setattr(
        analysis, "move_chances", lambda view, seed: dict.fromkeys(view.legal, 0.3) | {view.legal[0]: 0.5}
    )


def open_review(driver, game="vri", **options):
    show(driver, ReviewScene(driver.app, beginners_match(game, SOLO[:3], 1, **options)))
    return driver.scene(ReviewScene)


def assert_shows_the_truth(scene):
    zones, session = scene.stage.zones, scene.replay.session
    for seat, hand in enumerate(zones.hands):
        assert sorted(sprite.card for sprite in hand) == sorted(session.view(seat).hand)
    assert sorted(sprite.card for sprite in zones.table) == sorted(session.view(None).table)
    assert len(zones.stock) == len(session.open_stock())


@pytest.mark.parametrize(("game", "options"), [("vri", {}), ("elfer", {"layout": "junior"})])
def test_stepping_and_playing_show_every_hand_as_it_was(driver, game, options):
    scene = open_review(driver, game, **options)
    for name in ("next", "next", "next", "previous", "last", "previous", "previous", "previous"):
        driver.click(name)
        driver.until(lambda: not scene.director.busy)
        assert_shows_the_truth(scene)
    assert 0 < scene.replay.position < len(scene.replay.moves)
    driver.click("play")
    driver.settle()
    assert scene.replay.at_end
    assert_shows_the_truth(scene)


def test_the_graph_is_clicked_or_stepped_along(driver):
    scene = open_review(driver)
    box, length = driver.control("graph").box, len(scene.replay.moves)
    driver.drag(box.centre, box.at(1.2, 0.5))
    assert scene.replay.at_end
    driver.reach("graph", pad=0)
    driver.press(Action.LEFT, pad=0)
    assert scene.replay.position == length - 1
    driver.click(box.at(0.55, 0.5))
    assert scene.replay.position == pytest.approx(length / 2, abs=length / 20 + 1)


def test_any_round_can_be_chosen(driver):
    scene = open_review(driver, rounds=2)
    assert scene.stage.round_number == 2
    driver.click("round.less")
    assert (scene.stage.round_number, scene.replay.position) == (1, 0)
    assert_shows_the_truth(scene)


def test_the_analysis_stops_resumes_and_leads_to_a_move(driver):
    scene = open_review(driver)
    driver.click("analysis")
    stopped_at = scene.analysis.progress
    driver.settle()
    assert 0 < stopped_at == scene.analysis.progress < 1
    driver.click("analysis")
    driver.settle()
    driver.choose("analysis")
    assert "The chance fell from 50 % to 30 %." in driver.app.canvas.texts
    driver.choose("moment.2")
    moment = scene.analysis.moments[1]
    assert scene.replay.position == moment.position
    assert isinstance(moment.better, Advice) and moment.better.move == moment.view.legal[0]
    assert any("Better for " in text for text in driver.app.canvas.texts)


def test_a_failed_job_is_told_and_tried_again(driver, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(driver.app.worker, "submit", lambda work: Job(work, done=True))
        scene = open_review(driver)
    assert scene.analysis.progress == 0 and driver.app.banner.messages
    driver.click("analysis")
    driver.until(lambda: scene.analysis.done)


def test_a_running_match_gives_away_neither_its_deal_number_nor_its_next_round(driver):
    record = bare_match("vri", 2, False)
    routes.start_match(driver.app, replace(record, rounds=record.rounds[:1]))
    driver.until(lambda: isinstance(driver.app.stack.top, ResultsScene))
    driver.press(Action.BACK)
    driver.wait(0.4)
    driver.click("review")
    driver.scene(ReviewScene)
    assert "same-deal" not in driver.controls and not driver.control("round.more").enabled
    assert not [text for text in driver.app.canvas.texts if "Deal number" in text]
    driver.press(Action.BACK)
    driver.choose("next-round")
    assert driver.scene(TableScene).host.session.round_number == 2


def test_a_dropped_record_of_a_finished_match_opens_in_the_review(driver, tmp_path):
    record = beginners_match("vri", SOLO[:3], 1)
    (tmp_path / "match.json").write_text(record_text(record), encoding="utf-8")
    driver.post(pygame.DROPFILE, file=str(tmp_path / "match.json"))
    driver.wait(0.4)
    assert "Deal number 1" in driver.app.canvas.texts
    driver.click("same-deal")
    assert driver.scene(TableScene).host.session.record.rounds[0].deal == record.rounds[0].deal


def test_the_pages_behind_its_buttons_are_built_only_when_asked_for(driver, monkeypatch):
    scene = open_review(driver)
    driver.until(lambda: scene.analysis.done)
    monkeypatch.setattr(Scene, "__init__", lambda *_: pytest.fail("a frame built a scene"))
    driver.step()
    assert {"analysis", "stock"} <= set(driver.controls)
