"""Tiles that act at a touch: pads and teleporters.

A teleporter takes a body that comes to touch it. One that has just arrived touches it already, and so stays.
Both give back air jumps and dashes, so what can be done after one does not depend on how it was reached.
"""

from components.body import HOOK_IDLE, HOOK_SPENT, PRECISION
from components.tiles import at_least
from components.units import BODY_HALF
from systems.kernel import Record, inner
from systems.movement.legs import end_dash, refill
from systems.movement.records import LAUNCHED, TELEPORTED
from systems.movement.terrain import LAUNCHES, NO_GATE, TELEPORTS, TerrainArrays, TileGrid, cell, properties_at

inner(at_least)

NO_TILE = -1
# How far from its middle a body touches each. Flush against a pad counts, so that one set into a floor or a wall works.
PAD_REACH = BODY_HALF + 0.5 / PRECISION
GATE_REACH = BODY_HALF - 0.5 / PRECISION


@inner
def _touched(grid: TileGrid, x: float, y: float, reach: float, wanted: int) -> tuple[int, int]:
    """The column and row of a tile with that property which a body there touches, or NO_TILE for both."""
    for column in range(cell(x - reach), cell(x + reach) + 1):
        for row in range(cell(y - reach), cell(y + reach) + 1):
            if properties_at(grid, column, row) & wanted:
                return column, row
    return NO_TILE, NO_TILE


@inner
def touched_pad(grid: TileGrid, x: float, y: float) -> tuple[int, int]:
    return _touched(grid, x, y, PAD_REACH, LAUNCHES)


@inner
def _touches_pad(grid: TileGrid, x: float, y: float) -> bool:
    column, _ = touched_pad(grid, x, y)
    return column != NO_TILE


@inner
def _gate_touched(terrain: TerrainArrays, x: float, y: float) -> int:
    column, row = _touched(terrain.grid, x, y, GATE_REACH, TELEPORTS)
    return NO_GATE if column == NO_TILE else int(terrain.gates[row, column].gate)


@inner
def _has_entered_gate(body: Record, from_x: float, from_y: float, terrain: TerrainArrays) -> bool:
    gate = _gate_touched(terrain, body.x, body.y)
    return gate != NO_GATE and gate != _gate_touched(terrain, from_x, from_y)


@inner
def has_met_trigger(body: Record, from_x: float, from_y: float, terrain: TerrainArrays) -> bool:
    """Whether the body has come to a gate or a pad since it was at that place."""
    if _has_entered_gate(body, from_x, from_y, terrain):
        return True
    return _touches_pad(terrain.grid, body.x, body.y) and not _touches_pad(terrain.grid, from_x, from_y)


@inner
def _teleport(body: Record, terrain: TerrainArrays) -> None:
    """The body keeps its speed, and ends wholly inside the far tile, so that it cannot be in a wall."""
    column, row = _touched(terrain.grid, body.x, body.y, GATE_REACH, TELEPORTS)
    way = terrain.gates[row, column]
    height_in_tile = min(max(body.y - row, BODY_HALF), 1 - BODY_HALF)
    body.x = way.exit_column + 0.5
    body.y = way.exit_row + height_in_tile
    if body.hook != HOOK_IDLE:
        body.hook = HOOK_SPENT


@inner
def _launch(body: Record, pad: Record, tuning: Record) -> None:
    if body.dash_timer > 0:
        end_dash(body, tuning)
    body.vx = at_least(body.vx, pad.launch_x)
    body.vy = at_least(body.vy, pad.launch_y)
    body.jump_rising = 0  # or letting go of the jump key would cut the throw short
    body.coyote = 0
    refill(body, tuning)


@inner
def set_off_triggers(body: Record, from_x: float, from_y: float, tuning: Record, terrain: TerrainArrays) -> int:
    """For a body that has just travelled from that place. Returns its feats."""
    grid = terrain.grid
    feats = 0
    if _has_entered_gate(body, from_x, from_y, terrain):
        _teleport(body, terrain)
        refill(body, tuning)
        feats |= TELEPORTED
    for column in range(cell(body.x - PAD_REACH), cell(body.x + PAD_REACH) + 1):
        for row in range(cell(body.y - PAD_REACH), cell(body.y + PAD_REACH) + 1):
            if properties_at(grid, column, row) & LAUNCHES:
                _launch(body, terrain.effects[grid.tiles[row, column]], tuning)
                feats |= 0 if _touches_pad(grid, from_x, from_y) else LAUNCHED
    return feats
