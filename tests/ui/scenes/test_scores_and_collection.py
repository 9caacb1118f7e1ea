from game.match.record import Record
from game.match.seats import Seat
from game.match.unlocks import UNLOCKS, Part
from game.storage.players.high_scores import RUSH, add_score, daily_table
from game.ui.art import backs, tables
from game.ui.art.pack import load_pack, pack_names
from game.ui.menus.trophy_words import design_name
from game.ui.rehearsal.screens.rush import opened
from game.ui.scenes.cabinet import CabinetScene

TWO = Record("vri", (Seat("Otto", "casual"), Seat("Kari")), {}, deal_number=7)


def test_each_table_shows_its_own_scores_and_then_sleeps(driver):
    app = driver.app
    add_score(app.home, RUSH, "", 1230)
    add_score(app.home, daily_table("vri"), app.home.profiles.create("{Zoë}", "gone").id, -4)
    app.navigator.high_scores(daily_table("vri"))
    driver.settle()
    assert {"{Zoë}", "−4"} <= set(app.canvas.texts) and "1230" not in app.canvas.texts
    driver.choose("table.rush", pad=0)
    driver.settle()
    assert {"Guest", "1230"} <= set(app.canvas.texts) and "−4" not in app.canvas.texts


def test_every_unlock_has_art_in_every_pack_and_a_name():
    for pack in map(load_pack, pack_names()):
        for unlock in UNLOCKS:
            assert unlock.design in pack.tables["backs" if unlock.part is Part.BACK else "cloths"]
    assert len({design_name(unlock.design) for unlock in UNLOCKS}) == len(UNLOCKS)


def test_only_what_is_earned_can_be_chosen_and_it_dresses_the_table_and_rush(driver, monkeypatch):
    app = driver.app
    monkeypatch.setattr(
        "game.storage.players.cabinet.Cabinet.reached", lambda _self, deed: 20 * (deed in ("wins", "stars"))
    )
    app.navigator.cabinet()
    driver.settle()
    assert "Also new in the cabinet: Walnut, Claret" in app.canvas.texts
    driver.click("later")
    driver.settle()
    driver.hover("table.tartan")
    driver.step()
    assert "Earn 70 stars" in app.canvas.texts
    for name in ("back.harlequin", "back.midnight", "table.claret"):
        driver.click(name)
    driver.choose("table.tartan")
    collection = driver.scene(CabinetScene).collection
    assert (collection.back, collection.table) == ("harlequin", "claret")
    printed, back, cloth = [], backs.back, tables.table
    monkeypatch.setattr(backs, "back", lambda *given: printed.append(given[1]) or back(*given))
    monkeypatch.setattr(tables, "table", lambda *given: printed.append(given[1]) or cloth(*given))
    app.navigator.start_match(TWO)
    driver.step()
    assert set(printed) == {"harlequin", "claret"}
    opened(driver).start()
    driver.step()
    assert set(printed) == {"harlequin", "claret"}
