"""The whole `godash check` command, by the clock, with no navigation graph cached."""

from game.common.paths import DATA
from tools.bench.figures import Figure, Findings
from tools.bench.run import BenchRun, godash


def figures(run: BenchRun) -> Findings:
    seconds, result = godash("check", DATA)
    yield Figure(f"All of data/, {result['files']} files", seconds, "s", at_most=3)
    yield Figure("One bot", godash("check", DATA / "bots" / "regular.yaml")[0], "s")
    for map in (run.large, *run.given):
        yield Figure(str(map), godash("check", map.source)[0], "s")
