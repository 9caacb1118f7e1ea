from dataclasses import replace

import pytest

from game.match.record import Record
from game.match.seats import Seat, Sitting
from game.storage.levels import tour
from game.ui.drawing.canvas import Canvas
from game.ui.rehearsal.screens.table import SOLO, family, sit
from game.ui.table import bubbles
from game.ui.table.reactions import Reactions
from game.words.language import LANGUAGES
from game.words.talk import lines_in

WIDEST = "Mum mum " * 5


def covered_texts(driver, monkeypatch, record):
    """Those under a bubble, while every seat says the longest thing that anyone can."""
    client = sit(driver, record).client
    client.director.skip()
    stage, canvas, written, text = client.stage, driver.app.canvas, [], Canvas.text
    driver.wait(0.4)
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "unchanged", lambda _canvas, _name, _state, draw, may_lag=False: draw())
        patch.setattr(
            Canvas, "text", lambda *args, **how: written.append((args[1], box := text(*args, **how))) or box
        )
        driver.step()
    assert {seat.name for seat in stage.seats} <= {words for words, _box in written}
    covered = set()
    for age in (0, 0.5):
        for seat in range(len(stage.seats)):
            stage.reactions.add(seat, "calm", "Nicht schon wieder!")
        stage.reactions.update(age)
        for seat in (index for index, seat in enumerate(stage.seats) if not seat.is_human):
            stage.reactions.by_seat[seat] = replace(
                stage.reactions.by_seat[seat], words=WIDEST, is_remark=True
            )
        canvas.blits = []
        bubbles.draw(canvas, stage)
        drawn = [blit.rect for blit in canvas.blits]
        assert all(canvas.rect(canvas.box).contains(rect) for rect in drawn)
        assert len(drawn) >= 3 * len(stage.seats)
        # A line of text has clear margins above and below.
        covered |= {words for words, box in written if canvas.rect(box.inset(0, 5)).collidelist(drawn) >= 0}
    return covered


@pytest.mark.parametrize("game", ["elfer", "vri"])
@pytest.mark.parametrize("sitting", [Sitting.PASS, Sitting.OPEN])
def test_a_bubble_covers_no_name_or_count_at_any_table(driver, monkeypatch, game, sitting):
    options = {"decks": "blue+yellow", "hourglass": 60} if game == "vri" else {}
    for count in range(2, 7):
        for seats in (family(count), (*SOLO, *SOLO[1:])[:count]):
            record = Record(game, seats, options, deal_number=count, sitting=sitting)
            assert covered_texts(driver, monkeypatch, record) == set(), seats


@pytest.mark.parametrize("game", ["elfer", "vri"])
def test_nor_in_a_level(driver, monkeypatch, game):
    for level in tour(game)[::4]:
        assert covered_texts(driver, monkeypatch, level.record(Seat("Kari"))) == set()


def test_a_greeting_reaches_its_bubble_with_a_face_to_match(driver):
    record = Record("elfer", (Seat("Kari"), Seat("Otto", "casual", "otto")), deal_number=1)
    stage = sit(driver, record).client.stage
    driver.until(lambda: "Captain Otto. Welcome aboard!" in driver.app.canvas.texts)
    assert stage.reactions.by_seat[1].mood == "happy"


def test_a_remark_outlasts_cries_but_not_the_next_remark():
    reactions = Reactions()
    reactions.say(1, "worried", "Headwind!")
    reactions.add(1, "happy", "Pass")
    reactions.update(3)
    assert [one.words for one in reactions.by_seat.values()] == ["Headwind!"]
    reactions.say(2, "happy", "Thaw.")
    assert list(reactions.by_seat) == [2]


def test_the_longest_lines_fit_their_bubble(driver):
    stage, canvas = sit(driver, Record("vri", SOLO[:2], deal_number=1)).client.stage, driver.app.canvas
    for code in LANGUAGES:
        lines = [line for own in lines_in(code).values() for lines in own.values() for line in lines]
        for line in sorted(lines, key=len)[-25:]:
            stage.reactions.say(1, "calm", line)
            bubbles.draw(canvas, stage)
    assert not canvas.clipped


def test_in_a_duel_a_remark_hides_no_card(driver):
    stage, canvas = sit(driver, Record("elfer", SOLO[:2], deal_number=1)).client.stage, driver.app.canvas
    driver.wait(0.4)
    stage.reactions.say(1, "calm", "Captain Otto. Welcome aboard!")
    canvas.blits = []
    bubbles.draw(canvas, stage)
    assert canvas.blits and canvas.rect(stage.layout.field).collidelist([b.rect for b in canvas.blits]) < 0
