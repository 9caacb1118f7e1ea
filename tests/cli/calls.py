"""Runs the command line, in this process or in one of its own."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from game.cli.commands import dispatch
from tests.paths import ROOT


class Reply(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def data(self):
        return [json.loads(line) for line in self.out.splitlines()]


def call(*arguments):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = dispatch(list(map(str, arguments)))
    return Reply(status, out.getvalue(), err.getvalue())


def start(*arguments, env=None, **settings):
    settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"} | settings
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    env = os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {})
    return subprocess.Popen(command, cwd=ROOT, env=env, **settings)


def finish(process):
    try:
        out, err = process.communicate(timeout=120)
    finally:
        process.kill()
    return Reply(process.returncode, out, err)


def edited(source, folder, moves=None, **keys):
    """A copy of a record's first round, with these moves and top-level keys."""
    data = json.loads(source.read_bytes())
    first = data["rounds"][0]
    first["moves"] = first["moves"][:moves] if not isinstance(moves, list) else moves
    path = folder / "edited.json"
    path.write_text(json.dumps(data | {"rounds": [first]} | keys))
    return path
