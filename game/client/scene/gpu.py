"""Everything is drawn as batches of quads. A quad is one row of floats, which a shader gives its meaning."""

import math
import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from arcade.gl import BufferDescription, Context, Program
from numpy.typing import ArrayLike, NDArray
from pyglet import gl

from components.units import VIEW_HEIGHT
from game.client.scene.camera import Camera

Rows = NDArray[np.float32]
Bounds = tuple[float, float, float, float]  # left, bottom, right, top

SHADERS = Path(__file__).with_name("shaders")
VIEW_BINDING = 11  # clear of those that arcade and pyglet hand out
SKY_WIDTH = 64.0  # the most of the backdrop that a very wide window shows


class Style(NamedTuple):
    """Shader files, and the number of vec4s (named a0, a1...) in a row."""

    vertex: tuple[str, ...]
    fragment: tuple[str, ...]
    vectors: int
    quads: int = 1


def _edge(fragment: str) -> Style:
    return Style(("edge.vert",), ("edge.glsl", fragment), 6)


BACKDROP = Style(("backdrop.vert",), ("backdrop.frag",), 5)
STRIPES = Style(("stripes.vert",), ("plain.frag",), 3)
BLOCK = Style(("block.vert",), ("plain.frag",), 3)
ROCK = _edge("rock.frag")
CORE = _edge("core.frag")
METAL = _edge("metal.frag")
SPIKES = _edge("spikes.frag")
BARRIER = _edge("barrier.frag")
SPRITE = Style(("sprite.vert",), ("sprite.frag",), 5)
STROKE = Style(("capsule.glsl", "stroke.vert"), ("capsule.frag",), 3)
PLANK = Style(("capsule.glsl", "stroke.vert"), ("plank.frag",), 3)
PARTICLE = Style(("capsule.glsl", "particle.vert"), ("capsule.frag",), 6)
WEATHER = Style(("capsule.glsl", "weather.vert"), ("capsule.frag",), 3)
RIBBON = Style(("ribbon.vert",), ("ribbon.frag",), 4, quads=10)


@lru_cache(maxsize=32)
def _program(ctx: Context, style: Style) -> Program:
    """Compiled once for a window, and shared by all its scenes."""

    def source(stage: str, files: tuple[str, ...]) -> str:
        texts = [(SHADERS / file).read_text(encoding="utf-8") for file in ("common.glsl", *files)]
        return "\n".join(["#version 330", f"#define {stage}", *texts])

    program = ctx.program(vertex_shader=source("VERTEX", style.vertex), fragment_shader=source("PIXEL", style.fragment))
    program["View"] = VIEW_BINDING
    return program


def table(count: int, *columns: ArrayLike) -> Rows:
    """Rows from columns, each an array with a value for every row, or one number for them all."""
    rows = np.empty((count, len(columns)), np.float32)
    for index, column in enumerate(columns):
        rows[:, index] = column
    return rows


class Batch:
    """Quads of one style. Rows are repeated for each corner, since instancing is slow without a graphics card."""

    def __init__(self, ctx: Context, style: Style) -> None:
        self._ctx = ctx
        self._style = style
        self._program = _program(ctx, style)
        self._vertices = ctx.buffer(reserve=64 * style.vectors, usage="dynamic")
        self._indices = ctx.buffer(reserve=24)
        self._room = self.count = 0
        layout = BufferDescription(
            self._vertices, " ".join(["4f"] * style.vectors), [f"a{n}" for n in range(style.vectors)]
        )
        self._geometry = ctx.geometry([layout], self._indices, ctx.TRIANGLES)
        self._array = self._geometry.instance(self._program)

    def load(self, rows: Rows) -> None:
        self.count = len(rows) * self._style.quads
        if not self.count:
            return
        if self.count > self._room:
            self._room = 2 * self.count
            indices = np.arange(self._room, dtype=np.uint32)[:, None] * 4 + np.array([0, 1, 2, 2, 1, 3], np.uint32)
            self._indices.orphan(indices.nbytes)
            self._indices.write(indices.tobytes())
        # New storage, since the last frame may still be reading the old. arcade would take four calls and a copy.
        data = rows.repeat(4 * self._style.quads, axis=0)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._vertices.glo)  # type: ignore[attr-defined]
        gl.glBufferData(gl.GL_ARRAY_BUFFER, data.nbytes, data.ctypes.data, gl.GL_DYNAMIC_DRAW)

    def load_packed(self, rows: Sequence[bytes]) -> None:
        self.load(np.frombuffer(b"".join(rows), np.float32).reshape(-1, 4 * self._style.vectors))

    def draw(self) -> None:
        if self.count:
            self._program.use()
            self._array.render(self._ctx.TRIANGLES, 0, 6 * self.count)

    def close(self) -> None:
        for resource in (self._array, self._vertices, self._indices):
            resource.delete()


class View:
    """What every shader knows of the camera and the time."""

    _pack = struct.Struct("10f8x").pack

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._buffer = ctx.buffer(reserve=48, usage="stream")
        self.density = 1.0  # pixels to a window unit

    @contextmanager
    def drawing(self, camera: Camera, shake: tuple[float, float], altitude: float, time: float) -> Iterator[None]:
        ctx = self._ctx
        width = camera.width
        height = camera.height
        scale = camera.scale
        sky_scale = max(height / VIEW_HEIGHT, width / SKY_WIDTH)
        # The window's own viewport is given in window units, and any other framebuffer's in pixels.
        ratio = ctx.window.get_pixel_ratio() if ctx.active_framebuffer.is_default else 1
        self.density = max(ctx.viewport[2], 1) * ratio / width
        pixel = 1 / self.density
        self._buffer.orphan()
        self._buffer.write(
            self._pack(
                *(camera.x + shake[0], camera.y + shake[1], 2 * scale / width, 2 * scale / height),
                *(2 * sky_scale / width, 2 * sky_scale / height, pixel / sky_scale, altitude, time, pixel / scale),
            )
        )
        self._buffer.bind_to_uniform_block(VIEW_BINDING)
        was_blending = ctx.is_enabled(ctx.BLEND)
        blend_func = ctx.blend_func
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        try:
            yield
        finally:
            ctx.blend_func = blend_func
            (ctx.enable if was_blending else ctx.disable)(ctx.BLEND)

    @contextmanager
    def clipped(self, camera: Camera, box: Bounds) -> Iterator[None]:
        """Draws only inside a box of the world."""
        left, bottom = camera.to_screen(*box[:2])
        right, top = camera.to_screen(*box[2:])
        left = max(left, 0)
        bottom = max(bottom, 0)
        right = min(right, camera.width)
        top = min(top, camera.height)
        target = self._ctx.active_framebuffer
        density = self.density
        sides = (left, bottom, max(right - left, 0) + 1, max(top - bottom, 0) + 1)
        gl.glScissor(*(math.ceil(side * density) for side in sides))
        try:
            yield
        finally:
            target.scissor = target.scissor  # sends its own box to the card again

    def close(self) -> None:
        self._buffer.delete()
