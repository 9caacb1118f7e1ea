"""Opens the window, and sees to it that even an unexpected error loses nothing."""

import atexit
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.ai.worker import Worker
from game.match.record import Record
from game.rules.errors import BadInput
from game.storage.home import Home
from game.storage.text_files import unwritable
from game.ui import memory
from game.ui.app import App
from game.ui.language import _
from game.ui.phones.hosting import Listen
from game.ui.routes import Routes
from game.ui.speech.speaker import Speech
from game.ui.speech.voice_line import VoiceLine
from game.ui.window import show_error


class Flags(NamedTuple):
    listen: Listen = None
    speak: bool = False
    transcript: Path | None = None


_NO_FLAGS = Flags()


def open_title(flags: Flags = _NO_FLAGS) -> int:
    return _run(flags, Routes.to_title)


def open_match(record: Record, flags: Flags = _NO_FLAGS, phones: Sequence[int] = ()) -> int:
    def sit_down(routes: Routes) -> None:
        if phones:
            print(routes.open_party().url, flush=True)
        routes.start_match(record, phones)

    return _run(flags, sit_down)


def open_file(path: Path, flags: Flags = _NO_FLAGS) -> int:
    from game.storage.opened_files import checked_record, is_deck

    if path.is_file() and is_deck(path):
        return _run(flags, Routes.to_title, partial(Routes.open_file, path=path))
    checked_record(path)
    return _run(flags, partial(Routes.open_file, path=path))


def _run(flags: Flags, *first_scenes: Callable[[Routes], None]) -> int:
    memory.exempt_modules()
    speech = Speech(flags.speak, _begin_transcript(flags.transcript) if flags.transcript else None, VoiceLine)
    home = Home()
    if home.matches.claims.value.moving_to:
        from game.storage.players.guest import finish_move

        finish_move(home)
    app = App(home, Worker(), listen=flags.listen, speech=speech)
    try:
        _run_past_broken_tables(app, first_scenes)
    except KeyboardInterrupt:
        pass
    except BadInput:
        raise
    except Exception as error:
        _apologise(app, error)
        return 1
    finally:
        app.close()
        pygame.quit()
    return 0


def _begin_transcript(path: Path) -> Callable[[str], object]:
    try:
        file = path.open("wb", buffering=0)
    except OSError as error:
        raise BadInput(f"{path}: {unwritable(error)}") from None
    atexit.register(file.close)
    return lambda line: file.write(f"{line}\n".encode())


def _run_past_broken_tables(app: App, first_scenes: Sequence[Callable[[Routes], None]]) -> None:
    while True:
        try:
            for open_scene in first_scenes:
                open_scene(app.navigator)
            return app.run()
        except Exception as error:
            if app.navigator.match_at_table is None:
                raise
            first_scenes = [partial(Routes.set_match_aside, log=app.home.write_crash_log(error))]


def _apologise(app: App, error: Exception) -> None:
    """Every move is with the writer already, so all that is left is to wait for it."""
    app.home.flush()
    lines = [_("Something went wrong, and the game has to close.")]
    if not app.home.unsaved:
        lines.append(_("Your match is saved: press Continue when you start again."))
    if log := app.home.write_crash_log(error):
        lines.append(_("The details are in {path}").format(path=log))
    print(" ".join(lines), file=sys.stderr)
    show_error("\n".join(lines))
