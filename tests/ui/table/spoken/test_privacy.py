"""The whole room hears the voice."""

from dataclasses import replace

import pytest

from game.match.seats import Help, Seat, Sitting
from game.ui.rehearsal.player import Player
from game.ui.rehearsal.screens.phones import join
from game.ui.rehearsal.studio import rehearsal
from game.ui.window import SMALLEST
from tests.ui.ear import give_voice, sit_by_ear
from tests.ui.table.stagehand import elfer_table, force, moves_of
from tests.ui.table.test_secrecy import twins


def overheard(record, moves, phones):
    """What is said while nobody asks for a hand, and what is said to its owner."""
    with rehearsal(SMALLEST, auto_play=False, auto_end="never") as driver:
        ear = sit_by_ear(driver, record, range(phones))
        if phones:
            join(driver, *(seat.name for seat in record.seats[:phones]))
            ear.press("escape")
            # The lobby's port and code are new each time.
            ear.heard.clear()
        ear.listen()
        player, private = Player(driver), []
        for number, move in enumerate(moves):
            if player.client.curtained is not None:
                ear.press("space")
            if number % 4 == 0:
                ear.press("r")
                ear.press("l")
            if number == len(moves) - 1:
                start = len(ear.heard)
                private = ear.press("y") + ear.press("right")
                del ear.heard[start:]
            elif number == len(moves_of(player)):
                force(player.client, move)
                ear.listen()
        return ear.heard, private


@pytest.mark.parametrize(
    ("game", "sitting", "phones"),
    [("elfer", Sitting.PASS, 0), ("vri", Sitting.PEEK, 0), ("vri", Sitting.PASS, 3)],
)
def test_games_that_differ_only_in_hidden_cards_are_told_the_same(game, sitting, phones):
    records, moves = twins(game, sitting)
    helped = (
        replace(one, seats=tuple(replace(seat, help=Help.FULL) for seat in one.seats)) for one in records
    )
    first, second = (overheard(record, moves, phones) for record in helped)
    assert sum(" laid " in line for line in first[0]) > 3
    assert first[0] == second[0]
    assert (first[1] == second[1]) == bool(phones)


@pytest.mark.parametrize("sitting", [Sitting.PASS, Sitting.PEEK])
def test_a_secret_hand_is_spoken_from_its_owners_asking_until_it_is_put_away(driver, sitting):
    record = replace(elfer_table((), stock=("B2",)), seats=(Seat("Kari"), Seat("Otto")), sitting=sitting)
    driver.app.preferences.change(auto_play=False)
    ear, voice = sit_by_ear(driver, record), give_voice(driver)
    assert ear.listen()[-2:] == ["Kari's turn.", "Press Space to pick up the cards."]
    assert ear.press("space") == ["The cards are up. Y reads them aloud."]
    assert ear.press("y")[0].startswith("Kari holds nineteen cards: red one")
    assert ear.press("d")[0] == "Kari drew blue two."
    assert "Kari drew blue 2." in voice.unheard
    Player(driver).client.hide()
    assert not voice.busy
    ear.listen()
    assert ear.press("l") == ["Kari drew one card."]
    assert ear.press("y") == ["Kari's turn. Press Space to pick up the cards."]
    assert ear.press("space") == ["The cards are up. Y reads them aloud."]
    assert ear.press("d") == ["Kari drew one card."]
    assert ear.press("l") == ["Kari drew one card."] * 2
