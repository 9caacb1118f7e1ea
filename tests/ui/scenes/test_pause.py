from game.match.record import Record
from game.match.seats import Help, Seat, Sitting
from game.ui import routes
from game.ui.cast import seat_of
from game.ui.input.actions import Action
from game.ui.scenes.table import TableScene
from game.ui.scenes.title import TitleScene

DEAL = 987654


def paused(driver, **fields):
    seats = (Seat("Kari"), Seat("Ola"), Seat("", "expert"))
    routes.start_match(driver.app, Record("vri", seats, deal_number=DEAL, **fields))
    host = driver.scene(TableScene).host
    driver.step()
    driver.press(Action.MENU)
    return host


def test_seats_change_hands_and_the_change_is_saved(driver):
    host = paused(driver)
    for name in ("seats", "sitting.more", "level.1.more", "switch.0", "switch.2"):
        driver.click(name)
    assert [seat.control for seat in host.session.seats] == ["casual", "human", "human"]
    for name in ("switch.0", "switch.2", "done", "leave"):
        driver.click(name)
    driver.scene(TitleScene)
    saved = driver.app.home.matches.load(host.match_id)
    assert [seat.control for seat in saved.seats] == ["human", "human", "expert"]
    assert (saved.seats[1].help, saved.sitting) == (Help.FULL, Sitting.PEEK)


def test_a_classroom_offers_no_full_help(driver):
    paused(driver, classroom=True)
    driver.click("seats")
    assert not driver.control("level.0.more").enabled


def test_the_seats_of_a_level_are_fixed_and_the_deal_number_is_secret(driver):
    host = paused(driver)
    host.occasion.informal = False
    driver.step()
    assert "seats" not in driver.controls
    assert str(DEAL) not in str(driver.app.canvas.texts)
    driver.press(Action.MENU)
    driver.scene(TableScene)


def seated_profile(driver):
    profile = driver.app.home.profiles.create("Kari", "owl")
    routes.start_match(
        driver.app,
        Record(
            "elfer",
            (seat_of(profile), Seat("", "novice")),
            {"rounds": 1, "layout": "junior"},
            deal_number=DEAL,
        ),
    )
    host = driver.scene(TableScene).host
    driver.step()
    driver.press(Action.MENU)
    driver.click("seats")
    return profile, host


def test_what_the_computer_plays_in_a_persons_seat_is_not_their_result(driver):
    profile, host = seated_profile(driver)
    driver.click("switch.0")
    assert any("Kari" in text and "statistics" in text for text in driver.app.canvas.texts)
    driver.click("done")
    driver.press(Action.MENU)
    driver.app.change_settings(speed=300, reduced_motion=True)
    driver.until(lambda: host.session.winners is not None)
    driver.step()
    assert len(driver.app.home.matches.finished()) == 1
    assert not driver.app.home.profiles.statistics(profile.id).games


def test_a_seat_that_is_taken_back_at_once_keeps_its_profile(driver):
    profile, host = seated_profile(driver)
    for name in ("switch.0", "level.0.more", "switch.0"):
        driver.click(name)
    assert host.session.seats[0] == seat_of(profile)
