"""What tiles do to a grenade or a dropped flag. These are rigid balls, and do not go through the movement function."""

import math

from components.tiles import Terrain, TileKind, at_least, tile_at
from components.units import TICK, Point

RESTING_GAP = 0.05  # a ball this near to a tile touches it
BELT_GRIP = 0.5  # the share of its slip that a belt takes from a ball in each tick


def velocity_after_tiles(terrain: Terrain, position: Point, velocity: Point, radius: float, gravity: float) -> Point:
    """With a tick's effect of the tile that the ball is in, and of those that it touches."""
    x, y = position
    vx, vy = velocity
    reach = radius + RESTING_GAP
    around = terrain.kind_at(x, y)
    floor = terrain.kind_at(x, y - reach)
    lies_on_floor = floor.floor and tile_at((x, y - reach)) != tile_at(position)
    for kind in (around, floor) if lies_on_floor else (around,):
        vx += kind.push_x * TICK
        vy += kind.push_y * TICK
    if lies_on_floor and floor.carry:
        vx += (floor.carry - vx) * BELT_GRIP
    for kind, share in _shares_inside(terrain, position, reach):
        vy += kind.buoyancy * share * gravity * TICK
        vx -= (vx - kind.carry) * kind.drag * share
        vy -= vy * kind.drag * share
    for dx, dy in ((0, -reach), (0, reach), (-reach, 0), (reach, 0)):
        pad = terrain.kind_at(x + dx, y + dy)
        vx = at_least(vx, pad.launch_x)
        vy = at_least(vy, pad.launch_y)
    return vx, vy


def _shares_inside(terrain: Terrain, position: Point, reach: float) -> list[tuple[TileKind, float]]:
    """The tiles at a ball's bottom and top, each with the share of its height that is there."""
    x, y = position
    bottom = y - reach
    lower_share = min((math.floor(bottom) + 1 - bottom) / (2 * reach), 1.0)
    return [(terrain.kind_at(x, bottom), lower_share), (terrain.kind_at(x, bottom + 1), 1 - lower_share)]
