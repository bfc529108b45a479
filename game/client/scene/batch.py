"""Sends rows to the graphics card, and draws them in one call."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from arcade.gl import BufferDescription, Context, Program
from pyglet import gl

from game.client.scene.rows import Rows
from game.client.scene.shader_view import VIEW_BINDING
from game.client.scene.styles import Style

SHADERS = Path(__file__).with_name("shaders")
PICTURE_UNIT = 1  # where a tile's texture is bound; the atlas is on 0
CORNERS = 4
TRIANGLES = np.array([0, 1, 2, 2, 1, 3], np.uint32)  # the corners of a quad's two


@lru_cache(maxsize=64)
def _program(ctx: Context, style: Style) -> Program:
    """Compiled once for a window, and shared by all its scenes."""

    def source(stage: str, files: tuple[str, ...]) -> str:
        texts = [(SHADERS / file).read_text(encoding="utf-8") for file in ("common.glsl", *files)]
        return "\n".join(["#version 330", f"#define {stage}", *texts])

    program = ctx.program(vertex_shader=source("VERTEX", style.vertex), fragment_shader=source("PIXEL", style.fragment))
    program["View"] = VIEW_BINDING
    program.set_uniform_safe("picture", PICTURE_UNIT)
    return program


class Batch:
    """Quads of one style. Rows are repeated for each corner, since instancing is slow without a graphics card."""

    def __init__(self, ctx: Context, style: Style) -> None:
        self._ctx = ctx
        self._style = style
        self._program = _program(ctx, style)
        self._vertices = ctx.buffer(reserve=64 * style.vectors, usage="dynamic")
        self._indices = ctx.buffer(reserve=24)
        self._quads = 0
        self._indexed_quads = 0
        names = [f"a{index}" for index in range(style.vectors)]
        layout = BufferDescription(self._vertices, " ".join("4f" for _ in names), names)
        self._geometry = ctx.geometry([layout], self._indices, ctx.TRIANGLES)
        self._array = self._geometry.instance(self._program)

    def load(self, rows: Rows) -> None:
        self._quads = len(rows) * self._style.quads
        if not self._quads:
            return
        if self._quads > self._indexed_quads:
            self._index(2 * self._quads)
        # New storage, since the last frame may still be reading the old. arcade would take four calls and a copy.
        data = rows.repeat(CORNERS * self._style.quads, axis=0)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._vertices.glo)  # type: ignore[attr-defined]
        gl.glBufferData(gl.GL_ARRAY_BUFFER, data.nbytes, data.ctypes.data, gl.GL_DYNAMIC_DRAW)

    def _index(self, quads: int) -> None:
        first_corners = np.arange(quads, dtype=np.uint32) * CORNERS
        indices = first_corners[:, None] + TRIANGLES
        self._indices.orphan(indices.nbytes)
        self._indices.write(indices.tobytes())
        self._indexed_quads = quads

    def load_packed(self, rows: Sequence[bytes]) -> None:
        self.load(np.frombuffer(b"".join(rows), np.float32).reshape(-1, 4 * self._style.vectors))

    def draw(self) -> None:
        if self._quads:
            self._program.use()
            self._array.render(self._ctx.TRIANGLES, 0, len(TRIANGLES) * self._quads)

    def draw_once(self, rows: Sequence[bytes]) -> None:
        """For rows that are made afresh each frame."""
        if rows:
            self.load_packed(rows)
            self.draw()

    def close(self) -> None:
        for resource in (self._array, self._vertices, self._indices):
            resource.delete()
