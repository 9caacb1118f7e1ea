import pytest

from game.match.moments import Comeback, DownToOne
from game.rules.events import WentOut
from game.rules.vri.state import Caught
from game.ui.input.actions import Action
from game.ui.language import current_language
from game.ui.rehearsal.player import Player
from game.ui.rehearsal.screens.moments import MOMENTS, begin, set_position
from game.ui.rehearsal.screens.table import SOLO, sit
from game.ui.scenes.table import TableScene
from game.ui.table.stamp import Stamp
from game.words.cries import cry
from game.words.language import LANGUAGES
from game.words.vri.cries import caught, missed_catch
from tests.ui.table.stagehand import said

SHOWN = {
    "run": "Run of 6!",
    "row-opened": "New row!",
    "side-finished": "To the end!",
    "row-finished": "The whole row!",
    "let-go": "Held for 6 turns!",
    "down-to-one": "You hold a single card.",
    "caught": "You caught Otto.",
    "caught-on-the-couch": "Grandma Hildegard caught Bjørn.",
    "missed-catch": "Otto called in time.",
    "comeback": "You were 10 cards behind.",
    "out": "You have no cards left.",
    "blocked": "Kari wins the round with the fewest cards.",
}


def playing(driver, moment):
    begin(moment, driver)
    stage = driver.scene(TableScene).client.stage
    driver.until(lambda: any(effect.age > 0 for effect in stage.effects.playing), seconds=1)
    return stage


@pytest.mark.parametrize("moment", SHOWN)
def test_a_moment_says_what_happened(driver, moment):
    playing(driver, moment)
    driver.until(lambda: SHOWN[moment] in said(driver), seconds=1)


@pytest.mark.parametrize("moment", MOMENTS)
def test_with_reduced_motion_a_moment_stands_still_and_then_goes(driver, moment):
    driver.app.preferences.change(reduced_motion=True)
    effects, canvas = playing(driver, moment).effects, driver.app.canvas
    driver.wait(0.2)  # Until a run is complete.
    pictures = []
    for _ in range(2):
        canvas.blits = []
        for underneath in (True, False):
            effects.draw(canvas, True, underneath)
        pictures.append(canvas.blits)
        effects.update(0.1, calm=True)
    assert pictures[0] == pictures[1] != []
    assert not effects.update(2, calm=True)


@pytest.mark.parametrize("skip", ["key", "pad", "mouse"])
def test_any_input_ends_a_moment(driver, skip):
    stage = playing(driver, "down-to-one")
    if skip == "mouse":
        driver.mouse(stage.layout.field.at(0.9, 0.9), down=True)
    else:
        driver.hold(Action.LEFT, down=True, pad=0 if skip == "pad" else None)
    assert not stage.effects.playing


def test_input_brings_the_scores_without_waiting_for_the_last_stamp(driver):
    playing(driver, "out")
    driver.wait(0.7)
    assert not driver.app.stack.top.overlay
    driver.press(Action.LEFT)
    assert driver.app.stack.top.overlay


@pytest.mark.parametrize("moment", ["out", "blocked"])
@pytest.mark.parametrize("by_key", [False, True])
def test_a_press_that_closely_follows_the_last_move_skips_nothing(driver, moment, by_key):
    stage = playing(driver, moment)
    driver.press(Action.CONFIRM) if by_key else driver.click(stage.layout.field.centre)
    assert stage.effects.find(Stamp)
    assert not driver.app.stack.top.overlay


def test_a_card_can_be_laid_under_a_stamp_and_the_music_is_tight_until_then(driver, monkeypatch):
    moods = []
    monkeypatch.setattr(driver.app.audio, "tighten", moods.append)
    stage = playing(driver, "down-to-one")
    assert (moods[0], moods[-1]) == (False, True)
    Player(driver).lay("R8")
    assert driver.scene(TableScene).client.view.counts[0] == 0
    driver.until(lambda: stage.view.turn is None)
    assert moods[-1] is False


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_wording_fits_its_stamp_in_large_print(driver, language):
    driver.app.preferences.change(language=language, pack="large-print")
    stage, spoken = playing(driver, "missed-catch"), current_language()
    view, voice, face = stage.view, stage.voice, ("otto", "happy")
    for variant in range(3):
        shared = (
            cry(spoken, voice, view, each, variant) for each in (DownToOne(1), Comeback(1, 9), WentOut(1))
        )
        for each in (
            *shared,
            missed_catch(spoken, voice, view, variant),
            caught(spoken, voice, Caught(1), variant),
        ):
            Stamp(each, "red", (face,), (0, 0), 0).draw_calm(driver.app.canvas)
    assert not driver.app.canvas.clipped


@pytest.mark.parametrize("colour", "RYGB")
@pytest.mark.parametrize(("held", "laid"), [("20", "1-19"), ("12-20", "11")], ids=["row", "run"])
@pytest.mark.usefixtures("by_hand")
def test_a_rows_label_leaves_the_captions_free(driver, monkeypatch, colour, held, laid):
    bottoms = []

    def note(canvas, label, at, zoom, alpha):
        bottoms.append(at[1] + label.height / canvas.scale * zoom / 2)

    monkeypatch.setattr("game.ui.games.elfer.effects.put_zoomed", note)
    other = "Y" if colour == "R" else "R"
    hands = f"{colour}{held} {other}1-3", f"{other}15-20"
    player = sit(driver, set_position("elfer", hands, f"{colour}{laid}", "", SOLO[:2]))
    player.await_turn()
    player.lay(f"{colour}20")
    driver.wait(1.2)
    assert max(bottoms) <= player.client.stage.layout.caption.y
