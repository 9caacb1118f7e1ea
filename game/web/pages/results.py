"""How a round or a match has ended."""

from collections.abc import Mapping

from msgspec import Struct

from game.match.evening import match_places
from game.web.asks import Ready
from game.web.pages.game_page import GamePage
from game.web.pages.page import Button
from game.web.seat import PhoneSeat
from game.words.cries import who_won, why_won
from game.words.text import plain


class Score(Struct, frozen=True):
    place: int
    name: str
    portrait: str
    figures: tuple[int, int]
    you: bool
    ready: bool


class Results(Struct, frozen=True):
    title: str
    note: str
    won: bool
    #: The match, and not only a round.
    over: bool
    headings: tuple[str, str]
    scores: tuple[Score, ...]
    ready: Button
    awaited: str


def results(page: GamePage, phones: Mapping[int, PhoneSeat]) -> Results:
    view, language, _ = page.view, page.language, page.language.gettext
    last, totals = view.results[-1], view.rules.totals(view.results)
    places = match_places(view.results, totals, view.winners) if view.winners else last.places
    winners = view.winners or last.winners
    ready = {index: phone.guest.ready for index, phone in phones.items() if phone.guest}
    scores = (
        Score(
            places[index],
            seat.name,
            page.press.portrait(seat.portrait, "happy" if index in winners else "calm"),
            (last.scores[index], totals[index]),
            index == page.own,
            ready.get(index, False),
        )
        for index, seat in enumerate(page.update.terms.seats)
    )
    mine, late = ready[page.own], [page.voice.name(index) for index in ready if not ready[index]]
    label = _("Ready for another match") if view.winners else _("Ready for the next round")
    awaited = (
        _("Waiting for {names}…").format(names=", ".join(late)) if late else _("Look at the big screen.")
    )
    return Results(
        plain(who_won(language, page.voice, winners, bool(view.winners)), language),
        plain(why_won(language, page.voice, view), language),
        page.own in winners,
        bool(view.winners),
        page.words.score_titles(),
        tuple(sorted(scores, key=lambda score: score.place)),
        Button("ready", label, Ready(not mine), "check" * mine, "plain" if mine else "primary", mine),
        awaited if mine else "",
    )
