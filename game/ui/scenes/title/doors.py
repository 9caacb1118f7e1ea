"""Where the title leads. Each scene is imported on the way there, so that the first frame waits for none."""

from typing import TYPE_CHECKING

from game.ui import routes
from game.ui.cast import current_seat

if TYPE_CHECKING:
    from game.ui.app import App


def quick_start(app: "App", game: str) -> None:
    from game.storage import levels

    routes.start_match(app, levels.quick_start(game).record(current_seat(app)))


def setup(app: "App") -> None:
    from game.ui.scenes.setup import SetupScene

    app.stack.push(SetupScene(app))


def arcade(app: "App") -> None:
    from game.ui.scenes.arcade import ArcadeScene

    app.stack.push(ArcadeScene(app))


def rules(app: "App") -> None:
    from game.ui.scenes.rules import RulesScene

    app.stack.push(RulesScene(app, "elfer"))


def players(app: "App") -> None:
    from game.ui.scenes.players import PlayersScene

    app.stack.push(PlayersScene(app))


def matches(app: "App") -> None:
    from game.ui.scenes.matches import MatchesScene

    app.stack.push(MatchesScene(app))


def settings(app: "App") -> None:
    from game.ui.scenes.settings import SettingsScene

    app.stack.push(SettingsScene(app))


def attract(app: "App") -> None:
    from game.ui.scenes.title.attract import AttractScene

    app.stack.push(AttractScene(app))


def leave(app: "App") -> None:
    app.running = False
