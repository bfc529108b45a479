"""The rows of pads and of teleporters' gates."""

import math

import numpy as np

from components.tiles import Terrain
from game.client.scene import styles
from game.client.scene.colours import tint
from game.client.scene.grid import runs
from game.client.scene.rows import Rows, table
from game.common.tile_dress import DressedKind, GateMark, gate_marks, heading_of

BEAM = 2.6  # tiles
PLATE_OVERHANG = 0.3  # the most that a pad is drawn beyond its sides and back
SUNK = 0.3  # how far the plate lies within a wall or a platform that is a pad
GATE_BULGE = (0.45, 0.62)  # beyond its tiles, across and upward
GATE_HALO = 0.56
MOST_PIPS = 6


def pads(pad: DressedKind) -> Rows:
    """Tiles side by side make one plate. It lies at their back, or on their face if they can be stood on."""
    way_x, way_y = heading_of(pad.kind)
    is_upright = abs(way_y) >= abs(way_x)
    forward = int(math.copysign(1, way_y if is_upright else way_x))
    toward_plate = forward if pad.kind.floor else -forward
    lines = pad.tiles if is_upright else pad.tiles.T
    beyond = np.roll(np.pad(lines, ((1, 1), (0, 0))), -toward_plate, axis=0)[1:-1]
    line, start, end = runs(lines & ~beyond)
    middle = np.array([(start + end) / 2, line + 0.5])
    x, y = middle if is_upright else middle[::-1]
    offset = 0.5 - SUNK if pad.kind.floor else -0.5 * max(abs(way_x), abs(way_y)) ** 4
    x += way_x * offset
    y += way_y * offset
    half_width = (end - start) / 2
    reach = half_width + PLATE_OVERHANG
    lengthwise = np.array([[-PLATE_OVERHANG], [BEAM]])
    lefts, rights = np.sort(x + way_x * lengthwise, axis=0)
    bottoms, tops = np.sort(y + way_y * lengthwise, axis=0)
    across_x = reach * abs(way_y)
    across_y = reach * abs(way_x)
    box = (lefts - across_x, bottoms - across_y, rights + across_x, tops + across_y)
    return table(len(x), *box, x, y, way_x, way_y, *tint(pad.colour), 0, half_width, BEAM, 0, 0)


def gates(terrain: Terrain, gate: DressedKind) -> Rows:
    rows = [_gate_row(terrain, mark) for mark in gate_marks(terrain, gate)]
    return np.array(rows, np.float32) if rows else styles.GATE.no_rows()


def _gate_row(terrain: Terrain, mark: GateMark) -> tuple[float, ...]:
    """A ring is larger than its tiles, so one on a floor is lifted clear of it."""
    bulge_x, bulge_y = GATE_BULGE
    x, y, half_width, half_height = mark.area
    radius_x = half_width + bulge_x
    radius_y = half_height + bulge_y
    stands = terrain.kind_at(x, y - half_height - 0.5).floor
    hangs = terrain.kind_at(x, y + half_height + 0.5).blocks
    y += bulge_y * (stands - hangs)
    reach_x = radius_x + GATE_HALO
    reach_y = radius_y + GATE_HALO
    pips = mark.number and (mark.number - 1) % MOST_PIPS + 1
    far_x, far_y = mark.leads_to
    box = (x - reach_x, y - reach_y, x + reach_x, y + reach_y)
    angle = math.atan2(far_y - y, far_x - x)
    rim = 1 / math.hypot(math.cos(angle) / radius_x, math.sin(angle) / radius_y)
    pointer = (rim * math.cos(angle), rim * math.sin(angle))
    return *box, x, y, 0, 1, *tint(mark.colour), pips, radius_x, radius_y, *pointer
