import subprocess
import sys

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from game.look.lettering import EVERYDAY, direction, shaped, undrawable
from game.look.pack import PackFiles
from game.words.language import Language
from game.words.letters import missing_letters

pytestmark = pytest.mark.usefixtures("installed_fonts")

FONTS = [
    PackFiles(pack).font_file(role) for pack in ("retro", "large-print") for role in ("text", "bold", "title")
]
TEXT = FONTS[0]


def as_seen(text):
    """The letters from left to right."""
    spans = shaped(text, TEXT).spans
    return "".join(text[at] for at in sorted(range(len(text)), key=lambda at: sum(spans[at])))


def back(word):
    return word[::-1]


def glyph_names(text):
    return [glyph.face.font.glyph_to_string(glyph.number) for glyph in shaped(text, TEXT).glyphs]


def write_font(path, letter, inked=True):
    pen = TTGlyphPen(None)
    if inked:
        pen.moveTo((0, 0))
        pen.lineTo((0, 900))
        pen.lineTo((700, 0))
        pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "letter"])
    font.setupCharacterMap({ord(letter): "letter"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "letter": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (500, 0), "letter": (777, 0)})
    font.setupHorizontalHeader()
    font.save(path)


@pytest.mark.parametrize("name", ["Оля", "Ζωή", "علي", "پگاه", "שָׂרָה", "李小龙", "さくら", "김민준", "Ɓello"])
def test_a_name_has_its_own_glyphs_in_every_font_with_none_from_the_system(name):
    assert not undrawable(name)
    for font in FONTS:
        line = shaped(name, font)
        assert all(glyph.number for glyph in line.glyphs) and line.width > 1 and line.path()


def test_arabic_letters_join_unless_they_are_told_not_to():
    assert glyph_names("علي") == ["uniFEF2", "uniFEE0", "uniFECB"]
    assert glyph_names("ع\u200cل")[::2] == ["uni0644", "uni0639"]


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("Ali علي 2", "Ali 2 " + back("علي")),
        ("عبد الرحمن lays 3.", back("عبد الرحمن") + " lays 3."),
        ("علي: 12, שרה: 7", back("علي") + ": 12, " + back("שרה") + ": 7"),
        ("علي, سارة!", back("علي") + ", " + back("سارة") + "!"),
        ("علي ح. wins", back("علي ح.") + " wins"),
        ("ג'ורג' כהן's turn", back("ג'ורג' כהן") + "'s turn"),
        ("25 سم", back("سم") + " 25"),
        ("علي ١٢", "١٢ " + back("علي")),
        ("\u202eОля wins", "\u202eОля wins"),
    ],
)
def test_a_name_runs_its_own_way_and_leaves_its_sentence_alone(text, seen):
    assert as_seen(text) == seen


@pytest.mark.parametrize("cut", ["عبد الر", "عبد ", "علي (الك"])
def test_an_ellipsis_stands_where_the_name_was_cut(cut):
    assert as_seen(direction.continued(cut, "…")).lstrip("\u200f") == "…" + back(cut)


def test_every_font_has_the_everyday_letters_and_sets_what_it_can_by_itself():
    everyday = {code for code in range(32, 0x2300) if EVERYDAY.fullmatch(chr(code))}
    for font in set(FONTS):
        assert everyday <= TTFont(font).getBestCmap().keys()
        assert shaped("Łucja Šimić", font) is None


def test_everyday_text_loads_no_shaper():
    ask = "from game.look.lettering import *; import sys; undrawable('Bjørn – ½'); shaped('Åse…', None)"
    subprocess.run([sys.executable, "-c", f"{ask}; assert 'uharfbuzz' not in sys.modules"], check=True)


def test_the_system_lends_a_font_and_files_that_are_no_use_are_passed_over(installed_fonts):
    (installed_fonts / "a-broken.ttf").write_bytes(b"no font")
    (installed_fonts / "an-empty.otf").touch()

    write_font(installed_fonts / "bitmaps.ttf", "ሰ", inked=False)
    write_font(installed_fonts / "LastResort.ttf", "ก")
    (installed_fonts / "Bjørn").mkdir()
    write_font(installed_fonts / "Bjørn" / "ethiopic.TTF", "ሰ")
    assert undrawable("ሰ กก Оля\t") == ["ก"]
    assert shaped("ሰ", TEXT).width == pytest.approx(0.777, abs=0.02)


def test_what_cannot_be_drawn_is_named():
    said = missing_letters(Language("en"), undrawable("Kari ሰ\U00030000\u0378ก"))
    assert "U+1230 (Ethiopic Syllable Sa), U+30000 (CJK Unified Ideograph), U+0378 and 1 more." in said
