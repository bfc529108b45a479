"""Runs tests against one mutant at a time, each in a fork of a pytest session that has collected them."""

import contextlib
import gc
import multiprocessing
import os
import signal
import time
from collections import defaultdict
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Literal

import coverage  # type: ignore[import-not-found]
import pytest
from _pytest.runner import runtestprotocol

from tools.measure.mutants.changes import Mutant
from tools.measure.mutants.loading import reload

Verdict = Literal["failed", "timed out", "survived", "not reached"]

SPARE_SECONDS = 2.0  # of processor time, on top of what the test took while its lines were being noted


class Trials:
    def __init__(self, tests: list[pytest.Item], files: list[Path]) -> None:
        self._tests = tests
        self._catchers: dict[Path, list[int]] = defaultdict(list)  # the latest first
        self._seconds, self._tests_by_line = _in_fork(self._survey, files)[1]
        gc.freeze()
        # If loading a file afresh failed a test by itself, every mutant of it would seem to be caught.
        status, last_test = _in_fork(self._try, {file: file.read_text("utf-8") for file in files}, range(len(tests)))
        if status != 0:
            raise SystemExit(f"{tests[last_test].nodeid} fails when the files are loaded again, unchanged")

    def judge(self, mutant: Mutant) -> Verdict:
        """Tries the tests that reach it until one fails: first those that caught its neighbours, then the quickest."""
        reaching = set(range(len(self._tests)))
        if mutant.reached_by:
            reaching = {test for line in mutant.reached_by for test in self._tests_by_line[mutant.file].get(line, ())}
        if not reaching:
            return "not reached"
        likely = [test for test in self._catchers[mutant.file] if test in reaching]
        order = likely + sorted(reaching - set(likely), key=self._seconds.__getitem__)
        status, last_test = _in_fork(self._try, {mutant.file: mutant.source()}, order)
        if status == 0:
            return "survived"
        if last_test is not None:
            self._catchers[mutant.file] = list(dict.fromkeys([last_test, *self._catchers[mutant.file]]))
        return "timed out" if status == -signal.SIGPROF else "failed"

    def _survey(self, answer: Connection, files: list[Path]) -> None:
        """Sends how long each test takes, and which tests run each line."""
        tracer = coverage.Coverage(data_file=None, include=[str(file.resolve()) for file in files])
        seconds = []
        with tracer.collect():
            for number, test in enumerate(self._tests):
                tracer.switch_context(str(number))
                began = time.process_time()
                _run(test)
                seconds.append(time.process_time() - began)
        tests_by_line = {}
        for file in files:
            contexts = tracer.get_data().contexts_by_lineno(str(file.resolve()))
            tests_by_line[file] = {line: [int(name) for name in names if name] for line, names in contexts.items()}
        answer.send((seconds, tests_by_line))

    def _try(self, answer: Connection, sources: dict[Path, str], order: list[int]) -> None:
        """Sends each test's number as it begins, and leaves with status 1 if one fails."""
        try:
            signal.setitimer(signal.ITIMER_PROF, SPARE_SECONDS)
            for file, source in sources.items():
                reload(file, source)
            for test in order:
                answer.send(test)
                signal.setitimer(signal.ITIMER_PROF, self._seconds[test] + SPARE_SECONDS)
                _run(self._tests[test])
        except BaseException:
            os._exit(1)


def _run(test: pytest.Item) -> None:
    if any(report.failed for report in runtestprotocol(test, log=False)):
        raise AssertionError(f"{test.nodeid} failed")


def _in_fork(work: Callable[..., None], *arguments: Any) -> tuple[int | None, Any]:
    """The exit status, and the last thing that was sent."""
    reader, writer = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=work, args=(writer, *arguments))
    child.start()
    writer.close()
    last = None
    with reader, contextlib.suppress(EOFError):
        while True:
            last = reader.recv()
    child.join()
    return child.exitcode, last
