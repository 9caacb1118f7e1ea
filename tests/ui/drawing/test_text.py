import pytest

from game.ui.drawing.text import Style, set_text

WIDE = (1000, 100)


def width(driver, text, pixels, room=WIDE, **style):
    return set_text(driver.app.canvas.pack, text, Style(**style), pixels, room).surface.width


@pytest.mark.parametrize("space", [" ", "\xa0"])
def test_a_word_space_is_about_a_quarter_of_the_size_even_in_small_type(driver, space):
    for pixels in range(10, 24):
        gap = width(driver, f"1{space}of", pixels) - width(driver, "1", pixels) - width(driver, "of", pixels)
        assert gap >= max(3, 0.23 * pixels)


def test_text_grows_only_as_far_as_its_box_has_room(driver):
    usual = width(driver, "Settings", 20)
    assert width(driver, "Settings", 20, growth=1.25) == width(driver, "Settings", 25)
    assert width(driver, "Settings", 20, (usual, 100), growth=1.25) == usual
    assert width(driver, "Settings", 20, (1000, 22), growth=1.25) == usual


@pytest.mark.parametrize("font", ["text", "bold", "title"])
def test_a_word_with_a_tall_accent_stands_on_the_same_line(driver, font):
    for pixels in range(11, 50):
        plain, tall = (
            set_text(driver.app.canvas.pack, word, Style(font=font), pixels, WIDE).surface.get_bounding_rect(
                128
            )
            for word in ("HAH", "HÅH")
        )
        assert plain.bottom == tall.bottom, pixels


def test_centred_lines_are_of_like_length(driver):
    text = "The yellow deck stays in the box."
    room = (width(driver, text, 20) - 5, 100)
    assert width(driver, text, 20, room) < 0.65 * room[0] < width(driver, text, 20, room, align=0)
