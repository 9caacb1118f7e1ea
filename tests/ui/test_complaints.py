"""Whatever is wrong with a level, a record or a deck reaches the window in the window's language."""

import ast
import random
import re
from pathlib import Path

import pygame
import pytest

import game
from game.rules.errors import BadInput, Message
from game.shipped import ASSETS, LEVELS
from game.storage.levels import own_levels
from game.storage.opened_files import checked_record
from game.ui.language import complaint, set_language

SOURCE = Path(game.__file__).parent
#: The game's own documents are left out: a fault in one is told as "damaged", with no cause.
READERS = {*SOURCE.glob("rules/**/*.py"), *SOURCE.glob("match/**/*.py"), *SOURCE.glob("storage/*.py")} - {
    SOURCE / "storage" / "profiles.py",
    SOURCE / "storage" / "classes.py",
}
PASS_WORDS_ON = {"BadInput", "Problem", "Option", "at", "inside", "expect", "texts", "within", "one_line"}
SAMPLES = [
    LEVELS / "elfer-door.toml",
    LEVELS / "vri-sums.toml",
    ASSETS / "tutorials" / "vri-example.json",
]
TWO_WORDS = re.compile(r"[a-z]{2} [a-z{]", re.IGNORECASE)


@pytest.fixture(autouse=True)
def _english_again():
    yield
    set_language("en")


def _bare_words(call):
    arguments = call.args if call.func.id in PASS_WORDS_ON else [field.value for field in call.keywords]
    texts = [ast.unparse(node) for node in arguments if isinstance(node, ast.Constant | ast.JoinedStr)]
    return [text for text in texts if TWO_WORDS.search(text)]


def test_no_reader_of_files_raises_words_outside_a_message():
    bare = [
        f"{path.name}:{node.lineno}: {text}"
        for path in READERS
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in {*PASS_WORDS_ON, "Message"}
        for text in _bare_words(node)
    ]
    assert not bare


def _plain_fields(fault):
    message = fault.args[0] if isinstance(fault, BadInput) else fault
    assert isinstance(message, Message), message
    for field in message.fields.values():
        yield from _plain_fields(field) if isinstance(field, BadInput | Message) else [str(field)]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_all_that_stays_untranslated_in_a_mangled_file_is_names_and_quotations(sample, tmp_path):
    chance, text, path = random.Random(1), sample.read_text(encoding="utf-8"), tmp_path / sample.name
    pieces = [found.span() for found in re.finditer(r"\w+|\S", text)]
    others = [*(text[start:end] for start, end in pieces), "", "[]", "true", "\\", "\n", "pass"]
    set_language("de")
    refused = 0
    for _ in range(300):
        start, end = chance.choice(pieces)
        path.write_text(text[:start] + chance.choice(others) + text[end:], encoding="utf-8")
        try:
            checked_record(path, name="file")
        except BadInput as error:
            refused += 1
            assert complaint(error) != str(error)
            for field in _plain_fields(error):
                assert field.startswith(("'", '"', "[", "{")) or not TWO_WORDS.search(field), error
    assert refused > 100


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("nb", 'format = 1\ngmae = "vri"', "ukjent nøkkel 'gmae': Mente du game?"),
        (
            "de",
            'format = 1\ngame = "vri\n',
            "Zeile 2, Spalte 12, Schlüssel 'game': kein gültiges TOML: Das schl",
        ),
        ("de", "format = 1 2", "Zeile 1, Spalte 12, Schlüssel 'format': kein gültiges TOML: '2' kann hier"),
    ],
)
def test_a_bad_level_is_explained_in_the_list_and_when_it_is_dropped(driver, tmp_path, language, text, words):
    (tmp_path / "friday.toml").write_text(text, encoding="utf-8")
    driver.app.preferences.change(language=language)
    assert complaint(own_levels(tmp_path)[1][0].cause).startswith(words)
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "friday.toml")))
    driver.step()
    assert f": friday.toml: {words}" in driver.app.banner.messages[-1]
