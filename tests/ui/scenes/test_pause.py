from game.match.record import Record
from game.match.seats import Help, Seat, Sitting
from game.ui import routes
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
