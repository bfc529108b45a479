"""What marks a tile out from plain ground or air. It follows from what the tile does, unless its file says."""

import colorsys
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from components.layout import Area
from components.specs.tile import Dress, TileSpec
from components.tiles import Gate, Mask, Terrain, TileKind
from components.units import Point

Rgb = tuple[int, int, int]

PLAIN_SPEC = TileSpec.model_construct()
SLIPPERY = 0.2  # a ground friction below this is ice
SECONDS_OF_PUSH = 0.1  # turns a push into the speed at which its marks move
FASTEST_MARKS = 14.0  # tiles/s; any faster, and the eye could not tell which way they go
MOST_LONE_GATES = 2000
HUE_STEP = 0.382  # the golden angle, which keeps any number of hues apart


class DressedKind(NamedTuple):
    kind: TileKind
    dress: Dress
    colour: Rgb
    tiles: Mask


class GateMark(NamedTuple):
    """One end of a teleporter. Both ends have the same colour and number."""

    tiles: Gate
    colour: Rgb
    number: int  # from 1; 0 for one that leads nowhere yet
    leads_to: Point  # the middle of the other end

    @property
    def area(self) -> Area:
        return _area_of(self.tiles)


def _area_of(gate: Gate) -> Area:
    left, bottom = np.min(gate, axis=0).tolist()
    right, top = (np.max(gate, axis=0) + 1).tolist()
    return Area((left + right) / 2, (bottom + top) / 2, (right - left) / 2, (top - bottom) / 2)


def dress_of(kind: TileKind) -> Dress:
    if kind.spec and kind.spec.look:
        return kind.spec.look
    if kind.teleports:
        return "gate"
    if kind.launches or (kind.floor and kind.lifts):
        return "pad"
    if kind.is_liquid:
        return "liquid"
    if kind.kills:
        return "plain"
    if not kind.floor:
        return "wind" if kind.alters_movement or _has_own_colour(kind) else "plain"
    if kind.carry or kind.push_x:
        return "belt"
    if kind.tuning.get("ground_friction", 1) < SLIPPERY:
        return "ice"
    if kind.alters_movement:
        return "mud"
    return "slab" if _has_own_colour(kind) else "plain"


def _has_own_colour(kind: TileKind) -> bool:
    return kind.spec is not None and kind.spec.colour != PLAIN_SPEC.colour


def colour_of(kind: TileKind) -> Rgb:
    red, green, blue = bytes.fromhex((kind.spec or PLAIN_SPEC).colour.removeprefix("#"))
    return red, green, blue


def flow_of(kind: TileKind) -> Point:
    """How the marks of a belt, a wind or a stream move, in tiles a second."""
    x = kind.carry + kind.push_x * SECONDS_OF_PUSH
    y = kind.push_y * SECONDS_OF_PUSH
    excess = max(math.hypot(x, y) / FASTEST_MARKS, 1)
    return x / excess, y / excess


def heading_of(kind: TileKind) -> Point:
    """Which way it sends things, one tile long. Up, if it sends them nowhere."""
    x, y = (kind.launch_x, kind.launch_y) if kind.launches else flow_of(kind)
    length = math.hypot(x, y)
    return (x / length, y / length) if length else (0.0, 1.0)


def dressed_kinds(terrain: Terrain) -> Iterator[DressedKind]:
    """Those on the map that are not plain."""
    for code, kind in enumerate(terrain.kinds):
        dress = dress_of(kind)
        if dress != "plain" and (tiles := terrain.tiles == code).any():
            yield DressedKind(kind, dress, colour_of(kind), tiles)


def gate_marks(terrain: Terrain, gates: DressedKind) -> Iterator[GateMark]:
    """The kind's first pair has its colour, and each later one another hue. A tile in no pair is marked alone."""
    numbered = enumerate(terrain.gate_pairs, 1)
    own_pairs = [(number, pair) for number, pair in numbered if terrain.kind_at(*pair.one[0]) is gates.kind]
    for index, (number, pair) in enumerate(own_pairs):
        colour = _turned(gates.colour, index * HUE_STEP)
        for gate, other in (pair, pair[::-1]):
            yield GateMark(gate, colour, number, _area_of(other).position)
    for y, x in np.argwhere(gates.tiles)[:MOST_LONE_GATES].tolist():
        if (x, y) not in terrain.exits:
            yield GateMark(((x, y),), gates.colour, 0, (x, y))


def _turned(colour: Rgb, turn: float) -> Rgb:
    hue, saturation, value = colorsys.rgb_to_hsv(*colour)
    red, green, blue = map(round, colorsys.hsv_to_rgb((hue + turn) % 1, saturation, value))
    return red, green, blue
