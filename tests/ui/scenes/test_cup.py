import pytest

from game.match.cup.draw import season_in
from game.match.cup.season import LEAGUE_DAYS
from game.storage.players.cup import cup_figures
from game.ui.input.actions import Action
from game.ui.rehearsal.screens import all_screens
from game.ui.rehearsal.screens.cup import match_point
from game.ui.rehearsal.studio import rehearsal
from game.ui.scenes.cup.club import ClubScene
from game.ui.scenes.cup.wording import verdict
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.table import TableScene
from game.ui.window import SMALLEST
from game.words.voice import Voice
from tests.match.test_cup import played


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
        assert "Final" not in driver.app.canvas.texts and not driver.app.home.evening.matches()
        driver.click("play")
        assert driver.scene(TableScene).decoration.title == "Match day 2 of 3"
        assert "Match day 2 of 3" in driver.app.canvas.texts
        driver.click("menu")
        driver.click("leave")
        assert any(isinstance(scene, ClubScene) for scene in driver.app.stack.scenes)


def test_a_final_is_named_and_scored_at_the_table_and_in_its_result():
    with rehearsal(SMALLEST, 0.1, reduced_motion=True) as driver:
        player, last = match_point(driver)
        assert {"The final", "First to 2 wins", "1–0", "2 of 3"} <= set(driver.app.canvas.texts)
        player.make(last)
        driver.until(lambda: isinstance(driver.app.stack.top, ResultsScene))
        driver.settle()
        texts = list(map(str, driver.app.canvas.texts))
        assert "You win the final!" in " ".join(texts) and "Your first win" not in " ".join(texts)
        assert any("The final" in text and "Round 2 of 3" in text for text in texts)


@pytest.mark.parametrize(
    ("league", "lead", "words"),
    [
        (1, -1, "Emil wins the final!"),
        (1, 0, "A draw: you win on league position"),
        (-1, 1, "You take third place!"),
        (-1, -1, "Emil takes third place!"),
        (-1, 0, "A draw: Emil wins on league position"),
    ],
)
def test_the_last_days_headline_says_what_the_podium_will_show(league, lead, words):
    season = played(season_in("vri", 0, 1), *[league] * LEAGUE_DAYS).dealt(LEAGUE_DAYS, "last")
    assert "".join(verdict(season, lead, Voice(("Ann", "Emil"), 0))) == words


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
