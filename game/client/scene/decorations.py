"""Scatters a theme's decorations wherever they have room."""

import math
from collections.abc import Sequence

import numpy as np

from components.layout import AIR, SOLID
from components.specs.theme import DecorationSpec
from game.client.scene.atlas import Atlas
from game.client.scene.colours import tint
from game.client.scene.gpu import Rows, table
from game.client.scene.grid import Indices, Mask, Patch, chance, shrunk

ROOTS = 0.08  # how far a decoration is sunk into the ground
ELBOW_ROOM_FROM = 2.0  # decorations taller than this keep away from others of their kind


def _places(mask: Mask) -> tuple[Indices, Indices]:
    return np.divmod(np.flatnonzero(mask), mask.shape[1])


def _has_room(patch: Patch, row: Indices, column: Indices, height: float, width: float, way: int) -> Mask:
    """Whether there is air for the picture above (`way` 1) or below (-1) these tiles, and ground under its middle."""

    def tiles_at(ups: range, reach: int) -> np.ndarray:
        rows = (row[:, None, None] + way * np.array(ups)[:, None]).clip(0, patch.tiles.shape[0] - 1)
        columns = (column[:, None, None] + np.arange(-reach, reach + 1)).clip(0, patch.tiles.shape[1] - 1)
        return patch.tiles[rows, columns]

    reach = round(width * 0.4)
    clear = (tiles_at(range(1, math.ceil(height) + 1), reach) == AIR).all(axis=(1, 2))
    return clear & (tiles_at(range(1), min(reach, 1)) == SOLID).all(axis=(1, 2))


def scatter(patch: Patch, specs: Sequence[DecorationSpec], atlas: Atlas, density: float) -> tuple[Rows, Rows]:
    """Sprite rows to draw behind the ground, and in front of it."""
    solid = patch.tiles == SOLID
    air = patch.tiles == AIR
    places = {
        "floor": _places(solid[:-1] & air[1:]),
        "ceiling": _places(solid & np.roll(air, 1, axis=0)),
        "buried": _places(shrunk(solid)),
    }
    behind = [np.empty((0, 20), np.float32)]
    in_front = [np.empty((0, 20), np.float32)]
    for index, spec in enumerate(specs if density else ()):
        sprite = atlas.get(spec.sprite)
        row, column = places[spec.place]
        way = {"floor": 1, "ceiling": -1, "buried": 0}[spec.place]
        luck = chance(column + patch.left, row + patch.bottom, 10 + index)
        chosen = luck < spec.chance * density
        row = row[chosen]
        column = column[chosen]
        luck = luck[chosen]
        if way:
            chosen = _has_room(patch, row, column, spec.size * 0.85, spec.size * sprite.aspect, way)
            if spec.size * sprite.aspect > ELBOW_ROOM_FROM:
                rivals = (column + patch.left)[:, None] + np.array([-2, -1, 1, 2])
                chosen &= (chance(rivals, (row + patch.bottom)[:, None], 10 + index) > luck[:, None]).all(axis=1)
            row, column = row[chosen], column[chosen]
        x, y = column + patch.left, row + patch.bottom
        grown, nudge, side = chance(x + np.array([[0], [7919], [104729]]), y, 50 + index)
        size = spec.size * (1 - grown / 3)
        middle = y + 0.5 + (way * (0.5 - ROOTS + size / 2) if way else (side - 0.5) * 0.6)
        angle = 0 if way else (grown * 40 % 1 - 0.5) * 1.2
        flip = np.where(side < 0.5, -1, 1) if spec.size < ELBOW_ROOM_FROM else 1  # large things are lit from one side
        pose = (x + 0.3 + 0.4 * nudge, middle, angle, 0, size * flip, size, spec.sway * way, 0)
        rows = table(len(x), *pose, *tint(spec.colour), spec.opacity, *sprite.place)
        (behind if way else in_front).append(rows)
    return np.concatenate(behind), np.concatenate(in_front)
