"""A player's backs and tables. What is earned is written down, so that it outlives what earned it."""

from dataclasses import dataclass, replace

from game.match.unlocks import UNLOCKS, Part, Unlock
from game.storage.disk.documents import Schema
from game.storage.disk.merging import merge_changes
from game.storage.home import Home
from game.storage.players.cabinet import cabinet_of


@dataclass(frozen=True, slots=True)
class Collection:
    #: Designs that this version does not know are kept.
    earned: tuple[str, ...] = ()
    #: Empty for each game's own.
    back: str = ""
    table: str = ""
    #: Earned, but still waiting for their ceremony.
    wrapped: tuple[str, ...] = ()

    def chosen(self, part: Part) -> str:
        """Empty for the game's own, and for a design that is not to be had."""
        design = self.back if part is Part.BACK else self.table
        known = any((unlock.design, unlock.part) == (design, part) for unlock in UNLOCKS)
        return design if known and design in self.earned else ""

    def joined(self, other: "Collection") -> "Collection":
        """Its own choices hold."""
        both = _with_earned(self, other.earned).earned
        wrapped = self.wrapped + tuple(design for design in other.wrapped if design not in self.earned)
        return Collection(both, self.back or other.back, self.table or other.table, wrapped)

    def without(self, other: "Collection") -> "Collection":
        earned = tuple(design for design in self.earned if design not in other.earned)
        back, table = (design if design in earned else "" for design in (self.back, self.table))
        return Collection(earned, back, table, tuple(design for design in self.wrapped if design in earned))


def _with_earned(collection: Collection, designs: tuple[str, ...]) -> Collection:
    return replace(collection, earned=tuple(dict.fromkeys(collection.earned + designs)))


def _earned_in_either(found: Collection, base: Collection, kept: Collection) -> Collection:
    return _with_earned(merge_changes(found, base, kept), kept.earned)


COLLECTION = Schema("collection", Collection, merge=_earned_in_either)


def collection_of(home: Home, profile_id: str) -> Collection:
    """An empty id, or that of an erased profile, stands for the guest. Reads the file."""
    return home.profiles.player_document(profile_id, COLLECTION).value


def choose(home: Home, profile_id: str, part: Part, design: str) -> None:
    home.profiles.player_document(profile_id, COLLECTION).change(
        lambda old: replace(old, back=design) if part is Part.BACK else replace(old, table=design)
    )


def unwrap(home: Home, profile_id: str, design: str) -> None:
    home.profiles.player_document(profile_id, COLLECTION).change(
        lambda old: replace(old, wrapped=tuple(other for other in old.wrapped if other != design))
    )


def collect(home: Home, profile_id: str) -> list[Unlock]:
    """Adds what the deeds in the player's cabinet have newly earned, and returns it."""
    document = home.profiles.player_document(profile_id, COLLECTION)
    cabinet, earned = cabinet_of(home, profile_id), document.value.earned
    new = [one for one in UNLOCKS if one.design not in earned and cabinet.reached(one.deed) >= one.needed]
    if designs := tuple(unlock.design for unlock in new):
        document.change(lambda old: old.joined(Collection(designs, wrapped=designs)))
    return new
