"""Why a card or a pair does not make the target, in words and sums."""

from game.match.coach.explain import Explanation
from game.match.coach.slips import Slip, SlipKind
from game.rules.vri.faces import Face
from game.words.language import Language
from game.words.text import Shorthand, Text, plain, sentences
from game.words.vri import sums
from game.words.vri.inline import DIFFERS, EQUALS, LESS, Sum


def plain_explanation(language: Language, explanation: Explanation) -> str:
    """All that the coach's sheet shows."""
    rewritten = [] if is_unwieldy(explanation) else rewrites(explanation)
    words, shown = note(language, explanation)
    parts: list[Text] = [explanation_title(language, explanation)]
    parts += [(each,) for each in (*rewritten, *results(explanation))]
    return plain(sentences([*parts, words, *((each,) for each in shown)]), language)


def explanation_title(language: Language, explanation: Explanation) -> str:
    _ = language.gettext
    return _("What does it make?") if explanation.workings else _("Not the same value")


def is_unwieldy(explanation: Explanation) -> bool:
    """If so, the values are shown only as the cards print them."""
    rewritten = [rewrite.written for rewrite in (*explanation.cards, explanation.target)]
    return sums.unwieldy([*rewritten, *(working.result for working in explanation.workings)])


def rewrites(explanation: Explanation) -> list[Sum]:
    """The values that had to change their notation."""
    every = dict.fromkeys((*explanation.cards, explanation.target))
    return [sums.equal(each) for each in every if each.printed != each.written]


def results(explanation: Explanation) -> list[Sum]:
    """What the cards that were tried do make."""
    target, workings = explanation.target.written, explanation.workings
    if is_unwieldy(explanation):
        return _results_as_printed(explanation)
    if not workings:
        return [sums.written(explanation.cards[0].written, DIFFERS, target)]
    if explanation.below_zero:
        return [_below_zero(*workings[0][:3])]
    if len(workings) == 1:
        return [sums.written(*sums.worked(workings[0]).terms, DIFFERS, target)]
    return [sums.worked(working) for working in workings]


def _results_as_printed(explanation: Explanation) -> list[Sum]:
    target, cards = explanation.target.printed, [card.printed for card in explanation.cards]
    printed = {face.value: face for face in cards}
    tried = [
        (printed[left.value], sign, printed[right.value])
        for left, sign, right, _result in explanation.workings
    ]
    made = [
        _below_zero(*each) if explanation.below_zero else sums.written(*each, DIFFERS, target)
        for each in tried
    ]
    return made or [sums.written(cards[0], DIFFERS, target)]


def _below_zero(larger: Face, sign: str, smaller: Face) -> Sum:
    """The difference as the pupil stated it."""
    return sums.written(smaller, sign, larger, LESS, Face("0"))


def note(language: Language, explanation: Explanation) -> tuple[str, list[Sum]]:
    """What the coach says about the results, and the sums that follow its words."""
    if explanation.below_zero:
        return _turned(language, explanation)
    if explanation.slips:
        return _slip(language, explanation)
    return _verdict(language, explanation), []


def _verdict(language: Language, explanation: Explanation) -> str:
    _ = language.gettext
    if len(explanation.workings) > 1:
        return _("None of these results is the value on the pile.")
    verdict = _("That is not the value on the pile.")
    if explanation.workings or is_unwieldy(explanation):
        return verdict
    return Shorthand.of(_("Equal values would fill their bars equally far."), verdict)


def _turned(language: Language, explanation: Explanation) -> tuple[str, list[Sum]]:
    _ = language.gettext
    words = _("The first is the smaller, so the result is below zero.")
    if is_unwieldy(explanation):
        return words, []
    working = explanation.workings[0]
    fits = working.result.value == explanation.target.written.value
    lead = _("The other way round:") if fits else _("The other way round is wrong too:")
    return f"{words} {lead}", [sums.worked(working)]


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
        SlipKind.BOTTOM_AS_DECIMAL: _("Perhaps you read the bottom number as a decimal?"),
        SlipKind.DIGITS_AS_DECIMAL: _("Perhaps you read top and bottom as a decimal?"),
        SlipKind.PERCENT_AS_TENTHS: _("Perhaps you read percent as tenths? It means hundredths."),
        SlipKind.PER_MILLE_AS_PERCENT: _("Perhaps you read per mille as percent? It means thousandths."),
        SlipKind.SIXTH_AS_FIFTEEN: _("Perhaps you mixed up these two? They are close, but not equal."),
        SlipKind.TOPS_AND_BOTTOMS: _("Perhaps you added the tops and the bottoms?"),
        SlipKind.DECIMALS_AS_WHOLE: _("Perhaps you mixed tenths with hundredths?"),
        SlipKind.WRONG_SIGN: _("Perhaps it is the right pair with the wrong sign?"),
        SlipKind.WRONG_ORDER: _("Perhaps it is the right pair the wrong way round?"),
        SlipKind.SIGN_NOT_IN_PLAY: _("This is true, but that sign is not part of this game."),
    }[kind]
