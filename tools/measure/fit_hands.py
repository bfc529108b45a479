"""Measures the timing of recorded people's hands, one person at a time.

    python -m tools.measure.fit_hands SERIES.csv.gz

For each figure of HandsSpec that can be read straight from a recording, prints the median over people, which
data/hands/veteran.yaml starts from, and the spread between them, which systems/ai/motor/traits.py uses.
"""

import argparse
import gzip
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.clone.series import runs
from tools.reports.text_table import text_table

SAMPLE = 0.04
PISTOL = 1
PISTOL_DELAY = 0.125
SWINGING = 4  # degrees a sample
SHORTEST_PAUSE = 0.2
FEWEST = 8  # observations that give a person a say in a figure

Seen = dict[str, list[float]]


def watch_mouse(rows: NDArray, seen: Seen) -> None:
    turn = (np.diff(np.degrees(rows["angle"] / 256)) + 180) % 360 - 180
    for start, end, way in runs(np.sign(turn) * (abs(turn) > SWINGING)):
        size = turn[start:end].sum()
        if way and 60 < abs(size) < 120:
            seen["flick_time"].append((end - start) * SAMPLE)
        elif not way:
            seen["glance_time"].append((end - start) * SAMPLE)
    shots = rows[1:][np.diff(rows["attack_tick"]) > 0]
    gaps = np.diff(shots["attack_tick"])[(shots["weapon"][1:] == PISTOL) & (shots["weapon"][:-1] == PISTOL)] / 50
    seen["click_time"] += list(gaps[(gaps > PISTOL_DELAY) & (gaps <= 1)] - PISTOL_DELAY)


def watch_keys(rows: NDArray, seen: Seen) -> None:
    seen["holds"] += [(end - start) * SAMPLE for start, end, move in runs(rows["move"]) if move]
    for start, end, ground in runs(rows["ground"]):
        if ground and rows["jump"][end] == 1:
            seen["landing_time"].append((end - start) * SAMPLE)
    standing = [(end - start) * SAMPLE for start, end, still in runs(rows["ground"] * (rows["move"] == 0)) if still]
    seen["pause_time"] += [seconds for seconds in standing if seconds >= SHORTEST_PAUSE]
    seen["minutes"].append(len(rows) * SAMPLE / 60)


def figures(seen: Seen) -> dict[str, float]:
    logs = {name: np.log(values) for name, values in seen.items() if len(values) >= FEWEST}
    waits = ("flick_time", "glance_time", "click_time", "landing_time", "pause_time")
    found = {name: np.exp(logs[name].mean()) for name in waits if name in logs}
    if "landing_time" in logs:
        found["unevenness"] = logs["landing_time"].std()
        found["key_time"] = np.percentile(seen["holds"], 5)
        found["pauses"] = (len(seen["pause_time"]) + 0.5) / sum(seen["minutes"])  # the half keeps its logarithm finite
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("series", type=Path)
    with gzip.open(parser.parse_args().series, "rt") as file:
        rows = np.loadtxt(file, [(name, "i8") for name in file.readline().strip().split(",")], delimiter=",")
    stretch = rows[["file", "player", "segment"]]
    people: dict[int, Seen] = defaultdict(lambda: defaultdict(list))
    for segment in np.split(rows, np.flatnonzero(stretch[1:] != stretch[:-1]) + 1):
        watch_mouse(segment, people[segment["player"][0]])
        watch_keys(segment, people[segment["player"][0]])
    by_figure = defaultdict(list)
    for seen in people.values():
        for name, value in figures(seen).items():
            by_figure[name].append(value)
    lines = [(name, len(v), f"{np.median(v):.3f}", f"{np.log(v).std():.2f}") for name, v in by_figure.items()]
    print(text_table(["Figure", "People", "Median", "Spread"], lines))


if __name__ == "__main__":
    main()
