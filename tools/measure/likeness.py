"""Scores bots against recorded people, in flag matches.

    python -m tools.measure.likeness HUMANS MAP... [--bots veteran,ace,classic]

HUMANS is the folder of `likeness.py` and `windows.csv`; that script needs pandas and scikit-learn. Each bot is scored
against everyone, and against the third of the people that was held out while its figures were tuned.
"""

import argparse
import csv
import subprocess
import sys
import tempfile
from pathlib import Path

from components.config import MatchConfig
from game.content import load_content
from game.headless.simulation import headless, simulate
from game.headless.trace import tracing
from tools.match_options import bot_seats
from tools.options import names


def held_out(windows: Path, folder: Path) -> Path:
    """Every third person."""
    heads, *rows = csv.reader(windows.read_text().splitlines())
    column = heads.index("player")
    people = sorted({int(row[column]) for row in rows})[2::3]
    with (folder / "held_out.csv").open("w", newline="") as file:
        csv.writer(file).writerows([heads, *(row for row in rows if int(row[column]) in people)])
    return folder / "held_out.csv"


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
    mode = content.mode("ctf").model_copy(update={"time_limit": args.seconds, "score_limit": 0})
    for bot in args.bots:
        with tempfile.TemporaryDirectory() as scratch:
            traces = [Path(scratch, f"{number}.csv") for number in range(len(args.maps))]
            players = []
            for seed, (name, path) in enumerate(zip(args.maps, traces, strict=True), args.seed):
                config = MatchConfig(content.rules(name, mode), bot_seats([bot] * args.fighters, content, teams=True))
                with tracing(path) as trace:
                    players += simulate(headless(config), seed, [trace.add])["players"]
            stuck, deaths, own = (sum(p[key] for p in players) for key in ("stuck_seconds", "deaths", "self_deaths"))
            print(f"\n{bot}: stuck {stuck / len(players) / args.seconds:.2%}, {own} of {deaths} deaths unforced")
            score = [sys.executable, args.humans / "likeness.py", *traces]
            print(subprocess.check_output(score, text=True), end="")
            held = ["--json", "--humans", held_out(args.humans / "windows.csv", Path(scratch))]
            print("held out:", subprocess.check_output(score + held, text=True), end="", flush=True)


if __name__ == "__main__":
    main()
