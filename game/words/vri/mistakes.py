"""Why a card or a pair does not make the target, in words and sums."""

from game.match.coach.explain import Explanation, Rewrite
from game.match.coach.notation import Notation, notation_of, write
from game.match.coach.slips import Slip, SlipKind
from game.rules.vri.faces import Face
from game.words.language import Language
from game.words.text import Text, plain, rich, sentences
from game.words.vri import sums
from game.words.vri.inline import DIFFERS, EQUALS, GREATER, LESS, Sum, Value


def plain_explanation(language: Language, explanation: Explanation) -> str:
    return plain(sentences(explanation_lines(language, explanation)), language)


def explanation_lines(language: Language, explanation: Explanation, by_ear: bool = False) -> list[Text]:
    """All that the coach's sheet shows. By ear, a verdict that is the last sum over again is left out."""
    words, shown = note(language, explanation)
    repeats = not (explanation.below_zero or explanation.slips or explanation.workings[1:])
    parts: list[Text] = [explanation_title(language, explanation)]
    parts += [(each,) for row in working_rows(explanation) for each in row]
    return parts if by_ear and repeats else [*parts, words, *((each,) for each in shown)]


def explanation_title(language: Language, explanation: Explanation) -> str:
    _ = language.gettext
    if explanation.below_zero:
        return _("The result is below zero")
    if len(explanation.workings) > 1:
        return _("What does it make?")
    if explanation.workings:
        return _("The result is too small") if _is_short(explanation) else _("The result is too large")
    return _("The value is too small") if _is_short(explanation) else _("The value is too large")


def _is_short(explanation: Explanation) -> bool:
    return explanation.made[0].value < explanation.target.written.value


def is_unwieldy(explanation: Explanation) -> bool:
    """If so, the values are shown only as the cards print them."""
    rewritten = [rewrite.written for rewrite in (*explanation.cards, explanation.target)]
    return sums.unwieldy([*rewritten, *explanation.made, *(each.result for each in explanation.workings)])


def working_rows(explanation: Explanation) -> list[list[Sum]]:
    """From what the pupil laid to how that compares with the pile, in rows of sums."""
    if is_unwieldy(explanation):
        return [_as_printed(explanation)]
    workings, cards = explanation.workings, explanation.cards
    compared = [*_changed(explanation.target), _in_order(explanation)]
    if explanation.below_zero:
        rows = [[_below_zero(explanation)], _changed(*reversed(cards))]
    elif len(workings) == 1:
        rows = [[_own_sum(explanation)], compared]
    elif workings:
        made = [*explanation.made, *(each.result for each in workings[len(explanation.made) :])]
        results = [
            sums.chain([each[:3], (each.result,), (face,)]) for each, face in zip(workings, made, strict=True)
        ]
        rows = [_changed(*cards), results, compared]
    else:
        rows = [_changed(*cards), compared]
    return [row for row in rows if row]


def steps(rewrite: Rewrite) -> tuple[Face, ...]:
    """0.(3) becomes 2/6 by way of 1/3."""
    printed, written = rewrite
    expanded = notation_of(written) is Notation.FRACTION is not notation_of(printed.number)
    middle = [write(printed.value, Notation.FRACTION)] * expanded
    return tuple(dict.fromkeys((printed, *middle, written)))


def _changed(*rewrites: Rewrite) -> list[Sum]:
    return [sums.equal(steps(each)) for each in dict.fromkeys(rewrites) if each.printed != each.written]


def _own_sum(explanation: Explanation) -> Sum:
    """As it was stated, in one notation, and what that makes."""
    (left, right), (working,) = explanation.cards, explanation.workings
    return sums.chain(
        [(left.printed, working.sign, right.printed), working[:3], (working.result,), explanation.made]
    )


def _in_order(explanation: Explanation) -> Sum:
    target, made = explanation.target.written, explanation.made
    if len(made) == 1:
        return sums.written(made[0], LESS if _is_short(explanation) else GREATER, target)
    first, *rest = sorted((*made, target), key=lambda face: face.value)
    return sums.written(first, *(term for face in rest for term in (LESS, face)))


