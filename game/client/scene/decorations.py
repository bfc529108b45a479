"""Scatters a theme's decorations wherever they have room."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from components.specs.theme import ScatteredSpec
from components.tiles import Mask
from game.client.scene import styles
from game.client.scene.atlas import Atlas, Sprite
from game.client.scene.colours import tint
from game.client.scene.grid import Indices, Patch, chance, places
from game.client.scene.rows import Rows, table
from game.common.tile_looks import AIR, DRESSED_OPEN, LIQUID, ROCK, Looks, shrunk, walls

ROOTS = 0.08  # how far a decoration is sunk into the ground
TOUCH = 0.15  # how far a placed picture may reach into a tile without taking it
LARGE = 2.0  # tiles
RIVALS = np.array([-2, -1, 1, 2])  # the columns beside a large decoration in which no other of its kind may stand
GROWS = {"floor": 1, "ceiling": -1, "underwater": 1, "buried": 0, "air": 0}  # up or down from its tile
# The salts of the first decoration's chances. Each later one takes the next.
PLACE_SALT = 10
POSE_SALT = 50
FAR_COLUMNS = np.array([[0], [7919], [104729]])  # gives three unrelated chances for one tile


class Decorations(NamedTuple):
    behind: Rows  # the ground
    in_front: Rows


def _tiles_near(patch: Patch, row: Indices, column: Indices, rises: Indices, reach: int) -> Looks:
    """For each place, the tiles so many rows above it, and up to `reach` columns to each side."""
    height, width = patch.tiles.shape
    rows = row[:, None, None] + rises[:, None]
    columns = column[:, None, None] + np.arange(-reach, reach + 1)
    return patch.tiles[rows.clip(0, height - 1), columns.clip(0, width - 1)]


def _has_room(patch: Patch, row: Indices, column: Indices, spec: ScatteredSpec, width: float) -> Mask:
    """Whether there is space for the picture at each of these tiles, and rock under its middle."""
    reach = round(width * 0.4)
    rises = GROWS[spec.place] * np.arange(1, math.ceil(spec.size * 0.85) + 1)
    room = _tiles_near(patch, row, column, rises, reach)
    footing = _tiles_near(patch, row, column, np.array([0]), min(reach, 1))
    return np.logical_and(
        (room == (LIQUID if spec.place == "underwater" else AIR)).all(axis=(1, 2)), (footing == ROCK).all(axis=(1, 2))
    )


def _beats_rivals(x: Indices, y: Indices, salt: int) -> Mask:
    own = chance(x, y, salt)
    rivals = chance(x[:, None] + RIVALS, y[:, None], salt)
    return own < rivals.min(axis=1)


def _choose(
    patch: Patch, row: Indices, column: Indices, spec: ScatteredSpec, width: float, density: float, salt: int
) -> tuple[Indices, Indices]:
    """The x and y in the world of those of these tiles that get the decoration."""
    lucky = chance(column + patch.left, row + patch.bottom, salt) < spec.chance * density
    row = row[lucky]
    column = column[lucky]
    x = column + patch.left
    y = row + patch.bottom
    if spec.place == "buried":
        return x, y
    fits = _has_room(patch, row, column, spec, width)
    if width > LARGE:
        fits &= _beats_rivals(x, y, salt)
    return x[fits], y[fits]


def _sprite_rows(x: Indices, y: Indices, spec: ScatteredSpec, sprite: Sprite, salt: int) -> Rows:
    """Each is varied by chance. Large ones are never mirrored, since they are lit from one side."""
    shrink, nudge, side = chance(x + FAR_COLUMNS, y, salt)
    size = spec.size * (1 - shrink / 3)
    way = GROWS[spec.place]
    if way:
        rise = way * (0.5 - ROOTS + size / 2)
        angle = 0
    else:
        rise = (side - 0.5) * 0.6
        angle = (shrink * 40 % 1 - 0.5) * 2 * math.radians(spec.tilt)
    mirrored = (side < 0.5) & (spec.size < LARGE)
    width = np.where(mirrored, -size, size)
    pose = (x + 0.3 + 0.4 * nudge, y + 0.5 + rise, angle, 0, width, size, spec.sway * way, 0)
    return table(len(x), *pose, *tint(spec.colour), spec.opacity, *sprite.in_atlas, *sprite.ink)


def without_room_for(patch: Patch, placed: Rows) -> Patch:
    """A patch in which the tiles behind a map's own decorations are taken, so that nothing is scattered there."""
    middles = np.tile(placed[:, styles.START_COLUMNS] - (patch.left, patch.bottom), 2)
    boxes = middles + placed[:, styles.SPRITE_INK_COLUMNS] * placed[:, [styles.SPRITE_HEIGHT_COLUMN]]
    boxes += np.array([1, 1, -1, -1]) * TOUCH + (0, 0, 1, 1)
    taken = np.zeros(patch.tiles.shape, np.bool_)
    for left, bottom, right, top in boxes.clip(0).astype(int).tolist():
        taken[bottom:top, left:right] = True
    return replace(patch, tiles=np.where(taken & ~walls(patch.tiles), DRESSED_OPEN, patch.tiles))


def scatter(patch: Patch, specs: Sequence[ScatteredSpec], atlas: Atlas, density: float) -> Decorations:
    nothing = styles.SPRITE.no_rows()
    if not density:
        return Decorations(nothing, nothing)
    rock = patch.tiles == ROCK
    air = patch.tiles == AIR
    candidates = {
        "floor": places(rock[:-1] & air[1:]),
        "ceiling": places(rock & np.roll(air, 1, axis=0)),
        "underwater": places(rock[:-1] & (patch.tiles[1:] == LIQUID)),
        "buried": places(shrunk(rock)),
    }
    behind = [nothing]
    in_front = [nothing]
    for index, spec in enumerate(specs):
        sprite = atlas.get(spec.sprite)
        row, column = candidates[spec.place]
        x, y = _choose(patch, row, column, spec, spec.size * sprite.aspect, density, PLACE_SALT + index)
        layer = in_front if spec.place == "buried" else behind
        layer.append(_sprite_rows(x, y, spec, sprite, POSE_SALT + index))
    return Decorations(np.concatenate(behind), np.concatenate(in_front))
