import re

import pytest

from game.match.shipped_decks import shipped_deck
from game.rules.vri.faces import Face
from game.words.aloud import aloud
from game.words.language import LANGUAGES, Language
from game.words.text import plain
from game.words.vri.inline import Sum, Value


def said(thing, code):
    language = Language(code)
    return aloud(plain(thing, language), language)


@pytest.mark.parametrize(
    ("face", "en", "de", "nb"),
    [
        ("1/2", "one half", "ein halb", "én halv"),
        ("3/4", "three quarters", "drei Viertel", "tre firedeler"),
        ("7/20", "seven twentieths", "sieben Zwanzigstel", "sju tjuedeler"),
        ("1/100", "one hundredth", "ein Hundertstel", "én hundredel"),
        ("0.05", "zero point zero five", "null Komma null fünf", "null komma null fem"),
        ("0.(3)", "zero point three recurring", "null Komma Periode drei", "null komma tre som gjentas"),
        ("1 %", "one percent", "ein Prozent", "én prosent"),
        ("40 ‰", "forty per mille", "vierzig Promille", "førti promille"),
        ("1 1/3 %", "one and one third percent", "ein und ein Drittel Prozent", "én og én tredel prosent"),
        ("8 ÷ 2", "eight divided by two", "acht geteilt durch zwei", "åtte delt på to"),
    ],
)
def test_a_value_is_said_as_at_school(face, en, de, nb):
    assert [said(Value(Face.parse(face)), code) for code in ("en", "de", "nb")] == [en, de, nb]


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_shipped_face_is_all_words_and_sounds_like_no_other(code):
    faces = {card.face for deck in ("blue", "yellow", "easy") for card in shipped_deck(deck)}
    lines = {said(Value(face), code) for face in faces}
    assert len(lines) == len(faces)
    assert [line for line in lines if not re.fullmatch(r"([^\W\d]|[ ,-])+", line)] == []


def test_brackets_are_said_where_they_change_the_sum():
    terms = Value(Face.parse("24")), "÷", Value(Face.parse("3 × 4")), "≠", Value(Face.parse("8"))
    assert said(Sum(terms), "de") == (
        "vierundzwanzig geteilt durch Klammer auf drei mal vier Klammer zu ist nicht gleich acht"
    )


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("de", "Rot 11. Noch 1 Karte, 1 Punkt", "Rot elf. Noch eine Karte, ein Punkt"),
        ("nn", "1 kort  ·  2. plass", "eitt kort. 2. plass"),
        ("de", "1 Person, 1 Einzelkarte, 1 Einführung", "eine Person, eine Einzelkarte, eine Einführung"),
        ("de", "1 offene Partie, 1 Promille-Karte", "eine offene Partie, eine Promille-Karte"),
        ("de", "1 falsches Paar, 1 von 3", "ein falsches Paar, eins von drei"),
        ("nb", "1 tellende parti, 1 stempel, 1 stjerne", "ett tellende parti, ett stempel, én stjerne"),
        ("nn", "1 enkeltkort, 1 feil par, 1 av bord 2", "eitt enkeltkort, eitt feil par, éin av bord to"),
        ("de", "3. Mai: Rot 3. Maria zieht", "3. Mai: Rot drei. Maria zieht"),
        ("nb", "17. mai", "17. mai"),
        (
            "en",
            "(0.(3) + 1) × 3",
            "open bracket zero point three recurring plus one close bracket times three",
        ),
        ("en", "Rows 1–20, −12", "Rows one to twenty, minus twelve"),
        ("en", "A\0B\nC\ud800", "A B C"),
    ],
)
def test_numbers_in_a_sentence(code, line, words):
    assert said(line, code) == words


@pytest.mark.parametrize("text", ["R2D2", "F1", "http://192.0.2.5:8080/12", "26/12/2026", "12:30", "9" * 40])
def test_digits_that_are_no_number_stay(text):
    assert said(text, "en") == text


def test_a_sentence_in_a_list_keeps_one_mark():
    assert aloud("Why?: Win first., closed.  ·  Wait...", Language("en")) == "Why? Win first. closed. Wait..."
