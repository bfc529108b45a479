"""Clones each named character from five minutes of its play, and finds whom each clone is nearest to.

    python -m tools.measure.clones HUMANS [--map grove]

HUMANS is as for tools.measure.likeness. Distance is Euclidean over the medians of likeness.py's features, each scaled
by people's range from the 5th to the 95th percentile. The clones play a fresh match.
"""

import argparse
import runpy
import tempfile
from pathlib import Path

import numpy as np

from components.config import MatchConfig
from game.clone.cloning import clone
from game.content import load_content
from game.headless.simulation import headless, simulate
from game.headless.trace import tracing
from game.replay.recorder import Recorder
from tools.match_options import bot_seats
from tools.reports.text_table import text_table

CHARACTERS = ("gibbon", "heron", "boar", "parrot", "toad", "magpie")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("humans", type=Path)
    parser.add_argument("--map", default="grove")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for the replays and clones")
    args = parser.parse_args()
    content = load_content()
    likeness = runpy.run_path(str(args.humans / "likeness.py"))
    pd = likeness["pd"]
    people = pd.read_csv(args.humans / "windows.csv").groupby("player").median()
    scale = people.quantile(0.95) - people.quantile(0.05)
    rules = content.rules(args.map, content.mode("dm").model_copy(update={"time_limit": 300, "score_limit": 0}))

    def features(bots: list[str], seed: int, replay: Path) -> list:
        config = headless(MatchConfig(rules, bot_seats(bots, content, False)))
        path = replay.with_suffix(".csv")
        with tracing(path) as trace, Recorder(replay, config.rules) as recorder:
            simulate(config, seed, [trace.add, recorder.add])
        medians = pd.DataFrame(likeness["windows"](path, None)).groupby("player").median()
        return [medians.loc[f"{path}:{player}"] / scale for player in range(len(bots))]

    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        originals = features(list(CHARACTERS), args.seed, replay := folder / "originals.gdreplay")
        files = [clone([replay], name, content, folder / f"{name}_clone.yaml", lambda _: None) for name in CHARACTERS]
        clones = features(list(map(str, files)), args.seed + 1, folder / "clones.gdreplay")
    distances = np.array([[((one - other) ** 2).sum() ** 0.5 for other in originals] for one in clones])
    rows = [[name, *row.round(1), CHARACTERS[row.argmin()]] for name, row in zip(CHARACTERS, distances, strict=True)]
    print(text_table(["Clone of", *CHARACTERS, "Nearest"], rows))


if __name__ == "__main__":
    main()
