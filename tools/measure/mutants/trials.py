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
    """A test is known by its place in the list."""

    def __init__(self, tests: list[pytest.Item], files: list[Path]) -> None:
        self._tests = tests
        self._catchers: dict[Path, list[int]] = defaultdict(list)  # the latest first
        _, survey = _in_fork(self._survey, files)
        self._seconds, self._tests_by_line = survey
        gc.freeze()
        # If loading a file afresh failed a test by itself, every mutant of it would seem to be caught.
        unchanged = {file: file.read_text("utf-8") for file in files}
        status, last_test = _in_fork(self._try, unchanged, range(len(tests)))
        if status != 0:
            raise SystemExit(f"{tests[last_test].nodeid} fails when the files are loaded again, unchanged")

    def judge(self, mutant: Mutant) -> Verdict:
        """Tries the tests that reach it until one fails: first those that caught its neighbours, then the quickest."""
        reaching = self._tests_that_reach(mutant)
        if not reaching:
            return "not reached"
        likely = [test for test in self._catchers[mutant.file] if test in reaching]
        others = sorted(reaching - set(likely), key=lambda test: self._seconds[test])
        status, last_test = _in_fork(self._try, {mutant.file: mutant.source()}, likely + others)
        if status == 0:
            return "survived"
        if last_test is not None:
            self._catchers[mutant.file] = list(dict.fromkeys([last_test, *self._catchers[mutant.file]]))
        return "timed out" if status == -signal.SIGPROF else "failed"

    def _tests_that_reach(self, mutant: Mutant) -> set[int]:
        if not mutant.reached_by:
            return set(range(len(self._tests)))
        tests_by_line = self._tests_by_line[mutant.file]
        return {test for line in mutant.reached_by for test in tests_by_line.get(line, ())}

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
            tests_by_line[file] = {line: _test_numbers(names) for line, names in contexts.items()}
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


def _test_numbers(contexts: list[str]) -> list[int]:
    """Lines that ran outside any test have a context with no name."""
    return [int(name) for name in contexts if name]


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
