"""The catalogues against the source and the fonts, and what else follows the language."""

import ast
import pickle
import re
from string import Formatter

import pygame
import pytest
from fontTools.ttLib import TTFont
from polib import pofile

from game.lab.catalogues import CATALOGUES, MARKERS, SOURCE, Original, forms, originals, untranslated, updated
from game.rules.errors import BadInput
from game.rules.vri.faces import Face
from game.storage.deck_template import template_text
from game.storage.decks import parse_deck
from game.storage.levels import read_level, shipped_files
from game.ui.art.pack import load_pack, pack_names
from game.ui.drawing.inline.catalogue import picture_of
from game.ui.language import complaint, decimal_mark, language, ngettext, school_sign, set_language
from game.ui.rehearsal.studio import rehearsal
from game.ui.window import SMALLEST
from game.words.language import LANGUAGES
from game.words.talk import lines_in
from game.words.vri.inline import Value
from game.words.vri.sums import written

each_catalogue = pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language("en")


@pytest.fixture(scope="module")
def marked():
    return originals()


@pytest.fixture(scope="module")
def glyphs():
    files = {load_pack(name).font_file(role) for name in pack_names() for role in ("title", "text", "bold")}
    return set.intersection(*(set(map(chr, TTFont(file).getBestCmap())) for file in files)) | {"\n"}


@pytest.fixture
def system(monkeypatch):
    def speak(*codes, **variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
            monkeypatch.setenv(name, variables.get(name, ""))
        locales = [{"language": code, "country": None} for code in codes]
        monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)

    return speak


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def last_name(callee):
    return getattr(callee, "id", None) or getattr(callee, "attr", None)


def level_wordings():
    for level in map(read_level, shipped_files()):
        yield from (wording.texts for wording in (level.title, level.idea, level.line) if wording.texts)


def refusal(deck):
    with pytest.raises(BadInput) as caught:
        parse_deck(deck)
    return caught.value


def test_every_language_but_english_has_a_catalogue():
    assert {path.stem for path in CATALOGUES} == LANGUAGES.keys() - {"en"}


@each_catalogue
def test_the_catalogue_translates_the_source_and_nothing_else(path, marked):
    advice = "run python -m game.lab.catalogues"
    assert untranslated(pofile(str(path)), marked) == [], advice
    assert path.read_text(encoding="utf-8") == str(updated(path, marked)), advice


def test_updating_keeps_translations_drops_old_texts_and_guesses_nothing(tmp_path):
    (tmp_path / "scene.py").write_text(
        '_("Draw"), _("Draw!"), pgettext("picture", "Draw"), ngettext("{n} ace", "{n} aces", n)'
    )
    path = tmp_path / "de.po"
    path.write_text('msgid "Gone"\nmsgstr "Weg"\n\nmsgid "Draw"\nmsgstr "Ziehen"\n')
    wanted = originals(tmp_path)
    catalogue = updated(path, wanted)
    assert [(Original.of(entry), forms(entry)) for entry in catalogue] == [
        (Original("Draw"), ["Ziehen"]),
        (Original("Draw", context="picture"), [""]),
        (Original("Draw!"), [""]),
        (Original("{n} ace", plural="{n} aces"), ["", ""]),
    ]
    assert len(untranslated(catalogue, wanted)) == 3


def test_marked_texts_are_literal_and_messages_are_given_their_fields():
    """Extraction would pass over any other text in silence."""
    passing_texts_on = {SOURCE / "words" / "language.py", SOURCE / "ui" / "language.py"}
    for file in set(SOURCE.rglob("*.py")) - passing_texts_on:
        for call in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(call, ast.Call) and (marker := last_name(call.func)) in MARKERS:
                place = f"{file}:{call.lineno}"
                assert all(isinstance(text, ast.Constant) for text in call.args[: len(MARKERS[marker])]), (
                    place
                )
                if marker == "Message":
                    assert fields(call.args[0].value) == {given.arg for given in call.keywords}, place


@each_catalogue
def test_translations_have_the_fields_and_plural_forms_of_their_originals(path):
    catalogue = pofile(str(path))
    assert catalogue.metadata["Plural-Forms"] == "nplurals=2; plural=(n != 1);"
    for entry in catalogue:
        english = filter(None, (entry.msgid, entry.msgid_plural))
        assert list(map(fields, forms(entry))) == list(map(fields, english)), entry.msgid


@each_catalogue
def test_the_fonts_have_every_letter_of_the_catalogue(path, glyphs):
    for entry in pofile(str(path)):
        assert not set("".join([entry.msgid, entry.msgid_plural, *forms(entry)])) - glyphs, entry.msgid


