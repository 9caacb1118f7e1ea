"""What the player has chosen. A new setting is one more line, with a default."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from msgspec import Meta

from game.match.catalogue import options_of
from game.match.fields import expect, inside, within
from game.match.record import Record
from game.match.record_format import from_data, to_data
from game.rules.errors import quoted
from game.rules.game import SEATS
from game.rules.options import settle
from game.storage.disk.documents import Schema

Volume = Annotated[int, Meta(ge=0, le=100)]
Pixels = Annotated[int, Meta(ge=1, lt=2**15)]


@dataclass(frozen=True, slots=True)
class Settings:
    #: Empty to follow the system.
    language: str = ""
    pack: str = "retro"
    effects_volume: Volume = 80
    music_volume: Volume = 40
    muted: bool = False
    #: Spoken play.
    speech: bool = False
    #: In percent.
    speed: Annotated[int, Meta(ge=50, le=300)] = 100
    reduced_motion: bool = False
    fullscreen: bool = False
    window_size: tuple[Pixels, Pixels] | None = None
    maximised: bool = False
    #: Practice: moves against the computer may be taken back.
    take_back: bool = False
    auto_end: Literal["never", "solo", "always"] = "solo"
    #: Forced draws and cards are played for a person. Whether the turn then ends is up to `auto_end`.
    auto_play: bool = True
    #: The computer's characters speak.
    table_talk: bool = True
    pad_per_player: bool = False
    #: Key names by action, for those that are rebound.
    keys: Mapping[str, str] = field(default_factory=dict)
    pad_buttons: Mapping[str, int] = field(default_factory=dict)
    #: The id of the profile last used.
    profile: str = ""
    #: By game, the set-up last used: a record with no rounds.
    last_tables: Mapping[str, Record] = field(default_factory=dict)
    #: By game, the seats of that set-up that were phones'.
    phone_seats: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    #: It has been said that the firewall may ask when phones are first invited.
    knows_firewall: bool = False
    #: The ids of matches at whose table an error struck. Continue passes over them.
    set_aside: tuple[str, ...] = ()
    #: The player's own set-ups, by name.
    presets: Mapping[str, Record] = field(default_factory=dict)


class _SettingsSchema(Schema[Settings]):
    """Set-ups are stored in the record format, where msgspec would go by the fields of `Record`."""

    _SET_UPS = ("last_tables", "presets")

    def decode(self, data: object) -> Settings:
        plain = dict(expect(data, dict, self.name))
        set_ups: dict[str, Any] = {key: _set_ups(plain.pop(key, {}), key) for key in self._SET_UPS}
        return replace(super().decode(plain), **set_ups)

    def encode(self, value: Settings) -> dict[str, Any]:
        set_ups: dict[str, Any] = {
            key: {name: to_data(table) for name, table in getattr(value, key).items()}
            for key in self._SET_UPS
        }
        return super().encode(replace(value, **set_ups))


def _set_ups(data: object, key: str) -> dict[str, Record]:
    tables = {}
    for name, entry in expect(data, dict, key).items():
        with inside(quoted(name)):
            table = tables[name] = from_data(entry)
            settle(options_of(table.game), table.options)
            within(len(table.seats), SEATS, "'players'")
    return tables


SETTINGS = _SettingsSchema("settings", Settings)


def with_last_table(settings: Settings, table: Record) -> dict[str, Record]:
    """For `last_tables`. Only the new table keeps `started`, so it is the latest whatever the clock says."""
    earlier = {game: replace(other, started="") for game, other in settings.last_tables.items()}
    return earlier | {table.game: table}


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
