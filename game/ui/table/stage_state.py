"""What is on the stage, for the parts that draw it and the games that lay it out."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.match.seats import Seat
from game.rules.events import Event
from game.rules.game import Card, View
from game.storage.players.collection import Collection
from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.drawing.box import Box
from game.ui.preferences import Preferences
from game.ui.table.effects import Effects
from game.ui.table.layout import Layout
from game.ui.table.painter import Painter
from game.ui.table.plate_places import PlatePlaces
from game.ui.table.reactions import Reactions
from game.ui.table.sprites import Pose, Sprite
from game.ui.table.zones import Zones
from game.words.voice import Voice


class StageKit(NamedTuple):
    """What a stage is seen and heard through."""

    display: Display
    audio: Audio
    preferences: Preferences
    #: It has the player's own cloth and card backs.
    collection: Collection


class Sight(NamedTuple):
    """A position as this screen may show it."""

    #: An onlooker's.
    view: View
    hands: Mapping[int, Sequence[Card]]
    seats: Sequence[Seat]


class StageState:
    layout: Layout

    def __init__(self, kit: StageKit, sight: Sight, painter: Painter, margins: tuple[float, float]) -> None:
        self.kit = kit
        self.painter = painter
        self.margins = margins
        self.seats = sight.seats
        self.view = sight.view
        #: This round's events, as far as they have been shown.
        self.events: list[Event] = []
        self.zones = Zones(self.view)
        self.reactions = Reactions()
        self.effects = Effects(kit.audio)
        self.plates = PlatePlaces()
        #: The seats whose cards may lie face up now. A sight that is waiting its turn may have more.
        self.on_show = set(sight.hands)
        #: The seat whose hand lies at the bottom.
        self.near: int | None = None
        #: The near seat never changes, so it needs no place at the top.
        self.fixed_near = False
        #: The one person at the table, who is spoken to as "you".
        self.you: int | None = None
        self.open_hands = False
        #: Cards of the open hands that are to stand out.
        self.pointed_at: Sequence[Card] = ()
        #: A guide points at cards with signs of its own.
        self.guided = False
        self.dealing = False
        self.deck_in_middle = False
        #: The seat that the lot is passing over.
        self.spotlight: int | None = None
        #: Poses that overrule the layout, for the shuffle, and for cards that wait their turn to land.
        self.pinned: dict[Sprite, Pose] = {}

    def plate_of(self, seat: int) -> Box | None:
        if seat in self.layout.seats:
            return self.plates.box(self.layout, seat)
        return self.layout.own_plate if seat == self.near else None

    @property
    def voice(self) -> Voice:
        return Voice(tuple(seat.name for seat in self.seats), self.you)

    @property
    def reduced_motion(self) -> bool:
        return self.kit.preferences.current.reduced_motion
