"""Elfer Raus by ear. Neighbours in a row are told as a run."""

from collections.abc import Sequence
from itertools import groupby
from typing import cast

from game.match.games.elfer_moments import LetGo, RowFinished
from game.rules.elfer.cards import colour_of, number_of
from game.rules.elfer.state import END, ElferView
from game.rules.events import Event
from game.rules.game import DRAW, Card, View
from game.words.elfer import cries, holding
from game.words.elfer.inline import ElferCard
from game.words.language import Language
from game.words.telling import Marks, Telling, said
from game.words.text import Text, joined, rich


def _runs(cards: Sequence[Card]) -> list[list[Card]]:
    runs: list[list[Card]] = []
    for card in cards:
        last = runs[-1][-1] if runs else None
        if last and colour_of(last) == colour_of(card) and abs(number_of(last) - number_of(card)) == 1:
            runs[-1].append(card)
        else:
            runs.append([card])
    return runs


def _told_run(language: Language, run: Sequence[Card], with_colour: bool = True) -> Text:
    first: Text = (ElferCard(run[0]),) if with_colour else str(number_of(run[0]))
    template = {1: "{first}", 2: "{first}, {last}"}.get(len(run)) or language.gettext("{first} to {last}")
    return rich(template, first=first, last=number_of(run[-1]))


def brings_along(language: Language, run: Sequence[Card]) -> Text:
    """Of a card that is the end of a run."""
    return rich(language.gettext("lays {cards}"), cards=_told_run(language, run)) if run[1:] else ""


class ElferTelling(Telling):
    marked_at = holding.MARKED_AT

    def cards(self, cards: Sequence[Card]) -> Text:
        return self.listed(_told_run(self.language, run) for run in _runs(cards))

    def _by_colour(self, cards: Sequence[Card]) -> Text:
        rows = (_runs(list(row)) for _colour, row in groupby(self._sorted(cards), colour_of))
        told = ([_told_run(self.language, run, run is row[0]) for run in row] for row in rows)
        return said(*(joined(row, ", ") for row in told))

    def _sorted(self, cards: Sequence[Card]) -> list[Card]:
        return sorted(cards, key=self.words.rules.cards.index)

    def hand(self, cards: Sequence[Card], marks: Marks | None = None) -> Text:
        fitting = self._sorted([card for card in cards if marks and card in marks.alone])
        help = (
            rich(self.language.gettext("Ready to lay: {cards}."), cards=self.cards(fitting))
            if fitting
            else ""
        )
        return said(self._by_colour(cards), help)

    def table(self, view: View) -> Text:
        _ = self.language.gettext
        return (
            said(_("On the table:"), self._by_colour(view.table)) if view.table else _("The table is empty.")
        )

    def task(self, view: View) -> Text:
        return ""

    def next_step(self, view: View, marks: Marks | None, drawn: Card | None) -> Text:
        _, view = self.language.gettext, cast(ElferView, view)
        if not view.table:
            return said(self.words.prompt(view))
        if view.legal == (DRAW,):
            return self.keyed(_("Nothing fits. Draw with {draw}."))
        if view.legal == (END,):
            return self.keyed(
                _("End the turn with {end}.") if view.laid else _("Nothing fits. Pass with {end}.")
            )
        if view.laid:
            return self.keyed(_("Lay more, or end the turn with {end}."))
        if drawn:
            return self.keyed(_("It fits! Lay it with {confirm}."))
        return said(self.words.prompt(view)) if view.draws else ""

    def moment(self, event: Event) -> Text:
        _ = self.language.gettext
        if isinstance(event, RowFinished):
            return {
                "R": _("The red row is complete."),
                "Y": _("The yellow row is complete."),
                "G": _("The green row is complete."),
                "B": _("The blue row is complete."),
            }[colour_of(event.card)]
        return cries.at_the_row(self.language, event) if isinstance(event, LetGo) else ""
