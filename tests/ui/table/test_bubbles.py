import pytest

from game.match.record import Record
from game.match.seats import Seat, Sitting
from game.storage.levels import tour
from game.ui.drawing.canvas import Canvas
from game.ui.rehearsal.screens.table import SOLO, family, sit
from game.ui.table import bubbles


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
        canvas.blits = []
        bubbles.draw(canvas, stage)
        drawn = [blit.rect for blit in canvas.blits]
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
