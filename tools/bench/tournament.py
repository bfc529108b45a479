"""The whole `godash tournament` command on all cores, by the clock."""

from tools.bench.figures import Figure, Findings
from tools.bench.run import BenchRun, godash


def figures(run: BenchRun) -> Findings:
    report = run.new_folder() / "report.html"
    seconds, result = godash("tournament", "--bots", "regular,veteran", "--rounds", run.count(10), "--html", report)
    yield Figure(f"Two bots, {len(result['matches'])} matches, with the report", seconds, "s", at_most=60)
