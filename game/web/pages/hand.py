"""The screen of a phone that has a seat."""

from game.rules.game import Card, Move
from game.web.guest import Guest
from game.web.pages.page import Screen
from game.web.seat import PhoneSeat


class Hand(Screen, frozen=True):
    at: str
    seat: int | None
    cards: tuple[Card, ...]
    legal: tuple[Move, ...]
    refusal: str


def hand(seat: PhoneSeat, guest: Guest) -> Hand:
    view = seat.latest.view
    return Hand(seat.at, view.seat, view.hand, view.legal, seat.refused.reason.code if seat.refused else "")
