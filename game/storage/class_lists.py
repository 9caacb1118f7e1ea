"""A class list as a teacher pastes or saves it. Of surnames, only what tells namesakes apart is kept."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain, combinations
from pathlib import Path
from typing import NamedTuple

from game.match.names import tidy_name
from game.match.seats import LONGEST_NAME
from game.rules.errors import BadInput, Message
from game.storage.spreadsheets import WORKBOOK_SUFFIXES
from game.storage.text_files import read_text
from game.storage.workbooks import read_sheets

_LONGEST_LIST = 100_000
_GIVEN = re.compile(r"(first|given|preferred|fore) ?names?|first|fornavn|f[oø]renamn|fornamn|vorname|rufname")
_FAMILY = re.compile(r"(last|family|sur) ?names?|last|etterna[vm]n|(nach|familien|zu)name")
_WHOLE = re.compile(
    r"((full|pupil|student)('?s)? )?names?|pupils?|students?|(fullt |elev(ens )?)?na[vm]n|elev(er|ar)?"
    r"|namen|schüler(.?innen|in|name)?"
)
#: Titles that may as well be a pupil's role or surname.
_DOUBTFUL = re.compile(r"pupil|student|elev|schüler(.?in)?|first", re.IGNORECASE)
_TITLE = re.compile(r"(class ?list|class|klassen?liste|elevliste|klasse|total|sum|antall|anzahl)\b.*|.*:")
_CLASS = re.compile(r"(class|klasse) ?\d.*", re.IGNORECASE)
_NUMBERING = re.compile(r"^\W*\d{1,3}\b(?!\w)[\s.):–-]*|^[\s•·*▪◦–—#>'-]+")
_REMARK = re.compile(r"<[^>]*>|\([^)]*\)|\S+@\S+|\S*\d\S*|(?<=\w{3})\.$")
_PARTICLES = frozenset(("van", "von", "de", "der", "den", "af", "al", "el", "da", "di", "la", "zu", "bin"))
#: A line with so many commas is the whole list, and no "Surname, First".
_IN_A_ROW = 3

#: Of the first name and the surname. With no surname, the first holds it all.
_Columns = tuple[int, int | None]
#: The first name alone, with an initial, and with the surname.
_Forms = tuple[str, ...]


class ClassList(NamedTuple):
    #: The new ones. No two are alike, and none is like one that is enrolled.
    names: tuple[str, ...]
    #: The lines that were not taken for pupils, other than the header.
    skipped: tuple[str, ...]
    #: The enrolled pupils that were found in it.
    known: tuple[str, ...]


class _Name(NamedTuple):
    given: str
    family: str


def list_text(path: Path) -> str:
    """Of a workbook, the first sheet that is not empty. Raises BadInput."""
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        rows = next((sheet for sheet in read_sheets(path) if any(map(any, sheet))), [])
        return "\n".join("\t".join(map(tidy_name, row)) for row in rows if any(row))
    return read_text(path, _LONGEST_LIST, legacy=True)


def read_list(text: str, swapped: bool = False, enrolled: Sequence[str] = ()) -> ClassList:
    """`swapped` takes the first names for the surnames. Raises BadInput."""
    rows, by_comma = _rows(text)
    headers = _headers(rows)
    top = min(headers, default=None)
    # A lone title says no more than the lines do, and their commas part no columns.
    columns = None if top is None or len(rows[top]) == 1 else headers[top]
    skipped, names = [], []
    for index, row in enumerate(rows):
        if index in headers:
            # Two lists that are pasted together may have their columns in different orders.
            columns = columns if headers[index][1] is None else headers[index]
            continue
        name = _by_header(row, columns, swapped) if columns else _by_look(row, by_comma, swapped)
        if name and index > (-1 if top is None else top) and not _TITLE.fullmatch(_first(row).casefold()):
            names.append(name)
        else:
            skipped.append(" ".join(filter(None, row)))
    if not names:
        raise BadInput(Message("there is no name in it: write one pupil on each line"))
    forms = [_forms(_cased(given), _cased(family)) for given, family in names]
    told = _told_apart(forms)
    known = _recognised(forms, told, enrolled)
    taken = {name.casefold() for name in (*enrolled, *told)}
    new = [
        _free_name(forms[at], taken) if name.casefold() in map(str.casefold, enrolled) else name
        for at, name in enumerate(told)
        if at not in known
    ]
    return ClassList(tuple(new), tuple(skipped), tuple(known[at] for at in sorted(known)))


def _rows(text: str) -> tuple[list[list[str]], bool]:
    """And whether commas part the cells."""
    # NFKC would take Thai's and Lao's vowel AM apart.
    plain = re.sub("[^\u0e33\u0eb3]+", lambda part: unicodedata.normalize("NFKC", part[0]), text)
    if len(plain) > _LONGEST_LIST:
        raise BadInput(Message("this is too long for a class list"))
    lines = re.sub("[\N{ARABIC COMMA}\N{IDEOGRAPHIC COMMA}]", ",", plain).replace("\0", "").splitlines()
    lines = [line for line in lines if line.strip() and not re.fullmatch(r"sep=.", line)]
    marks = ("\t", ";", "|", ",")
    mark = next((each for each in marks if 2 * sum(each in line for line in lines) > len(lines)), ",")
    reader = partial(csv.reader, delimiter=mark, skipinitialspace=True)
    try:
        table = list(reader(io.StringIO("\n".join(lines)), strict=True))
    except csv.Error:
        # A stray quote would swallow the pupils under it.
        table = [next(reader([line])) for line in lines]
    rows = _without_roles([[tidy_name(cell) for cell in row] for row in table])
    if len(rows) == 1 and not _columns(rows[0]):
        listed = [[name] for cell in rows[0] for name in re.split(r" (?:and|og|und) ", cell)]
        rows = listed if len(listed) >= _IN_A_ROW or mark == ";" else rows
    return [row for row in rows if any(map(str.isalnum, "".join(row)))], mark == ","


def _without_roles(rows: list[list[str]]) -> list[list[str]]:
    """A school's export may say "Student" or "Class 7B" beside each name. A header repeats in equal rows."""
    cells = Counter(cell for row in set(map(tuple, rows)) for cell in enumerate(row))
    repeated = (cell for cell, count in cells.items() if count > 1)
    roles = {(at, text) for at, text in repeated if _DOUBTFUL.fullmatch(text) or _CLASS.fullmatch(text)}
    return [["" if (at, text) in roles else text for at, text in enumerate(row)] for row in rows]


