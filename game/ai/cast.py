"""The computer's characters. A seat is a character's when it has both their bot and their portrait."""

import json
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.shipped import ASSETS

RATINGS_FILE = ASSETS / "cast" / "ratings.json"


@dataclass(frozen=True, slots=True)
class Character:
    #: Also the name of their portrait.
    id: str
    #: Their level, and the built-in bot that their styles are laid over.
    bot: str

    @property
    def name(self) -> str:
        return self.id.capitalize()

    def rating(self, game: str) -> int:
        """A lead of 400 means odds of ten to one in a two-seat round."""
        return _ratings()[self.id][game]

    def style(self, game: str) -> Mapping[str, Any]:
        """The fields of a `Style` in that game's `character.py`. Empty where they play as their bot does."""
        style: Mapping[str, Any] = _styles()[self.id].get(game, {})
        return style

    @property
    def is_plain(self) -> bool:
        """Whether they are their bot in every game."""
        return not _styles()[self.id]

    @property
    def misses(self) -> Mapping[str, int]:
        """The percent of occasions on which they miss a `call` or a `catch`, where it is not their bot's."""
        missed: Mapping[str, int] = _styles()[self.id].get("misses", {})
        return missed


#: From a child's first opponent to the champion.
CAST = {
    character.id: character
    for character in (
        *(Character(name, "novice") for name in ("nils", "liesl", "emil")),
        *(Character(name, "casual") for name in ("otto", "greta", "fritz")),
        *(Character(name, "expert") for name in ("ingrid", "yusuf", "astrid")),
        *(Character(name, "master") for name in ("amara", "sigrid", "konrad")),
    )
}


def character_at(control: str, portrait: str) -> Character | None:
    character = CAST.get(portrait)
    return character if character and character.bot == control else None


@cache
def _styles() -> Mapping[str, Mapping[str, Any]]:
    return tomllib.loads((ASSETS / "cast" / "styles.toml").read_text("utf-8"))


@cache
def _ratings() -> Mapping[str, Mapping[str, int]]:
    ratings: Mapping[str, Mapping[str, int]] = json.loads(RATINGS_FILE.read_bytes())
    return ratings
