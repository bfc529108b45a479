"""The particles of a launch, a teleport and a splash, in the colour of the tile that caused it."""

import math
from collections.abc import Iterator
from functools import cached_property

from components.events import Did
from components.tiles import Terrain, TileKind, tile_at
from game.client.scene import bursts
from game.client.scene.colours import WHITE, Tint, tint
from game.client.scene.particles import Particles
from game.common.tile_dress import colour_of, dressed_kinds, gate_marks, heading_of

NEAREST_FIRST = sorted(((x, y) for x in (-1, 0, 1) for y in (-2, -1, 0, 1)), key=lambda step: math.hypot(*step))


class TileFeats:
    def __init__(self, terrain: Terrain, particles: Particles) -> None:
        self._terrain = terrain
        self._particles = particles

    def show(self, event: Did, now: float) -> None:
        """Online, the event may be a little way from its tile. With no such tile near, it is white."""
        if event.feat == "pad":
            pad = next((kind for kind in self._kinds_near(event) if kind.launches), None)
            way_x, way_y = heading_of(pad) if pad else (0, 1)
            self._particles.emit(bursts.LAUNCH, now, event.x, event.y, math.atan2(way_y, way_x), _tint_of(pad))
        elif event.feat == "splash":
            liquid = next((kind for kind in self._kinds_near(event) if kind.is_liquid), None)
            self._particles.emit(bursts.SPLASH, now, event.x, event.y, colour=_tint_of(liquid))
        else:
            burst = bursts.VANISH if event.feat == "vanish" else bursts.APPEAR
            self._particles.emit(burst, now, event.x, event.y, colour=self._gate_colour(event))

    @cached_property
    def _gate_colours(self) -> dict[tuple[int, int], Tint]:
        """By column and row."""
        gates = (dressed for dressed in dressed_kinds(self._terrain) if dressed.kind.teleports)
        marks = (mark for gate in gates for mark in gate_marks(self._terrain, gate))
        return {tile: tint(mark.colour) for mark in marks for tile in mark.tiles}

    def _kinds_near(self, event: Did) -> Iterator[TileKind]:
        return (self._terrain.kind_at(event.x + dx, event.y + dy) for dx, dy in NEAREST_FIRST)

    def _gate_colour(self, event: Did) -> Tint:
        tiles = (tile_at((event.x + dx, event.y + dy)) for dx, dy in NEAREST_FIRST)
        return next((self._gate_colours[tile] for tile in tiles if tile in self._gate_colours), WHITE)


def _tint_of(kind: TileKind | None) -> Tint:
    return tint(colour_of(kind)) if kind else WHITE