def _headers(rows: Sequence[Sequence[str]]) -> dict[int, _Columns]:
    """By the index of the row."""
    found: dict[int, _Columns] = {}
    for index, row in enumerate(rows):
        if (columns := _columns(row)) is None:
            continue
        is_sure = columns[1] is not None or not _DOUBTFUL.fullmatch(row[columns[0]])
        if found:
            is_sure = is_sure or row == rows[min(found)]
        if is_sure or not (found or (index and _are_alike(rows[index - 1], row))):
            found[index] = columns
    return found


def _are_alike(above: Sequence[str], row: Sequence[str]) -> bool:
    """Whether the row goes on with a table that has begun above it."""
    filled = [[at for at, cell in enumerate(cells) if cell] for cells in (above, row)]
    return filled[0] == filled[1] and len(filled[0]) > 1 and not _TITLE.fullmatch(_first(above).casefold())


def _first(row: Sequence[str]) -> str:
    return next(filter(None, row))


def _columns(row: Sequence[str]) -> _Columns | None:
    """None unless the row could be a header."""
    titles = [re.sub(r"[_-]", " ", cell.casefold()).strip(" :*#") for cell in row]
    given, family, whole = (
        next((index for index, title in enumerate(titles) if pattern.fullmatch(title)), None)
        for pattern in (_GIVEN, _FAMILY, _WHOLE)
    )
    if given is not None:
        # Beside "Vorname", "Name" is the surname.
        return given, whole if family is None else family
    return None if whole is None else (whole, family)


def _by_header(row: Sequence[str], columns: _Columns, swapped: bool) -> _Name | None:
    given, family = (_cleaned(row[at]) if at is not None and at < len(row) else "" for at in columns)
    if columns[1] is None:
        return _split(given, swapped)
    name = _Name(family, given) if swapped else _Name(given, family)
    return name if name.given else None


