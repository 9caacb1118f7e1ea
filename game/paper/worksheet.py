"""A worksheet for each learner, and after them their keys: the same pages with the answers filled in."""

from game.match.coach.notation import Notation
from game.paper import cards, pages, values
from game.paper.exercises import DRILL_LENGTH, HAND, Drill, Exercises, Puzzle, Sum, exercises
from game.paper.order import Order
from game.paper.pages import MARGIN
from game.paper.press import Press
from game.paper.values import Slug
from game.rules.errors import BadInput, Message
from game.rules.vri.faces import Face
from game.rules.vri.pairs import equation

_SIZE = 16
_NAME_WIDTH = 190
_CARD = 54
_ANSWER = "red"
#: The room for an answer, in font sizes.
_BLANK, _WIDE_BLANK = 3.0, 6.4


def lay_out(press: Press, order: Order) -> None:
    press.pdf.setTitle(f"Vri Åtter: {press.language.gettext('Worksheet')}")
    sheets = [
        (learner.name, exercises(order.deck, learner.topics, f"{order.seed} {learner.name}"))
        for learner in order.learners
    ]
    if not all(any(sheet) for _name, sheet in sheets):
        raise BadInput(Message("this deck gives no exercises: its values neither match nor add up"))
    for is_key in (False, True):
        for name, sheet in sheets:
            with press.page():
                _Page(press, is_key).draw(name, sheet, order.seed)


