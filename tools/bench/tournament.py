"""The whole `godash tournament` command on all cores, by the clock."""

from tools.bench.figures import Figure, Findings
from tools.bench.sitting import Sitting, godash


def figures(sitting: Sitting) -> Findings:
    report = sitting.new_folder() / "report.html"
    seconds, result = godash("tournament", "--bots", "regular,veteran", "--rounds", sitting.count(10), "--html", report)
    yield Figure(f"Two bots, {len(result['matches'])} matches, with the report", seconds, "s", at_most=60)
