"""The whole `godash tournament` command on all cores, by the clock."""

from tools.bench.figures import Figure, Findings
from tools.bench.run import BenchRun
from tools.bench.timed_commands import time_godash


def figures(run: BenchRun) -> Findings:
    report = run.new_folder() / "report.html"
    whole = time_godash("tournament", "--bots", "regular,veteran", "--rounds", run.count(10), "--html", report)
    yield Figure(f"Two bots, {len(whole.result['matches'])} matches, with the report", whole.seconds, "s")
