"""How the set-up explains a game's presets and options, in words and pictures."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Generic, NamedTuple, TypeVar

from game.match import presets
from game.match.catalogue import options_of
from game.match.record import Record
from game.match.shipped_decks import is_own
from game.rules.game import AnyRules, Card
from game.rules.options import Value
from game.ui.language import _
from game.ui.menus.choices import Choice
from game.ui.menus.phrases import round_count
from game.ui.menus.still_life import Medal, Piece, Prop, Row

R = TypeVar("R", bound=AnyRules)


class Setting(NamedTuple):
    title: str
    choices: Mapping[Value, Choice]


class PresetTile(NamedTuple):
    label: str
    meaning: str
    cards: tuple[Card, ...]


class WayOut(NamedTuple):
    advice: str
    table: Record
    #: The keys of the options that it changes.
    options: tuple[str, ...] = ()


class SetupGuide(ABC, Generic[R]):
    #: The options, each with its value, that take cards out of the game.
    fewer_cards: Collection[tuple[str, Value]] = ()

    @abstractmethod
    def preset_tiles(self) -> dict[str, PresetTile]:
        """By the preset's key."""

    @abstractmethod
    def settings(self, table: Record) -> dict[str, Setting]:
        """Every option, by its key."""

    @abstractmethod
    def pictures(self, table: Record, rules: R) -> dict[str, list[Row]]:
        """What each option does as it is set at this table. A maths game adds one for `classroom`."""

    @abstractmethod
    def overruled(self, table: Record, key: str) -> str:
        """Why an option has no say at this table. Empty if it has."""

    def ways_out(self, table: Record) -> list[WayOut]:
        """What might mend this table if its rounds drag, the smallest change first."""
        return []

    def house_rules(self, table: Record) -> list[str]:
        """Whatever differs from the rules in the box, but for the rounds."""
        return self._labels(table, with_rounds=False)

    def _labels(self, table: Record, with_rounds: bool) -> list[str]:
        options, settings = presets.settled(table), self.settings(table)
        return [
            settings[key].choices[options[key]].label
            for key, default, *_rest in options_of(table.game)
            if (
                with_rounds if key == "rounds" else options[key] != default and not self.overruled(table, key)
            )
        ]

    def summary(self, table: Record) -> str:
        """The rounds, and whatever differs from the rules in the box."""
        parts = self._labels(table, with_rounds=True)
        if table.classroom:
            parts.append(_("Classroom"))
        if table.deck:
            parts.append(_("Own deck") if is_own(table.deck) else _("Easy deck"))
        return " · ".join(parts)


def rounds_setting(meaning: str) -> Setting:
    return Setting(_("Rounds"), {count: Choice(round_count(count), meaning) for count in range(1, 6)})


def medals_and_cup(rules: AnyRules) -> list[Piece]:
    return [*(Medal(number) for number in range(1, rules.rounds + 1)), Prop("cup")]