class _Page:
    def __init__(self, press: Press, is_key: bool) -> None:
        self._press, self._is_key = press, is_key
        self._width = press.width - 2 * MARGIN
        #: Between rows: more where the paper is taller than Letter.
        self._air = 4 + (press.height - 792) / 8

    def draw(self, name: str, sheet: Exercises, seed: int) -> None:
        press, _ = self._press, self._press.language.gettext
        title = _("Answer key") if self._is_key else _("Worksheet")
        y = pages.head(press, title, self._width - _NAME_WIDTH - 20)
        left = press.width - MARGIN - _NAME_WIDTH
        press.write(name, left, MARGIN + 19, 14, room=_NAME_WIDTH)
        press.line(left, MARGIN + 24, _NAME_WIDTH, 0, 0.6, "ink_soft")
        press.write(_("Name"), left, MARGIN + 34, 8, ink="ink_soft")
        number = _("No. {number}").format(number=seed)
        press.write(number, press.width - MARGIN, MARGIN + 34, 8, ink="ink_soft", align=1, room=120)
        parts = (
            (_("The same value, written another way"), sheet.drills, self._drills),
            (_("Work it out, in the notation that you like"), sheet.sums, self._sums),
            (_("Ring the card or the pair that makes the value"), sheet.puzzles, self._puzzles),
        )
        for count, (text, _items, draw) in enumerate((part for part in parts if part[1]), 1):
            y = draw(sheet, pages.heading(press, count, text, MARGIN, y, self._width)) + 6

    def _drills(self, sheet: Exercises, y: float) -> float:
        press, cell = self._press, self._width / DRILL_LENGTH
        for drill in sheet.drills:
            press.write(self._instruction(drill), MARGIN, y + 10, 10.5, "bold", "blue")
            for column, (given, answer) in enumerate(drill.items):
                slugs = [self._large(given), values.letters(press, "="), self._gap(answer)]
                line = values.row(press, slugs, 0.3)
                self._put(line, MARGIN + column * cell, y + 15, cell - 8, 44)
            y += 62 + self._air
        return y

    def _instruction(self, drill: Drill) -> str:
        _ = self._press.language.gettext
        if drill.conversion is None:
            return _("Write as one number.")
        return {
            Notation.FRACTION: _("Write as a fraction in its lowest terms."),
            Notation.DECIMAL: _("Write as a decimal."),
            Notation.PERCENT: _("Write as a percentage."),
            Notation.PER_MILLE: _("Write in per mille."),
            Notation.PICTURE: _("Shade as much of the picture."),
        }[drill.conversion.target]

    def _put(self, slug: Slug, x: float, y: float, width: float, height: float) -> None:
        """At the left of its room."""
        with self._press.at(x, y + height / 2, min(_SIZE, width / slug.width, height / slug.height)):
            slug.draw()

    def _large(self, face: Face) -> Slug:
        """A picture is drawn larger than the type, so that its parts can be counted and shaded."""
        slug, zoom = values.value(self._press, face), {"pie": 1.38, "bar": 1.9, "": 1}[face.picture]

        def draw() -> None:
            with self._press.at(0, 0, zoom):
                slug.draw()

        return Slug(slug.width * zoom, slug.height * zoom, draw)

    def _gap(self, answer: Face) -> Slug:
        if answer.picture and answer.fraction:
            return self._large(answer if self._is_key else answer._replace(fraction=(0, answer.fraction[1])))
        return self._box(values.value(self._press, answer, _ANSWER), _BLANK)

    def _box(self, answer: Slug, width: float) -> Slug:
        press, height = self._press, 2.3

        def draw() -> None:
            press.plate(0, -height / 2, width, height, "paper_edge", 0.3, 0.06)
            if self._is_key:
                values.put(press, answer, 0.15, 0.15 - height / 2, 1, (width - 0.3, height - 0.3))

        return Slug(width, height, draw)

    def _sums(self, sheet: Exercises, y: float) -> float:
        cell, step = self._width / 2, 45 + self._air
        for index, each in enumerate(sheet.sums):
            self._sum(each, MARGIN + index % 2 * cell, y + index // 2 * step, cell - 8)
        return y + (len(sheet.sums) + 1) // 2 * step

    def _sum(self, each: Sum, x: float, y: float, width: float) -> None:
        press = self._press
        sign, equals = (values.letters(press, text) for text in (press.language.school_sign(each.sign), "="))
        left, right = (self._large(face) for face in (each.left, each.right))
        answers = [values.value(press, face, _ANSWER) for face in each.answers]
        if answers[1:]:
            answers.insert(1, values.letters(press, "=", _ANSWER))
        question, room = values.row(press, [left, sign, right, equals], 0.3), width - _WIDE_BLANK * _SIZE - 6
        taken = min(room, question.width * _SIZE)
        self._put(question, x + room - taken, y, taken, 40)
        self._put(self._box(values.row(press, answers, 0.3), _WIDE_BLANK), x + room + 6, y, width, 40)

    def _puzzles(self, sheet: Exercises, y: float) -> float:
        _ = self._press.language.gettext
        note = _("You may add or subtract, and the suits do not matter. Write the sum on the line.")
        self._press.write(note, MARGIN, y + 10, 10.5, "bold", "blue")
        y += 22
        for puzzle in sheet.puzzles:
            self._puzzle(puzzle, y)
            y += _CARD * cards.DOWN / cards.ACROSS + 12 + self._air
        return y

    def _puzzle(self, puzzle: Puzzle, y: float) -> None:
        press, height, step = self._press, _CARD * cards.DOWN / cards.ACROSS, _CARD + 9
        for place, card in enumerate(puzzle.hand):
            pages.small_card(press, card, MARGIN + place * step, y, _CARD)
            if self._is_key and card in puzzle.answer:
                press.plate(MARGIN + place * step - 3, y - 3, _CARD + 6, height + 6, _ANSWER, 7, 2.2)
        x = MARGIN + HAND * step
        pages.arrow(press, x - 2, y + height / 2, 18)
        pages.small_card(press, puzzle.target, x + 24, y, _CARD)
        x += _CARD + 34
        room = press.width - MARGIN - x
        press.line(x, y + height * 0.75, room, 0, 0.8, "paper_edge")
        if self._is_key:
            values.put(press, self._working(puzzle), x, y + height * 0.75 - 34, 13, (room, 32))

    def _working(self, puzzle: Puzzle) -> Slug:
        press, faces = self._press, {card.name: card.face for card in puzzle.answer}
        terms: list[Face | str] = [puzzle.answer[0].face]
        if puzzle.answer[1:] and (made := equation(puzzle.answer[0], puzzle.answer[1], puzzle.target, "+−")):
            terms = [faces[made.left], made.sign, faces[made.right]]
        slugs = [
            values.letters(press, term, _ANSWER)
            if isinstance(term, str)
            else values.value(press, term.number if term.terms and puzzle.answer[1:] else term, _ANSWER)
            for term in (*terms, "=", puzzle.target.face)
        ]
        return values.row(press, slugs, 0.25)
