from game.ui.rehearsal.screens import evening


def test_a_duel_s_podium_shows_the_score_and_not_the_places(driver):
    evening.SCREENS["ceremony-duel"](driver)
    driver.until(lambda: {"1 win", "0 wins"} <= set(driver.app.canvas.texts))
    assert "1" not in driver.app.canvas.texts
