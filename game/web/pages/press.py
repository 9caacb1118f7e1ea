"""Sets one phone's sentences, and names its pictures for `game.ui.phone_pictures`."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from game.words.language import Language
from game.words.text import Text, plain


class Span(Struct, frozen=True, omit_defaults=True):
    kind: Literal["chip", "sum", "value", "stack", "recurring", "picture"]
    parts: tuple["str | Span", ...] = ()
    #: A colour of the pack, or a suit.
    ink: str = ""
    picture: str = ""


class Sentence(Struct, frozen=True):
    parts: tuple[str | Span, ...]
    #: For a screen reader.
    says: str


class Press(NamedTuple):
    language: Language
    pack: str

    def picture(self, form: str, *subject: object) -> str:
        return f"/pictures/{'~'.join(map(str, (self.pack, *subject)))}.{form}"

    def portrait(self, name: str, mood: str = "calm") -> str:
        """Empty for someone who has none yet."""
        return name and self.picture("svg", "portrait", name, mood)

    def set(self, text: Text, setters: "Setters") -> Sentence:
        pieces = (text,) if isinstance(text, str) else text
        parts = (str(each) if isinstance(each, str) else setters[type(each)](self, each) for each in pieces)
        return Sentence(tuple(filter(None, parts)), plain(text, self.language))


#: For each kind of thing that can stand in a sentence.
Setters = Mapping[type, Callable[[Press, Any], Span]]
