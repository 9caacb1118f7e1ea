"""Elfer Raus: how rows grow, and then an endgame that only holding a card back wins."""

from typing import Any

from game.match.levels.positions import position_from_data
from game.match.record import Record, Round
from game.match.seats import Sitting
from game.play.tutorial import Chapter, Course, Step
from game.rules.elfer.play import Elfer
from game.rules.game import Card
from game.ui.language import _
from game.words.elfer.inline import ElferCard
from game.words.text import Text, rich

_OPENING = {
    "hands": ["R8-11 R13 Y3 G16 B5", "R12 R17 Y11 Y12 Y19 G4 B14 B18"],
    "table": "B11",
    "stock": "B2 Y10",
}
_ENDGAME = {"hands": ["R17 G3 G1", "R18-20 G2"], "table": "R1-16 Y1-20 G4-20 B1-20"}


def course() -> Course:
    endgame = _record(_ENDGAME, Sitting.OPEN)
    chapters = (
        Chapter(_record(_OPENING, Sitting.PASS), _opening),
        Chapter(endgame, _trial),
        Chapter(endgame, _holding_back, second_try=True),
    )
    return Course("otto", chapters)


def _record(position: dict[str, Any], sitting: Sitting) -> Record:
    options = {"rounds": 1}
    deal = position_from_data(position, Elfer(2, options))
    return Record(Elfer.name, (), options, (Round(deal),), sitting=sitting)


def _line(template: str, **cards: Card) -> Text:
    return rich(template, **{name: ElferCard(card) for name, card in cards.items()})


def _opening(won: bool) -> list[Step]:
    mine = _("My turn…")
    return [
        Step(_("Ahoy, I am Otto! Whoever lays their last card first wins."), mood="happy"),
        Step(
            _line(_("Each colour has a row, and every row starts with its 11. Lay {card}"), card="R11"), "R11"
        ),
        Step(
            _line(
                _("A row grows one number at a time. Take {card}, and the whole run comes along."), card="R8"
            ),
            "R10 R9 R8 end",
        ),
        Step(mine, "R12 Y11 end"),
        Step(
            _line(_("Rows grow upwards too. {card} fits beside my {mine}"), card="R13", mine="R12"), "R13 end"
        ),
        Step(mine, "Y12 end"),
        Step(_("Nothing of yours fits, so you must draw."), "draw"),
        Step(_("No luck. Draw again: you get three tries."), "draw"),
        Step(
            _line(_("{card} fits! A drawn card that fits must be laid."), card="Y10"), "Y10 end", mood="happy"
        ),
        Step(_("In a real match, a turn with no choice plays itself. You only make the decisions.")),
        Step(_("Those are the rules. Now let us skip to the end of a game."), mood="happy"),
    ]


def _trial(won: bool) -> list[Step]:
    if won:
        verdict = _line(_("You kept {card} back, and my reds were stuck. That is the secret!"), card="R17")
    else:
        verdict = _line(_("I win! Your {card} opened the way for my reds. Have another go."), card="R17")
    return [
        Step(_("Whatever is finished has been turned over. Only red and green are left.")),
        Step(
            _("The cards with my face on them are mine. Can you empty your hand before I do?"),
            free=True,
            by_ear=_("My cards lie open, and are read with the table. Can you empty your hand before I do?"),
        ),
        Step(verdict, mood="happy"),
    ]


def _holding_back(won: bool) -> list[Step]:
    return [
        Step(_line(_("You must lay one card, but you need not lay more. Lay only {card}"), card="G3"), "G3"),
        Step(_line(_("Hold {card} back, and end your turn."), card="R17"), "end"),
        Step(_line(_("Oh no, my reds are stuck. I have to lay {card}"), card="G2"), "G2 end", mood="worried"),
        Step(_line(_("That opened the way for your {card}"), card="G1"), "G1", mood="worried"),
        Step(_line(_("And now {card}, as your very last card."), card="R17"), "R17", mood="worried"),
        Step(_("You win! Holding a card back is the secret of the game."), mood="happy"),
    ]
