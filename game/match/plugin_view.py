"""A seat's view as the plain dict that plug-in bots are given. Its keys are public interface."""

from functools import lru_cache
from typing import Any

from game.rules.game import View
from game.rules.vri.play import Vri
from game.rules.vri.state import VriView
from game.rules.vri.tables import Tables


def plain_view(view: View) -> dict[str, Any]:
    """Everything in it is a copy, so a plug-in may change it freely."""
    rules = view.rules
    plain = {
        "game": rules.name,
        "rules": dict(rules.options),
        "seat": view.seat,
        "hand": list(view.hand),
        "legal": list(view.legal),
        "counts": list(view.counts),
        "stock": view.stock,
        "table": list(view.table),
        "history": list(map(list, view.history)),
        "scores": [list(result.scores) for result in view.results],
    }
    if isinstance(rules, Vri) and isinstance(view, VriView):
        plain |= {"suit": view.suit, "values": dict(_values(rules.tables))}
    return plain


@lru_cache(maxsize=1)
def _values(tables: Tables) -> dict[str, str]:
    return {name: str(card.value) for name, card in tables.card.items()}
