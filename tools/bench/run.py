"""One run of the benchmarks: its inputs, and the scratch folder that stands in for the user's own."""

import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import ParamSpec, TypeVar
from unittest import mock

from game.common.paths import DATA
from tools.bench import teeworlds
from tools.bench.maps import LARGE, SHIPPED, SMALL, BenchMap, generated, given
from tools.workers import Worker

P = ParamSpec("P")
T = TypeVar("T")


class BenchRun:
    def __init__(self, folder: Path, maps: Sequence[str], seed: int, length: float) -> None:
        self.folder = folder
        self.seed = seed
        self._length = length
        self.use_fresh_home()
        self.shipped = given(SHIPPED)
        self.small = generated(folder, SMALL, seed)
        self.large = generated(folder, LARGE, seed)
        self.given = [given(map) for map in maps]

    @property
    def maps(self) -> list[BenchMap]:
        return [self.shipped, self.small, self.large, *self.given]

    @cached_property
    def teeworlds(self) -> teeworlds.TeeworldsFigures:
        return teeworlds.measure(self.new_folder(), launches=self.count(3), seconds=self.count(6))

    def count(self, usual: int) -> int:
        """How many frames, seconds or repeats, at this run's length."""
        return max(1, round(usual * self._length))

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def use_fresh_home(self) -> None:
        """So that no mod, setting or cached graph of one measurement reaches the next."""
        os.environ["GODASH_HOME"] = str(self.new_folder())

    def in_subprocess(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """In a process of its own, as a window needs: the driver reads its settings once."""
        self.use_fresh_home()
        with Worker() as worker:
            worker.begin(partial(work, *args, **kwargs))
            return worker.result()


@contextmanager
def open_run(maps: Sequence[str], seed: int, length: float) -> Iterator[BenchRun]:
    variables = {"GODASH_LOCAL_ONLY": "1", "GODASH_SILENT": "1", "PYTHONPATH": str(DATA.parent)}
    with tempfile.TemporaryDirectory(prefix="godash-bench-") as folder, mock.patch.dict(os.environ, variables):
        yield BenchRun(Path(folder), maps, seed, length)
