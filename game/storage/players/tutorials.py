"""The tutorials that a player has played to the end."""

from dataclasses import dataclass

from game.storage.disk.documents import Schema
from game.storage.disk.merging import join_both
from game.storage.home import Home


@dataclass(frozen=True, slots=True)
class Tutorials:
    #: The names of their games.
    done: tuple[str, ...] = ()

    def joined(self, other: "Tutorials") -> "Tutorials":
        return Tutorials(tuple(dict.fromkeys(self.done + other.done)))

    def without(self, other: "Tutorials") -> "Tutorials":
        return Tutorials(tuple(game for game in self.done if game not in other.done))


TUTORIALS = Schema("tutorials", Tutorials, merge=join_both)


def learnt_games(home: Home, profile_id: str) -> tuple[str, ...]:
    """An empty id, or that of an erased profile, stands for the guest. Reads the file."""
    return home.profiles.player_document(profile_id, TUTORIALS).value.done


def mark_learnt(home: Home, profile_id: str, game: str) -> None:
    home.profiles.player_document(profile_id, TUTORIALS).change(lambda old: old.joined(Tutorials((game,))))
