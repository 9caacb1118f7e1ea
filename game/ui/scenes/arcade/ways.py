"""The ways about the arcade. Scenes are imported on the way, since they lead to one another."""

from typing import TYPE_CHECKING

from game.match.levels.level import Level
from game.ui import routes
from game.ui.cast import current_seat

if TYPE_CHECKING:
    from game.ui.app import App


def play(app: "App", level: Level) -> None:
    routes.start_match(app, level.record(current_seat(app)))


def to_arcade(app: "App") -> None:
    from game.ui.scenes.arcade.hub import ArcadeScene

    routes.to_title(app)
    app.stack.push(ArcadeScene(app))


def to_tour(app: "App", game: str, left: Level | None = None, onward: Level | None = None) -> None:
    """The token sets out from the level that was `left`. At the level `onward`, its card opens."""
    from game.ui.scenes.arcade.tour import TourScene

    to_arcade(app)
    app.stack.push(TourScene(app, game, left, onward))


def leave_level(app: "App", level: Level) -> None:
    """To where the level is listed."""
    if level.tour:
        to_tour(app, level.tour, left=level)
    else:
        to_arcade(app)
