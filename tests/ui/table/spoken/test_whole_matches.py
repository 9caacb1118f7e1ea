"""Whole matches from the title screen, by a player who has keys and the transcript and nothing else."""

import re
from fractions import Fraction
from itertools import permutations

import pytest

from tests.ui.ear import NUMBERS, TableEar, elfer_cards

COUNTS = {word: number for number, word in enumerate(NUMBERS)} | {
    word: 30 + 10 * place
    for place, word in enumerate(["thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"])
}
PARTS = {
    "half": 2,
    "third": 3,
    "quarter": 4,
    "fifth": 5,
    "sixth": 6,
    "eighth": 8,
    "tenth": 10,
    "twentieth": 20,
}
WON = re.compile(r"wins? the match|share the match|match is a draw")


@pytest.fixture
def ear(driver, monkeypatch):
    monkeypatch.setattr("game.match.session.secrets.randbelow", lambda _numbers: 7)
    ear = TableEar(driver)
    ear.listen()
    assert ear.press("f2")[0] == "Speech is on."
    return ear


def sit_down(ear, *choices):
    for choice in ("New game", *choices, "Deal!"):
        ear.find("tab", choice)
        news = ear.press("return")
    return " ".join(news)


def go_to(ear, card):
    """Returns what is said of it."""
    key = "home"
    for _ in range(40):
        (line,) = ear.press(key)
        if line.lower().split(", ")[0] == card:
            return line
        key = "right"
    raise AssertionError(f"{card} is not in the hand")


def test_a_match_of_elfer_raus(ear):
    news, hand, table, decisions = sit_down(ear, "Elfer Raus"), set(), set(), 0
    while not WON.search(news):
        # It follows the cards by the announcements alone.
        for held in re.findall(r"You hold \w+ cards: ((?:(?:red|yellow|green|blue) [^.]*\. )+)", news, re.I):
            hand = elfer_cards(held)
        for drawn in re.findall(r"You drew ([^.]*)\.", news):
            hand |= elfer_cards(drawn)
        for laid in re.findall(r"laid ([^.]*)\.", news):
            table |= elfer_cards(laid)
        hand -= table
        if decisions % 4 == 0:
            assert elfer_cards(ear.press("y")[0].split("Ready")[0]) == hand
            assert elfer_cards(ear.press("t")[0]) == table
        fitting = [(c, n) for c, n in sorted(hand) if n == 11 or {(c, n - 1), (c, n + 1)} & table]
        if fitting:
            card = f"{fitting[0][0]} {NUMBERS[fitting[0][1]]}"
            assert go_to(ear, card).startswith(f"{card}, fits")
            news = " ".join(ear.press("return"))
            assert news.startswith(f"You laid {card}")
        else:
            news = " ".join(
                ear.press(
                    {"Draw": "d", "Pass": "e", "End": "e"}[
                        re.findall(r"(Draw|Pass|End)\b[\w ]* with", news)[-1]
                    ]
                )
            )
        decisions += 1
    assert decisions > 8
    assert "has no cards left" in news or "You have no cards left" in news
    assert not re.search("[0-9]", " ".join(ear.heard).replace("F1", ""))


def whole(words):
    total = 0
    for word in re.split("[ -]", words):
        total = total * 100 if word == "hundred" else total + COUNTS[word]
    return total


def worth(words):
    """Reads "sixteen and two thirds percent"."""
    for unit, share in ((" percent", 100), (" per mille", 1000)):
        if words.endswith(unit):
            return worth(words.removesuffix(unit)) / share
    if " point " in words:
        ones, digits = words.split(" point ")
        first, *recurring = re.findall(r"(.*?)(?:(?:^|, then )(\w+) recurring)?$", digits)[0]
        places = "".join(str(COUNTS[word]) for word in first.split())
        tail = Fraction(COUNTS[recurring[0]], 9) if recurring[0] else 0
        return whole(ones) + (int(places or 0) + Fraction(tail)) / 10 ** len(places)
    if " and " in words:
        return sum(map(worth, words.split(" and ")))
    top, _, bottom = words.rpartition(" ")
    parts = PARTS.get(bottom.removesuffix("s"))
    return Fraction(whole(top), parts) if parts else Fraction(whole(words))


def vri_play(hand, suit, target):
    value = {card: worth(card.rpartition(" of ")[0]) for card in hand}
    plain = [card for card in hand if not card.endswith("(an eight)")]
    pairs = (
        pair
        for pair in permutations(plain, 2)
        if target in (value[pair[0]] + value[pair[1]], value[pair[0]] - value[pair[1]])
    )
    singles = ((card,) for card in plain if value[card] == target or card.endswith(suit))
    eights = ((card,) for card in hand if card not in plain)
    return next((play for plays in (pairs, singles, eights) for play in plays), ())


def choose(ear, card):
    """Values have commas of their own."""
    if not ear.press("home")[0].lower().startswith(card):
        ear.find("right", card)
    return " ".join(ear.press("return", until="a single card"))


def test_a_match_of_vri_atter(ear):
    news, plays = sit_down(ear, "Vri Åtter", "Classic"), []
    while not WON.search(news):
        if "a single card" in news and "One left!”" not in news.rpartition("a single card")[2].replace(
            "calls “One left!”, and", ""
        ):
            key = "c" if "You hold a single card" in news else "x"
            news = " ".join(ear.press(key, until="a single card"))
            assert news.startswith("You call" if key == "c" else "You caught")
            continue
        if "Your turn" not in news and "You drew" not in news:
            news = " ".join(ear.listen(until="a single card"))
            continue
        suit, target = re.findall(r"Follow (\w+), or make ([^.]*)\.", " ".join(ear.heard))[-1]
        hand = ear.press("y")[0].partition(": ")[2].removesuffix(".").split("; ")
        play = vri_play(hand, suit, worth(target))
        if not play:
            news = " ".join(ear.press("e" if "pass with E" in news else "d", until="a single card"))
            continue
        for card in play:
            news = choose(ear, card)
        if "You laid" not in news and "Choose a suit" not in news:
            news = " ".join(ear.press("return", until="a single card"))
        if "Choose a suit" in news:
            wanted = next((card.split()[-1] for card in hand if "eight)" not in card), "spades")
            turned = [ear.press("right") for _ in range(4)]
            assert len({line for (line,) in turned}) == 4
            ear.find("right", f"Twist to {wanted}")
            news = " ".join(ear.press("return", until="a single card"))
            assert f"Twisted to {wanted}" in news
        assert news.startswith("You laid")
        plays.append(play)
    assert {len(play) for play in plays} == {1, 2}
    assert not any("fits" in line for line in ear.heard if " says: " not in line)
    assert not re.search("[0-9%‰]", " ".join(ear.heard).replace("F1", ""))
