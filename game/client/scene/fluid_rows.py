"""The rows of liquids and winds, which fill their tiles and run on under the ground beside them."""

import math

import numpy as np

from components.specs.theme import GroundSpec
from components.tiles import Mask
from components.units import Point
from game.client.scene.colours import INK, WHITE, Tint, blend, tint
from game.client.scene.grid import FULL, Cells, Patch, cells, chance, places, runs
from game.client.scene.ground_rows import painted, tucked, with_values
from game.client.scene.rows import Rows, table
from game.common.tile_dress import DressedKind, flow_of
from game.common.tile_looks import walls

LIQUID_OPACITY = 0.8
DEADLY_OPACITY = 0.95
DEPTHS = 0.45  # how far the colour of a liquid's body is taken toward its square, which is deeper and richer
VEIL_OPACITY = 0.5  # of the strip of surface that lies over whoever floats in it
WIND_OPACITY = 0.22
SWELL = 0.2  # tiles that a wave rises
SHORE = 0.07  # the width of the ground's outline
LONGEST_TRIP = 4  # tiles
DRIFT_SALT = 90
RISING: Point = (0.0, 0.9)  # tiles/s, where nothing flows
BUBBLE_CHANCE = 0.1
STREAK_CHANCE = 0.45


def _shape(patch: Patch, tiles: Mask) -> Cells:
    return tucked(cells(tiles), cells(walls(patch.tiles)))


def _wash(blocks: Rows, colour: Tint, opacity: float) -> Rows:
    paint = (*(channel * opacity for channel in colour), opacity)
    return with_values(blocks, *paint, *paint)


def _body_colour(liquid: DressedKind) -> Tint:
    red, green, blue = tint(liquid.colour)
    return blend((red, green, blue), (red**2, green**2, blue**2), DEPTHS)


def _opacity(liquid: DressedKind) -> float:
    return DEADLY_OPACITY if liquid.kind.kills else LIQUID_OPACITY


def _surface(pieces: Rows, liquid: DressedKind, colours: GroundSpec, opacity: float, deeper_opacity: float) -> Rows:
    """The crest of one that kills has the colour of spikes."""
    crest = tint(colours.deadly) if liquid.kind.kills else blend(tint(liquid.colour), WHITE, 0.85)
    flow, _ = flow_of(liquid.kind)
    return painted(pieces, colours.outline, _body_colour(liquid), crest, extra=(opacity, deeper_opacity, flow))


def liquid_body(patch: Patch, liquid: DressedKind) -> Rows:
    return _wash(patch.blocks(_shape(patch, liquid.tiles) == FULL), _body_colour(liquid), _opacity(liquid))


def liquid_rim(patch: Patch, liquid: DressedKind, colours: GroundSpec) -> Rows:
    pieces = patch.outline(_shape(patch, liquid.tiles), SWELL)
    return _surface(pieces, liquid, colours, _opacity(liquid), _opacity(liquid))


def liquid_veil(patch: Patch, liquid: DressedKind, colours: GroundSpec) -> Rows:
    """The surface again, to be drawn over the fighters. Deeper down nothing hides them."""
    row, start, end = runs(liquid.tiles[:-1] & ~(liquid.tiles | walls(patch.tiles))[1:])
    y = row + patch.bottom + 1
    box = (start + patch.left + SHORE, y - 0.5, end + patch.left - SHORE, y + SWELL)
    pieces = table(len(y), *box, 0, y, 0, 1, 1)  # as from Patch.outline
    return _surface(pieces, liquid, colours, VEIL_OPACITY, 0)


def wind_body(patch: Patch, wind: DressedKind) -> Rows:
    return _wash(patch.tile_blocks(wind.tiles), tint(wind.colour), WIND_OPACITY)


def drifters(patch: Patch, fluid: DressedKind) -> Rows:
    """Streaks that show the flow, or else bubbles that rise. Each trip ends before the fluid does."""
    flow = flow_of(fluid.kind)
    flows = any(flow)
    velocity_x, velocity_y = flow if flows else RISING
    speed = math.hypot(velocity_x, velocity_y)
    way_x = velocity_x / speed
    way_y = velocity_y / speed
    row, column = places(fluid.tiles)
    is_dense = flows or fluid.dress == "wind"
    lucky = chance(column + patch.left, row + patch.bottom, DRIFT_SALT) < (STREAK_CHANCE if is_dense else BUBBLE_CHANCE)
    row = row[lucky]
    column = column[lucky]
    length = _room_ahead(fluid.tiles, row, column, way_x, way_y) + 0.6
    x = column + patch.left
    y = row + patch.bottom
    aside, size, phase = (chance(x, y, DRIFT_SALT + salt) for salt in (1, 2, 3))
    start_x = x + 0.5 - 0.4 * way_x + (aside - 0.5) * 0.7 * way_y
    start_y = y + 0.5 - 0.4 * way_y - (aside - 0.5) * 0.7 * way_x
    trip = (start_x, start_y, start_x + way_x * length, start_y + way_y * length)
    radius = 0.05 + 0.03 * size if flows else 0.08 + 0.09 * size
    hole = 0 if flows else radius - 0.05
    pale = blend(tint(fluid.colour), WHITE, 0.7)
    dark = pale if fluid.dress == "liquid" else blend(tint(fluid.colour), INK, 0.4)  # shows against a bright sky
    colour = np.where(size < 0.4, np.array(dark)[:, None], np.array(pale)[:, None])
    trail = 0.35 if flows else 0
    return table(len(x), *trip, radius, hole, speed / LONGEST_TRIP, phase, *colour, 0.85, trail, 0, 0, 0)


def _room_ahead(tiles: Mask, row: np.ndarray, column: np.ndarray, way_x: float, way_y: float) -> np.ndarray:
    """How many more tiles of the kind lie that way from each place, up to a trip's length."""
    height, width = tiles.shape
    steps = np.arange(1, LONGEST_TRIP)
    rows = (row[:, None] + np.round(steps * way_y).astype(int)).clip(0, height - 1)
    columns = (column[:, None] + np.round(steps * way_x).astype(int)).clip(0, width - 1)
    return tiles[rows, columns].cumprod(axis=1).sum(axis=1)
