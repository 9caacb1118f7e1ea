"""A seat's view as the plain dict that plug-in bots are given. Its keys are public interface."""

from typing import Any

from game.match.catalogue import GAMES
from game.rules.game import View


def plain_view(view: View) -> dict[str, Any]:
    """Everything in it is a copy, so a plug-in may change it freely."""
    rules = view.rules
    return {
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
        **GAMES[rules.name].plug_in_extras(view),
    }
