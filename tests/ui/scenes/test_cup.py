from game.storage.players.cup import cup_figures
from game.ui.input.actions import Action
from game.ui.rehearsal.screens import all_screens
from game.ui.rehearsal.studio import rehearsal
from game.ui.scenes.cup.club import ClubScene
from game.ui.scenes.table import TableScene
from game.ui.window import SMALLEST


def test_a_result_leads_to_the_table_and_on_to_the_next_fixture():
    with rehearsal(SMALLEST, 0.1, reduced_motion=True) as driver:
        all_screens()["cup-result"](driver)
        assert not {"rematch", "same-deal"} & driver.controls.keys()
        driver.click("onward")
        driver.settle()
        while "play" not in driver.controls:  # A prize.
            driver.press(Action.BACK)
            driver.settle()
        assert driver.scene(ClubScene).season.leads == (1,)
        assert "Final" in driver.app.canvas.texts and not driver.app.home.evening.matches()
        driver.click("play")
        assert driver.scene(TableScene).decoration.title == "Match day 2 of 3"


def test_the_ceremony_leads_upstairs():
    with rehearsal(SMALLEST, 0.1, reduced_motion=True) as driver:
        all_screens()["cup-promoted"](driver)
        driver.choose("onward", pad=0)
        driver.settle()
        season = driver.scene(ClubScene).season
        assert (season.room, season.day, cup_figures(driver.app.home, "")) == (1, 0, (1, 1, 0))


def test_house_rules_are_stated_without_the_advice_of_the_setup():
    with rehearsal(SMALLEST, 0.1, reduced_motion=True) as driver:
        all_screens()["cup-league"](driver)
        texts = " ".join(driver.app.canvas.texts)
        assert "have been taken out" in texts and "is mixed in" in texts
        assert "pupils" not in texts and "six" not in texts
