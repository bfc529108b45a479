"""Raw windows of play, as the adversary sees them: the keys, the aim and the motion at each step."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.body import HOOK_ON_FIGHTER, HOOK_ON_WALL
from components.command import AIM_STEPS
from components.units import VIEW_HEIGHT, VIEW_WIDTH
from systems.ai.imitation.inputs import USUAL_DISTANCE, USUAL_SPEED, Floats
from systems.movement.records import Records
from tools.imitation.recordings import nearest_enemies

WINDOW = 50  # steps: two seconds
STRIDE = 10  # steps from one window to the next
SPELL = 500  # steps of one fighter's play, whose windows are also judged together

PARTS = {
    "body": ("vx", "vy", "on_ground"),
    "keys": ("move", "jumped"),
    "hook": ("hooking", "on_wall", "on_fighter"),
    "aim": ("aim_x", "aim_y", "turn"),
    "trigger": ("shot",),
    "enemy": ("enemy_x", "enemy_y", "off_enemy", "enemy_distance"),
}
CHANNELS = tuple(channel for channels in PARTS.values() for channel in channels)


class Windows(NamedTuple):
    signals: Floats  # by [window, channel, step]
    players: NDArray[np.int64]
    spells: NDArray[np.int64]  # the same number for the windows of one spell


def windows_of(matches: Sequence[Records]) -> Windows:
    """Each match's rows are as in a `RecordedMatch`."""
    parts = []
    spells = 0
    for rows in matches:
        starts = _starts(rows)
        signals = _signals(rows)[starts[:, None] + np.arange(WINDOW)].transpose(0, 2, 1)
        players = rows["player"][starts].astype(np.int64)
        own_count = np.arange(len(starts)) - np.searchsorted(players, players)
        is_new_spell = own_count % (SPELL // STRIDE) == 0
        parts.append((signals, players, spells + np.cumsum(is_new_spell)))
        spells += is_new_spell.sum()
    return Windows(*map(np.concatenate, zip(*parts, strict=True)))


def _starts(rows: Records) -> NDArray[np.int64]:
    starts = np.arange(0, len(rows) - WINDOW, STRIDE)
    steps_away = np.cumsum(rows["away"])
    is_unbroken = rows["stretch"][starts] == rows["stretch"][starts + WINDOW]
    return starts[is_unbroken & (steps_away[starts] == steps_away[starts + WINDOW])]


def _signals(rows: Records) -> Floats:
    """By [row, channel]."""
    aim = np.exp(2j * np.pi * rows["aim"] / AIM_STEPS)
    turn = np.angle(np.roll(aim, -1) / aim)
    nearest = nearest_enemies(rows, VIEW_WIDTH / 2, VIEW_HEIGHT / 2)
    has_enemy = nearest >= 0
    to_enemy = rows["x"][nearest] - rows["x"] + 1j * (rows["y"][nearest] - rows["y"])
    off_enemy = np.angle(to_enemy / aim)
    signals = {
        "vx": rows["vx"] / USUAL_SPEED,
        "vy": rows["vy"] / USUAL_SPEED,
        "on_ground": rows["on_ground"],
        "move": rows["move"],
        "jumped": rows["jumped"] > 0,
        "hooking": rows["hook"] > 0,
        "on_wall": rows["hook"] == HOOK_ON_WALL,
        "on_fighter": rows["hook"] == HOOK_ON_FIGHTER,
        "aim_x": aim.real,
        "aim_y": aim.imag,
        "turn": np.sign(turn) * np.sqrt(abs(turn)),
        "shot": rows["shot"],
        "enemy_x": has_enemy * np.cos(np.angle(to_enemy)),
        "enemy_y": has_enemy * np.sin(np.angle(to_enemy)),
        "off_enemy": has_enemy * np.sign(off_enemy) * np.sqrt(abs(off_enemy)),
        "enemy_distance": has_enemy * abs(to_enemy) / USUAL_DISTANCE,
    }
    return np.stack([signals[channel] for channel in CHANNELS], axis=1).astype(np.float32)
