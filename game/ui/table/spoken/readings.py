"""How things stand, for a key that asks."""

import math
from collections.abc import Sequence

from game.rules.game import Card
from game.ui.language import _
from game.ui.table.client import TableClient
from game.ui.table.spoken.listener import Listener
from game.words.telling import Telling, said
from game.words.text import Text


class Readings:
    def __init__(self, client: TableClient, listener: Listener, telling: Telling) -> None:
        self._client, self._listener, self._telling = client, listener, telling

    def hand(self) -> Text:
        client, listener, telling = self._client, self._listener, self._telling
        if client.curtained is not None:
            return said(self.whose_turn(), telling.curtain())
        if not listener.confides:
            return _("The cards are hidden.")
        if client.view.seat is None:
            return _("The hourglass has stopped, so the cards lie face down.")
        return telling.holding(client.view.seat, listener.hand(), listener.marks(telling))

    def deal(self) -> list[Text]:
        """What lies before the listener as play begins."""
        listener, view = self._listener, self._client.view
        held = (
            self._telling.holding(view.seat, listener.hand())
            if listener.confides and view.seat is not None
            else ""
        )
        table, *open_hands = self.table()
        return [held, *open_hands, table if view.table else ""]

    def table(self) -> Sequence[Text]:
        """With the hands that lie open."""
        update, telling = self._client.latest, self._telling
        far = {seat: cards for seat, cards in update.hands.items() if seat != update.seating.near}
        held = self._client.stage.arrangements
        return [
            telling.table(update.view),
            *(telling.holding(seat, held[seat].order(far[seat])) for seat in far),
        ]

    def whose_turn(self) -> Text:
        client, turn = self._client, self._client.view.turn
        is_yours = turn in client.people and client.stage.you is not None
        return said(
            self._telling.turn(turn, is_yours), "" if turn is None else client.phones.missing.get(turn, "")
        )

    def next_step(self, drawn: Card | None = None) -> Text:
        client, listener, telling = self._client, self._listener, self._telling
        if client.latest.forced or client.person_in_turn is None:
            return ""
        if client.curtained is not None:
            return telling.curtain()
        if not listener.confides:
            return telling.picked_up() if client.secret else ""
        return telling.next_step(client.view, listener.marks(telling), drawn) if client.view.legal else ""

    def turn(self) -> Text:
        client, telling = self._client, self._telling
        if client.view.turn is None:
            return self.whose_turn()
        is_timed = client.latest.glass and client.seats[client.view.turn].is_human
        seconds = telling.seconds_left(math.ceil(client.glass_left)) if is_timed else ""
        return said(self.whose_turn(), telling.task(client.view), self.next_step(), seconds)
