"""Decks as teachers write them."""

from collections import Counter
from fractions import Fraction

import pytest

from game.rules.errors import BadInput
from game.rules.vri.cards import RANKS
from game.storage import deck_layouts
from game.storage.decks import parse_deck, read_deck
from tests.paths import DATA


def sample(name):
    return read_deck(DATA / "decks" / name)


def faces(deck):
    return {card.name: str(card.face) for card in deck}


def with_rows(*rows, header="card;value;face"):
    """26 good hearts and spades, and then these rows from row 28 on."""
    return "\n".join((header, *(f"{suit}{rank};1/2" for suit in "SH" for rank in RANKS), *rows))


@pytest.mark.parametrize("name", ["suit-column.csv", "suit-letters.csv", "suit-names.csv", "workbook.xlsx"])
def test_one_deck_in_every_spelling(name):
    assert sample(name) == sample("picture-words.csv")
    assert [*faces(sample(name)).items()][:4] == [
        ("DA", "1/2"),
        ("HA", "0.5"),
        ("CA", "50 %"),
        ("SA", "pie 1/2"),
    ]


@pytest.mark.parametrize(
    ("name", "card", "face", "value"),
    [
        ("mac-roman.csv", "SA", "750 ‰", "3/4"),
        ("thousands.csv", "SA", "472/1000", "0.472"),
        ("times-tables.csv", "DA", "3 × 4", "12"),
        ("units.csv", "DA", '0.5 "5 dl"', "1/2"),
        ("no-matches.csv", "SA", "1/97", "1/97"),
    ],
)
def test_the_odd_card_is_read_rightly(name, card, face, value):
    first = sample(name)[0]
    assert (first.name, str(first.face), first.value) == (card, face, Fraction(value))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("queen of diamonds", "DQ"),
        ("Kløver ess", "CA"),
        ("ruter knekt", "DJ"),
        ("Karo-Bube", "DJ"),
        ("Kreuz 13", "CK"),
        ("10 ruter", "D10"),
        ("KD", "DK"),
    ],
)
def test_a_card_by_its_name(typed, name):
    assert parse_deck(with_rows(f"{typed};1"))[-1].name == name


def test_beside_ruter_k_is_klover_and_d_is_dame():
    assert [card.name for card in parse_deck(with_rows("R2;1", "KD;1", "KK;1"))[-3:]] == ["D2", "CQ", "CK"]


def test_nynorsk_is_read():
    text = with_rows("ruter 2;0,5;stolpe 1/2", header="kort;verdi;forside").replace("\nH", "\nhjarter ")
    assert faces(parse_deck(text)).items() >= {("HK", "1/2"), ("D2", "bar 1/2")}


def test_framside_names_the_faces_of_a_list_of_values():
    assert set(faces(parse_deck("verdi;framside\n" + "0,5;stolpe 1/2\n" * 26)).values()) == {"bar 1/2"}


def test_notes_beside_the_cards_change_none():
    noted = "\n".join(f"{line};rød;9;lett" for line in with_rows(header="card;value").splitlines()[1:])
    assert parse_deck("kort;verdi;farge;brøk;framside\n" + noted) == parse_deck(with_rows())


def test_the_words_that_count_beside_cards_and_values_are_those_of_release_1():
    released = "card value face cards values faces kort verdi forside karte wert vorderseite"
    assert deck_layouts._TITLES.keys() == set(released.split())


def test_a_rare_separator_between_quoted_cells_is_found():
    lines = (
        '"' + line.replace(";", '"~ "') + '"~ ""' for line in with_rows(header="card;value").splitlines()
    )
    assert parse_deck("\n".join(lines)) == parse_deck(with_rows())


@pytest.mark.parametrize(
    ("name", "sizes"), [("values-only.csv", [9] * 4), ("a-column-per-notation.csv", [9] * 3)]
)
def test_values_get_even_suits_with_an_eight_each_in_any_order(name, sizes):
    deck = sample(name)
    assert list(Counter(card.name[0] for card in deck).values()) == sizes
    assert len(faces(deck)) == len(deck) and sum(card.name[1] == "8" for card in deck) == len(sizes)
    header, *rows = (DATA / "decks" / name).read_text(encoding="utf-8-sig").splitlines()
    assert faces(parse_deck("\n".join([header, *reversed(rows)]))) == faces(deck)
    assert faces(parse_deck("\n".join(rows))) == faces(deck)


@pytest.mark.parametrize(
    ("header", "row", "shown"),
    [
        ("Wert", "0,5", {"0.5"}),
        (
            "Woche 3\n2027\n\nBruch;Dezimalzahl;Prozent (%);Bild",
            "1/2;0,5;50;1/2",
            {"1/2", "0.5", "50 %", "pie 1/2"},
        ),
        ("no.,fraction,decimal", "7,1/2,0.5", {"1/2", "0.5"}),
        ("nr,value", "1,25", {"25"}),
        ("Brøk, 7. trinn\nverdi", "1,25", {"1.25"}),
        ("value,face", "12,3x4", {"3 × 4"}),
    ],
)
def test_a_table_without_cards(header, row, shown):
    rows = 26 // len(shown) + 1
    assert set(faces(parse_deck("\n".join([header, *[row] * rows]))).values()) == shown


def test_suits_without_ranks_are_kept_and_a_misspelt_title_costs_no_names():
    deck = parse_deck("Farbe;Wert\n" + "Pik;1\nKaro;2\n" * 13)
    assert {(card.name[0], card.value) for card in deck} == {("S", 1), ("D", 2)}
    assert parse_deck(with_rows(header="crad;value")) == parse_deck(with_rows())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (with_rows("K7;1"), "row 28: the K in 'K7' may be kløver, Karo or Kreuz"),
        (with_rows("D2;5 dl"), "row 28: '5 dl' is not a number: .* column 'face'"),
        (with_rows("D2;13;3·4"), "the face '3·4' does not equal the value '13'$"),
        (with_rows("D2;1;a label that is far too long"), "room for 20 letters"),
        (with_rows("D2;1;a\u202eb"), "the cards have no letter"),
        (with_rows("D2;1;#REF!"), "face: '#REF!' is not a value"),
        (with_rows("D2;1/3;0.333…"), "face: '0.333…' is not a value"),
        (with_rows("D2;1/2;kake 1/x"), "face: 'kake 1/x' is not a value"),
        ("suit;card;value\nred;2;1", "row 2: 'red' is not a suit"),
        ("value\n" + "1\n" * 53, "too many cards: there are 53"),
        ("suit;value\n" + "spar;1\n" * 25, "too many cards in the suit S"),
        ("brøk;desimal\n" + "1/2;0,5\n" * 13 + "1/3;0,33", "row 15: '1/3' does not equal '0,33'"),
        ("04.mar\n" + "1/2\n" * 25, "row 1: '04.mar' is a date"),
        ("value\n" + "1/2\n" * 25 + "04.mar", "row 27: '04.mar' is a date"),
    ],
    ids=lambda text: text[-14:],
)
def test_what_is_wrong_gets_its_cause(text, message):
    with pytest.raises(BadInput, match=message):
        parse_deck(text)


@pytest.mark.parametrize("title", ["value", "fraction"])
def test_an_open_quote_in_a_note_swallows_no_values(title):
    def deck(note):
        rows = (f"{top}/50;{note * (top == 31)}" for top in range(1, 41))
        return parse_deck("\n".join([f"{title};note", *rows]))

    assert len(deck('"hard, as is\n1/3"')) == 40
    with pytest.raises(BadInput, match="row 32: a quote is never closed"):
        deck('"hard')
