"""Both games written a second time, as plainly as possible, with no code from the engine."""

import csv
from fractions import Fraction
from functools import cache
from itertools import permutations
from pathlib import Path

DECKS = Path(__file__).parents[2] / "assets" / "decks"


class PlainElfer:
    def __init__(self, options, deal):
        self.layout = options.get("layout", "classic")
        self.lays_on = options.get("after_draw") == "continue"
        self.hands = [list(hand) for hand in deal.hands]
        self.stock = list(deal.stock)
        self.turn = deal.first
        self.this_turn = []
        self.opening_turn = self.layout == "classic"
        ends = {"classic": [], "outside-in": [1, 20], "junior": [1, 11]}[self.layout]
        self.table = [f"{colour}{number}" for colour in "RYGB" for number in ends]
        self.centre = self.opener = None
        start = options.get("start", "11")
        if self.layout == "classic" and start != "chosen":
            self.centre = int(start)
            held = [colour + start for colour in "RYGB" if colour + start not in self.stock]
            self.opener = held[0]
            self.turn = next(seat for seat, hand in enumerate(self.hands) if self.opener in hand)

    def fits(self, card):
        number = int(card[1:])
        lower, higher = (f"{card[0]}{number + step}" in self.table for step in (-1, 1))
        if self.layout != "classic":
            return lower or higher
        return number == self.centre or (higher if number < self.centre else lower)

    def legal(self):
        if self.turn is None:
            return []
        hand = self.hands[self.turn]
        if self.opening_turn:
            return ["end"] if self.this_turn else [self.opener] if self.opener else list(hand)
        fitting = [card for card in hand if self.fits(card)]
        draws = self.this_turn.count("draw")
        if len(self.this_turn) > draws:
            return ["end"] if draws and not self.lays_on else [*fitting, "end"]
        if fitting:
            return fitting
        return ["draw"] if self.stock and draws < (1 if self.layout == "junior" else 3) else ["end"]

    def extras(self):
        return []

    def play(self, move, reshuffles):
        hand = self.hands[self.turn]
        self.this_turn.append(move)
        if move == "end":
            self.turn = (self.turn + 1) % len(self.hands)
            self.this_turn, self.opening_turn = [], False
        elif move == "draw":
            hand.append(self.stock.pop(0))
        else:
            hand.remove(move)
            self.table.append(move)
            if self.opening_turn:
                self.centre = int(move[1:])
            if not hand:
                self.turn = None

    def scores(self):
        return [sum(int(card[1:]) for card in hand) for hand in self.hands]

    def winners(self):
        return [seat for seat, hand in enumerate(self.hands) if not hand]


@cache
def deck_rows():
    files = [(DECKS / f"{name}.tsv").read_text("utf-8").splitlines() for name in ("blue", "yellow")]
    return {row["card"]: row for lines in files for row in csv.DictReader(lines, delimiter="\t")}


@cache
def made_by(first, second, pairs):
    a, b = Fraction(first), Fraction(second)
    made = {"none": [], "add-subtract": [a + b, abs(a - b)], "all": [a + b, abs(a - b), a * b, a / b, b / a]}
    return {str(value) for value in made[pairs]}


def value(card):
    return deck_rows()[card]["value"]


class PlainVri:
    def __init__(self, options, deal):
        self.options = options
        self.hands = [list(hand) for hand in deal.hands]
        self.stock, self.table, self.turn = list(deal.stock), [deal.start], deal.first
        self.suit = self.suit_of(deal.start)
        self.suits = {self.suit_of(card) for cards in (*self.hands, self.stock) for card in cards}
        self.exposed = None
        self.draws = self.reshuffled = 0
        self.out, self.passed = [], set()

    def suit_of(self, card):
        suit = card.rstrip("0123456789AJQK")
        return suit if self.options.get("eight_suits") else suit[-1]

    def still_in(self):
        return [seat for seat, hand in enumerate(self.hands) if hand]

    def can_draw(self):
        return self.draws < 3 and len(self.stock) + len(self.table) > 1

    def legal(self):
        if self.turn is None:
            return []
        hand, target = self.hands[self.turn], value(self.table[-1])
        ends_round = len(hand) == 1 and (not self.options.get("play_on") or len(self.still_in()) == 2)
        moves = ["draw" if self.can_draw() else "pass"]
        for card in hand:
            if card[-1] == "8":
                moves += [card] if ends_round else [f"{card}>{suit}" for suit in self.suits]
            elif self.suit_of(card) == self.suit or value(card) == target:
                moves.append(card)
        pairs = self.options.get("pairs", "add-subtract")
        return moves + [
            f"{a},{b}" for a, b in permutations(hand, 2) if target in made_by(value(a), value(b), pairs)
        ]

    def extras(self):
        if self.turn is None:
            return []
        shouts = [] if self.exposed is None else ["call", "catch"]
        return shouts + (["timeout"] if self.options.get("hourglass") else [])

    def take(self, seat, reshuffles):
        if not self.stock and len(self.table) > 1:
            self.stock = list(reshuffles[self.reshuffled])
            assert sorted(self.stock) == sorted(self.table[:-1])
            self.table = self.table[-1:]
            self.reshuffled += 1
        if self.stock:
            self.hands[seat].append(self.stock.pop(0))

    def play(self, move, reshuffles):
        exposed, self.exposed = self.exposed, None
        if move == "catch":
            for _ in range(3):
                self.take(exposed, reshuffles)
        if move in ("draw", "timeout") and self.can_draw():
            self.take(self.turn, reshuffles)
            self.draws += 1
        if move in ("pass", "timeout"):
            self.passed = set() if self.draws else self.passed | {self.turn}
            self.end_turn(over=self.passed == set(self.still_in()))
        if move not in ("call", "catch", "draw", "pass", "timeout"):
            self.lay(*move.split(">"))

    def lay(self, cards, twist=None):
        hand = self.hands[self.turn]
        for card in cards.split(","):
            hand.remove(card)
            self.table.append(card)
        self.suit = twist or self.suit_of(self.table[-1])
        self.passed = set()
        if len(hand) == 1:
            self.exposed = self.turn
        if not hand:
            self.out.append(self.turn)
        self.end_turn(over=len(self.still_in()) == 1 if self.options.get("play_on") else not hand)

    def end_turn(self, over):
        later = [seat for seat in self.still_in() if seat > self.turn]
        self.turn = None if over else (later or self.still_in())[0]
        self.draws = 0

    def scores(self):
        return [len(hand) for hand in self.hands]

    def winners(self):
        return self.out[:1] or [seat for seat, left in enumerate(self.scores()) if left == min(self.scores())]


PLAIN = {"elfer": PlainElfer, "vri": PlainVri}
