"""What the tiles that a body stands on and is in do to it in each tick."""

import math

import numpy as np

from components.specs.movement import TuningSpec, range_of
from components.units import BODY_HALF, TICK
from systems.kernel import Record, inner
from systems.movement.legs import add_within, refill
from systems.movement.records import SPLASHED
from systems.movement.terrain import (
    ALTERS_MOVEMENT,
    BODY_INSIDE,
    FLOOR,
    LIQUID,
    TerrainArrays,
    TileGrid,
    cell,
    properties_at,
)

NO_EFFECT = -1  # in place of a tile's code
SPLASH_SPEED = 11  # tiles/s; more than a swimmer has on bobbing up
SWIMMERS_COYOTE = 2  # ticks
RANGES = np.array([range_of(name) for name in TuningSpec.model_fields], np.float64)  # by field of the tuning


@inner
def _effect_at(grid: TileGrid, column: int, row: int) -> int:
    if properties_at(grid, column, row) & ALTERS_MOVEMENT:
        return int(grid.tiles[row, column])
    return NO_EFFECT


@inner
def _effect_underfoot(body: Record, grid: TileGrid) -> int:
    """Of the floor under the body's middle or, where that hangs over an edge, of the one that holds it up."""
    if not body.on_ground:
        return NO_EFFECT
    row = cell(body.y - BODY_HALF) - 1
    for x in (body.x, body.x - BODY_HALF, body.x + BODY_INSIDE):
        if properties_at(grid, cell(x), row) & FLOOR:
            return _effect_at(grid, cell(x), row)
    return NO_EFFECT


@inner
def effects_on(body: Record, grid: TileGrid) -> tuple[int, int]:
    """The codes of the tiles that act on a body: the floor, then the one that it is in."""
    return _effect_underfoot(body, grid), _effect_at(grid, cell(body.x), cell(body.y))


@inner
def _as_affected(figure: float, field: int, terrain: TerrainArrays) -> float:
    """A tile's figure, times the factor that the fighter's effects have put on their own."""
    own = terrain.local_figures[field]
    usual = terrain.usual_figures[field]
    if own == usual or usual == 0:
        return figure
    return min(max(figure * own / usual, RANGES[field, 0]), RANGES[field, 1])


@inner
def local_tuning(body: Record, tuning: Record, terrain: TerrainArrays) -> Record:
    """The fighter's tuning with its tiles' figures laid over it. It holds until the next call."""
    terrain.local_tuning[0] = tuning
    underfoot, around = effects_on(body, terrain.grid)
    if underfoot != NO_EFFECT or around != NO_EFFECT:
        for field in range(len(terrain.local_figures)):
            for code in (around, underfoot):
                if code != NO_EFFECT and not math.isnan(terrain.figures[code, field]):
                    terrain.local_figures[field] = _as_affected(terrain.figures[code, field], field, terrain)
                    break
    return terrain.local_tuning[0]


@inner
def carry_on(body: Record, terrain: TerrainArrays) -> float:
    """How fast the body's tiles move to the right. Its running and its friction are relative to that."""
    carry = 0.0
    for code in effects_on(body, terrain.grid):
        if code != NO_EFFECT:
            carry += terrain.effects[code].carry
    return carry


@inner
def _push(body: Record, effect: Record) -> None:
    body.vx += effect.push_x * TICK
    body.vy += effect.push_y * TICK
    if effect.push_y > 0:
        body.jump_rising = 0  # or letting go of the jump key would cut the lift short


@inner
def _swim(body: Record, order: Record, tuning: Record, speed: float) -> None:
    """The down key dives. The up key rises, and so does a held jump."""
    direction = order.vertical if order.vertical else order.jump & 1
    if direction:
        body.vy = add_within(body.vy, direction * tuning.air_acceleration * TICK, speed)


@inner
def _soak(body: Record, tuning: Record, terrain: TerrainArrays) -> None:
    """Drag and buoyancy go by how much of the body is in a tile, so that it comes to rest at a liquid's top."""
    feet = body.y - BODY_HALF
    lower_share = min((cell(feet) + 1 - feet) / (2 * BODY_HALF), 1.0)
    for row, share in ((cell(feet), lower_share), (cell(feet) + 1, 1 - lower_share)):
        code = _effect_at(terrain.grid, cell(body.x), row)
        if code != NO_EFFECT:
            effect = terrain.effects[code]
            if body.dash_timer == 0:  # a dash is weightless already
                body.vy += effect.buoyancy * share * tuning.gravity * TICK
            body.vx -= (body.vx - effect.carry) * effect.drag * share
            body.vy -= body.vy * effect.drag * share


@inner
def move_by_tiles(body: Record, order: Record, tuning: Record, terrain: TerrainArrays) -> None:
    underfoot, around = effects_on(body, terrain.grid)
    if underfoot != NO_EFFECT:
        _push(body, terrain.effects[underfoot])
    if around != NO_EFFECT:
        effect = terrain.effects[around]
        _push(body, effect)
        if effect.swim_speed and body.dash_timer == 0:
            _swim(body, order, tuning, effect.swim_speed)
    _soak(body, tuning, terrain)


@inner
def meet_liquid(body: Record, from_x: float, from_y: float, tuning: Record, terrain: TerrainArrays) -> int:
    """For a body that has just travelled from that place. One that can swim may jump as from the ground."""
    grid = terrain.grid
    code = _effect_at(grid, cell(body.x), cell(body.y))
    if code != NO_EFFECT and terrain.effects[code].swim_speed:
        body.coyote = SWIMMERS_COYOTE
        refill(body, tuning)
    was_wet = properties_at(grid, cell(from_x), cell(from_y)) & LIQUID
    is_wet = properties_at(grid, cell(body.x), cell(body.y)) & LIQUID
    return SPLASHED if was_wet != is_wet and body.vx**2 + body.vy**2 > SPLASH_SPEED**2 else 0
