"""Reads recorded matches: a folder with matches.csv, a NUMBER.csv.gz for each match, and maps/."""

import csv
import gzip
from pathlib import Path
from typing import NamedTuple

import numpy as np

from components.command import AIM_STEPS
from components.tiles import Terrain
from game.content import Content
from systems.ai.imitation.recent import STEP_TICKS
from systems.layout import read_layout
from systems.movement.records import Records

WEAPONS = ("blaster", "scatter", "grenade", "laser", "hammer")  # in the order of WEAPON_KINDS
HELD_OUT_EVERY = 3
TEAMS = ("", "red", "blue")
_WHOLE = ("tick", "player", "stretch", "on_ground", "air_jumps", "move", "jumped", "hook", "shot", "has_flag", "away")
_REAL = ("x", "y", "vx", "vy", "hook_x", "hook_y")
ROW = np.dtype([*((name, "i4") for name in (*_WHOLE, "team", "weapon", "aim")), *((name, "f4") for name in _REAL)])


class RecordedMatch(NamedTuple):
    """Its rows are in order of stretch, and then of tick."""

    map: str  # its file
    mode: str
    fighters: int
    one_hit: bool
    terrain: Terrain
    rows: Records


def read_recordings(folder: Path, content: Content) -> list[RecordedMatch]:
    with (folder / "matches.csv").open(newline="") as index:
        matches = list(csv.DictReader(index))
    recordings = []
    for match in matches:
        map = str(folder / "maps" / f"{match['map']}.yaml")
        with gzip.open(folder / f"{match['match']}.csv.gz", "rt", newline="") as file:
            rows = np.array([_row(line) for line in csv.DictReader(file)], ROW)
        terrain = read_layout(content.rules(map, "dm").map).terrain
        one_hit = match["weapons"] == "grenade"
        recordings.append(
            RecordedMatch(map, match["mode"], int(match["players"]), one_hit, terrain, in_stretches(rows))
        )
    return recordings


def is_held_out(players: np.ndarray) -> np.ndarray:
    return players % HELD_OUT_EVERY == HELD_OUT_EVERY - 1


def without_held_out(recording: RecordedMatch) -> RecordedMatch:
    """They stay as enemies, but count as away, and so give no lessons."""
    rows = recording.rows.copy()
    rows["away"] |= is_held_out(rows["player"])
    return recording._replace(rows=rows)


def _row(line: dict[str, str]) -> tuple:
    whole = (int(line[name]) for name in _WHOLE)
    real = (float(line[name] or 0) for name in _REAL)
    aim = round(float(line["aim"]) / (2 * np.pi) * AIM_STEPS) % AIM_STEPS
    return *whole, TEAMS.index(line["team"]), WEAPONS.index(line["weapon"]), aim, *real


def in_stretches(rows: Records) -> Records:
    """Sorts the rows, and numbers each unbroken run of one player's from 0."""
    rows = rows[np.lexsort((rows["tick"], rows["player"]))]
    is_break = (np.diff(rows["tick"]) != STEP_TICKS) | (np.diff(rows["player"]) != 0) | (np.diff(rows["stretch"]) != 0)
    rows["stretch"] = np.r_[0, np.cumsum(is_break)]
    return rows


def mirrored(rows: Records, width: int) -> Records:
    rows = rows.copy()
    for name in ("x", "hook_x"):
        rows[name] = width - rows[name]
    for name in ("vx", "move"):
        rows[name] *= -1
    rows["aim"] = (AIM_STEPS // 2 - rows["aim"]) % AIM_STEPS
    return rows


def nearest_enemies(rows: Records, half_width: float, half_height: float) -> np.ndarray:
    """For each row, that of the nearest enemy within the view in the same tick, or -1."""
    by_tick = np.argsort(rows["tick"], kind="stable")
    together = rows[by_tick]
    nearest = np.full(len(rows), -1)
    least = np.full(len(rows), np.inf)
    most_at_once = int(np.unique(together["tick"], return_counts=True)[1].max())
    for shift in range(1 - most_at_once, most_at_once):
        other = np.roll(together, shift)
        dx = abs(other["x"] - together["x"])
        dy = abs(other["y"] - together["y"])
        is_enemy = (other["player"] != together["player"]) & (
            (other["team"] != together["team"]) | (other["team"] == 0)
        )
        is_seen = is_enemy & (other["tick"] == together["tick"]) & (dx <= half_width) & (dy <= half_height)
        is_nearer = is_seen & (np.hypot(dx, dy) < least)
        least[is_nearer] = np.hypot(dx, dy)[is_nearer]
        nearest[by_tick[is_nearer]] = np.roll(by_tick, shift)[is_nearer]
    return nearest
