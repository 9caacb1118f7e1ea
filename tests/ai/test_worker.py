import os
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from game.ai import worker as worker_module
from game.ai.worker import Worker
from game.rules.dice import Dice


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def finish(worker, job):
    while not job.done:
        time.sleep(0.005)
        worker.poll()
    return job.result


def test_the_worker_gives_way_to_the_window(worker):
    priority = psutil.Process(finish(worker, worker.submit(os.getpid))).nice()
    if sys.platform == "win32":
        assert priority == psutil.BELOW_NORMAL_PRIORITY_CLASS
    else:
        assert priority >= min(os.nice(0) + 10, 19)


def test_work_is_done_in_another_process_and_cancelled_work_is_not(worker):
    first, dropped, last = (worker.submit(work) for work in (os.getpid, partial(os._exit, 1), os.getpid))
    dropped.cancelled = True
    assert finish(worker, last) == first.result != os.getpid()
    assert not dropped.done


def test_a_worker_that_dies_fails_its_job_and_is_replaced(worker):
    before = finish(worker, worker.submit(os.getpid))
    assert finish(worker, worker.submit(partial(os._exit, 1))) is None
    assert finish(worker, worker.submit(os.getpid)) not in (None, before)


def test_a_patient_job_has_no_time_limit_until_it_is_cancelled(worker, monkeypatch):
    finish(worker, worker.submit(os.getpid))
    slow = worker.submit(partial(time.sleep, 600))
    slow.patient = True
    monkeypatch.setattr(worker_module, "_PATIENCE_SECONDS", -1)
    worker.poll()
    assert not slow.done
    slow.cancelled = True
    worker.poll()
    assert slow.done


def test_the_worker_is_the_only_child_process():
    program = (
        "import psutil; from game.ai.worker import Worker; worker = Worker(); worker.start();"
        "print(len(psutil.Process().children())); worker.close()"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert (done.stdout.strip(), done.stderr) == ("1", "")


def test_dice_fall_alike_in_the_worker_which_hashes_without_openssl(worker):
    shuffle = partial(Dice(7).shuffled, range(50))
    assert finish(worker, worker.submit(shuffle)) == Dice(7).shuffled(range(50))
