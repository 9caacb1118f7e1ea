import pytest

from game.match.shipped_decks import shipped_deck
from game.rules.dice import Dice
from game.rules.errors import BadInput
from game.storage.deck_template import template_text, write_template
from game.storage.decks import parse_deck, read_deck

BLUE = shipped_deck("blue")


def table(row="{card},{face}", header="card,value", mark="."):
    rows = (
        row.format(card=card.name, face=str(card.face).replace(".", mark), value=card.value) for card in BLUE
    )
    return "\n".join((header, *rows)) + "\n"


def ending_in(*rows, header="card;value;face"):
    """A good deck of 39 cards, and then these rows from row 41 on."""
    separator = header[4]
    good = (f"{card.name}{separator}{card.face}" for card in BLUE[13:])
    return "\n".join((header, *good, *rows))


@pytest.mark.parametrize(
    "text",
    [
        table(),
        table("{card};{face}", "Kort;Verdi", ","),
        table('{card},"{face}"', mark=","),
        table("{card}\t{value}\t{face}", "card\tvalue\tface"),
        table("{card} | {face}", "card | value"),
        table("{card}:{face}", "card:value"),
        table('{card}   "{face}"', "card value"),
        table(";  {face} ;a note; {card} ;;\n;;;;;", "Each card, value and all;;;\n\n; VALUE ;Note;Card;;"),
        "sep=;\n" + table("{card};{face}", "card;value").lower(),
        "Fractions, decimals, percent\nClass 7b, autumn\n\n" + table("{card};{face}", "card;value;face", ","),
        table("{card};{face}", "card;value") + "# a note, with commas, under the cards\n" * 60,
        table() + "# the end\ncard,value\n\n",
        table().replace("\nS", "\n♠ ").replace("\nHA", "\nAH"),
    ],
)
def test_a_deck_is_read_however_it_is_laid_out(text):
    assert parse_deck(text) == BLUE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_deck_is_read_however_it_is_encoded(tmp_path, encoding, line_end):
    path = tmp_path / "deck.csv"
    path.write_bytes(("Brøk på 7. trinn\n" + table()).replace("\n", line_end).encode(encoding))
    assert read_deck(path) == BLUE


def test_a_title_in_a_foreign_encoding_does_not_cost_the_deck(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_bytes(("Vri Åtter\n" + table("{card},{value}")).encode("mac_roman"))
    assert [card.value for card in read_deck(path)] == [card.value for card in BLUE]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ending_in("S2;04. Mrz"), "row 41: '04. Mrz' is a date"),
        (ending_in("S2;0,75;4-Mar"), "row 41: face: '4-Mar' is a date"),
        (ending_in("", "ha;1/2"), "row 42: HA is a duplicate: it is in row 2 already"),
        (ending_in("S2;0 %"), "row 41: S2 is worth zero"),
        (ending_in("S2;"), "row 41: S2 has no value"),
        (ending_in(";1/2"), "row 41: there is a value but no card"),
        (ending_in("S1;1/2"), "row 41: 'S1' is not a card"),
        (ending_in("S2;1,000"), "row 41: '1,000' is ambiguous"),
        (
            ending_in("S2;0.333;1/3"),
            "row 41: the face '1/3' does not equal the value '0.333': one is rounded",
        ),
        (ending_in("S2;1/3;33.33 %"), "one is rounded"),
        (ending_in("S2;1/3;1/2"), "does not equal the value '1/3'$"),
        (ending_in("S2;16,67%"), "row 41: '16,67%' looks like 1/6 rounded"),
        (ending_in("S2;x", "S3;1", "S4;y"), r"row 41: .*\(also wrong: row 43\)"),
        (ending_in('S2;1;;"a note', "S3;1", "S4;1"), "row 41: a quote is never closed"),
        (ending_in("S2,1,5", header="card,value"), "row 41: the comma in 1,5 may be a decimal comma"),
        (ending_in("S2,1,5 %", header="card,value,note"), "decimal comma"),
        (ending_in("S2,1/8,12,5 %", header="card,value,face"), "decimal comma"),
        ("card,value,face\nS2,0,75", "row 2: .*decimal comma"),
        (table("{card} {face}", "card value"), "row 2: there are more cells than columns"),
        (ending_in(header="card;value;Value"), "row 1: there are 2 columns named 'value'"),
        (
            "\n".join(table().splitlines()[:25]),
            "too few cards: the deck has 24, and two players need at least 25",
        ),
        (table(header=""), "no row names the columns"),
        ("card,value\nS2," + "1" * 200_000, "row 2: a cell is far too long"),
        (" \n", "empty"),
        (table() * 20, "more than 1000 lines"),
    ],
    ids=lambda text: text[-20:],
)
def test_what_is_wrong_gets_the_row_and_the_cause(text, message):
    with pytest.raises(BadInput, match=message):
        parse_deck(text)


def test_the_face_decides_what_the_card_shows():
    deck = parse_deck(ending_in("S2;0,375;pie 3/8", "S3;0,3333;0,3333", "S4;0,5;3/6"))
    assert [str(card.face) for card in deck[-3:]] == ["pie 3/8", "0.3333", "3/6"]


@pytest.mark.parametrize(("mark", "row"), [(".", "H3,'0.75,"), (",", "H3;'0,75;")])
def test_the_template_is_the_blue_deck_as_text_and_overwrites_nothing(tmp_path, mark, row):
    path = tmp_path / "deck.csv"
    write_template(path, mark)
    assert row in template_text(mark).splitlines()
    assert path.read_bytes().startswith(b"\xef\xbb\xbfcard")
    assert read_deck(path) == BLUE
    with pytest.raises(BadInput, match="exists already"):
        write_template(path, mark)


def test_a_damaged_file_is_a_deck_or_one_line():
    dice = Dice("damage")
    text = table("{card},{value},{face}", "card,value,face")
    letters = '\n\r\t",;/.()%‰0 #e²¾'
    for _ in range(200):
        place = dice.below(len(text))
        damaged = text[:place] + letters[dice.below(len(letters))] + text[place + dice.below(2) :]
        try:
            deck = parse_deck(damaged)
        except BadInput as error:
            assert "\n" not in str(error)
        else:
            assert {card[:2] for card in deck} <= {card[:2] for card in BLUE}


@pytest.mark.parametrize(
    ("language", "header"), [("nb", "kort;verdi;forside"), ("de", "Karte;Wert;Vorderseite")]
)
def test_the_template_has_the_headers_of_a_language_and_reads_the_same(tmp_path, language, header):
    write_template(tmp_path / "own.csv", ",", language)
    write_template(tmp_path / "english.csv", ",")
    assert (tmp_path / "own.csv").read_text(encoding="utf-8-sig").startswith(header)
    assert read_deck(tmp_path / "own.csv") == read_deck(tmp_path / "english.csv")


@pytest.mark.parametrize("margin", ["", ";"])
def test_the_templates_legend_is_skipped_wherever_its_column_stands(tmp_path, margin):
    write_template(tmp_path / "deck.csv", ",")
    lines = (tmp_path / "deck.csv").read_text(encoding="utf-8-sig").splitlines()
    assert any(line.startswith("#") and "0,1(6) is 1/6" in line for line in lines)
    assert parse_deck("\n".join(margin + line for line in lines)) == BLUE
