"""The set-up's first page: the game, a preset and the players. All else lies behind it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.ai.worker import Worker
from game.match import presets
from game.match.catalogue import TITLES, is_maths_game
from game.match.record import DEAL_NUMBERS
from game.match.seats import Seat, Sitting
from game.rules.game import SEATS
from game.storage.home import Home
from game.ui.audio import Audio
from game.ui.cast import role_of
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, GAP_XL, GAP_XS, GAP_XXL, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import _
from game.ui.menus import exhibits
from game.ui.menus.catalogue import MENUS
from game.ui.menus.choices import Choice, choose_among
from game.ui.menus.emblems import emblem
from game.ui.menus.phrases import aloud
from game.ui.menus.roll_call import call_roll, choose_count
from game.ui.menus.seating import helps, levels, sittings
from game.ui.menus.sheets import HEADING, NOTE, empty_slots, full_page, grown, write
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.scenes.setup.deck import DeckScene, deck_name
from game.ui.scenes.setup.details import DetailsScene
from game.ui.scenes.setup.draft import Draft
from game.ui.scenes.setup.dragging import DragWatch
from game.ui.scenes.setup.own_presets import OwnPresetsScene
from game.ui.scenes.setup.seat import SeatScene

#: The game for which a deck is set up.
DECK_GAME = next(filter(is_maths_game, TITLES))

_PEOPLE = range(1, SEATS[-1] + 1)
_RULES_SHARE = 0.526
_GUTTER = GAP_XXL
_HEAD_SPACE = GAP_XL
_TALL = 64
_RULE = 3
_EMBLEM = 34
_PICTURE = 86
#: As shares of a picture's width.
_CARD_SHARE = 0.47
_CARD_STEP = 0.44
_CARD_DEGREES = 9
_NAME_HEIGHT = 32
#: A tile this high has its name across the top.
_TALL_TILE = 125
_DEAL_WIDTH = 250
_SITTING_WIDTH = 270
_DIGITS = len(str(DEAL_NUMBERS - 1))
_NAME = Style(Type.BODY, "ink", "title", 0)
_DETAIL = Style(Type.SMALL, align=0)


class SetupScene(Scene):
    def __init__(
        self,
        navigator: Navigator,
        home: Home,
        worker: Worker,
        preferences: Preferences,
        audio: Audio,
        draft: Draft,
    ) -> None:
        super().__init__()
        self._navigator = navigator
        self._home = home
        self._preferences = preferences
        self._audio = audio
        self.draft = draft
        self._drag = DragWatch(worker, self.draft)

    @property
    def hosts_phones(self) -> bool:
        return self.draft.with_phones

    @property
    def _title(self) -> str:
        return _("New game")

    def update(self, dt: float) -> bool:
        return self._drag.update()

    def on_leave(self) -> None:
        self._drag.stop()
        self.draft.keep()

    def show_deck(self, path: Path | None = None) -> None:
        self.draft.choose_game(DECK_GAME)
        self._navigator.push(DeckScene(self._navigator, self._audio, self._home.folder, self.draft, path))

    def compose(self, canvas: Canvas, form: Form) -> None:
        foot, room = full_page(canvas, form, self._title, self._navigator.pop).cut_bottom(
            grown(canvas, _TALL), GAP_M
        )
        ways, players = room.cut_left(room.w * _RULES_SHARE, _GUTTER)
        self._ways(canvas, form, ways)
        self._players(canvas, form, players)
        deal, foot = foot.cut_right(_DEAL_WIDTH, GAP_M)
        face = form.button("deal", deal, "", self._deal, kind=Kind.PRIMARY, default=True, says=_("Deal!"))
        canvas.icon("play", face.at(0.14, 0.5), 32)
        write(canvas, _("Deal!"), face.inset(TARGET, GAP_S), Style(Type.FIGURE, font="title"))
        rules, foot = foot.cut_left(foot.h, GAP_M)
        form.button("rules", rules, "", self._read_rules, icon="book", says=_("Rules at this table"))
        if warning := self._drag.warning:
            canvas.read_as(foot, warning, news=True)
            canvas.plate(foot, "red", 14)
            sign, line = foot.inset(GAP, GAP_XS).cut_left(TARGET - GAP, GAP_S)
            canvas.icon("warning", sign.centre, 36, "paper")
            write(canvas, warning, line, Style(Type.BODY, "paper", "bold", 0))
        else:
            write(
                canvas,
                self.draft.guide.summary(self.draft.table),
                foot,
                Style(Type.BODY, font="bold", align=0),
            )

    def _ways(self, canvas: Canvas, form: Form, room: Box) -> None:
        games, room = ruled_head(canvas, room)
        more, tiles = room.cut_bottom(TARGET, GAP_M)
        self._games(canvas, form, games)
        self._presets(canvas, form, tiles)
        self._more(form, more)

    def _games(self, canvas: Canvas, form: Form, row: Box) -> None:
        for (game, title), box in zip(TITLES.items(), row.columns(len(TITLES)), strict=True):
            choose = partial(self.draft.choose_game, game)
            face = _option(canvas, form, f"game.{game}", box, game == self.draft.table.game, choose, title)
            cards, name = face.inset(GAP, 0).cut_left(grown(canvas, _PICTURE), GAP)
            emblem(canvas, game, cards.centre, grown(canvas, _EMBLEM))
            write(canvas, title, name, HEADING)

    def _presets(self, canvas: Canvas, form: Form, room: Box) -> None:
        draft, game = self.draft, self.draft.table.game
        *tiles, own = _tiles(room)
        told = draft.guide.preset_tiles()
        for preset, box in zip(presets.PRESETS[game], tiles, strict=True):
            label, meaning, cards = told[preset.key]
            apply = partial(draft.apply, preset)
            face = _option(
                canvas, form, f"preset.{preset.key}", box, preset == draft.preset, apply, label, meaning
            )
            picture = _caption(canvas, face, Choice(label, meaning))
            _draw_cards(canvas, picture, [*map(MENUS[game].exhibit, cards)])
        words = Choice(_("My presets"), _("Save this table, or pick a saved one"))
        face = form.button("own-presets", own, "", self._open_own_presets, says=aloud(*words))
        picture = _caption(canvas, face, words)
        canvas.icon("star", picture.centre, picture.w * 0.6, "red")

    def _more(self, form: Form, row: Box) -> None:
        table = self.draft.table
        details, number, *deck = row.columns(3 if is_maths_game(table.game) else 2)
        form.button("details", details, _("Details"), self._open_details, icon="gear")
        digits = "" if table.deal_number is None else str(table.deal_number)
        says, ask = aloud(_("Deal number"), digits), partial(self._ask_number, digits)
        form.button("deal-number", number, digits or _("Deal number"), ask, icon="dice", says=says)
        if deck:
            says = aloud(_("Deck"), deck_name(table.deck))
            form.button("deck", deck[0], _("Deck"), self.show_deck, icon="draw", says=says)

    def _players(self, canvas: Canvas, form: Form, room: Box) -> None:
        draft, seats = self.draft, self.draft.seats
        head, room = ruled_head(canvas, room)
        foot, room = room.cut_bottom(TARGET, GAP_M)
        counts, question = head.middle(h=TARGET).cut_right(len(_PEOPLE) * (TARGET + GAP_S), GAP)
        write(canvas, _("How many people?"), question.inset(0, -GAP_S), Style(Type.BODY, "red", "title", 0))
        choose_count(canvas, form, counts, _PEOPLE, sum(seat.is_human for seat in seats), self._seat_people)
        tiles = _tiles(room)
        canvas.read_as(question, aloud(TITLES[draft.table.game], *(seat.name for seat in seats)), news=True)
        for index, (seat, box) in enumerate(zip(seats, tiles, strict=False)):
            role = role_of(seat), (helps(False)[seat.help] if seat.is_human else levels()[seat.control]).label
            if index in draft.phones:
                role = _("On a phone"), role[1]
            says = aloud(_("Seat {number}").format(number=index + 1), *dict.fromkeys((seat.name, *role)))
            face = form.button(f"seat.{index}", box, "", partial(self._edit_seat, index), says=says)
            picture = _caption(canvas, face, Choice(seat.name, "\n".join(role)), elide=True)
            mood = "happy" if form.is_lit(f"seat.{index}") else "calm"
            canvas.portrait(seat.portrait, picture.centre, picture.w - 4, mood)
        empty_slots(canvas, tiles[len(seats) + 1 :])
        if len(seats) < draft.most_seats:
            form.button("add", tiles[len(seats)], _("Add a player"), self._add_seat, icon="plus")
        elif len(seats) < SEATS[-1]:
            text = _("Too few cards for more players. Details can add the yellow deck.")
            write(canvas, text, tiles[len(seats)].inset(GAP, GAP_S), NOTE._replace(align=0.5))
        self._sitting(canvas, form, foot)

    def _sitting(self, canvas: Canvas, form: Form, row: Box) -> None:
        """None stands for phones, which a record does not know of."""
        draft, says = self.draft, _("How hands are shown")
        stepper, note = row.cut_left(_SITTING_WIDTH, GAP)
        ways: dict[Sitting | None, Choice] = dict([*sittings(draft.seats, draft.table.sitting).items()])
        ways[None] = Choice(_("Phones"), "")
        way = choose_among(
            form,
            "sitting",
            stepper,
            ways,
            None if draft.with_phones else draft.table.sitting,
            self._sit,
            says,
        )
        if draft.with_phones:
            form.button("phones", note, _("Show the code"), self._invite_phones, icon="phone")
            return
        phones, note = note.cut_right(TARGET, GAP_S)
        write(canvas, way.meaning, note.inset(0, -GAP), _DETAIL)
        form.button("phones", phones, "", self._invite_phones, icon="phone", says=_("Phones"))

    def _seat_people(self, count: int) -> None:
        self.draft.seat_people(count)
        self.focus.name = "deal"
        if count > 1:
            call_roll(self._navigator, self._home.profiles, self.draft.table.seats, self.draft.seat)

    def _sit(self, sitting: Sitting | None) -> None:
        if sitting is None:
            self._invite_phones()
        else:
            self.draft.with_phones = False
            self.draft.change(replace(self.draft.table, sitting=sitting))

    def _invite_phones(self) -> None:
        from game.ui.scenes.setup.phones import SetupGathering

        self._navigator.lobby(lambda party: SetupGathering(party, self.draft, self._deal))

    def _deal(self) -> None:
        self._navigator.start_match(self.draft.hand_in(), self.draft.phones)

    def _open_own_presets(self) -> None:
        self._navigator.push(OwnPresetsScene(self._navigator, self._preferences, self.draft))

    def _open_details(self) -> None:
        self._navigator.push(DetailsScene(self._navigator, self.draft, self._drag))

    def _edit_seat(self, index: int) -> None:
        self._navigator.push(SeatScene(self._navigator, self._home.profiles, self.draft, index))

    def _add_seat(self) -> None:
        """One more of the kind that sits last."""
        seats = self.draft.table.seats
        self.draft.seat(len(seats), Seat("", seats[-1].control))
        self._edit_seat(len(seats))

    def _read_rules(self) -> None:
        self._navigator.rules(self.draft.rules)

    def _ask_number(self, typed: str) -> None:
        self._navigator.ask_text(_("Deal number"), typed, _DIGITS, self._take_number, digits=True)

    def _take_number(self, digits: str) -> None:
        self.draft.change(replace(self.draft.table, deal_number=int(digits) if digits else None))


def ruled_head(canvas: Canvas, column: Box) -> tuple[Box, Box]:
    """Returns the room above the rule, and that below it."""
    head, room = column.cut_top(grown(canvas, _TALL), _HEAD_SPACE)
    canvas.plate(Box(head.x, head.bottom + _HEAD_SPACE / 2, head.w, _RULE), "red")
    return head, room


def _draw_cards(canvas: Canvas, picture: Box, cards: list[exhibits.Exhibit]) -> None:
    for index, card in enumerate(cards):
        side = index - (len(cards) - 1) / 2
        at = picture.at(0.5 + side * _CARD_STEP, 0.5)
        exhibits.show(canvas, card, at, round(picture.w * _CARD_SHARE), side * _CARD_DEGREES)


def _tiles(room: Box) -> list[Box]:
    return [tile for row in room.rows(3, GAP_M) for tile in row.columns(2)]


def _option(
    canvas: Canvas, form: Form, name: str, box: Box, chosen: bool, press: Callable[[], object], *words: str
) -> Box:
    kind = Kind.PRIMARY if chosen else Kind.PLAIN
    face = form.button(name, box, "", press, kind=kind, says=aloud(*words, chosen=chosen))
    if chosen:
        badge = Box.around((face.right - GAP, face.y + 8), 28, 28)
        canvas.plate(badge, "ink")
        canvas.icon("check", badge.centre, 18, "paper")
    return face


def _caption(canvas: Canvas, face: Box, choice: Choice, elide: bool = False) -> Box:
    """Writes on a tile, and returns the room that is left for its picture."""
    room = face.inset(GAP, GAP)
    if face.h >= _TALL_TILE:
        name, room = room.cut_top(grown(canvas, _NAME_HEIGHT) + 4)
        picture, meaning = room.cut_left(min(room.h, room.w * 0.4), GAP)
        write(canvas, choice.label, name, _NAME._replace(align=0.5, elide=elide))
    else:
        picture, room = room.cut_left(_PICTURE, GAP)
        name, meaning = room.cut_top(_NAME_HEIGHT)
        write(canvas, choice.label, name, _NAME._replace(elide=elide))
    write(canvas, choice.meaning, meaning, _DETAIL)
    return picture
