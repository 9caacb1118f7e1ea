"""Collects cards while the stock is large, and plays like `keeper` from then on."""

from typing import Any

from game.lab.yardsticks import greedy, keeper

_LARGE_STOCK = {"elfer": 10, "vri": 25}


def choose(view: dict[str, Any]) -> str:
    if view["stock"] <= _LARGE_STOCK[view["game"]]:
        return keeper.choose(view)
    # In Elfer Raus only a player with nothing to lay may draw.
    return "draw" if "draw" in view["legal"] else greedy.choose(view)
