"""The whole `godash check` command, by the clock, with no navigation graph cached."""

from game.paths import DATA
from tools.bench.figures import Figure, Findings
from tools.bench.sitting import Sitting, godash


def figures(sitting: Sitting) -> Findings:
    seconds, result = godash("check", DATA)
    yield Figure(f"All of data/, {result['files']} files", seconds, "s", at_most=3)
    yield Figure("One bot", godash("check", DATA / "bots" / "regular.yaml")[0], "s")
    for map in (sitting.large, *sitting.given):
        yield Figure(str(map), godash("check", map.source)[0], "s")
