"""Values, suits, cards and sums in a sentence."""

from game.rules.vri.faces import Face
from game.web.pages.press import Press, Setters, Span
from game.words.vri.inline import DIFFERS, Suit, Sum, Value, VriCard


def spelt(face: Face) -> str:
    """As a picture's name holds it."""
    return str(face).encode().hex()


def value(press: Press, named: Value) -> Span:
    face, parts = named.face, list[str | Span]()
    if face.label or face.terms:
        return Span(
            "value",
            (face.label,) if face.label else tuple(_term(press, term) for term in face.terms),
            named.suit,
        )
    if face.whole:
        mark = press.language.decimal_mark if face.decimals or face.recurring else ""
        parts.append(face.whole + mark + face.decimals)
    if face.recurring:
        parts.append(Span("recurring", (face.recurring,)))
    if face.picture:
        parts.append(Span("picture", picture=press.picture("png", "diagram", spelt(face))))
    elif face.fraction:
        parts.append(Span("stack", tuple(Span("value", (str(number),)) for number in face.fraction)))
    if face.unit.value:
        parts.append(f"\N{NO-BREAK SPACE}{face.unit.value}")
    return Span("value", tuple(parts), named.suit)


def _term(press: Press, term: str) -> str | Span:
    if term[0].isdigit():
        return value(press, Value(Face.parse(term)))
    return term if term in "()" else f"\N{NO-BREAK SPACE}{press.language.school_sign(term)}\N{NO-BREAK SPACE}"


def _symbol(press: Press, suit: str) -> Span:
    return Span("picture", picture=press.picture("svg", "suit", suit))


def _suit(press: Press, named: Suit) -> Span:
    return Span("chip", (_symbol(press, named.suit),))


def _card(press: Press, card: VriCard) -> Span:
    return Span("chip", (_symbol(press, card.suit), value(press, Value(card.face, card.suit))))


def _sum(press: Press, equation: Sum) -> Span:
    def sign(term: str) -> Span:
        return Span("value", (press.language.school_sign(term),), "red" if term == DIFFERS else "")

    return Span(
        "sum", tuple(sign(term) if isinstance(term, str) else value(press, term) for term in equation.terms)
    )


SETTERS: Setters = {Value: value, Suit: _suit, VriCard: _card, Sum: _sum}
