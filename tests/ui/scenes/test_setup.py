import pygame
import pytest
from openpyxl import load_workbook

from game.ai.cast import CAST
from game.ai.catalogue import BOTS
from game.match import presets
from game.match.catalogue import TITLES, options_of, rules_for
from game.match.record import Record
from game.match.seats import Help, Seat, Sitting
from game.match.shipped_decks import shipped_deck
from game.rules.vri.pairs import OPERATIONS
from game.storage.deck_template import template_text
from game.storage.decks import read_deck
from game.ui.input.actions import Action
from game.ui.menus.catalogue import MENUS
from game.ui.menus.seating import levels
from game.ui.scenes.setup import SetupScene
from game.ui.scenes.table import TableScene
from tests.paths import DATA
from tests.ui.table.stagehand import said, session_of


def clicks(driver, names):
    for name in names.split():
        driver.click(name)


def dealt(driver):
    driver.click("deal")
    return session_of(driver.scene(TableScene).client).record


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.step()


def pictured(game, options):
    return MENUS[game].setup_guide().pictures(Record(game, (), options), rules_for(game, 3, options))


@pytest.mark.parametrize("game", TITLES)
def test_every_option_preset_and_level_has_words(game):
    guide = MENUS[game].setup_guide()
    settings = guide.settings(Record(game, ()))
    assert settings.keys() == {option.key for option in options_of(game)}
    for option in options_of(game):
        offered = settings[option.key].choices.keys()
        assert offered == set(option.choices) or (option.key == "hourglass" and offered < set(option.choices))
    assert list(guide.preset_tiles()) == [preset.key for preset in presets.PRESETS[game]]
    assert tuple(levels()) == BOTS


def test_a_table_is_set_up_and_remembered_without_its_deal_number(driver):
    profile = driver.app.home.profiles.create("Zoë", "owl")
    clicks(driver, "new game.vri preset.classroom seat.0 name")
    driver.type("Bjørn")
    clicks(driver, "done help.less done seat.1 person profile.more done seat.2 character.greta done")
    clicks(driver, "sitting.more details rounds.more done deal-number")
    driver.type("42")
    driver.click("done")
    record = dealt(driver)
    assert (record.game, record.classroom, record.sitting, record.deal_number) == (
        "vri",
        True,
        Sitting.PEEK,
        42,
    )
    assert record.options == {"rounds": 2}
    assert [(seat.name, seat.control, seat.help, seat.profile) for seat in record.seats] == [
        ("Bjørn", "human", Help.NONE, ""),
        ("Zoë", "human", Help.SOME, profile.id),
        ("Greta", "casual", Help.SOME, ""),
    ]
    driver.app.navigator.to_title()
    driver.app.home.profiles.erase(profile.id)
    driver.app.navigator.setup()
    table = driver.scene(SetupScene).draft.table
    assert (table.game, table.options, table.deal_number) == ("vri", {"rounds": 2}, None)
    assert [(seat.name, seat.profile) for seat in table.seats[:2]] == [("Bjørn", ""), ("Zoë", "")]


def test_a_pad_alone_sets_a_table_up(driver):
    for name in ("new", "preset.junior", "add", "person", "done", "seat.1", "remove", "deal"):
        driver.choose(name, pad=0)
    session = session_of(driver.scene(TableScene).client)
    assert session.rules.options["layout"] == "junior"
    assert [seat.control for seat in session.seats] == ["human", "novice", "human"]


def test_what_cannot_be_dealt_is_explained_and_not_offered(driver):
    clicks(driver, "new game.vri deck blue done add done")
    assert "add" not in driver.controls
    assert "Too few cards" in said(driver)
    clicks(driver, "details decks.more done add done details")
    assert not driver.control("decks.less").enabled
    assert "“One deck” would leave too few cards for 5 players." in said(driver)


