from game.ui.drawing.canvas import Canvas
from game.ui.rehearsal.screens.coach import HAND, dealt
from game.ui.rehearsal.screens.table import family, sit
from game.ui.table import captions


def test_long_captions_keep_clear_of_the_button_that_hides_the_hand(driver, monkeypatch):
    player, pills, plate = sit(driver, dealt(HAND, "H10", family(2))), [], Canvas.plate
    driver.wait(1)
    driver.click("reveal")
    driver.settle()
    line = player.table.client.stage.layout.caption

    def noting(canvas, box, *args, **options):
        if (box.y, box.h) == (line.y, line.h):
            pills.append(box)
        plate(canvas, box, *args, **options)

    monkeypatch.setattr(Canvas, "plate", noting)
    monkeypatch.setattr(player.table, "_captions", lambda: [captions.advice("wide " * 9 + "w")] * 2)
    driver.hover("hide")
    assert len(pills) >= 2
    assert min(pill.x for pill in pills) > driver.controls["hide"].box.right
