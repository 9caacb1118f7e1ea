"""The moments that only Vri Åtter has."""

from collections.abc import Iterator, Sequence

from game.rules.events import Event, Laid
from game.rules.game import Card, View
from game.rules.vri.cards import is_eight
from game.rules.vri.state import Caught, Paired, Twisted
from game.rules.vri.tables import Tables


class SameValue(Event, frozen=True):
    """A card on one that is worth the same, and is written in another way."""

    card: Card
    under: Card


def moments(tables: Tables, view: View, events: Sequence[Event]) -> Iterator[Event]:
    """A call is none of them: a fanfare that stayed away would point out a forgotten one."""
    for event in events:
        if isinstance(event, Paired | Twisted | Caught):
            yield event
        elif isinstance(event, Laid) and len(event.cards) == 1 and not is_eight(event.cards[0]):
            under, card = (tables.card[name] for name in view.table[-2:])
            if card.value == under.value and card.face != under.face:
                yield SameValue(event.seat, card.name, under.name)
