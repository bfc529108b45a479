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

# Of the recordings, which are of Teeworlds.
SAMPLE = 0.04  # seconds a row
TICKS_A_SECOND = 50
ANGLE_STEPS_A_RADIAN = 256
PISTOL = 1
PISTOL_DELAY = 0.125

SWINGING = 4  # degrees a sample
SHORTEST_PAUSE = 0.2
FEWEST = 8  # observations that give a person a say in a figure

Seen = dict[str, list[float]]  # one person's observations, by what they are of


def watch_mouse(rows: NDArray, seen: Seen) -> None:
    degrees = np.degrees(rows["angle"] / ANGLE_STEPS_A_RADIAN)
    turn = (np.diff(degrees) + 180) % 360 - 180
    swing = np.where(abs(turn) > SWINGING, np.sign(turn), 0)
    for start, end, way in runs(swing):
        seconds = (end - start) * SAMPLE
        if not way:
            seen["glance_time"].append(seconds)
        elif 60 < abs(turn[start:end].sum()) < 120:
            seen["flick_time"].append(seconds)


def watch_clicks(rows: NDArray, seen: Seen) -> None:
    """How long after the pistol is ready it is fired again."""
    shots = rows[1:][np.diff(rows["attack_tick"]) > 0]
    is_pistol = shots["weapon"] == PISTOL
    both_pistol = is_pistol[1:] & is_pistol[:-1]
    gaps = np.diff(shots["attack_tick"])[both_pistol] / TICKS_A_SECOND
    in_a_burst = (gaps > PISTOL_DELAY) & (gaps <= 1)
    seen["click_time"] += list(gaps[in_a_burst] - PISTOL_DELAY)


def seconds_held(values: NDArray) -> list[float]:
    """The length of each run of one value other than zero."""
    return [(end - start) * SAMPLE for start, end, value in runs(values) if value]


def watch_keys(rows: NDArray, seen: Seen) -> None:
    seen["holds"] += seconds_held(rows["move"])
    for start, end, ground in runs(rows["ground"]):
        if ground and rows["jump"][end] == 1:
            seen["landing_time"].append((end - start) * SAMPLE)
    standing = np.where(rows["move"] == 0, rows["ground"], 0)
    seen["pause_time"] += [seconds for seconds in seconds_held(standing) if seconds >= SHORTEST_PAUSE]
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


def read_segments(path: Path) -> list[NDArray]:
    """Each is an unbroken stretch of one person's play."""
    with gzip.open(path, "rt") as file:
        columns = file.readline().strip().split(",")
        rows = np.loadtxt(file, [(name, "i8") for name in columns], delimiter=",")
    keys = rows[["file", "player", "segment"]]
    starts = np.flatnonzero(keys[1:] != keys[:-1]) + 1
    return np.split(rows, starts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("series", type=Path)
    args = parser.parse_args()
    people: dict[int, Seen] = defaultdict(lambda: defaultdict(list))
    for segment in read_segments(args.series):
        seen = people[segment["player"][0]]
        watch_mouse(segment, seen)
        watch_clicks(segment, seen)
        watch_keys(segment, seen)
    by_figure = defaultdict(list)
    for seen in people.values():
        for name, value in figures(seen).items():
            by_figure[name].append(value)
    rows = []
    for name, values in by_figure.items():
        rows.append([name, len(values), f"{np.median(values):.3f}", f"{np.log(values).std():.2f}"])
    print(text_table(["Figure", "People", "Median", "Spread"], rows))


if __name__ == "__main__":
    main()
