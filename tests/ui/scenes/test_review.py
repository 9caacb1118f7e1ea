from dataclasses import replace

import pygame
import pytest

from game.ai.advice import Advice
from game.ai.worker import Job
from game.match import review as analysis
from game.rules.vri.state import Play
from game.storage.records import read_record, record_text
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.house import bare_match, show
from game.ui.rehearsal.screens.review import beginners_match
from game.ui.rehearsal.screens.review import open_review as review
from game.ui.rehearsal.screens.table import SOLO
from game.ui.scene import Scene
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.review.story import sentence
from game.ui.scenes.table import TableScene
from game.words.vri.inline import BECOMES
from game.words.vri.sums import written
from tests.ui.table.stagehand import session_of


@pytest.fixture(autouse=True)
def instant_judge(monkeypatch):
    """It likes the first legal move best."""
    monkeypatch.setattr(
        analysis,
        "advise",
        lambda view: Advice(
            view.legal[0], "best" if view.rules.name == "elfer" else "judgement", view.hand[:1]
        ),
    )
    monkeypatch.setattr(analysis, "chances", lambda views, seed: (1 / len(views),) * len(views))
    monkeypatch.setattr(
        analysis, "move_chances", lambda view, seed: dict.fromkeys(view.legal, 0.3) | {view.legal[0]: 0.5}
    )


def open_review(driver, game="vri", **options):
    review(driver, beginners_match(game, SOLO[:3], 1, **options))
    driver.step()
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


@pytest.mark.parametrize("game", ["vri", "elfer"])
def test_it_opens_with_the_story_and_no_percentage_and_each_chapter_leads_to_its_move(driver, game):
    scene = open_review(driver, game)
    driver.click("analysis")
    for number, chapter in enumerate(scene.story, 1):
        told = [sentence(scene.stage, each) for each in scene.story]
        assert set(told) <= set(driver.app.canvas.texts)
        assert not [text for text in driver.app.canvas.texts if isinstance(text, str) and "%" in text]
        driver.reach(f"chapter.{number}", pad=0)
        driver.press(Action.CONFIRM, pad=0)
        assert scene.replay.position == chapter.position
        assert [text for text in told if text in driver.app.canvas.texts] == [told[number - 1]]
        driver.click("first")


def test_any_round_can_be_chosen(driver):
    scene = open_review(driver, rounds=2)
    assert scene.stage.view.round_number == 2
    driver.click("round.less")
    assert (scene.stage.view.round_number, scene.replay.position) == (1, 0)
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
    texts = driver.app.canvas.texts
    assert ("50 ", written(BECOMES), "30 %") in texts and "as Kari saw it" in texts
    driver.choose("moment.2")
    moment = scene.analysis.moments[1]
    assert scene.replay.position == moment.position
    assert isinstance(moment.better, Advice) and moment.better.move == moment.view.legal[0]
    assert any(text[0] == "Advice to " and text[-1] == "”" for text in driver.app.canvas.texts if text)


