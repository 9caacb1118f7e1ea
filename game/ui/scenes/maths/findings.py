"""What to teach next, and the slips that the coach has named."""

from collections.abc import Sequence
from fractions import Fraction

from game.match.coach.notation import notation_of
from game.match.coach.overview import ClassSlip, ClassTopic, Pupil
from game.match.coach.progress import Conversion
from game.match.coach.weak_spots import Topic
from game.match.shipped_decks import shipped_deck
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.games.vri import sums
from game.ui.language import _, current_language, ngettext
from game.ui.menus.baize import baize
from game.ui.menus.sheets import BODY, HEADING, NOTE, empty_slots, grown, well, write
from game.ui.menus.still_life import Piece, Row, draw_still_life
from game.ui.menus.vri.faces import MathsFace, shipped_face
from game.words.vri.topics import slip_example, slip_name, topic_name

LESSONS, SLIPS = 3, 4
_PICTURE_SHARE = 0.28
_EXAMPLE_WIDTH, _SLIP_WIDTH = 250, 300
_LINE, _BADGE = 26, 40
#: Every notation has a card of this value.
_EXAMPLE = Fraction(1, 4)
_PAIRS = {"+": ("DQ", "H5"), "−": ("DJ", "C4"), "×": ("DQ", "H10"), "÷": ("H10", "DQ")}


def draw_lessons(canvas: Canvas, room: Box, topics: Sequence[ClassTopic], class_size: int) -> None:
    places = room.columns(LESSONS, GAP_L)
    for number, (each, box) in enumerate(zip(topics, places, strict=False), 1):
        well(canvas, box)
        picture, box = box.cut_top(box.h * _PICTURE_SHARE, GAP_S)
        draw_still_life(canvas, baize(canvas, picture, "vri").inset(GAP, GAP_S), [Row(_example(each.topic))])
        head, box = box.inset(GAP_M, GAP_S).cut_top(grown(canvas, _BADGE), GAP_S)
        badge, head = head.cut_left(_BADGE, GAP)
        canvas.plate(badge.middle(h=_BADGE), "red")
        canvas.text(str(number), badge, Style(Type.HEADING, "paper", "title"))
        name = topic_name(current_language(), each.topic)
        write(canvas, name, head, HEADING)
        canvas.read_as(badge._replace(w=head.right - badge.x), f"{number}. {name}")
        evidence, box = box.cut_top(grown(canvas, 2 * _LINE), GAP_S)
        write(canvas, _evidence(each, class_size), evidence, NOTE, down=0)
        title, box = box.cut_top(grown(canvas, _LINE))
        if each.needing_help:
            count = len(each.needing_help)
            words = ngettext("{count} pupil needs help:", "{count} pupils need help:", count)
            write(canvas, words.format(count=count), title, Style(Type.BODY, "red", "bold", align=0))
            names = ", ".join(pupil.name for pupil in each.needing_help)
            write(canvas, names, box, BODY._replace(elide=True), down=0)
        else:
            write(canvas, _("Nobody stands out so far."), title, BODY)
    empty_slots(canvas, places[len(topics) :])


def draw_weak_overall(canvas: Canvas, room: Box, pupils: Sequence[Pupil]) -> Box:
    """Along the lower edge. Returns the room that is left."""
    if not pupils:
        return room
    strip, room = room.cut_bottom(grown(canvas, 2 * _LINE) + GAP, GAP)
    well(canvas, strip)
    title, row = strip.inset(GAP_M, GAP_S).cut_left(_EXAMPLE_WIDTH, GAP_M)
    words, names = _("Need help, all topics together:"), ", ".join(pupil.name for pupil in pupils)
    canvas.read_as(strip, f"{words} {names}")
    write(canvas, words, title, Style(Type.BODY, "red", "bold", align=0))
    write(canvas, names, row, BODY._replace(elide=True))
    return room


def _evidence(each: ClassTopic, class_size: int) -> str:
    errors = _("Wrong or missed: {count} of {total}.").format(
        count=each.tally.errors, total=each.tally.attempts
    )
    judged = _("Pupils with enough attempts: {count} of {total}.").format(count=each.judged, total=class_size)
    return f"{errors}\n{judged}"


def _example(topic: Topic) -> list[Piece]:
    if not isinstance(topic, Conversion):
        left, right = map(shipped_face, _PAIRS[topic])
        return [left, topic, right]
    cards = (*shipped_deck("yellow"), *shipped_deck("blue"))
    faces = {notation_of(card.face): MathsFace(card) for card in cards if card.value == _EXAMPLE}
    return [faces[topic.source], "=", faces[topic.target]]


def draw_slips(canvas: Canvas, room: Box, slips: Sequence[ClassSlip]) -> None:
    note, room = room.cut_bottom(grown(canvas, _LINE), GAP_S)
    write(
        canvas, _("A slip is the coach's guess at how a wrong answer came about. Ask the pupil."), note, NOTE
    )
    places = room.rows(SLIPS, GAP_S)
    for (kind, pupils), row in zip(slips, places, strict=False):
        well(canvas, row)
        example, row = row.cut_left(_EXAMPLE_WIDTH, GAP_M)
        slate = baize(canvas, example, "vri").inset(GAP_S)
        canvas.plate(slate, "paper", GAP_S)
        sums.draw(canvas, [slip_example(kind)], slate.inset(GAP, GAP_S), Type.FIGURE)
        name, row = row.inset(0, GAP_S).cut_left(_SLIP_WIDTH, GAP_M)
        count, name = name.middle(h=grown(canvas, 3 * _LINE)).cut_bottom(grown(canvas, _LINE))
        write(canvas, slip_name(current_language(), kind), name, Style(Type.BODY, font="title", align=0))
        words = ngettext("{count} pupil", "{count} pupils", len(pupils))
        write(canvas, words.format(count=len(pupils)), count, Style(Type.SMALL, "red", "bold", align=0))
        names = (each.name + f"\u00a0({each.slips[kind]})" * (each.slips[kind] > 1) for each in pupils)
        write(canvas, ", ".join(names), row.cut_right(GAP)[1], BODY._replace(elide=True))
    empty_slots(canvas, places[len(slips) :])
