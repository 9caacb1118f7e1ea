import subprocess
import sys

QUIT_AT_THE_WHEEL = """
from game.ui.rehearsal.screens.coach import HAND, dealt
from game.ui.rehearsal.screens.table import sit
from game.ui.rehearsal.studio import rehearsal

with rehearsal((1024, 600)) as driver:
    sit(driver, dealt(HAND, "H10"))
"""


def test_python_exits_cleanly_with_the_wheel_on_the_table():
    done = subprocess.run([sys.executable, "-c", QUIT_AT_THE_WHEEL], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
