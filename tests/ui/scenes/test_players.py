import pytest

from game.match.seats import Help
from game.storage.profiles import Profile
from game.ui.input.actions import Action
from game.ui.rehearsal.screens.house import move_in, visit
from game.ui.scenes.maths import MathsScene
from game.ui.scenes.players import PlayersScene
from game.ui.scenes.players.editor import ProfileEditor


def click_through(driver, *names):
    for name in names:
        driver.click(name)
        driver.wait(0.4)


@pytest.mark.parametrize("name", ["Bjørn", "Zoë", "<b>Bob"])
def test_the_first_player_is_saved_shown_as_typed_and_becomes_the_current_one(driver, name):
    visit(driver, driver.app.navigator.players)
    click_through(driver, "add", "name")
    driver.type(name)
    click_through(driver, "done", "portrait.owl", "help.full", "save")
    assert driver.app.home.profiles.all() == [Profile(driver.app.settings.profile, name, "owl", Help.FULL)]
    assert name in driver.app.canvas.texts
    driver.app.home.flush()
    assert name in (driver.app.home.folder / "profiles.json").read_text(encoding="utf-8")


def test_looking_at_a_player_is_not_choosing_them(driver):
    kari, bjorn, *_ = move_in(driver)
    visit(driver, driver.app.navigator.players, f"player.{bjorn.id}")
    assert driver.app.settings.profile == kari.id
    driver.click("choose")
    assert driver.app.settings.profile == bjorn.id
    driver.click("choose")
    assert driver.app.settings.profile == ""


def test_a_change_counts_only_when_saved(driver):
    kari = move_in(driver)[0]
    visit(driver, driver.app.navigator.players)
    click_through(driver, "edit", "portrait.otto", "cancel")
    assert driver.app.home.profiles.get(kari.id) == kari
    click_through(driver, "edit", "portrait.otto", "save")
    assert driver.scene(PlayersScene).shown.portrait == "otto"


def test_statistics_are_shown_and_go_with_the_history(driver):
    kari = move_in(driver)[0]
    visit(driver, driver.app.navigator.players)
    tally = driver.app.home.profiles.statistics(kari.id).games["elfer"]
    assert {f"{tally.matches_won} of 3", "Zoë"} <= set(driver.app.canvas.texts)
    driver.click("rivals.more")
    assert {"Otto", "Konrad"} & set(driver.app.canvas.texts)
    click_through(driver, "erase-history", "yes")
    assert driver.app.canvas.texts.count("No finished match yet.") == 2
    assert len(driver.app.home.matches.unfinished()) == 3


def test_erasing_asks_first_and_leaves_a_guest(driver):
    kari, bjorn, *_ = move_in(driver)
    visit(driver, driver.app.navigator.players)
    click_through(driver, "erase", "no")
    assert driver.app.home.profiles.get(kari.id)
    click_through(driver, "erase", "yes")
    assert driver.app.home.profiles.get(kari.id) is None
    assert (driver.app.settings.profile, driver.scene(PlayersScene).shown) == ("", bjorn)


def test_the_maths_button_leads_to_the_coach(driver):
    move_in(driver)
    visit(driver, driver.app.navigator.players, "maths")
    assert isinstance(driver.app.stack.top, MathsScene)


def test_a_new_player_can_just_start_typing(driver):
    driver.app.stack.push(
        ProfileEditor(driver.app.navigator, driver.app.home.profiles, None, lambda profile: None)
    )
    driver.step()
    driver.type("Mia Bo")
    driver.press(Action.CONFIRM)
    click_through(driver, "save")
    assert [profile.name for profile in driver.app.home.profiles.all()] == ["Mia Bo"]
    assert not driver.app.settings.muted
