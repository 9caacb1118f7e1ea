"""Lays one card a turn in Elfer Raus, the highest. In Vri Åtter it lays its longest move, eights first."""

from typing import Any

from game.lab.yardsticks.keeper import can_go_out


def choose(view: dict[str, Any]) -> str:
    legal: list[str] = view["legal"]
    plays = [move for move in legal if move not in ("end", "draw", "pass")]
    if not plays:
        return legal[0]
    if view["game"] == "vri":
        return max(plays, key=lambda move: (">" in move, "," in move, move))
    if "end" in legal and not can_go_out(set(view["hand"]), set(view["table"])):
        return "end"
    return max(plays, key=lambda card: int(card[1:]))
