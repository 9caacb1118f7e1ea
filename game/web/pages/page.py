"""A page is whole in itself: the last one is all that a phone needs. `assets/phone/wire.js` mirrors it."""

from typing import Literal

from msgspec import Struct

from game.web.asks import Ask


class Screen(Struct, frozen=True, tag=True):
    """Its class's name chooses the module that shows it."""


class Button(Struct, frozen=True):
    #: The same in every language.
    name: str
    label: str
    #: None greys it out.
    ask: Ask | None
    icon: str = ""
    look: Literal["plain", "primary", "danger"] = "plain"
    #: None unless it is a switch.
    pressed: bool | None = None


class Choices(Struct, frozen=True):
    title: str
    buttons: tuple[Button, ...]
    note: str = ""


class Frame(Struct, frozen=True):
    """What is around every screen."""

    theme: str
    #: An icon's address, with * for its name.
    icons: str
    menu: tuple[Choices, ...]
    #: The rules of the game, line by line.
    primer: tuple[str, ...]
    leave: Button | None


class Page(Struct, frozen=True):
    #: The number of the phone's last letter that it takes into account.
    answered: int
    language: str
    #: The host has the laptop's menu open.
    paused: bool
    frame: Frame
    screen: Screen
