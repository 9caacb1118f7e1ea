import pytest

from game.rules.errors import BadInput
from game.storage.class_lists import list_text, read_list
from game.storage.spreadsheets import workbook_bytes


@pytest.mark.parametrize(
    "text",
    [
        "Kari\nOla\nAnne-Marie",
        "1. Kari Hansen\r\n2) Ola Berg\r\n\r\n10 Anne-Marie van der Meer\r\n",
        "1.Kari\n2.Ola\n3.Anne-Marie",
        "• Kari Hansen\n- Ola Berg (new)\n* Anne-Marie",
        "Hansen, Kari\nBerg, Ola\nMeer,Anne-Marie",
        "1\tHansen, Kari\t7B\n2\tBerg, Ola\t7B\n3\tMeer, Anne-Marie\t7B",
        "Kari\tHansen\tF\nOla\tBerg\tM\nAnne-Marie\tMeer\tF",
        "Klasse 7B\nNr;Etternavn;Fornavn;Født\n1;Hansen;Kari;01.02.2014\n2;Berg;Ola;\n3;Meer;Anne-Marie;",
        "Name,Vorname\nHansen,Kari\nBerg,Ola\nMeer,Anne-Marie",
        'Class,Name\n7B,"Hansen, Kari"\n7B,"Berg, Ola"\n7B,Anne-Marie Meer',
        "Name\nHansen, Kari\nBerg, Ola\nMeer, Anne-Marie",
        "HANSEN Kari\nOLA BERG\nanne-marie meer",
        "Kari, Ola, Anne-Marie",
        "Kari, Ola og Anne-Marie",
        "Kari Hansen <kari@school.test>; Ola Berg <ola@school.test>; Anne-Marie Meer <am@school.test>",
        "Name;Role\nKari Hansen;Student\nOla Berg;Student\nAnne-Marie Meer;Guest",
        "Kari Hansen\tElev\nOla Berg\tElev\nAnne-Marie Meer\tElev",
        "Elev;Rolle\nKari Hansen;Elev\nOla Berg;\nElev;Rolle\nAnne-Marie Meer;",
        "Vorname;Nachname\nKari;Schüler\nOla;Berg\nAnne-Marie;Meer",
        "Hansen, Kari\nSchüler, Ola\nWolf, Anne-Marie",
        "Lehrerin:;Frau Koch\nSchüler;Klasse\nKari Hansen;7B\nOla Berg;7B\nAnne-Marie Meer;7B",
        "Fornavn;Etternavn\nKari;Hansen\n\nEtternavn;Fornavn\nBerg;Ola\nMeer;Anne-Marie",
        '"Kari\nOla\nAnne-Marie',
        '"Kari\nOla\n"Anne-Marie',
        'Name;Note\nKari;"two\nlines"\nOla;\nAnne-Marie;',
        "Class list\nKari\nOla\nAnne-Marie\nTotal 3",
    ],
)
def test_a_list_is_read_as_people_paste_it(text):
    assert read_list(text).names == ("Kari", "Ola", "Anne-Marie")


def test_namesakes_get_as_much_of_the_surname_as_tells_them_apart():
    text = "Kari Olsen\nKari Hansen\nKari Holm\nOla\nola\nPer Berg"
    assert read_list(text).names == ("Kari O.", "Kari Hansen", "Kari Holm", "Ola 1", "Ola 2", "Per")


def test_nobodys_full_name_is_anothers_first_name():
    assert read_list("Anne Marie Berg\nAnne Marie\nAnne Moe").names == ("Anne Marie", "Anne 1", "Anne Moe")
    assert read_list("Kari H. Moe\nKari Holm\nKari Berg").names == ("Kari H.", "Kari Holm", "Kari B.")


@pytest.mark.parametrize(
    "text", ["Hansen Kari\nBerg Ola", "Hansen\tKari\nBerg\tOla", "Kari,Hansen\nOla,Berg"]
)
def test_the_teacher_can_say_that_the_order_is_the_other_one(text):
    assert read_list(text, swapped=True).names == ("Kari", "Ola")


def test_a_workbook_is_read_like_its_pasted_cells(tmp_path):
    rows = [("7B",), ("Nr", "Etternavn", "Fornavn"), (1, "Ødegård", "Bjørn"), (), (2, None, "Åse")]
    (tmp_path / "7B.xlsx").write_bytes(workbook_bytes({"Empty": [], "7B": rows}))
    assert read_list(list_text(tmp_path / "7B.xlsx")).names == ("Bjørn", "Åse")


def test_a_sheet_that_is_formatted_to_its_end_is_not_too_long(tmp_path):
    (path := tmp_path / "7B.xlsx").write_bytes(workbook_bytes({"7B": [("Kari",), *[()] * 2500, ("",)]}))
    assert read_list(list_text(path)).names == ("Kari",)


def test_what_is_left_out_is_told():
    assert read_list("Class 7B\nName\nKari\n2027").skipped == ("Class 7B", "2027")


@pytest.mark.parametrize("text", ["", " \n", "1\n2", "Name", "Nr,Navn,Født", "\0", "x" * 200_000], ids=len)
def test_a_text_without_names_is_refused(text):
    with pytest.raises(BadInput):
        read_list(text)


@pytest.mark.parametrize("header", ["", "Klasse;Navn\n"])
def test_a_column_that_names_the_class_makes_no_title_of_a_pupil(header):
    assert read_list(f"{header}Klasse 7B;Kari Hansen\nKlasse 7B;Ola Berg").names == ("Kari", "Ola")


@pytest.mark.parametrize(
    ("enrolled", "text", "new"),
    [
        ("Kari,Ola,Per", "Kari Hansen\nOla Berg\nPer Moe", ""),
        ("Kari,Ola,Per", "Kari Hansen\nKari Olsen\nOla Berg\nPer Moe", "Kari O."),
        ("Kari,Ola,Per,Siv,Tor", "Kari Hansen\nOla Berg", ""),
        ("Kari,Ola,Per", "Kari Olsen\nSiv Moe", "Kari O.,Siv"),
        ("Kari,Ola,Per", "kari\nSiv", "Siv"),
        ("Kari,Kari O.,Ola,Per", "Kari Olsen", ""),
        ("Kari H.,Kari O.,Ola", "Kari Hansen\nOla Berg", ""),
        ("Kari H.,Kari O.", "Kari Hansen\nKari Holm\nKari Olsen", "Kari Holm"),
        ("Ola 1,Ola 2", "Ola\nOla\nOla", "Ola 3"),
    ],
)
def test_a_later_list_neither_doubles_a_pupil_nor_drops_a_namesake(enrolled, text, new):
    assert ",".join(read_list(text, enrolled=enrolled.split(",")).names) == new