def test_a_failed_job_is_told_and_tried_again(driver, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(driver.app.worker, "submit", lambda work: Job(work, done=True))
        scene = open_review(driver)
        driver.until(lambda: scene.analysis.failed)
    assert scene.analysis.progress == 0 and driver.app.banner.messages
    assert "Failed: try again" in driver.app.canvas.texts
    driver.click("analysis")
    driver.until(lambda: scene.analysis.done)


def test_the_analysis_goes_on_by_itself_after_a_job_is_lost(driver, monkeypatch):
    scene = open_review(driver)
    with monkeypatch.context() as broken:
        broken.setattr(driver.app.worker, "submit", lambda work: lost)
        lost = Job(print, done=True)
        driver.step()
    driver.until(lambda: scene.analysis.done)
    assert lost.patient and not driver.app.banner.messages


def test_an_analysis_is_kept_for_the_next_visit_and_for_its_own_round_only(driver):
    record = beginners_match("vri", SOLO[:3], 1)
    left = open_review(driver).analysis
    driver.click("close")
    driver.app.home.matches.save("kept", record)
    again = review(driver, driver.app.home.matches.load("kept"))
    assert 0 < again.analysis.progress == left.progress < 1
    show(driver, again)
    driver.until(lambda: again.analysis.done)
    assert review(driver, record).analysis.moments == again.analysis.moments != []
    assert review(driver, beginners_match("vri", SOLO[:3], 2)).analysis.progress == 0


def test_changing_seats_gives_a_person_the_computers_cards(driver):
    dealt = open_review(driver).replay.session.record.rounds[0].deal
    driver.choose("deal")
    driver.choose("next-seat")
    session = session_of(driver.scene(TableScene).client)
    assert [seat.is_human for seat in session.seats] == [False, True, False]
    assert session.record.rounds[0].deal == dealt and session.record.assisted


def test_the_record_is_saved_beside_earlier_ones_or_the_cause_is_told(driver):
    played, exports = beginners_match("vri", SOLO[:3], 1), driver.app.home.folder / "exports"
    open_review(driver)
    driver.choose("deal")
    exports.write_text("in the way")
    driver.choose("save")
    assert any("The record was not saved: " in text for text in driver.app.canvas.texts)
    exports.unlink()
    for number in (1, 2):
        driver.choose("save")
        path = exports / f"vri-match-{number}.json"
        assert f"Saved as {path}" in driver.app.canvas.texts
        assert read_record(path).rounds == played.rounds


def test_a_running_match_gives_away_neither_its_deal_number_nor_its_next_round(driver):
    record = bare_match("vri", 2, False)
    driver.app.navigator.start_match(replace(record, rounds=record.rounds[:1]))
    driver.until(lambda: isinstance(driver.app.stack.top, ResultsScene))
    driver.press(Action.BACK)
    driver.wait(0.4)
    driver.click("review")
    driver.scene(ReviewScene)
    assert "deal" not in driver.controls and not driver.control("round.more").enabled
    assert not [text for text in driver.app.canvas.texts if "Deal number" in text]
    driver.press(Action.BACK)
    driver.choose("next-round")
    assert driver.scene(TableScene).client.view.round_number == 2


def test_a_dropped_record_of_a_finished_match_opens_in_the_review(driver, tmp_path):
    record = beginners_match("vri", SOLO[:3], 1)
    (tmp_path / "match.json").write_text(record_text(record), encoding="utf-8")
    driver.post(pygame.DROPFILE, file=str(tmp_path / "match.json"))
    driver.wait(0.4)
    assert "Deal number 1" in driver.app.canvas.texts
    driver.choose("deal")
    driver.choose("same-deal")
    assert session_of(driver.scene(TableScene).client).record.rounds[0].deal == record.rounds[0].deal


def test_the_pages_behind_its_buttons_are_built_only_when_asked_for(driver, monkeypatch):
    scene = open_review(driver)
    driver.until(lambda: scene.analysis.done)
    monkeypatch.setattr(Scene, "__init__", lambda *_: pytest.fail("a frame built a scene"))
    driver.step()
    assert {"analysis", "stock"} <= set(driver.controls)


def test_the_turning_point_joins_the_story_and_moves_no_chapter(driver, monkeypatch):
    monkeypatch.setattr(analysis.Report, "turning_point", lambda report: report.mistakes[0])
    scene = open_review(driver)

    def chapters():
        return [(each.box, each.label) for name, each in driver.controls.items() if "chapter" in name]

    before = chapters()
    assert "turning" not in driver.controls and "Chance to win" in driver.app.canvas.texts
    driver.until(lambda: "turning" in driver.controls)
    assert chapters() == before != []
    driver.click("turning")
    turning = scene.analysis.turning_point
    assert scene.replay.position == turning.position
    outlined = {sprite.card for sprite in scene.stage.zones.everything() if sprite.pose.glow}
    assert outlined == set(Play.parse(turning.better.move).cards) != set()
    driver.click("analysis")
    driver.wait(0.4)
    counted = f"3 of the {len(scene.analysis.report.mistakes)} mistakes counted above."
    assert any(str(text).startswith(counted) for text in driver.app.canvas.texts)
