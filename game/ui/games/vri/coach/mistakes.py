"""Shows why a card or a pair does not make the target."""

from game.match.coach.explain import Explanation
from game.match.coach.notation import Notation
from game.match.coach.number_line import Mark, Role, number_line
from game.match.coach.slips import Slip, SlipKind
from game.rules.vri.faces import Face
from game.ui.drawing.box import GAP, Box
from game.ui.drawing.canvas import Canvas
from game.ui.games.vri import sums
from game.ui.games.vri.coach import scales
from game.ui.games.vri.coach.sheet import ASIDE, WORDS
from game.ui.games.vri.sums import DIFFERS, EQUALS, LESS, Sum
from game.ui.language import _

_NOTE_HEIGHT = 60
_REWRITES_HEIGHT = 42
_LINE_HEIGHT = 114
_BAR_LABEL = 88


def title(explanation: Explanation) -> str:
    return _("What does it make?") if explanation.workings else _("Not the same value")


def draw(canvas: Canvas, room: Box, explanation: Explanation) -> None:
    rewritten = [rewrite.written for rewrite in (*explanation.cards, explanation.target)]
    unwieldy = sums.unwieldy([*rewritten, *(working.result for working in explanation.workings)])
    if explanation.below_zero or explanation.slips:
        note, room = room.cut_bottom(_NOTE_HEIGHT, GAP / 2)
        _draw_note(
            canvas, note, *(_turned(explanation, unwieldy) if explanation.below_zero else _slip(explanation))
        )
    if unwieldy:
        _draw_as_printed(canvas, room, explanation)
    elif explanation.workings:
        _draw_pair(canvas, room, explanation)
    else:
        _draw_single(canvas, room, explanation)


def _draw_as_printed(canvas: Canvas, room: Box, explanation: Explanation) -> None:
    """The number line alone shows the difference."""
    target, cards = explanation.target.printed, [card.printed for card in explanation.cards]
    printed = {face.value: face for face in cards}
    tried = [
        (printed[left.value], sign, printed[right.value])
        for left, sign, right, _result in explanation.workings
    ]
    line, room = room.cut_bottom(_LINE_HEIGHT)
    results = [
        _below_zero(*each) if explanation.below_zero else sums.written(*each, DIFFERS, target)
        for each in tried
    ]
    _draw_rows(canvas, room, results or [sums.written(cards[0], DIFFERS, target)])
    marks = [Mark(Role.TARGET, target), *(Mark(Role.CARD, face) for face in cards)]
    scales.draw_line(canvas, line, number_line(marks, Notation.DECIMAL))


def _below_zero(larger: Face, sign: str, smaller: Face) -> Sum:
    """The difference as the pupil stated it."""
    return sums.written(smaller, sign, larger, LESS, Face("0"))


def _draw_rows(canvas: Canvas, room: Box, results: list[Sum]) -> None:
    """Sum and difference share a row, and so do product and quotients."""
    rows = [part for part in (results[:2], results[2:]) if part]
    for part, row in zip(rows, room.rows(len(rows), gap=0), strict=True):
        sums.draw(canvas, part, row, 32 if len(rows) == 1 else 24)


def _draw_single(canvas: Canvas, room: Box, explanation: Explanation) -> None:
    card, target, line = explanation.cards[0], explanation.target, explanation.line
    *bars, verdict = room.rows(3, gap=0)
    rows = ((_("Your card"), card, line.marks[1]), (_("The pile"), target, line.marks[0]))
    for row, (name, rewrite, mark) in zip(bars, rows, strict=True):
        label, row = row.cut_left(_BAR_LABEL, GAP)
        bar, value = row.cut_right(row.w * 0.52, 2 * GAP)
        canvas.text(name, label, ASIDE)
        sums.draw(canvas, [sums.equal(rewrite)], value.inset(0, 3), 32, align=1)
        scales.draw_bar(canvas, bar, line, mark)
    sums.draw(canvas, [sums.written(card.written, DIFFERS, target.written)], verdict.inset(0, 3), 40)


def _draw_pair(canvas: Canvas, room: Box, explanation: Explanation) -> None:
    target, workings = explanation.target, explanation.workings
    changed = dict.fromkeys(each for each in (*explanation.cards, target) if each.printed != each.written)
    if changed:
        rewrites, room = room.cut_top(_REWRITES_HEIGHT)
        sums.draw(canvas, [sums.equal(rewrite) for rewrite in changed], rewrites, 24)
    line, room = room.cut_bottom(_LINE_HEIGHT)
    results = [sums.worked(working) for working in workings]
    if explanation.below_zero:
        results = [_below_zero(*workings[0][:3])]
    elif len(results) == 1:
        results = [sums.written(*results[0].terms, DIFFERS, target.written)]
    _draw_rows(canvas, room, results)
    scales.draw_line(canvas, line, explanation.line)


def _turned(explanation: Explanation, unwieldy: bool) -> tuple[str, list[Sum]]:
    words = _("The first is the smaller, so the result is below zero.")
    if unwieldy:
        return words, []
    return " ".join((words, _("The other way round:"))), [sums.worked(explanation.workings[0])]


def _slip(explanation: Explanation) -> tuple[str, list[Sum]]:
    """The likeliest one only: a list of guesses would be harder to read than the sum."""
    first = explanation.slips[0]
    alike = [slip for slip in explanation.slips if slip.kind is first.kind][:2]
    return _guess(first.kind), [equation for slip in alike if (equation := _equation(slip, explanation))]


def _draw_note(canvas: Canvas, box: Box, words: str, shown: list[Sum]) -> None:
    canvas.plate(box, "paper_shade", 14)
    room = box.inset(14, 3)
    if shown:
        place = room.cut_right(room.w * 0.36)[0]
        sums.draw(canvas, shown, place, 27, align=1)
        room = room.cut_right(sums.picture(canvas, shown, place, 27).width / canvas.scale, GAP)[1]
    canvas.text(words, room, WORDS._replace(size=19))


def _equation(slip: Slip, explanation: Explanation) -> Sum | None:
    left = (slip.faces[0], slip.sign, slip.faces[1]) if slip.sign else slip.faces
    if slip.mistaken:
        return sums.written(*left, DIFFERS, slip.mistaken)
    if slip.kind is SlipKind.SIGN_NOT_IN_PLAY:
        return sums.written(*left, EQUALS, explanation.target.printed)
    # The right sign and the right order are left for the pupil to find.
    return None


def _guess(kind: SlipKind) -> str:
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
