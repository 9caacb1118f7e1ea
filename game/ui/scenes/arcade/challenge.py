"""What a player should know before challenging a rival."""

from game.match.rating import ladder
from game.match.seats import HUMAN, Seat
from game.play.matchmaking import table_with
from game.ui.language import _
from game.ui.menus.catalogue import MENUS


def house_rules_of_challenge(game: str) -> str:
    """Empty if it has none."""
    table = table_with(game, Seat("", HUMAN), ladder(game)[:1])
    rules = MENUS[game].setup_guide().house_rules(table)
    return _("House rule: {rule}").format(rule=", ".join(rules)) if rules else ""
