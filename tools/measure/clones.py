"""Clones each named character from five minutes of its play, and finds whom each clone is nearest to.

    python -m tools.measure.clones HUMANS [--map grove]

HUMANS is as for tools.measure.likeness. Distance is Euclidean over the medians of likeness.py's features, each scaled
by people's range from the 5th to the 95th percentile. The clones play a fresh match.
"""

import argparse
import runpy
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from game.clone.cloning import clone
from game.content import Content, load_content
from game.headless.simulation import simulate
from game.headless.trace import tracing
from game.replay.recorder import Recorder
from tools.match_options import bot_seats
from tools.measure.matches import timed_match
from tools.reports.text_table import text_table

CHARACTERS = ("gibbon", "heron", "boar", "parrot", "toad", "magpie")
MATCH_SECONDS = 300


class StyleMeter:
    """Describes a player by likeness.py's features. They are pandas series, and pandas comes with that script."""

    def __init__(self, humans: Path) -> None:
        likeness = runpy.run_path(str(humans / "likeness.py"))
        self._pandas = likeness["pd"]
        self._windows_of = likeness["windows"]
        people = self._pandas.read_csv(humans / "windows.csv").groupby("player").median()
        self._scale = people.quantile(0.95) - people.quantile(0.05)

    def styles(self, trace: Path, players: int) -> list[Any]:
        windows = self._pandas.DataFrame(self._windows_of(trace, None))
        medians = windows.groupby("player").median()
        return [medians.loc[f"{trace}:{player}"] / self._scale for player in range(players)]


def distance(one: Any, other: Any) -> float:
    return ((one - other) ** 2).sum() ** 0.5


def record(content: Content, map: str, bots: Sequence[str], seed: int, replay: Path) -> Path:
    """Writes the replay, and gives the trace that it writes beside it."""
    config = timed_match(content, map, "dm", bot_seats(bots, content, teams=False), MATCH_SECONDS, score_limit=0)
    trace_file = replay.with_suffix(".csv")
    with tracing(trace_file) as trace, Recorder(replay, config.rules) as recorder:
        simulate(config, seed, [trace.add, recorder.add])
    return trace_file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("humans", type=Path)
    parser.add_argument("--map", default="grove")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for the replays and clones")
    args = parser.parse_args()
    content = load_content()
    meter = StyleMeter(args.humans)
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        replay = folder / "originals.gdreplay"
        trace = record(content, args.map, CHARACTERS, args.seed, replay)
        originals = meter.styles(trace, len(CHARACTERS))
        files = [clone([replay], name, content, folder / f"{name}_clone.yaml", lambda _: None) for name in CHARACTERS]
        trace = record(content, args.map, [str(file) for file in files], args.seed + 1, folder / "clones.gdreplay")
        clones = meter.styles(trace, len(CHARACTERS))
    rows = []
    for name, style in zip(CHARACTERS, clones, strict=True):
        distances = np.array([distance(style, original) for original in originals])
        rows.append([name, *distances.round(1), CHARACTERS[distances.argmin()]])
    print(text_table(["Clone of", *CHARACTERS, "Nearest"], rows))


if __name__ == "__main__":
    main()
