"""Vri Åtter: the game that the published rules walk through, and then one that the learner wins."""

from dataclasses import replace
from functools import partial

from game.match.catalogue import rules_for
from game.match.levels.positions import position_from_data
from game.match.record import Round
from game.play.tutorial import GUIDE, Chapter, Course, Step
from game.rules.game import Card
from game.rules.vri.play import Vri
from game.shipped import ASSETS
from game.storage.records import read_record
from game.ui.language import _, current_language
from game.words.text import Text, rich
from game.words.vri.inline import Suit
from game.words.vri.words import VriWords

EXAMPLE = ASSETS / "tutorials" / "vri-example.json"
_FINALE = {"hands": ["C6 CJ D5", "H6 DA"], "table": "H9", "stock": "CQ S7 H2", "first": GUIDE}


def course() -> Course:
    example = read_record(EXAMPLE)
    rules = rules_for(example.game, len(example.seats), example.options)
    assert isinstance(rules, Vri)
    opening = replace(example, rounds=(Round(example.rounds[0].deal),))
    finale = replace(example, rounds=(Round(position_from_data(_FINALE, rules)),))
    return Course(
        "greta", (Chapter(opening, partial(_example, rules)), Chapter(finale, partial(_finale, rules)))
    )


def _line(rules: Vri, template: str, **cards: Card) -> Text:
    words = VriWords(rules, current_language())
    chips = {name: words.card(card) for name, card in cards.items()}
    return rich(template, spades=Suit("S"), **chips)


def _example(rules: Vri, won: bool) -> list[Step]:
    line, mine = partial(_line, rules), _("My turn…")
    return [
        Step(_("Hello, I am Greta! Whoever lays their last card first wins."), mood="happy"),
        Step(
            line(
                _("The same value fits in any suit: {card} is {top}, since ‰ means thousandths."),
                card="HA",
                top="S9",
            ),
            "HA",
        ),
        Step(mine, "H3"),
        Step(line(_("The same suit fits too: I laid my {card} on your {top}"), card="H3", top="HA")),
        Step(
            line(
                _("Two cards can add up to the value: {first} + {second} = {top}"),
                first="C10",
                second="H5",
                top="H3",
            ),
            "C10,H5",
        ),
        Step(mine, "S2,DJ"),
        Step(
            line(
                _("A pair can also subtract. I laid {first} − {second} = {top}"),
                first="DJ",
                second="S2",
                top="H5",
            )
        ),
        Step(line(_("The wheel shows the suit to follow: diamonds. Lay your {card}"), card="DA"), "DA"),
        Step(mine, "D6"),
        Step(_("Nothing of yours fits now. You may draw up to three cards."), "draw"),
        Step(
            line(_("The card with the 8 badge always fits, and you pick the next suit. Twist to {spades}")),
            "H8>S",
            mood="happy",
            by_ear=line(_("An eight always fits, and you pick the next suit. Twist to {spades}")),
        ),
        Step(mine, "SA,D2 call"),
        Step(_("A pair fits whatever the suit. And with one card left, I must call it out."), mood="happy"),
        Step(line(_("Your turn. One of your cards is worth the same as {top}"), top="D2"), "S3"),
        Step(mine, "D8"),
        Step(_("My last card was an eight, so I win this example. The next game is yours!"), mood="happy"),
    ]


def _finale(rules: Vri, won: bool) -> list[Step]:
    line, mine = partial(_line, rules), _("My turn…")
    return [
        Step(
            _("We skip ahead to the end of a new game. Watch me closely…"),
            "H6",
            by_ear=_("We skip ahead to the end of a new game. Listen closely…"),
        ),
        Step(_("I have one card left and forgot to call. Catch me!"), "catch", mood="worried"),
        Step(
            line(
                _("That cost me three cards. Now subtract: {first} − {second} = {top}"),
                first="C6",
                second="CJ",
                top="H6",
            ),
            "C6,CJ",
            mood="worried",
        ),
        Step(_("One card left! Call it before I catch you."), "call"),
        Step(mine, "CQ"),
        Step(
            line(_("{card} is the same as {top}. Lay it and win!"), card="D5", top="CQ"), "D5", mood="happy"
        ),
    ]
