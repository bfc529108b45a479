"""The whole `godash check` command, by the clock, with no navigation graph cached."""

from game.common.paths import DATA
from tools.bench.figures import Figure, Findings
from tools.bench.run import BenchRun
from tools.bench.timed_commands import time_godash


def figures(run: BenchRun) -> Findings:
    everything = time_godash("check", DATA)
    yield Figure(f"All of data/, {everything.result['files']} files", everything.seconds, "s")
    yield Figure("One bot", time_godash("check", DATA / "bots" / "regular.yaml").seconds, "s")
    for map in (run.large, *run.given):
        yield Figure(str(map), time_godash("check", map.source).seconds, "s")
