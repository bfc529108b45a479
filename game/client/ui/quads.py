"""Sends a frame's shapes and letters to the screen in one buffer."""

import struct

import arcade
import numpy as np
from arcade.gl import BufferDescription, Texture2D

# In pixels: centre and half size; cos, sin, slant, taper; texture corners; corner radius, border; colour.
QUAD = struct.Struct("14f4B")
WORDS = QUAD.size // 4
MAX_QUADS = 16384
_TWO_TRIANGLES = np.array([0, 1, 2, 2, 1, 3], np.uint32)  # of a quad's four corners

_VERTEX = """#version 330
uniform vec2 screen;
in vec4 box, turn, patch_uv, colour;
in vec2 edge;
noperspective out vec2 local, uv;
flat out vec4 tint, shape;
flat out float taper;
void main() {
    local = (vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0) * (box.zw + 0.5);
    uv = mix(patch_uv.xy, patch_uv.zw, local / max(box.zw, 0.001) * 0.5 + 0.5);
    vec2 leant = vec2(local.x - local.y * turn.z, local.y);
    vec2 pixel = box.xy + mat2(turn.x, turn.y, -turn.y, turn.x) * leant;
    gl_Position = vec4((pixel / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    tint = colour;
    shape = vec4(box.zw - edge.x, edge.x, edge.y > 0.0 ? edge.y : 1e5);
    taper = turn.w * 0.5 * box.w / max(box.z, 0.001);
}
"""
_FRAGMENT = """#version 330
uniform sampler2D picture;
noperspective in vec2 local, uv;
flat in vec4 tint, shape;
flat in float taper;
out vec4 pixel;
void main() {
    vec2 q = abs(local) - shape.xy;
    q.y += taper * (local.x + shape.x);
    float depth = shape.z - length(max(q, 0.0)) - min(max(q.x, q.y), 0.0);
    pixel = tint * texture(picture, uv);
    pixel.a *= clamp(min(depth, shape.w - depth) + 0.5, 0.0, 1.0);
}
"""


class Quads:
    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._program = ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._buffer = ctx.buffer(reserve=QUAD.size * 4, usage="stream")
        first_corners = np.arange(MAX_QUADS, dtype=np.uint32) * 4
        corners = np.add.outer(first_corners, _TWO_TRIANGLES)
        layout = BufferDescription(self._buffer, "4f 4f 4f 2f 4f1", ["box", "turn", "patch_uv", "edge", "colour"])
        self._geometry = ctx.geometry([layout], index_buffer=ctx.buffer(data=corners.tobytes()), mode=ctx.TRIANGLES)

    def resize(self, width: int, height: int) -> None:
        self._program["screen"] = width, height

    def draw(self, packed: bytes, texture: Texture2D) -> None:
        quads = np.frombuffer(packed, np.uint32).reshape(-1, WORDS)
        texture.use(0)
        self._ctx.blend_func = self._ctx.BLEND_DEFAULT
        self._ctx.enable(self._ctx.BLEND)
        for start in range(0, len(quads), MAX_QUADS):
            # Four copies rather than instances, which software renderers draw one at a time.
            vertices = quads[start : start + MAX_QUADS].repeat(4, axis=0)
            self._buffer.orphan(vertices.nbytes)
            self._buffer.write(vertices.data)
            self._geometry.render(self._program, vertices=len(vertices) // 4 * 6)
        self._ctx.disable(self._ctx.BLEND)
