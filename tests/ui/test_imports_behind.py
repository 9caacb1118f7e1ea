import sys
import threading

from game.ui.routes.imports import TEACHING, import_behind


def test_all_that_a_teacher_may_open_is_imported_behind_the_page():
    before = set(threading.enumerate())
    import_behind(TEACHING)
    for thread in set(threading.enumerate()) - before:
        thread.join()
    assert sys.modules.keys() >= set(TEACHING)
