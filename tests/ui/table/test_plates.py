from game.match.seats import Seat
from game.storage.levels import tour
from game.ui.drawing.canvas import Canvas
from game.ui.rehearsal.screens.table import sit
from game.ui.table.plates import draw_reactions


def test_a_bubble_keeps_clear_of_a_levels_goal(driver, monkeypatch):
    stage = sit(driver, tour("vri")[0].record(Seat("Kari"))).client.stage
    stage.reactions.add(1, "calm", "Pass")
    stage.reactions.update(0.5)
    boxes = []
    monkeypatch.setattr(Canvas, "plate", lambda _, box, *args: boxes.append(box))
    draw_reactions(driver.app.canvas, stage)
    assert max(box.bottom for box in boxes) < stage.layout.field.y - stage.margins[0]
