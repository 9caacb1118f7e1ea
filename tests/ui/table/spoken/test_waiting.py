"""Nothing moves on while the voice speaks."""

from dataclasses import replace

from game.match.seats import Seat
from game.play import automatic
from game.ui.rehearsal.screens.moments import set_position
from game.ui.rehearsal.screens.table import sit
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.table import TableScene
from tests.ui.ear import TableEar, give_voice
from tests.ui.table.stagehand import elfer_table, moves_of, vri_example

KARI_FIRST = (Seat("Kari"), Seat("Otto", "novice"))


def spoken_table(driver, record):
    ear, voice = TableEar(driver), give_voice(driver)
    player = sit(driver, record)
    driver.wait(2)
    return ear, voice, player


def test_the_computer_waits_for_the_voice_and_the_window_sleeps_meanwhile(driver):
    ear, voice, player = spoken_table(driver, elfer_table(("R12", "R13", "Y11")))
    ear.find("tab", "red twelve")
    ear.press("return")
    assert ear.press("e") == ["End of turn."]
    driver.wait(20)
    assert (voice.busy, moves_of(player)[-1], driver.awake) == (True, "end", False)
    assert not player.table.doze(1)
    voice.hush()
    assert player.table.doze(1)
    assert ear.listen()[0].startswith("Otto laid")


def test_a_key_hushes_the_voice_and_the_last_moves_repeat_what_was_missed(driver):
    ear, voice, _player = spoken_table(driver, vri_example(0, KARI_FIRST))
    ear.find("right", "zero point eight of hearts")
    ear.press("return")
    laid = ear.press("return")
    answer = [line for line in ear.press("left ctrl") if line.startswith("Otto")]
    assert answer
    ear.press("d")
    assert not any("Otto laid" in line for line in voice.unheard)
    assert ear.press("l")[0].startswith("You drew")
    assert ear.press("l") == laid + answer
    assert ear.press("l") == ["The round begins."]


def test_a_forced_turn_and_the_results_wait(driver):
    record = set_position("elfer", ("R12 R13", "B1 B2"), "R11", "", KARI_FIRST, rounds=1)
    ear, voice, player = spoken_table(driver, record)
    driver.wait(10)
    assert moves_of(player) == []
    assert ear.press("left ctrl")[0].startswith("No choice. You laid red twelve.")
    assert ear.press("return")[0] == "You laid red thirteen. You have no cards left."
    driver.wait(10)
    driver.scene(TableScene)
    driver.watch = voice.hush
    driver.wait(1)
    driver.scene(ResultsScene)
    assert "You laid red thirteen. You have no cards left." in ear.press("l")


def test_the_hourglass_runs_only_in_silence_and_warns_in_time(driver):
    record = vri_example(0, KARI_FIRST)
    ear, voice, player = spoken_table(driver, replace(record, options={**record.options, "hourglass": 15}))
    driver.wait(20)
    assert player.client.glass_left > 14
    assert ear.press("left ctrl") == ["ten seconds left."]
    voice.hush()
    assert ear.listen()[0].startswith("Time is up. You drew ")


def test_the_time_to_call_begins_when_the_voice_has_finished(driver, monkeypatch):
    monkeypatch.setattr(automatic, "notices", lambda bot, seed: True)
    ear, voice, player = spoken_table(driver, vri_example(8, (Seat("Otto", "casual"), Seat("Kari"))))
    player.lay("SA", "D2")
    driver.wait(10)
    assert "Quick, call with C!" in voice.unheard
    voice.hush()
    driver.wait(2.5)
    assert ear.press("c") == ["You call “One left!”"]


def test_so_does_the_time_to_catch(driver):
    ear, voice, player = spoken_table(driver, vri_example(9, KARI_FIRST))
    driver.wait(10)
    voice.hush()
    driver.wait(2.5)
    assert ear.press("x")[0] == "You caught Otto. Otto drew three cards."
    assert player.client.view.counts[1] == 4
