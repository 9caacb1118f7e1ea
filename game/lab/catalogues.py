"""Brings the catalogues under assets/locale up to date with the source, and lists what is untranslated."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract_from_dir
from polib import POEntry, POFile, pofile

from game.shipped import ASSETS

SOURCE = Path(__file__).resolve().parents[1]
CATALOGUES = sorted((ASSETS / "locale").glob("*.po"))
#: The calls that mark a text, and which of their arguments it is made of.
MARKERS = {"_": (1,), "gettext": (1,), "Message": (1,), "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


class Original(NamedTuple):
    text: str
    context: str = ""
    plural: str = ""

    @classmethod
    def of(cls, entry: POEntry) -> "Original":
        return cls(entry.msgid, entry.msgctxt or "", entry.msgid_plural)


def originals(source: Path = SOURCE) -> dict[Original, str]:
    """Every marked text, with one place where it stands."""
    found = {}
    for file, line, message, _comments, context in extract_from_dir(source, keywords=MARKERS):
        text, plural = (message, "") if isinstance(message, str) else message
        found[Original(text, context or "", plural)] = f"{file}:{line}"
    return found


def forms(entry: POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def untranslated(catalogue: POFile, wanted: Iterable[Original]) -> list[Original]:
    done = {Original.of(entry) for entry in catalogue if all(forms(entry)) and not entry.fuzzy}
    return [original for original in wanted if original not in done]


def updated(path: Path, wanted: Iterable[Original]) -> POFile:
    """Sorted, unwrapped and without places or dates, so that a new text is a small diff."""
    catalogue = pofile(str(path), wrapwidth=0)
    known = {Original.of(entry): entry for entry in catalogue if not entry.obsolete}
    catalogue[:] = [known.get(original) or _blank(original) for original in sorted(wanted)]
    return catalogue


def _blank(original: Original) -> POEntry:
    return POEntry(
        msgid=original.text,
        msgctxt=original.context or None,
        msgid_plural=original.plural,
        msgstr_plural={0: "", 1: ""} if original.plural else {},
    )


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    places = originals()
    for path in CATALOGUES:
        catalogue = updated(path, places)
        catalogue.save(newline="\n")
        missing = untranslated(catalogue, places)
        for original in missing:
            print(f"{path.name}: {places[original]}: {original.text!r}")
        print(f"{path.name}: {len(places) - len(missing)} of {len(places)} texts are translated")


if __name__ == "__main__":
    main()
