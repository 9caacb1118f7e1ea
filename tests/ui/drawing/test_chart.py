import pygame

from game.ui.drawing.box import Box
from game.ui.drawing.chart import Series, curve, line_chart
from game.ui.drawing.compositor import paint

BOX = Box(100, 100, 600, 300)


def test_a_line_runs_through_its_points_and_is_drawn_once(driver):
    canvas, series = (
        driver.app.canvas,
        [Series(((0, 0.2), (0.5, 0.9), (1, 0.2))), Series(()), Series(((1, 1),))],
    )
    frames = []
    for _ in range(2):
        canvas.begin()
        plot = line_chart(canvas, BOX, series, ["0", "100"], [(0, "May"), (1, "June")])
        frames.append(canvas.blits)
    assert frames[0] == frames[1]
    picture = pygame.Surface(canvas.pixels)
    paint(picture, canvas.blits)
    for (across, down), ink in (((0.5, 0.1), "red"), ((1, 0), "green")):
        assert picture.get_at(tuple(map(canvas.px, plot.at(across, down)))) == canvas.pack.colour(ink)


def test_a_curve_never_swings_beyond_its_points():
    path = curve([(0, 50), (10, 0), (20, 0), (22, 100), (60, 90)])
    heights = [float(number) for number in path.replace("C", " ").split()[1::2]]
    assert (min(heights), max(heights)) == (0, 100)