def test_the_levels_speak_every_language_in_letters_that_the_fonts_have(glyphs):
    for texts in level_wordings():
        assert texts.keys() == LANGUAGES.keys() and all(texts.values()), texts
        assert not set("".join(texts.values())) - glyphs, texts


@pytest.mark.parametrize("code", LANGUAGES)
def test_so_does_the_cast(code, glyphs):
    assert (
        set("".join(line for own in lines_in(code).values() for lines in own.values() for line in lines))
        <= glyphs
    )


@pytest.mark.parametrize(("code", "foreign"), [("nb", "“”„"), ("nn", "“”„"), ("de", "”«»")])
def test_translations_use_their_own_quotes_signs_and_decimal_mark(code, foreign):
    catalogue = pofile(str(next(path for path in CATALOGUES if path.stem == code)))
    texts = [form for entry in catalogue for form in forms(entry)]
    texts += [wording[code] for wording in level_wordings()]
    assert [text for text in texts if re.search(rf'[{foreign}"×÷]|\d\.[\d(]', text)] == []


@pytest.mark.parametrize(
    ("preferred", "expected"),
    [
        ("nb", "nb"),
        ("no", "nb"),
        ("nn", "nn"),
        ("de", "de"),
        ("fr de", "de"),
        ("en de", "en"),
        ("fr", "en"),
        ("", "en"),
    ],
)
def test_the_language_follows_the_system_until_one_is_chosen(system, preferred, expected):
    system(*preferred.split())
    set_language("")
    assert language() == expected
    set_language("de")
    assert language() == "de"


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANGUAGE": "sv:nn_NO:en"}, "nn"),
        ({"LC_ALL": "nb_NO.UTF-8", "LC_MESSAGES": "en_GB"}, "nb"),
        ({"LC_MESSAGES": "en_GB.UTF-8"}, "en"),
        ({"LC_ALL": "C.UTF-8"}, "de"),
    ],
)
def test_the_environment_outranks_the_system(system, variables, expected):
    system("de", **variables)
    set_language("")
    assert language() == expected


def test_the_first_start_is_in_the_language_of_the_system(system):
    system("no")
    with rehearsal(SMALLEST, language="") as driver:
        driver.step()
        assert "Nytt spill" in driver.app.canvas.texts


def test_plurals_follow_the_count():
    set_language("de")
    said = [ngettext("{count} card", "{count} cards", count).format(count=count) for count in range(3)]
    assert said == ["0 Karten", "1 Karte", "2 Karten"]


@pytest.mark.parametrize(
    ("code", "written"), [("en", ".+−×÷"), ("nb", ",+−·:"), ("nn", ",+−·:"), ("de", ",+−·:")]
)
def test_each_language_has_its_decimal_mark_and_signs(code, written, glyphs):
    set_language(code)
    assert decimal_mark() + "".join(map(school_sign, "+−×÷")) == written
    assert set(written) <= glyphs


@pytest.mark.parametrize("drawn", [Value(Face.parse("0.75")), written("×"), written("÷")])
def test_values_and_sums_are_drawn_as_the_language_writes_them(driver, drawn):
    def picture(code):
        set_language(code)
        return pygame.image.tobytes(picture_of(drawn, driver.app.canvas.pack, 40, "ink"), "RGBA")

    assert picture("en") != picture("nb") == picture("de")


def test_a_refused_deck_is_explained_in_the_language_of_the_window():
    error = refusal("kort;verdi;forside\nS2;1/3;0,33\nS3;1/2;3/0\nS4;;\n")
    set_language("nb")
    assert complaint(error).startswith(
        "rad 2: forsiden '0,33' er ikke lik verdien '1/3': Den ene er avrundet"
    )
    assert complaint(error).endswith("(også feil i rad 3, 4)")
    set_language("en")
    assert complaint(error) == str(error) == str(pickle.loads(pickle.dumps(error)))


def test_what_the_teacher_typed_is_neither_translated_nor_formatted():
    set_language("de")
    assert complaint(refusal("card;value\nS2;{value}")).startswith("Zeile 2: '{value}' ist keine Zahl")
    assert complaint(BadInput("Draw")) == "Draw"


def test_the_error_on_screen_changes_with_the_language(driver, tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text(template_text(".").replace("250", "0", 1), encoding="utf-8")
    driver.post(pygame.DROPFILE, file=str(path))
    driver.step()
    driver.app.preferences.change(language="nb")
    driver.step()
    assert "Rad 2: SA har verdien null, men en verdi må være større enn null." in driver.app.canvas.texts
