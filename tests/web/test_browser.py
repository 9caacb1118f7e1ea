import shutil

import pytest

from game.ui.rehearsal.phone_player import CHROMIUM, chromium
from tests.web.evening import DROPS, match

pytestmark = pytest.mark.skipif(
    not (CHROMIUM and shutil.which("Xvfb")), reason="needs the programs chromium and Xvfb"
)


@pytest.mark.parametrize(
    ("game", "rules", "kill_at", "also"),
    [
        ("elfer", ("layout=junior", "rounds=1"), None, ()),
        ("vri", ("rounds=2",), 5, ("kill", "ready", "catch")),
    ],
)
def test_two_pages_play_a_whole_match_and_lose_no_move(tmp_path, game, rules, kill_at, also):
    with chromium() as browser, match(browser, tmp_path, game, 1, *rules) as table:
        done = table.play(drop_every=3, kill_at=kill_at)
    assert not table.faults
    assert done.keys() >= {*DROPS, "doubled tap", "flick", *also}
