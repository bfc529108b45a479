"""The kinds of quad, and the shaders that draw each."""

from typing import NamedTuple

import numpy as np

from game.client.scene.rows import Rows


class Style(NamedTuple):
    vertex: tuple[str, ...]  # files in shaders/
    fragment: tuple[str, ...]
    vectors: int  # vec4s in a row, which the vertex shader names a0, a1...
    quads: int = 1  # drawn for each row

    def no_rows(self) -> Rows:
        return np.empty((0, 4 * self.vectors), np.float32)


def _edge(*fragment: str) -> Style:
    return Style(("edge.vert",), ("edge.glsl", *fragment), 6)


def _fixture(fragment: str) -> Style:
    return Style(("fixture.vert",), ("fixture.glsl", fragment), 4)


BACKDROP = Style(("backdrop.glsl", "backdrop.vert"), ("backdrop.frag",), 5)
PILLAR = Style(("backdrop.glsl", "pillar.vert"), ("plain.frag",), 5)
STRIPES = Style(("stripes.vert",), ("plain.frag",), 3)
BLOCK = Style(("block.vert",), ("plain.frag",), 3)
ROCK = _edge("rock.frag")
CORE = _edge("core.frag")
MASONRY = _edge("masonry.frag")
TUBE = _edge("tube.frag")
SQUARE_CORE = _edge("square_core.frag")
METAL = _edge("plate.glsl", "metal.frag")
PLATE = _edge("plate.glsl", "plate.frag")
SPIKES = _edge("spikes.frag")
BARRIER = _edge("barrier.frag")
SLAB = _edge("slab.glsl", "slab.frag")
ICE = _edge("slab.glsl", "ice.frag")
BELT = _edge("belt.frag")
LIQUID = _edge("liquid.frag")
PAD = _fixture("pad.frag")
GATE = _fixture("gate.frag")
ARROWS = _fixture("arrows.frag")
PICTURE = Style(("picture.vert",), ("picture.frag",), 2)
SPRITE = Style(("sprite.vert",), ("sprite.frag",), 5)
STROKE = Style(("capsule.glsl", "stroke.vert"), ("capsule.frag",), 3)
PLANK = Style(("capsule.glsl", "stroke.vert"), ("plank.frag",), 3)
PARTICLE = Style(("capsule.glsl", "particle.vert"), ("capsule.frag",), 6)
WEATHER = Style(("capsule.glsl", "weather.vert"), ("capsule.frag",), 3)
DRIFT = Style(("capsule.glsl", "drift.vert"), ("capsule.frag",), 4)
RIBBON = Style(("ribbon.vert",), ("ribbon.frag",), 4, quads=10)

# A row of ground begins with two opposite corners, and a sprite's with its middle.
START_COLUMNS = slice(0, 2)
END_COLUMNS = slice(2, 4)
SPRITE_HEIGHT_COLUMN = 5
SPRITE_INK_COLUMNS = slice(16, 20)