def _by_look(row: Sequence[str], by_comma: bool, swapped: bool) -> _Name | None:
    cells = [cell for cell in map(_cleaned, row) if len(cell) > 1 or not cell.isascii()]
    if len(cells) > 1 and "," not in cells[0] and (by_comma or " " not in cells[0] or len(cells) == 2):
        return _Name(cells[1], cells[0]) if by_comma != swapped else _Name(cells[0], cells[1])
    return _split(cells[0], swapped) if cells else None


def _cleaned(cell: str) -> str:
    words = " ".join(_REMARK.sub(" ", _NUMBERING.sub("", cell)).split()).strip(' ,;"–-')
    return words if any(map(str.isalpha, words)) else ""


def _split(whole: str, swapped: bool) -> _Name | None:
    family, comma, given = map(str.strip, whole.partition(","))
    if comma and given:
        return _Name(family, given) if swapped else _Name(given, family)
    words = family.split()
    if len(words) < 2:
        return _Name(words[0], "") if words else None
    if swapped != (words[0].isupper() and len(words[0]) > 2 and not words[-1].isupper()):
        return _Name(" ".join(words[1:]), words[0])
    cut = next((at for at, word in enumerate(words) if at and word in _PARTICLES), len(words) - 1)
    return _Name(" ".join(words[:cut]), " ".join(words[cut:]))


def _cased(name: str) -> str:
    return name.title() if name.islower() or (name.isupper() and len(name) > 2) else name


def _told_apart(forms: Sequence[_Forms]) -> tuple[str, ...]:
    """Kari H. and Kari O.; Kari Hansen and Kari Holm; and at last Kari 1 and Kari 2."""
    counts = [Counter(form.casefold() for form in column) for column in zip(*forms, strict=True)]
    # One pupil's longer form may be another's first names, as Anne Marie is.
    for shorter, longer in combinations(counts, 2):
        longer.update(form for form, count in shorter.items() if count == 1)
    numbered: Counter[str] = Counter()
    told = []
    for own in forms:
        unique = (form for form, count in zip(own, counts, strict=True) if count[form.casefold()] == 1)
        if (name := next(unique, None)) is None:
            stem = own[0][: LONGEST_NAME - 3].strip()
            numbered[stem.casefold()] += 1
            name = f"{stem} {numbered[stem.casefold()]}"
        told.append(name)
    return tuple(told)


def _recognised(forms: Sequence[_Forms], told: Sequence[str], enrolled: Sequence[str]) -> dict[int, str]:
    """By place in the list, the enrolled pupil who is meant. Each is meant once at most.

    No surname is kept, so Kari Olsen is the class's Kari only in a list that is the class's own again.
    """
    free = {name.casefold(): name for name in enrolled}
    known: dict[int, str] = {}

    def match(names: Sequence[str], bare: bool) -> None:
        for at, name in enumerate(names):
            drops_surname = name == forms[at][0] != forms[at][-1]
            if at not in known and name.casefold() in free and drops_surname == bare:
                known[at] = free.pop(name.casefold())

    firsts, initialled, whole = zip(*forms, strict=True)
    for names in (told, whole, initialled):
        match(names, bare=False)
    sure = dict(known)
    match(firsts, bare=True)
    is_again = 2 * len(known) > len(enrolled) or (len(known) > 1 and 2 * len(known) > len(forms))
    return known if is_again else sure


def _free_name(forms: _Forms, taken: set[str]) -> str:
    """It is added to `taken`."""
    numbered = (f"{forms[0][: LONGEST_NAME - 3].strip()} {number}" for number in range(2, len(taken) + 3))
    name = next(name for name in chain(forms, numbered) if name.casefold() not in taken)
    taken.add(name.casefold())
    return name


def _forms(given: str, family: str) -> _Forms:
    # Arabic, Hebrew and Chinese have no capitals.
    initial = next((f" {letter}." for letter in family if letter.isalpha() and not letter.islower()), "")
    forms = given, given[: LONGEST_NAME - len(initial)] + initial, f"{given} {family}"
    return tuple(form[:LONGEST_NAME].strip() for form in forms)
