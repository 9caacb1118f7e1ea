import os
import time
from functools import partial

import pytest

from game.ai.worker import Worker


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


def test_work_is_done_in_another_process_and_cancelled_work_is_not(worker):
    first, dropped, last = (worker.submit(work) for work in (os.getpid, partial(os._exit, 1), os.getpid))
    dropped.cancelled = True
    assert finish(worker, last) == first.result != os.getpid()
    assert not dropped.done


def test_a_worker_that_dies_fails_its_job_and_is_replaced(worker):
    before = finish(worker, worker.submit(os.getpid))
    assert finish(worker, worker.submit(partial(os._exit, 1))) is None
    assert finish(worker, worker.submit(os.getpid)) not in (None, before)
