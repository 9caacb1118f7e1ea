from dataclasses import replace

import pytest

from game.match.seats import Seat
from game.match.trophies import TROPHIES
from game.storage.players.cabinet import cabinet_of
from game.ui.art.pack import load_pack
from game.ui.art.trophies import trophy
from game.ui.input.actions import Action
from game.ui.menus.trophy_words import demand, trophy_name
from game.ui.rehearsal.offers import decline_offers
from game.ui.scenes.cabinet import CabinetScene
from game.ui.scenes.players import PlayersScene
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.table import TableScene
from tests.match.test_deeds import KONRAD, run_of_five
from tests.play.clients import ANN, position
from tests.ui.table.stagehand import force


def test_every_trophy_has_its_own_picture_and_words(driver):
    pictures = {trophy(load_pack("retro"), one.id, 24, True).get_buffer().raw for one in TROPHIES}
    assert len(pictures) == len(set(map(trophy_name, TROPHIES))) == len(set(map(demand, TROPHIES))) == 32


def test_a_trophy_shows_over_the_result_and_takes_no_press(driver):
    app, driver.dt = driver.app, 0.1
    app.preferences.change(reduced_motion=True)
    app.navigator.start_match(
        position("elfer", ("R12", "G2"), "R11", seats=(ANN, Seat("Otto", "casual")), rounds=1)
    )
    force(driver.scene(TableScene).client, "R12")
    driver.until(lambda: "Beginner's Luck" in app.canvas.texts, 20)
    assert driver.scene(ResultsScene)
    driver.click("rematch")
    decline_offers(driver)
    assert driver.scene(TableScene) and app.navigator.plaques.shown
    driver.until(lambda: not app.navigator.plaques.shown, 6)
    app.navigator.to_arcade()
    decline_offers(driver)
    driver.wait(0.5)
    driver.click("cabinet")
    driver.step(2)
    assert driver.scene(CabinetScene).shown.id == "horseshoe" and cabinet_of(app.home, "").seen == (
        "horseshoe",
    )
    driver.reach("trophy.armchair", pad=0)
    driver.press(Action.CONFIRM, pad=0)
    assert {"Part of the Furniture", "Win 100 matches", "1 of 100"} <= set(app.canvas.texts)


@pytest.mark.parametrize(("winner", "hands"), [("Ann", ("R12", "G2")), ("Jonas", ("R12 G5", "R13"))])
def test_of_two_guests_a_trophy_names_the_one_who_earned_it(driver, winner, hands):
    app, driver.dt = driver.app, 0.1
    seats = (ANN, replace(ANN, name="Jonas"))
    record = position("elfer", hands, "R11", seats=seats, rounds=1)
    app.navigator.start_match(record)
    client = driver.scene(TableScene).client
    for move in ("R12",) if winner == "Ann" else ("R12", "end", "R13"):
        force(client, move)
    driver.until(lambda: "Beginner's Luck" in app.canvas.texts, 20)
    assert f"A trophy for {winner}!" in app.canvas.texts


def test_head_to_head_goes_by_character(driver):
    home = driver.app.home
    kari = home.profiles.create("Kari").seat
    for number, rival in enumerate((replace(KONRAD, name="Sigrid", portrait="sigrid"), KONRAD, KONRAD)):
        home.matches.save(str(number), run_of_five(kari, rival))
    driver.app.navigator.players()
    rivals = driver.scene(PlayersScene).head_to_head
    assert [(rival.name, rival.record.won) for rival in rivals] == [("Konrad", 2), ("Sigrid", 1)]
