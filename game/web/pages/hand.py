"""The screen of a phone that has a seat."""

from collections.abc import Mapping
from itertools import groupby

from msgspec import Struct

from game.play.requests import AskHint, DrawOut, Hurry, StopDrawing, StopGlass, TakeOver, Undo
from game.rules.game import Card
from game.web.asks import Act
from game.web.pages.catalogue import PAGES
from game.web.pages.game_page import GamePage, Mark, Table
from game.web.pages.page import Button, Choices, Screen
from game.web.pages.press import Press, Sentence
from game.web.pages.results import Results, results
from game.web.seat import PhoneSeat
from game.words import narrator
from game.words.game_words import card_count
from game.words.text import Text

_TURNS_TOLD = 3


class Held(Struct, frozen=True):
    card: Card
    picture: str
    compact: str
    says: str
    mark: Mark
    hinted: bool
    new: bool
    #: All that is laid with it, itself last.
    run: tuple[Card, ...]
    #: None out of turn. It is there whether or not the card fits.
    lay: Act | None
    label: str


class Sorting(Struct, frozen=True):
    label: str
    groups: tuple[tuple[Card, ...], ...]


class Player(Struct, frozen=True):
    name: str
    portrait: str
    count: int
    says: str
    in_turn: bool
    you: bool


class Hourglass(Struct, frozen=True):
    seconds: int
    left: float
    running: bool
    #: It has been stopped for the coach's sheet.
    waits: bool
    #: Tells that the sheet has been opened, or closed if it waits.
    toggle: Act


class Hand(Screen, frozen=True):
    at: str
    game: str
    #: It changes with each deal.
    round: str
    stock: str
    your_turn: bool
    turn: str
    players: tuple[Player, ...]
    table: Table
    hourglass: Hourglass | None
    #: The last turns, the latest last.
    news: tuple[Sentence, ...]
    prompt: Sentence | None
    refusal: Sentence | None
    cards: tuple[Held, ...]
    overlaps: bool
    sortings: tuple[Sorting, ...]
    undo: Button
    hint: Button | None
    shouts: tuple[Button, ...]
    moves: tuple[Button, ...]
    takeover: Choices | None
    results: Results | None
    #: For the controls that the page works by itself.
    words: dict[str, str]
    #: Its table, where there are several.
    place: str = ""


def hand(press: Press, own: int, phones: Mapping[int, PhoneSeat]) -> Hand:
    seat, _ = phones[own], press.language.gettext
    update, view = seat.latest, seat.latest.view
    page = PAGES[view.rules.name](press, seat, own)
    glass, offers = update.glass, update.offers
    toggle = Act(seat.at, StopGlass(not seat.reading))
    turns = (
        narrator.caption(page.words, page.voice, turn) for turn in narrator.turns(seat.events)[-_TURNS_TOLD:]
    )
    return Hand(
        at=seat.at,
        game=view.rules.name,
        round=_("Round {number} of {rounds}").format(number=view.round_number, rounds=view.rules.rounds),
        stock=_("Stock {count}").format(count=view.stock),
        your_turn=view.turn == page.index,
        turn=_whose_turn(page),
        players=tuple(_player(page, other) for other in range(len(view.counts))),
        table=page.table(),
        hourglass=Hourglass(view.rules.hourglass, glass.left, glass.running, seat.reading, toggle)
        if glass
        else None,
        news=tuple(page.set(told) for told in turns if told),
        prompt=page.set(prompt) if (prompt := _prompt(page)) else None,
        refusal=page.set(page.words.refusal(view, seat.refused.reason, page.voice)) if seat.refused else None,
        cards=_cards(page),
        overlaps=page.overlaps,
        sortings=tuple(
            Sorting(
                label,
                tuple(tuple(cards) for _group, cards in groupby(sorted(view.hand, key=key), page.group)),
            )
            for label, key in page.sortings().items()
        ),
        undo=Button("undo", _("Undo"), page.act(Undo(), offers.undo), "undo"),
        hint=Button("hint", _("Hint"), page.act(AskHint(page.index), page.may_lay), "hint")
        if offers.hints
        else None,
        shouts=page.shouts(),
        moves=_moves(page),
        takeover=_takeover(page) if offers.takeovers else None,
        results=results(page, phones) if view.turn is None else None,
        words={
            "hand": _("Your cards"),
            "sort": _("Arrange cards"),
            "cancel": _("Cancel"),
            "waits": _("The hourglass waits. Close the coach to see your cards."),
            "watch": _("Just watch"),
        },
    )


def _whose_turn(page: GamePage) -> str:
    _, turn = page.language.gettext, page.view.turn
    if turn is None:
        return _("The round is over.")
    return _("Your turn") if turn == page.index else _("{name}'s turn").format(name=page.voice.name(turn))


def _player(page: GamePage, index: int) -> Player:
    view, seat = page.view, page.update.terms.seats[index]
    count, standing = view.counts[index], page.words.standing(view.rules.totals(view.results)[index])
    says = f"{seat.name}, {card_count(page.language, count)}, {standing}"
    return Player(
        seat.name, page.press.portrait(seat.portrait), count, says, view.turn == index, index == page.index
    )


def _prompt(page: GamePage) -> Text:
    if not page.may_lay:
        return page.nudge()
    return page.words.self_play(page.view) if page.update.forced else page.nudge() or page.prompt()


def _cards(page: GamePage) -> tuple[Held, ...]:
    language, _ = page.language, page.language.gettext
    marks, hinted = page.marks(), page.hinted()
    notes = {"": "", "fits": _("can be laid"), "partner": _("needs a partner")}

    def held(card: Card) -> Held:
        mark, run, new = marks.get(card, ""), page.run(card), card in page.update.new
        says = ", ".join(filter(None, (page.name_of(card), notes[mark], _("new") * new)))
        label = language.ngettext("Lay the card", "Lay {count} cards", len(run)).format(count=len(run))
        return Held(card, *page.face(card), says, mark, card in hinted, new, run, page.play(*run), label)

    return tuple(map(held, page.view.hand))


def _moves(page: GamePage) -> tuple[Button, ...]:
    _, update, turn = page.language.gettext, page.update, page.turn_move()
    if update.forced and update.offers.draw_out:
        return (Button("stop", _("Stop drawing"), page.act(StopDrawing())),)
    if update.forced:
        return (Button("hurry", _("Faster"), page.act(Hurry()), "last"),)
    if not (turn.draws_to_pass and update.offers.draw_out):
        return (page.turn_button(turn),)
    label = _("Draw\u00a0{count}, pass").format(count=turn.draws_to_pass)
    return page.turn_button(turn), Button("draw-out", label, page.act(DrawOut(page.index), page.may_lay))


def _takeover(page: GamePage) -> Choices:
    _, seats = page.language.gettext, page.update.terms.seats
    buttons = (
        Button(
            f"take.{index}",
            f"{seats[index].name}, {card_count(page.language, page.view.counts[index])}",
            page.act(TakeOver(index)),
        )
        for index in page.update.offers.takeovers
    )
    note = _("Whoever is out may take over a computer's cards until this round ends.")
    return Choices(_("Out! Play on?"), tuple(buttons), note)
