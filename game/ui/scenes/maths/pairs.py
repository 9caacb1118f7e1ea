"""After a round: the pairs that each player found, and those that they held and did not lay."""

from collections.abc import Sequence
from functools import partial

from game.match.catalogue import rules_for
from game.match.coach.review import Pair, review_round
from game.match.coach.working import worked_out
from game.match.record import Record
from game.rules.vri.play import Vri
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XXL, Type
from game.ui.drawing.text import Style
from game.ui.games.vri import sums
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus import exhibits
from game.ui.menus.baize import baize
from game.ui.menus.choices import Pager
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import HEADING, empty_slots, full_page, grown, well, write
from game.ui.menus.still_life import Piece, Prop, Stock, draw_poster
from game.ui.menus.vri.faces import MathsFace
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.words.text import joined, rich
from game.words.vri.inline import BECOMES
from game.words.vri.sums import as_on_card, both_ways, written

_ROWS = 4
_TAB_WIDTH = 260
#: A short list gets higher rows.
_LEAST_ROWS = 3
#: A card's width, as a share of its row's height.
_CARD_SHARE = 0.58
_WIDEST_CARD = 72
_PAGER_WIDTH = 230
_REVEAL_WIDTH = 170


def _once_each(pairs: Sequence[Pair]) -> list[Pair]:
    """A pair that was missed on the same target in several turns is listed once."""
    return list(dict.fromkeys(pairs))


class PairsScene(Scene):
    def __init__(self, navigator: Navigator, record: Record) -> None:
        """For the record's last round, which has to be over."""
        super().__init__()
        self._navigator = navigator
        rules = rules_for(record.game, len(record.seats), record.options, record.deck)
        assert isinstance(rules, Vri)
        self._tables, self._seats = rules.tables, record.seats
        self.pairs = [(_once_each(seat.found), _once_each(seat.missed)) for seat in review_round(record)]
        #: The working is hidden until it is asked for, so that it can be done on paper first.
        self._revealed: set[Pair] = set()
        everyone = range(len(record.seats))
        self._people = [seat for seat in everyone if record.seats[seat].is_human] or list(everyone)
        # The first who found a pair, or else the first who missed one.
        self._choose(max(self._people, key=lambda seat: 2 if self.pairs[seat][0] else any(self.pairs[seat])))

    def _choose(self, seat: int) -> None:
        self._seat = seat
        self._pagers = Pager("found", _ROWS), Pager("missed", _ROWS)

    def compose(self, canvas: Canvas, form: Form) -> None:
        tabs, room = full_page(canvas, form, _("Pairs in this round"), self._navigator.pop).cut_top(
            TARGET, GAP_L
        )
        places = tabs.middle(len(self._people) * _TAB_WIDTH).columns(len(self._people))
        for seat, box in zip(self._people, places, strict=True):
            self._compose_tab(canvas, form, seat, box)
        found, missed = self.pairs[self._seat]
        rows = min(_ROWS, max(_LEAST_ROWS, len(found), len(missed)))
        columns: tuple[tuple[str, str, str, list[Pair], Piece, str], ...] = (
            (
                "check",
                _("Found: {count}"),
                _("Pairs found"),
                found,
                Stock(exhibits.Back("vri")),
                _("No pair was laid this time."),
            ),
            (
                "eye",
                _("Missed: {count}"),
                _("Pairs missed"),
                missed,
                Prop("cup"),
                _("Not one pair slipped by!"),
            ),
        )
        for (icon, title, says, pairs, picture, nothing), pager, box in zip(
            columns, self._pagers, room.columns(2, GAP_XXL), strict=True
        ):
            head, box = box.cut_top(TARGET, GAP)
            pages, head = head.cut_right(_PAGER_WIDTH)
            badge, head = head.cut_left(40, GAP_S)
            canvas.icon(icon, badge.centre, 32, "red")
            write(canvas, title.format(count=len(pairs)), head, HEADING)
            shown, places = pager.compose(form, pages, pairs, says), box.rows(rows, GAP_S)
            for index, (pair, row) in enumerate(zip(shown, places, strict=False)):
                self._compose_pair(canvas, form, f"{icon}.{index}", row, pair)
            if pairs:
                empty_slots(canvas, places[len(shown) :])
            else:
                draw_poster(canvas, box, "vri", [picture], nothing)

    def _compose_tab(self, canvas: Canvas, form: Form, index: int, box: Box) -> None:
        seat, chosen = self._seats[index], index == self._seat
        kind = Kind.PRIMARY if chosen else Kind.PLAIN
        says = aloud(_("Pairs"), seat.name, chosen=chosen)
        face = form.button(
            f"seat.{index}", box, "", partial(self._choose, index), kind=kind, default=chosen, says=says
        )
        portrait, name = face.inset(GAP_S).cut_left(TARGET - 12, GAP_S)
        if chosen:
            tick, name = name.cut_right(26)
            canvas.icon("check", tick.centre, 22)
        if seat.portrait:
            canvas.portrait(seat.portrait, portrait.centre, portrait.w, "happy" if chosen else "calm")
        write(canvas, seat.name, name, Style(Type.BODY, font="title", align=0, elide=True))

    def _compose_pair(self, canvas: Canvas, form: Form, control: str, row: Box, pair: Pair) -> None:
        tables, (left, sign, right, target) = self._tables, pair.printed
        well(canvas, row)
        width = round(min(grown(canvas, _WIDEST_CARD), row.h * _CARD_SHARE))
        cards, row = row.cut_left(2 * width + GAP_XXL)
        baize(canvas, cards, "vri")
        row = row.inset(GAP_M, GAP_S).middle(h=2 * width)
        for name, side in ((pair.cards.left, -1), (pair.cards.right, 1)):
            face = MathsFace(tables.card[name], tables.suit[name])
            exhibits.show(canvas, face, cards.at(0.5 + side * 0.2, 0.5), width, side * 4, plain=True)
        if pair not in self._revealed:
            self._compose_question(canvas, form, control, row, pair, width * 0.54)
            return
        printed, *alike = both_ways(tables, pair.cards, worked_out(left, sign, right, target))
        upper, lower = row.cut_top(row.h * 0.55) if alike else (row, row)
        sums.draw(canvas, [printed], upper, width * 0.54)
        sums.draw(canvas, alike, lower, width * 0.4)

    def _compose_question(
        self, canvas: Canvas, form: Form, control: str, row: Box, pair: Pair, size: float
    ) -> None:
        button, row = row.cut_right(_REVEAL_WIDTH, GAP)
        left, _sign, right, target = pair.cards
        values = [as_on_card(self._tables, card) for card in (left, right, target)]
        sums.draw(canvas, [written(BECOMES, values[-1])], row, size, align=0)
        label = _("Show how")
        says = joined(
            (
                label,
                rich(
                    _("{first} and {second} make {target}"),
                    first=values[0],
                    second=values[1],
                    target=values[2],
                ),
            ),
            ": ",
        )
        canvas.read_as(row)
        form.button(
            f"how.{control}", button.middle(h=TARGET), label, partial(self._revealed.add, pair), says=says
        )