def _as_printed(explanation: Explanation) -> list[Sum]:
    target, cards = explanation.target.printed, [card.printed for card in explanation.cards]
    if explanation.below_zero:
        return [_below_zero(explanation)]
    if not explanation.workings:
        return [sums.written(cards[0], LESS if _is_short(explanation) else GREATER, target)]
    printed = {face.value: face for face in cards}
    return [
        sums.written(
            printed[left.value],
            sign,
            printed[right.value],
            LESS if made.value < target.value else GREATER,
            target,
        )
        for left, sign, right, made in explanation.workings
    ]


def _below_zero(explanation: Explanation) -> Sum:
    """The difference as the pupil stated it."""
    larger, smaller = explanation.cards
    return sums.written(smaller.printed, "−", larger.printed, LESS, Face("0"))


def note(language: Language, explanation: Explanation) -> tuple[Text, list[Sum]]:
    """What the coach says about the results, and the sums that follow its words."""
    if explanation.below_zero:
        return _turned(language, explanation)
    if explanation.slips:
        return _slip(language, explanation)
    return _verdict(language, explanation), []


def _verdict(language: Language, explanation: Explanation) -> Text:
    _ = language.gettext
    if len(explanation.workings) > 1:
        return _("None of these results is the value on the pile.")
    if is_unwieldy(explanation):
        return _("That is not the value on the pile.")
    less, more = _("{card} is less than {target}."), _("{card} is greater than {target}.")
    made, target = Value(explanation.made[0]), Value(explanation.target.written)
    return rich(less if _is_short(explanation) else more, card=made, target=target)


def _turned(language: Language, explanation: Explanation) -> tuple[str, list[Sum]]:
    _ = language.gettext
    words = _("You took the larger from the smaller.")
    if is_unwieldy(explanation):
        return words, []
    working, target = explanation.workings[0], explanation.target.printed
    fits = working.result.value == target.value
    lead = _("The other way round:") if fits else _("The other way round is wrong too:")
    turned = sums.worked(working)
    return f"{words} {lead}", [turned if fits else sums.written(*turned.terms, DIFFERS, target)]


def _slip(language: Language, explanation: Explanation) -> tuple[str, list[Sum]]:
    """The likeliest one only: a list of guesses would be harder to read than the sum."""
    first = explanation.slips[0]
    alike = [slip for slip in explanation.slips if slip.kind is first.kind][:2]
    shown = [equation for slip in alike if (equation := _equation(slip, explanation))]
    return _guess(language, first.kind), shown


def _equation(slip: Slip, explanation: Explanation) -> Sum | None:
    left = (slip.faces[0], slip.sign, slip.faces[1]) if slip.sign else slip.faces
    if slip.mistaken:
        return sums.written(*left, DIFFERS, slip.mistaken)
    if slip.kind is SlipKind.SIGN_NOT_IN_PLAY:
        return sums.written(*left, EQUALS, explanation.target.printed)
    # The right sign and the right order are left for the pupil to find.
    return None


def _guess(language: Language, kind: SlipKind) -> str:
    _ = language.gettext
    return {
        SlipKind.BOTTOM_AS_DECIMAL: _("Perhaps you put the denominator after the decimal point?"),
        SlipKind.DIGITS_AS_DECIMAL: _("Perhaps you put both numbers of the fraction after the point?"),
        SlipKind.PERCENT_AS_TENTHS: _("Percent means hundredths. Perhaps you read it as tenths?"),
        SlipKind.PER_MILLE_AS_PERCENT: _("Per mille means thousandths. Perhaps you read it as percent?"),
        SlipKind.SIXTH_AS_FIFTEEN: _("Perhaps you mixed up these two? They are close, but not equal."),
        SlipKind.TOPS_AND_BOTTOMS: _("Perhaps you added the denominators too?"),
        SlipKind.DECIMALS_AS_WHOLE: _("Perhaps you mixed tenths with hundredths?"),
        SlipKind.WRONG_SIGN: _("These cards can do it, but with another sign."),
        SlipKind.WRONG_ORDER: _("These cards can do it, but the other way round."),
        SlipKind.SIGN_NOT_IN_PLAY: _("Perhaps you meant this? In this game you only add and subtract."),
    }[kind]
