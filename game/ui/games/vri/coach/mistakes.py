"""Shows why a card or a pair does not make the target."""

from game.match.coach.explain import Explanation
from game.match.coach.notation import Notation
from game.match.coach.number_line import Mark, Role, number_line
from game.match.coach.slips import Slip, SlipKind
from game.rules.vri.faces import Face
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.games.vri import sums
from game.ui.games.vri.coach import grid, scales
from game.ui.games.vri.coach.sheet import Sheet
from game.ui.games.vri.sums import DIFFERS, EQUALS, LESS, Sum
from game.ui.language import _

_NOTE_SUM_HEIGHT = 52
_REWRITES_HEIGHT = 52
_LINE_HEIGHT = 80
_BAR_LABEL = 88
_HIGH_BOARD = 270


def title(explanation: Explanation) -> str:
    return _("What does it make?") if explanation.workings else _("Not the same value")


def draw(canvas: Canvas, page: Sheet, explanation: Explanation) -> None:
    rewritten = [rewrite.written for rewrite in (*explanation.cards, explanation.target)]
    unwieldy = sums.unwieldy([*rewritten, *(working.result for working in explanation.workings)])
    if explanation.below_zero:
        rest = _draw_note(canvas, page, *_turned(explanation, unwieldy))
    elif explanation.slips:
        rest = _draw_note(canvas, page, *_slip(explanation))
    else:
        rest = _draw_note(canvas, page, _verdict(explanation, unwieldy), [])
    if unwieldy or _has_line(page, explanation):
        marked = {Role.TARGET, Role.CARD} if unwieldy else {mark.role for mark in explanation.line.marks}
        scales.draw_key(canvas, rest, [role for role in Role if role in marked])
    if unwieldy:
        _draw_as_printed(canvas, page, explanation)
    elif explanation.workings:
        _draw_pair(canvas, page, explanation)
    else:
        _draw_single(canvas, page, explanation)


def _verdict(explanation: Explanation, unwieldy: bool) -> str:
    if len(explanation.workings) > 1:
        return _("None of these results is the value on the pile.")
    if explanation.workings or unwieldy:
        return _("That is not the value on the pile.")
    return _("Equal values would fill their bars equally far.")


def _has_line(page: Sheet, explanation: Explanation) -> bool:
    """On a low sheet, the results of all four signs need the line's room."""
    return bool(explanation.workings) and (len(explanation.workings) <= 2 or page.board.h >= _HIGH_BOARD)


def _draw_as_printed(canvas: Canvas, page: Sheet, explanation: Explanation) -> None:
    """The number line alone shows the difference."""
    target, cards = explanation.target.printed, [card.printed for card in explanation.cards]
    printed = {face.value: face for face in cards}
    tried = [
        (printed[left.value], sign, printed[right.value])
        for left, sign, right, _result in explanation.workings
    ]
    line, room = page.board.cut_bottom(_LINE_HEIGHT * page.zoom, GAP_S)
    results = [
        _below_zero(*each) if explanation.below_zero else sums.written(*each, DIFFERS, target)
        for each in tried
    ]
    _draw_rows(canvas, page, room, results or [sums.written(cards[0], DIFFERS, target)])
    marks = [Mark(Role.TARGET, target), *(Mark(Role.CARD, face) for face in cards)]
    scales.draw_line(canvas, line, number_line(marks, Notation.DECIMAL), page.zoom)


def _below_zero(larger: Face, sign: str, smaller: Face) -> Sum:
    """The difference as the pupil stated it."""
    return sums.written(smaller, sign, larger, LESS, Face("0"))


def _draw_rows(canvas: Canvas, page: Sheet, room: Box, results: list[Sum]) -> None:
    grid.draw(canvas, page.clear(room), results, Type.FIGURE * page.zoom)


def _draw_single(canvas: Canvas, page: Sheet, explanation: Explanation) -> None:
    card, target, line, zoom = explanation.cards[0], explanation.target, explanation.line, page.zoom
    verdict, room = page.board.cut_top(page.board.h * 0.3)
    sums.draw(
        canvas, [sums.written(card.written, DIFFERS, target.written)], page.clear(verdict), Type.TITLE * zoom
    )
    rows = ((_("Your card"), card, line.marks[1]), (_("The pile"), target, line.marks[0]))
    for row, (name, rewrite, mark) in zip(room.rows(2, gap=0), rows, strict=True):
        bar, value = row.cut_right(row.w * 0.46, GAP_L)
        label, value = value.cut_left(_BAR_LABEL, GAP)
        canvas.text(name, label, Style(Type.SMALL, "ink_soft", align=0))
        sums.draw(canvas, [sums.equal(rewrite)], value.inset(0, GAP_XS), Type.FIGURE * zoom, align=1)
        scales.draw_bar(canvas, bar, line, mark, zoom)


def _draw_pair(canvas: Canvas, page: Sheet, explanation: Explanation) -> None:
    target, workings, zoom = explanation.target, explanation.workings, page.zoom
    changed = dict.fromkeys(each for each in (*explanation.cards, target) if each.printed != each.written)
    room = page.board
    if _has_line(page, explanation):
        line, room = room.cut_bottom(_LINE_HEIGHT * zoom, GAP_S)
        scales.draw_line(canvas, line, explanation.line, zoom)
    if changed:
        rewrites, room = room.cut_top(min(_REWRITES_HEIGHT * zoom, room.h / (2 if len(workings) <= 2 else 3)))
        sums.draw(canvas, [sums.equal(rewrite) for rewrite in changed], page.clear(rewrites), 16 + 9 * zoom)
    results = [sums.worked(working) for working in workings]
    if explanation.below_zero:
        results = [_below_zero(*workings[0][:3])]
    elif len(results) == 1:
        results = [sums.written(*results[0].terms, DIFFERS, target.written)]
    _draw_rows(canvas, page, room, results)


def _turned(explanation: Explanation, unwieldy: bool) -> tuple[str, list[Sum]]:
    words = _("The first is the smaller, so the result is below zero.")
    if unwieldy:
        return words, []
    working = explanation.workings[0]
    fits = working.result.value == explanation.target.written.value
    lead = _("The other way round:") if fits else _("The other way round is wrong too:")
    return f"{words} {lead}", [sums.worked(working)]


def _slip(explanation: Explanation) -> tuple[str, list[Sum]]:
    """The likeliest one only: a list of guesses would be harder to read than the sum."""
    first = explanation.slips[0]
    alike = [slip for slip in explanation.slips if slip.kind is first.kind][:2]
    return _guess(first.kind), [equation for slip in alike if (equation := _equation(slip, explanation))]


def _draw_note(canvas: Canvas, page: Sheet, words: str, shown: list[Sum]) -> Box:
    """The sums follow the words, side by side on a low sheet. Returns the rest of the margin."""
    height = _NOTE_SUM_HEIGHT * page.zoom
    rows = [[each] for each in shown] if page.margin.h > 3.5 * height else [shown] * bool(shown)
    taken = canvas.text(words, page.margin.cut_bottom(height * len(rows))[1], page.words, down=0)
    note = page.margin._replace(
        y=min(taken.bottom + GAP_S, page.margin.bottom - height * len(rows)), h=height * len(rows)
    )
    if rows:
        canvas.plate(note, "paper_shade", 14)
    for part, row in zip(rows, note.rows(len(rows), gap=0), strict=True):
        sums.draw(canvas, part, row.inset(GAP, GAP_XS), Type.LARGE * page.zoom)
    return page.margin.cut_top(note.bottom - page.margin.y, GAP_S)[1]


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
