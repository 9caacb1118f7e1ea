"""What the player has chosen. A new setting is one more line, with a default."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from game.match.record import Record
from game.storage.disk.documents import Schema

Volume = Annotated[int, range(101)]
Pixels = Annotated[int, range(1, 2**15)]


@dataclass(frozen=True, slots=True)
class Settings:
    #: Empty to follow the system.
    language: str = ""
    pack: str = "retro"
    effects_volume: Volume = 80
    music_volume: Volume = 40
    muted: bool = False
    #: In percent.
    speed: Annotated[int, range(50, 301)] = 100
    reduced_motion: bool = False
    fullscreen: bool = False
    window_size: tuple[Pixels, Pixels] | None = None
    #: Practice: moves against the computer may be taken back.
    take_back: bool = False
    auto_end: Literal["never", "solo", "always"] = "solo"
    pad_per_player: bool = False
    #: Key names by action, for those that are rebound.
    keys: Mapping[str, str] = field(default_factory=dict)
    pad_buttons: Mapping[str, int] = field(default_factory=dict)
    #: The id of the profile last used.
    profile: str = ""
    #: By game, the set-up last used: a record with no rounds.
    last_tables: Mapping[str, Record] = field(default_factory=dict)
    #: The player's own set-ups, by name.
    presets: Mapping[str, Record] = field(default_factory=dict)


SETTINGS = Schema("settings", Settings)


def with_changes(settings: Settings, seen: Settings, changes: Mapping[str, Any]) -> Settings:
    """Makes changes that were chosen while looking at `seen`.

    In a mapping only the entries that differ from `seen` are touched, so a preset that a second copy of the
    game has added stays.
    """
    merged = dict(changes)
    for name, wanted in changes.items():
        old = getattr(seen, name)
        if isinstance(old, Mapping) and isinstance(wanted, Mapping):
            kept = {
                key: item for key, item in getattr(settings, name).items() if key in wanted or key not in old
            }
            merged[name] = kept | {key: item for key, item in wanted.items() if old.get(key) != item}
    return replace(settings, **merged)
