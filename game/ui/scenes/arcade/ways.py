"""The ways about the arcade. Scenes are imported on the way, since they lead to one another."""

from typing import TYPE_CHECKING

from game.match.levels.level import Level
from game.match.seats import Seat
from game.ui import routes

if TYPE_CHECKING:
    from game.ui.app import App


def own_seat(app: "App") -> Seat:
    profile = app.home.profiles.get(app.settings.profile)
    if profile is None:
        return Seat("")
    return Seat(profile.name, portrait=profile.portrait, help=profile.help, profile=profile.id)


def to_arcade(app: "App") -> None:
    routes.to_title(app)


def to_tour(app: "App", game: str, level: Level | None = None) -> None:
    routes.to_title(app)
