"""Scores bots against recorded people, in flag matches.

    python -m tools.measure.likeness HUMANS MAP... [--bots veteran,ace,classic]

HUMANS is the folder of `likeness.py` and `windows.csv`; that script needs pandas and scikit-learn. Each bot is scored
against everyone, and against every third person alone, who span a narrower range.
"""

import argparse
import csv
import subprocess
import sys
import tempfile
from pathlib import Path

from game.content import Content, load_content
from game.headless.simulation import simulate
from game.headless.trace import tracing
from tools.match_options import bot_seats
from tools.measure.matches import timed_match, total
from tools.options import names


def write_every_third(windows: Path, out: Path) -> None:
    """The rows of every third person."""
    heads, *rows = csv.reader(windows.read_text().splitlines())
    column = heads.index("player")
    people = sorted({int(row[column]) for row in rows})
    chosen = people[2::3]
    with out.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(heads)
        writer.writerows(row for row in rows if int(row[column]) in chosen)


def trace_matches(content: Content, bot: str, args: argparse.Namespace, folder: Path) -> list[Path]:
    """One on each map."""
    seats = bot_seats([bot] * args.fighters, content, teams=True)
    traces = []
    results = []
    for number, map in enumerate(args.maps):
        config = timed_match(content, map, "ctf", seats, args.seconds, score_limit=0)
        path = folder / f"{number}.csv"
        with tracing(path) as trace:
            results.append(simulate(config, args.seed + number, [trace.add]))
        traces.append(path)
    stuck = total("stuck_seconds", results) / (len(results) * args.fighters) / args.seconds
    print(f"\n{bot}: stuck {stuck:.2%}, {total('self_deaths', results)} of {total('deaths', results)} deaths unforced")
    return traces


def print_scores(traces: list[Path], humans: Path, folder: Path) -> None:
    command = [sys.executable, str(humans / "likeness.py"), *map(str, traces)]
    print(subprocess.check_output(command, text=True), end="")
    chosen = folder / "chosen.csv"
    write_every_third(humans / "windows.csv", chosen)
    command += ["--json", "--humans", str(chosen)]
    print("every third person:", subprocess.check_output(command, text=True), end="", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("humans", type=Path)
    parser.add_argument("maps", nargs="+")
    parser.add_argument("--bots", type=names, default=["veteran", "ace", "classic"])
    parser.add_argument("--fighters", type=int, default=8)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--seed", type=int, default=100)
    args = parser.parse_args()
    content = load_content()
    for bot in args.bots:
        with tempfile.TemporaryDirectory() as scratch:
            traces = trace_matches(content, bot, args, Path(scratch))
            print_scores(traces, args.humans, Path(scratch))


if __name__ == "__main__":
    main()
