import pytest

from game.ui.rehearsal.screens import all_screens


@pytest.mark.parametrize(
    ("screen", "language", "control", "words"),
    [
        ("setup-elfer", "en", "preset.first", "First game: One round against beginners, chosen"),
        ("setup-elfer", "en", "seat.1", "Seat 2: Nils, Computer, Novice"),
        ("setup-guest", "de", "face", "Gesicht: Fuchs"),
        ("setup-details-elfer", "nb", "rounds.less", "Runder: ett steg tilbake"),
        ("settings-look", "en", "fullscreen.False", "Full screen: Off, chosen"),
        ("settings-pads", "en", "bind.mute", "Mute: no button"),
        ("setup-presets", "en", "page", "My presets: page 1 of 2"),
        ("typing-digits", "en", "line", "Deal number: 1960"),
    ],
)
def test_a_control_says_what_it_is_and_how_it_stands(driver, screen, language, control, words):
    all_screens()[screen](driver)
    driver.app.preferences.change(language=language)
    driver.step()
    assert "".join(driver.control(control).label) == words
