"""The decorations that a map places itself."""

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

import numpy as np

from components.errors import UserError
from components.layout import Layout, ThingSpot
from components.specs.decoration import DecorationSpec
from components.tiles import Terrain
from game.client.scene import styles
from game.client.scene.atlas import Atlas, Sprite
from game.client.scene.colours import tint
from game.client.scene.decorations import GROWS, ROOTS
from game.client.scene.rows import Rows
from game.content import Content

LONGEST_STEM = 24  # tiles
STEM_OVERLAP = 1.04  # a picture's edge is soft, so pieces that only met would show a seam
PLATFORM_DEPTH = 0.3  # tiles; a plank fills only the top of its tile


def decorations_on(content: Content, layout: Layout) -> dict[str, DecorationSpec]:
    """A replay or a server may name some that are not installed. They are left out."""
    specs = {}
    for name in {spot.kind for spot in layout.decorations}:
        with suppress(UserError):
            specs[name] = content.library.named("decorations", name).spec
    return specs


def decoration_sprites(specs: Iterable[DecorationSpec]) -> list[str]:
    return [name for spec in specs for name in (spec.sprite, spec.stem) if name]


def placed_rows(layout: Layout, specs: Mapping[str, DecorationSpec], atlas: Atlas) -> Rows:
    """The largest are hindmost."""
    spots = [spot for spot in layout.decorations if spot.kind in specs]
    spots.sort(key=lambda spot: -specs[spot.kind].size)
    rows = [row for spot in spots for row in _rows(spot, specs[spot.kind], layout.terrain, atlas)]
    return np.array(rows, np.float32) if rows else styles.SPRITE.no_rows()


def _rows(spot: ThingSpot, spec: DecorationSpec, terrain: Terrain, atlas: Atlas) -> Iterator[tuple[float, ...]]:
    way = GROWS[spec.place]
    root = spot.y - way * (0.5 + ROOTS)
    gap = _gap_to_ground(terrain, spot, way)
    if spec.stem and way and gap:
        pieces = math.ceil(gap)
        for middle in np.minimum(np.arange(pieces) + 0.5, max(gap - 0.5, 0.5)):
            yield _row(spot.x, root - way * middle, STEM_OVERLAP, 0, spec, atlas.get(spec.stem))
    elif gap < 1:
        root -= way * gap
    yield _row(spot.x, root + way * spec.size / 2, spec.size, spec.sway * way, spec, atlas.get(spec.sprite))


def _gap_to_ground(terrain: Terrain, spot: ThingSpot, way: int) -> float:
    """From the decoration's tile to what it would stand on or hang from, or as far as a stem reaches."""
    for tiles in range(LONGEST_STEM):
        kind = terrain.kind_at(spot.x, spot.y - way * (tiles + 1))
        if kind.is_platform and way < 0:
            return tiles + 1 - PLATFORM_DEPTH
        if kind.floor:
            return tiles
    return LONGEST_STEM


def _row(x: float, y: float, size: float, sway: float, spec: DecorationSpec, sprite: Sprite) -> tuple[float, ...]:
    return x, y, 0, 0, size, size, sway, 0, *tint(spec.colour), spec.opacity, *sprite.in_atlas, *sprite.ink
