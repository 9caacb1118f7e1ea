from datetime import date, timedelta

import pytest

from game.match import session
from game.match.daily import daily_level
from game.match.rating import ladder
from game.play.matchmaking import table_with
from game.play.messages import Stake
from game.storage.players.daily_tries import first_try
from game.storage.players.ratings import ratings_of
from game.ui.input.actions import Action
from game.ui.rehearsal.player import Player
from game.ui.rehearsal.screens.solo import rated_match
from game.ui.rehearsal.screens.table import SOLO
from game.ui.scenes.arcade import ArcadeScene
from game.ui.scenes.arcade.standing import standing_in
from game.ui.scenes.arcade.tonight import suggestion
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.table import TableScene


@pytest.mark.parametrize("game", ["elfer", "vri"])
def test_the_champion_is_three_clicks_away_and_a_hint_is_warned_of(driver, game, monkeypatch):
    monkeypatch.setattr(session, "fresh_deal_number", lambda: 1)
    champion = ladder(game)[-1]
    driver.app.preferences.change(reduced_motion=True, auto_play=False)
    for name in ("arcade", f"rivals.{game}", f"rival.{champion.id}"):
        driver.click(name)
    client = driver.scene(TableScene).client
    assert [(seat.control, seat.portrait) for seat in client.seats[1:]] == [(champion.bot, champion.id)]
    Player(driver).await_turn()
    driver.press(Action.HINT)
    assert any("this match is not rated" in str(text) for text in driver.app.canvas.texts)
    assert client.latest.terms.stake is Stake.DEALT
    driver.press(Action.HINT)
    assert client.latest.terms.stake is Stake.NONE and not client.complaint


def test_a_challenge_names_its_odds_and_its_house_rule_and_is_left_for_the_arcade(driver):
    driver.app.preferences.change(reduced_motion=True)
    driver.app.navigator.to_rivals("vri")
    driver.step()
    driver.hover("rival.greta")
    footnote = next(text for text in driver.app.canvas.texts if "Against Greta you would win" in str(text))
    assert "House rule: Without ‰" in footnote
    driver.click("rival.greta")
    driver.app.navigator.start_match(table_with("elfer", SOLO[0], ladder("elfer")[:1]))  # As a rematch does.
    driver.step()
    driver.click("menu")
    driver.click("leave")
    assert any(isinstance(scene, ArcadeScene) for scene in driver.app.stack.scenes)


@pytest.mark.parametrize(("game", "ending"), [("vri", "House rule: Without ‰"), ("elfer", "Tonight?")])
def test_tonights_challenge_names_its_house_rule(driver, game, ending):
    regular = standing_in(driver.app.home, game)._replace(learnt=True, next_level=None)
    assert suggestion(driver.app.navigator, [regular]).words.endswith(ending)


def test_tonight_leads_back_to_a_paused_match_whose_win_is_counted_up(driver):
    _player, last = rated_match(driver)
    driver.app.navigator.to_arcade()
    start, lost = ratings_of(driver.app.home, "").course("elfer")
    driver.click("tonight")
    player = Player(driver)
    player.await_turn()
    player.make(last)
    driver.until(lambda: isinstance(driver.app.stack.top, ResultsScene))
    driver.press(Action.BACK)
    seen = set()
    driver.watch = lambda: seen.update(text for text in driver.app.canvas.texts if isinstance(text, str))
    won = ratings_of(driver.app.home, "").rating("elfer")
    driver.until(lambda: f"+{won - start}" in seen)
    assert lost < start < won and {str(won), f"Before: {start}"} <= seen
    assert len(seen & set(map(str, range(start, won)))) > 2


def test_a_day_of_last_month_can_be_played_from_the_calendar(driver):
    day = date.today().replace(day=1) - timedelta(days=1)
    driver.app.navigator.calendar("vri")
    driver.step()
    assert f"day.{date.today() + timedelta(days=1)}" not in driver.controls
    driver.reach("month")
    driver.press(Action.LEFT)
    driver.choose(f"day.{day}")
    driver.choose("play")
    first = first_try(driver.app.home, "", daily_level("vri", day))
    assert first.match_id == driver.scene(TableScene).client.match_id
