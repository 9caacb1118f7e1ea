"""A page is whole in itself: the last one is all that a phone needs."""

from msgspec import Struct


class Screen(Struct, frozen=True, tag=True):
    pass


class Page(Struct, frozen=True):
    #: The number of the phone's last letter that it takes into account.
    answered: int
    language: str
    #: The host has the laptop's menu open.
    paused: bool
    screen: Screen
