from game.match.own_deck import LONGEST_LABEL, own_card
from game.rules.vri.faces import Face
from game.ui.phone_pictures import paint
from game.web.pages.press import Press, Span
from game.web.pages.vri.inline import spelt, value
from game.words.language import Language
from game.words.vri.inline import Value


def test_a_phone_gets_a_card_of_its_own_for_each_sum_and_label(pack):
    labels = ("", "5 dl", "<b>~/", "‰" * LONGEST_LABEL)
    faces = [Face.parse("3 × 4"), *(own_card("S10", "12", label).face for label in labels)]
    pictures = {paint(f"{pack.name}~vri~S10~S~{spelt(face)}~comma~compact.jpg")() for face in faces}
    assert len(pictures) == len(faces)


def test_a_phones_sentence_shows_the_sum_or_the_label_and_not_its_value():
    press = Press(Language("nb"), "retro")
    assert value(press, Value(Face.parse('0.5 "5 dl"'))).parts == ("5 dl",)
    assert value(press, Value(Face.parse("0.5 × 4"))).parts == (
        Span("value", ("0,5",)),
        "\xa0·\xa0",
        Span("value", ("4",)),
    )
