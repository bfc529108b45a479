"""Workers that die, fail or are stopped."""

import multiprocessing
from functools import partial

import pytest

from tools.workers import Worker, WorkerDied, in_parallel

DIE = "__import__('os')._exit(1)"


def test_the_job_of_a_worker_that_dies_is_done_again(tmp_path):
    mark = str(tmp_path / "died")
    dies_once = f"7 if __import__('os').path.exists({mark!r}) else [open({mark!r}, 'w'), {DIE}]"
    with in_parallel(eval, {0: "5", 1: dies_once, 2: "9"}, 2) as results:
        assert dict(results) == {0: 5, 1: 7, 2: 9}


def test_a_job_that_kills_every_worker_ends_the_work():
    with pytest.raises(WorkerDied), in_parallel(eval, {0: DIE}, 2) as results:
        list(results)


def test_a_jobs_error_is_raised_with_its_traceback():
    with pytest.raises(ZeroDivisionError, match="Traceback"), in_parallel(eval, {0: "1 / 0"}, 1) as results:
        list(results)


def test_a_worker_killed_in_the_middle_of_its_result_is_not_waited_for():
    others = set(multiprocessing.active_children())
    with Worker() as worker:
        worker.begin(partial(bytes, 10_000_000))
        worker.pipe.poll(60)
        [process] = set(multiprocessing.active_children()) - others
        process.kill()
        with pytest.raises(WorkerDied):
            worker.result()


def test_leaving_early_ends_the_workers():
    others = set(multiprocessing.active_children())
    with in_parallel(bytes, dict.fromkeys(range(9), 10_000_000), 3) as results:
        next(results)
    assert set(multiprocessing.active_children()) == others