def test_six_players_come_along_to_the_other_game(driver):
    clicks(driver, "new add done add done add done game.vri")
    record = dealt(driver)
    assert (len(record.seats), record.options["decks"]) == (6, "blue+yellow")


def test_a_remembered_table_that_cannot_be_dealt_is_mended(driver):
    driver.app.preferences.change(last_tables={"vri": Record("vri", (Seat("Kari"),) * 6)})
    driver.click("new")
    assert len(dealt(driver).seats) == 6


def test_own_presets_are_saved_loaded_and_deleted(driver):
    clicks(driver, "new preset.junior own-presets save")
    driver.type("{x}")
    clicks(driver, "done back game.vri own-presets preset.0")
    assert driver.scene(SetupScene).draft.table == driver.app.settings.presets["{x}"]
    assert driver.scene(SetupScene).draft.preset.key == "junior"
    clicks(driver, "own-presets delete.0 yes")
    assert not driver.app.settings.presets


def test_the_template_is_written_found_and_played(driver):
    clicks(driver, "new game.vri deck template template")
    folder = driver.app.home.folder / "decks"
    assert sorted(path.name for path in folder.iterdir()) == ["deck-1.xlsx", "deck-2.xlsx"]
    assert str(folder / "deck-2.xlsx") in said(driver).replace("\n", "")
    clicks(driver, "choose up entry.0 entry.0 done")
    assert dealt(driver).deck == shipped_deck("blue")


def test_a_dropped_deck_shows_its_error_and_is_read_again_once_mended(driver, tmp_path):
    path = tmp_path / "Brøk.CSV"
    path.write_text(template_text(".").replace("250", "0"), encoding="utf-8")
    drop(driver, path)
    assert "Row 2: SA is worth zero, and a value must be above zero" in said(driver)
    drop(driver, path)
    assert len(driver.app.stack.scenes) == 3
    path.write_text("\n".join(template_text(".").splitlines()[:26]), encoding="utf-8")
    driver.click("again")
    assert "25 cards, enough for 2 players" in said(driver)
    driver.click("done")
    record = dealt(driver)
    assert (len(record.deck), len(record.seats)) == (25, 2)


def test_a_beginner_gets_the_easy_deck_and_anyone_can_choose_it(driver):
    clicks(driver, "new game.vri")
    draft = driver.scene(SetupScene).draft
    assert (draft.preset.key, draft.table.deck) == ("first", shipped_deck("easy"))
    driver.click("preset.classroom")
    assert draft.table.deck is None
    clicks(driver, "deck easy done")
    assert (draft.table.classroom, dealt(driver).deck) == (True, shipped_deck("easy"))


def test_the_template_as_a_workbook_is_read_back_and_labels_are_pointed_out(driver):
    clicks(driver, "new game.vri deck template again")
    assert "deck-1.xlsx" in said(driver) and "52 cards" in said(driver)
    drop(driver, DATA / "decks" / "units.csv")
    assert "cannot check the marked label. Is it right? 5\xa0dl\xa0=\xa00.5" in said(driver)


def test_the_templates_folder_can_be_shown(driver):
    opened = []
    driver.app.navigator.open_folder = lambda folder, failed: opened.append(folder)
    clicks(driver, "new game.vri deck")
    assert "folder" not in driver.controls
    clicks(driver, "template folder")
    assert opened == [driver.app.home.folder / "decks"]


