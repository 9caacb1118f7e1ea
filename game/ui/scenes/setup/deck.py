"""The deck to play with: the blue one, the easy one or a teacher's own, or what is wrong with its file."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.match import presets
from game.match.coach.lone_values import lone_cards
from game.match.own_deck import has_equal_values
from game.match.record import Record
from game.match.shipped_decks import is_own, shipped_deck
from game.rules.errors import BadInput
from game.rules.vri.cards import RANKS, SUITS, Deck, MathsCard
from game.rules.vri.faces import Face, Unit
from game.storage.deck_folders import free_template_path
from game.storage.deck_template import write_template
from game.storage.decks import read_deck
from game.ui.audio import Audio
from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_S, GAP_XL, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.input.form import Form, Kind
from game.ui.language import (
    _,
    complaint,
    complaint_sentence,
    decimal_mark,
    language,
    letters_missing_from,
    ngettext,
    pgettext,
)
from game.ui.menus import exhibits
from game.ui.menus.baize import baize
from game.ui.menus.phrases import aloud
from game.ui.menus.sheets import BODY, HEADING, full_page, grown, page_corner, well, write
from game.ui.menus.still_life import draw_poster
from game.ui.menus.vri.faces import MathsFace, shipped_face
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.scenes.setup.draft import Draft
from game.ui.scenes.setup.files import FilesScene
from game.ui.table.sprites import ASPECT
from game.words.text import joined

_SIDE_WIDTH = 300
_PRINT_WIDTH = 200
_NEWS_HEIGHT = 170
_PATH_LETTERS = 70
_MOST_NAMED = 4
_CARD_GAP = GAP_XS
_MARK = 22
_DIMMED = 0.6
_ERROR_HEIGHT = 260


class DeckScene(Scene):
    def __init__(
        self, navigator: Navigator, audio: Audio, data_folder: Path, draft: Draft, path: Path | None = None
    ) -> None:
        super().__init__()
        self._navigator = navigator
        self._audio = audio
        self._data_folder = data_folder
        self._draft = draft
        self._path: Path | None = None
        self._error: BadInput | None = None
        self._template: Path | None = None
        #: As it was before the file was read, to tell what had to change.
        self._before = draft.table
        self._lone = lone_cards(draft.table.deck or ())
        if path:
            self._read(path)

    def _read(self, path: Path) -> None:
        self._path, self._template, self._error = path, None, None
        try:
            table = presets.with_deck(self._draft.table, read_deck(path))
        except BadInput as error:
            self._error = error
            self._audio.play("refuse")
        else:
            self._before = self._draft.table
            self._lone = lone_cards(table.deck or ())
            self._draft.change(table)
            self._audio.play("shuffle")

    def compose(self, canvas: Canvas, form: Form) -> None:
        side, room = full_page(canvas, form, _("Deck"), self._navigator.pop).cut_right(_SIDE_WIDTH, GAP_XL)
        self._buttons(form, side, grown(canvas, TARGET))
        if self._error and self._path:
            self._draw_error(canvas, room, self._path, self._error)
            return
        printouts = partial(self._navigator.printouts, deck=self._draft.table.deck)
        form.button("print", page_corner(canvas, _PRINT_WIDTH), _("Print"), printouts, icon="printer")
        news, cards = room.cut_bottom(grown(canvas, _NEWS_HEIGHT), GAP)
        _preview(canvas, cards, self._draft.table.deck or shipped_deck("blue"), self._draft.rules.cards)
        head, news = news.cut_top(grown(canvas, 36))
        title, text = self._news()
        canvas.read_as(head, title, text, news=True)
        canvas.read_as(news)
        write(canvas, title, head, HEADING._replace(elide=True))
        write(canvas, text, news, BODY._replace(elide=True), down=0)

    def _news(self) -> tuple[str, str]:
        deck = self._draft.table.deck
        if self._template:
            path = str(self._template)
            # A path has no spaces to break at.
            lines = [path[start : start + _PATH_LETTERS] for start in range(0, len(path), _PATH_LETTERS)]
            advice = _("Open it in a spreadsheet, change the values, save it, and read the file again.")
            return _("The template is written"), "\n".join([*lines, advice])
        if not deck:
            return _("The blue deck"), _how_to()
        if not is_own(deck):
            text = _("For beginners: halves, quarters, fifths and tenths, with pictures. No digit recurs.")
            return _("The easy deck"), f"{text}\n{_how_to()}"
        text = ngettext(
            "{count} card, enough for {players} players.",
            "{count} cards, enough for {players} players.",
            len(deck),
        )
        lines = [text.format(count=len(deck), players=self._draft.most_seats)]
        lines += _consequences(self._before, self._draft.table)
        text = "\n".join([" ".join(lines), *_doubts(deck, self._lone)])
        return self._path.name if self._path else _("Own deck"), text

    def _draw_error(self, canvas: Canvas, room: Box, path: Path, error: BadInput) -> None:
        room, example = room.cut_top(grown(canvas, _ERROR_HEIGHT), GAP_L)
        canvas.read_as(
            room, _("This file cannot be used yet"), path.name, complaint_sentence(error), news=True
        )
        draw_poster(canvas, example, "vri", [*map(shipped_face, ("DJ", "H3", "C8"))], _how_to())
        well(canvas, room)
        canvas.plate(room, "red", 16, line=2)
        head, room = room.inset(GAP_XL, GAP_L).cut_top(TARGET)
        sign, head = head.cut_left(44, GAP)
        canvas.plate(sign.middle(h=sign.w), "red")
        canvas.icon("cross", sign.centre, 26, "paper")
        name, room = room.cut_top(TARGET)
        write(canvas, _("This file cannot be used yet"), head, Style(Type.FIGURE, "red", "title", 0))
        write(canvas, path.name, name, HEADING._replace(elide=True))
        write(canvas, complaint_sentence(error), room, Style(Type.HEADING, align=0, elide=True), down=0)

    def _buttons(self, form: Form, side: Box, height: float) -> None:
        done, side = side.cut_bottom(height, GAP)
        shipped, side = side.cut_top(height, GAP_L)
        choose, again, template, folder = side.rows(4, GAP_S, min(height, (side.h - 3 * GAP_S) / 4))
        ready = self._draft.table.deck is not None and not self._error
        choices = {
            "easy": (pgettext("deck", "Easy"), shipped_deck("easy")),
            "blue": (pgettext("deck", "Blue"), None),
        }
        for (name, (label, deck)), box in zip(choices.items(), shipped.columns(2, GAP_S), strict=True):
            chosen = deck == self._draft.table.deck and not self._error
            says, use = aloud(deck_name(deck), chosen=chosen), partial(self._use, deck)
            form.button(name, box, label, use, icon="check" if chosen else "", says=says)
        urged, plain = Kind.PRIMARY, Kind.PLAIN
        form.button(
            "choose",
            choose,
            _("Choose a file"),
            self._choose,
            kind=plain if ready else urged,
            default=not ready,
        )
        form.button(
            "again", again, _("Read the file again"), self._read_again, enabled=self._path is not None
        )
        form.button("template", template, _("Template as a workbook"), self._write_template)
        if self._template:
            show = partial(self._navigator.show_folder, self._template.parent)
            form.button("folder", folder, _("Show the folder"), show)
        form.button(
            "done",
            done,
            _("Done"),
            self._navigator.pop,
            kind=urged if ready else plain,
            icon="check",
            default=ready,
        )

    def _choose(self) -> None:
        self._navigator.push(FilesScene(self._navigator, self._data_folder, self._read))

    def _read_again(self) -> None:
        if self._path:
            self._read(self._path)

    def _use(self, deck: Deck | None) -> None:
        self._path, self._template, self._error = None, None, None
        self._draft.change(replace(self._draft.table, deck=deck))

    def _write_template(self) -> None:
        self._path = path = free_template_path(self._data_folder, pgettext("file name", "deck"))
        try:
            write_template(path, decimal_mark(), language(), complaint)
        except BadInput as error:
            self._error = error
        else:
            self._template, self._error = path, None


def deck_name(deck: Deck | None) -> str:
    return _("Own deck") if is_own(deck) else _("The easy deck") if deck else _("The blue deck")


def _how_to() -> str:
    return _("A deck of your own is a workbook or a CSV file with a list of values. The template shows how.")


def _consequences(before: Record, table: Record) -> Iterator[str]:
    """What the settings do to the deck, and what the deck has done to the settings."""
    options = presets.settled(table)
    if not options["per_mille"]:
        if count := sum(card.face.unit is Unit.PER_MILLE for card in table.deck or ()):
            yield ngettext(
                "{count} card in per mille stays out, as set under Details.",
                "{count} cards in per mille stay out, as set under Details.",
                count,
            ).format(count=count)
    elif not presets.settled(before)["per_mille"]:
        yield _("Per mille is back on: without it the cards are too few.")
    if presets.has_yellow_deck(table):
        yield _("The yellow deck is mixed in.")
    if len(table.seats) < len(before.seats):
        yield _("There were too many seats, so some were removed.")


def _doubts(deck: Deck, lone: list[MathsCard]) -> Iterator[str]:
    """What only the teacher can judge."""
    if missing := letters_missing_from(*(card.face.label for card in deck)):
        yield missing
    if labelled := [card for card in deck if card.face.label]:
        template = ngettext(
            "The game cannot check the marked label. Is it right? {cards}",
            "The game cannot check the marked labels. Are they right? {cards}",
            len(labelled),
        )
        yield template.format(cards=_listed([(card.face.label, card.face.number) for card in labelled]))
    if not has_equal_values(deck):
        yield _("No two cards have the same value, so rounds may drag.")
    if lone:
        template = ngettext(
            "Is this value meant? No other card, sum or difference has it: {cards}",
            "Are these values meant? No other card, sum or difference has them: {cards}",
            len(lone),
        )
        yield template.format(cards=_listed([(card.name, card.face.number) for card in lone]))


def _listed(values: list[tuple[str, Face]]) -> str:
    named = [f"{name} = {str(face).replace('.', decimal_mark())}" for name, face in dict.fromkeys(values)]
    unbroken = [name.replace(" ", "\N{NO-BREAK SPACE}") for name in named[:_MOST_NAMED]]
    return "; ".join(unbroken + ["…"] * (len(named) > _MOST_NAMED))


def _preview(canvas: Canvas, room: Box, deck: Deck, in_play: Collection[str]) -> None:
    """A row for each suit, with a gap for each card that the deck lacks. Those that stay out are dimmed."""
    cards = {card.name: card for card in deck}
    room = baize(canvas, room, "vri").inset(GAP)
    width = min(room.w / len(RANKS), room.h / len(SUITS) / ASPECT) - _CARD_GAP
    room = room.middle((width + 2 * _CARD_GAP) * len(RANKS), (width * ASPECT + GAP_L) * len(SUITS))
    for suit, row in zip(SUITS, room.rows(len(SUITS), 0), strict=True):
        faces = (MathsFace(cards[suit + rank]).in_words() for rank in RANKS if suit + rank in cards)
        canvas.read_as(row, joined(faces, ", "))
        for rank, cell in zip(RANKS, row.columns(len(RANKS), 0), strict=True):
            if card := cards.get(suit + rank):
                exhibits.show(canvas, MathsFace(card), cell.centre, width, plain=True)
                if card.name not in in_play:
                    canvas.plate(cell.middle(width, width * ASPECT), "night", 6, _DIMMED)
                if card.face.label:
                    mark = Box.around(cell.middle(width, width * ASPECT).at(0.85, 0.96), _MARK, _MARK)
                    canvas.plate(mark, "gold")
                    write(canvas, "?", mark.inset(-GAP_XS), Style(Type.SMALL, "ink", "bold"))
            else:
                canvas.plate(cell.middle(width, width * ASPECT), "gold", 6, 0.45, line=1.5)
