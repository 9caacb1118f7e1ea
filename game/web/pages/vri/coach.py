"""The coach's sheets: why a play was wrong, and the hint so far."""

from collections.abc import Iterable
from typing import cast

from msgspec import Struct

from game.match.coach.explain import Explanation
from game.match.coach.hints import Hint
from game.match.coach.number_line import NumberLine, Role
from game.play.requests import AskHint
from game.rules.vri.state import VriView
from game.web.pages.game_page import GamePage
from game.web.pages.page import Button
from game.web.pages.press import Sentence
from game.words.text import joined, plain
from game.words.vri import hints, mistakes
from game.words.vri.inline import Sum, Value
from game.words.vri.sums import equal


class Pin(Struct, frozen=True):
    role: Role
    #: From 0 to 1.
    at: float
    label: Sentence


class Scale(Struct, frozen=True):
    end: Sentence
    parts: int
    pins: tuple[Pin, ...]
    legend: dict[Role, str]


class Sheet(Struct, frozen=True):
    title: str
    words: tuple[Sentence, ...]
    sums: tuple[Sentence, ...]
    scale: Scale | None
    #: All of it, for a screen reader.
    says: str
    is_hint: bool = False
    onward: Button | None = None


def sheets(page: GamePage) -> tuple[Sheet, ...]:
    """The first lies on top."""
    refused, hint = page.seat.refused, latest_hint(page)
    explained = [_explained(page, refused.explanation)] if refused and refused.explanation else []
    shows_hint = page.may_lay or page.seat.reading
    return (*explained, *([_hinted(page, hint)] if hint and shows_hint else ()))


def latest_hint(page: GamePage) -> Hint | None:
    told = (message.hint for message in (page.seat.refused, page.seat.hinted) if message and message.hint)
    return max(told, key=lambda hint: hint.step, default=None)


def _explained(page: GamePage, explanation: Explanation) -> Sheet:
    language, unwieldy = page.language, mistakes.is_unwieldy(explanation)
    note, shown = mistakes.note(language, explanation)
    worked = [each for row in mistakes.working_rows(explanation) for each in row]
    return Sheet(
        mistakes.explanation_title(language, explanation),
        (page.set(joined((note, *((each,) for each in shown)))),),
        _sums(page, worked),
        None if unwieldy else _scale(page, explanation.line),
        mistakes.plain_explanation(language, explanation),
    )


def _hinted(page: GamePage, hint: Hint) -> Sheet:
    language, view, _ = page.language, cast(VriView, page.view), page.language.gettext
    worked = hints.answer_sums(view, hint.answer) if hint.answer else [equal(hint.notations)]
    advice = page.seat.advised and page.seat.advised.advice
    tactics = hints.tactics(language, view, advice) if advice else ""
    onward = Button("next-hint", _("Next"), page.act(AskHint(page.index)), "hint", "primary")
    return Sheet(
        hints.hint_title(language, hint),
        tuple(page.set(text) for text in (hints.hint_sentence(language, view, hint), tactics) if text),
        _sums(page, worked),
        _scale(page, hint.line) if hint.line and not hint.answer else None,
        f"{hints.plain_hint(language, view, hint)} {plain(tactics, language)}".strip(),
        True,
        onward if page.update.offers.hints and not hint.answer else None,
    )


def _sums(page: GamePage, sums: Iterable[Sum]) -> tuple[Sentence, ...]:
    return tuple(page.set((each,)) for each in sums)


def _scale(page: GamePage, line: NumberLine) -> Scale:
    _ = page.language.gettext
    legend = {Role.TARGET: _("The pile"), Role.CARD: _("Your cards"), Role.RESULT: _("What they make")}
    marks = sorted(dict.fromkeys(line.marks), key=lambda mark: mark.face.value)
    pins = tuple(
        Pin(role, float(face.value / line.end.value), page.set((Value(face),))) for role, face in marks
    )
    used = {role: words for role, words in legend.items() if any(pin.role is role for pin in pins)}
    return Scale(page.set((Value(line.end),)), line.parts, pins, used)