def test_a_deck_error_is_a_sentence_and_a_forgotten_sign_gets_a_note(driver, tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text("card,value\nSA,0", encoding="utf-8")
    drop(driver, path)
    assert "Row 2: SA is worth zero, and a value must be above zero." in said(driver)
    header, _first, *rest = template_text(".").splitlines()
    path.write_text("\n".join([header, "SA,25", *rest]), encoding="utf-8")
    driver.click("again")
    assert "No other card, sum or difference has it: SA\xa0=\xa025" in said(driver)


def test_a_deck_dropped_on_a_match_leaves_it_waiting(driver, tmp_path):
    driver.click("quick.elfer")
    table = driver.scene(TableScene)
    drop(driver, tmp_path / "gone.csv")
    assert "cannot be used" in said(driver)
    driver.press(Action.BACK)
    driver.press(Action.BACK)
    assert driver.app.stack.top is table


def names(driver):
    return [seat.name for seat in driver.scene(SetupScene).draft.seats]


@pytest.mark.parametrize(
    ("change", "others"),
    [
        ("seat.1 person done", ["Liesl", "Emil"]),
        ("seat.1 character.yusuf done", ["Liesl", "Emil"]),
        ("seat.0 face.more done", ["Nils", "Liesl", "Emil"]),
        ("seat.1 remove", ["Liesl", "Emil"]),
        ("seat.0 computer done", ["Nils", "Liesl", "Emil"]),
    ],
)
def test_a_change_to_one_seat_renames_no_other(driver, change, others):
    clicks(driver, "new add done")
    assert names(driver)[1:] == ["Nils", "Liesl", "Emil"]
    clicks(driver, change)
    assert names(driver)[-len(others) :] == others
    assert len(set(names(driver))) == len(names(driver))


def test_a_character_is_chosen_by_face_with_their_rating_and_habit(driver):
    clicks(driver, "new seat.1 character.sigrid")
    assert "Sits on her 11s" in said(driver)
    assert f"Rating {CAST['sigrid'].rating('elfer')}" in said(driver)
    assert not driver.control("character.liesl").enabled
    driver.click("done")
    rival = dealt(driver).seats[1]
    assert (rival.name, rival.control, rival.portrait) == ("Sigrid", "master", "sigrid")


def test_another_level_brings_its_own_regulars(driver):
    clicks(driver, "new add done preset.challenge")
    assert names(driver)[1:] == ["Konrad", "Sigrid", "Amara"]


def test_eight_suits_with_no_pairs_are_warned_of_and_can_still_be_dealt(driver):
    clicks(driver, "new game.vri details")
    assert "rounds will drag" not in said(driver)
    driver.click("eight_suits.more")
    assert "rounds will drag" in said(driver)
    driver.click("done")
    assert "times as long as usual. Allow pairs under Details." in said(driver)
    assert driver.control("deal").enabled
    clicks(driver, "details pairs.more")
    assert "rounds will drag" not in said(driver)


@pytest.mark.parametrize("game", TITLES)
def test_each_value_of_each_option_has_a_picture_of_its_own(game):
    for option in options_of(game):
        values = option.choices[:2] if option.key == "hourglass" else option.choices
        pictures = {repr(pictured(game, {option.key: value})[option.key]) for value in values}
        assert len(pictures) == len(values), option.key


@pytest.mark.parametrize("pairs", ["none", "add-subtract", "all"])
def test_the_sum_in_the_picture_of_pairs_is_true(pairs):
    *left, _equals, target = pictured("vri", {"pairs": pairs})["pairs"][0].pieces
    values = [face.card.value for face in left[::2]]
    assert (OPERATIONS[left[1]](*values) if left[1:] else values[0]) == target.card.value


def test_a_pad_reads_through_the_grid_of_details(driver):
    clicks(driver, "new game.vri preset.classic details")
    driver.reach("rounds", pad=0)
    for key in [*MENUS["vri"].setup_guide().settings(Record("vri", ())), "classroom"]:
        assert driver.app.stack.top.focus.name == key
        driver.press(Action.DOWN, pad=0)
    assert driver.app.stack.top.focus.name == "done"


def test_a_computer_gives_its_face_up_to_a_profile(driver):
    driver.app.home.profiles.create("Zoë", "nils")
    clicks(driver, "new add done seat.0 profile.more done")
    faces = [seat.portrait for seat in driver.scene(SetupScene).draft.seats]
    assert faces[0] == "nils" and faces[2:] == ["liesl", "emil"] and len(set(faces)) == len(faces)


def test_the_templates_name_headers_and_legend_are_in_the_players_language(driver):
    driver.app.preferences.change(language="nb")
    clicks(driver, "new game.vri deck template")
    path = driver.app.home.folder / "decks" / "kortstokk-1.xlsx"
    rows = list(load_workbook(path).active.values)
    assert rows[0] == ("kort", "verdi", "forside")
    assert "D = ruter" in rows[2][0]
    assert read_deck(path) == shipped_deck("blue")


@pytest.mark.parametrize(
    ("cards", "per_mille", "news"),
    [(52, False, "13 cards in per mille stay out"), (32, True, "Per mille is back on")],
)
def test_an_own_deck_keeps_per_mille_off_or_says_why_not(driver, tmp_path, cards, per_mille, news):
    path = tmp_path / "deck.csv"
    path.write_text("\n".join(template_text(".").splitlines()[: cards + 1]), encoding="utf-8")
    clicks(driver, "new game.vri preset.classic details per_mille.less done")
    drop(driver, path)
    assert news in said(driver)
    driver.click("done")
    assert dealt(driver).options["per_mille"] is per_mille


def test_details_promise_no_per_mille_that_an_own_deck_lacks(driver, tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text(
        "\n".join(row for row in template_text(".").splitlines() if row[0] != "S"), encoding="utf-8"
    )
    drop(driver, path)
    clicks(driver, "done details")
    assert "This deck has no cards in per mille." in said(driver)
    assert "per_mille.less" not in driver.controls
    driver.click("decks.more")
    assert "per_mille.less" in driver.controls


def test_a_typed_name_is_a_guest_until_it_is_remembered(driver):
    clicks(driver, "new seat.0 name")
    driver.type("Kari")
    clicks(driver, "done help.less")
    assert "No statistics or maths progress for a guest." in said(driver)
    assert "profile" not in driver.controls
    driver.click("remember")
    assert "for a guest" not in said(driver)
    driver.click("done")
    (kari,) = driver.app.home.profiles.all()
    assert (kari.name, kari.help) == ("Kari", Help.NONE)
    assert dealt(driver).seats[0].profile == kari.id


def test_remembering_asks_for_a_name_and_makes_no_player_twice(driver):
    kari = driver.app.home.profiles.create("Kari", "owl")
    clicks(driver, "new seat.1 person remember")
    driver.type("kari")
    clicks(driver, "done done")
    assert driver.app.home.profiles.all() == [kari]
    assert dealt(driver).seats[1].profile == kari.id


def test_a_set_up_that_is_left_waits_until_it_is_dealt(driver):
    clicks(driver, "new preset.junior game.vri preset.classroom add person done deal-number")
    driver.type("42")
    driver.click("done")
    table = driver.scene(SetupScene).draft.table
    clicks(driver, "back new back new")
    assert driver.scene(SetupScene).draft.table == table
    driver.click("game.elfer")
    assert driver.scene(SetupScene).draft.table.options["layout"] == "junior"
    clicks(driver, "game.vri deal")
    driver.app.navigator.to_title()
    driver.app.navigator.setup()
    assert driver.scene(SetupScene).draft.table.deal_number is None


def test_a_waiting_set_up_follows_changes_to_the_players(driver):
    profiles = driver.app.home.profiles
    kari, ola = profiles.create("Kari"), profiles.create("Ola")
    clicks(driver, "new seat.0 profile.more done back")
    profiles.erase(kari.id)
    driver.click("new")
    assert driver.scene(SetupScene).draft.seats[0].profile == ""
    driver.click("back")
    driver.app.preferences.change(profile=ola.id)
    driver.click("new")
    assert names(driver)[0] == "Ola"


@pytest.mark.parametrize(("game", "meaning"), [("elfer", "fit are marked"), ("vri", "no cards are marked")])
def test_a_seats_help_is_told_for_the_chosen_game(driver, game, meaning):
    clicks(driver, f"new game.{game} seat.0")
    assert meaning in said(driver)
