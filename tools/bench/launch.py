"""From starting the program to the menu, and on to playing, by the clock."""

import json
import time
from collections.abc import Iterator
from statistics import median

from tools.bench.figures import Figure, Findings, attempt
from tools.bench.run import BenchRun, python


def _launch(*words: str, **variables: str) -> dict[str, float]:
    began = time.time()
    _, printed = python("-m", "tools.timed_launch", *words, variables=variables)
    return {step: then - began for step, then in json.loads(printed).items()}


def figures(run: BenchRun) -> Findings:
    caches = {name: str(run.new_folder()) for name in ("NUMBA_CACHE_DIR", "MESA_SHADER_CACHE_DIR")}
    first = _launch(**caches)
    yield Figure("First launch, to the menu", first["menu"], "s")
    yield Figure("First launch, to playing, compiling included", first["playing"], "s", at_most=20)
    warm = [_launch("patient", **caches) for _ in range(run.count(3))]
    yield Figure("Warm launch, to the menu", menu := median(times["menu"] for times in warm), "s", at_most=1.5)
    yield Figure("Click to playing", median(times["playing"] - times["click"] for times in warm), "s", at_most=0.5)
    yield Figure("Warm launch, to playing, clicking at once", _launch(**caches)["playing"], "s")

    def beside_teeworlds() -> Iterator[Figure]:
        yield Figure("Teeworlds: warm launch, to the menu", theirs := run.teeworlds.launch_seconds, "s")
        yield Figure("Warm launch against Teeworlds", menu / theirs, "times", at_most=1)

    yield from attempt("Teeworlds", beside_teeworlds)
