"""The computer's characters. A seat is a character's when it has both their bot and their portrait."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from game.shipped import ASSETS


@dataclass(frozen=True, slots=True)
class Character:
    #: Also the name of their portrait.
    id: str
    #: The built-in bot that their styles are laid over.
    bot: str

    @property
    def name(self) -> str:
        return self.id.capitalize()

    def rating(self, game: str) -> int:
        """A lead of 400 means odds of ten to one in a two-seat round."""
        return _ratings()[self.id][game]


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
def _ratings() -> Mapping[str, Mapping[str, int]]:
    ratings: Mapping[str, Mapping[str, int]] = json.loads((ASSETS / "cast" / "ratings.json").read_bytes())
    return ratings
