"""What every shader knows of the camera and the time: the `View` block of common.glsl."""

import math
import struct
from collections.abc import Iterator
from contextlib import contextmanager

from arcade.gl import Context
from pyglet import gl

from components.units import VIEW_HEIGHT, Point
from game.client.scene.bounds import Bounds
from game.client.scene.camera import Camera

VIEW_BINDING = 11  # clear of those that arcade and pyglet hand out
SKY_WIDTH = 64.0  # the most of the backdrop that a very wide window shows

_BLOCK = struct.Struct("10f8x")


class ShaderView:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._buffer = ctx.buffer(reserve=_BLOCK.size, usage="stream")
        self.density = 1.0  # pixels to a window unit

    @contextmanager
    def drawing(self, camera: Camera, shake: Point, altitude: float, time: float) -> Iterator[None]:
        """Sends the view to the card, and blends as the shaders expect until the block ends."""
        ctx = self._ctx
        # The window's own viewport is given in window units, and any other framebuffer's in pixels.
        ratio = ctx.window.get_pixel_ratio() if ctx.active_framebuffer.is_default else 1
        _, _, viewport_width, _ = ctx.viewport
        self.density = max(viewport_width, 1) * ratio / camera.width
        self._buffer.orphan()
        self._buffer.write(self._block(camera, shake, altitude, time))
        self._buffer.bind_to_uniform_block(VIEW_BINDING)
        was_blending = ctx.is_enabled(ctx.BLEND)
        blend_func = ctx.blend_func
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        try:
            yield
        finally:
            ctx.blend_func = blend_func
            if was_blending:
                ctx.enable(ctx.BLEND)
            else:
                ctx.disable(ctx.BLEND)

    def _block(self, camera: Camera, shake: Point, altitude: float, time: float) -> bytes:
        shake_x, shake_y = shake
        scale = camera.scale
        sky_scale = max(camera.height / VIEW_HEIGHT, camera.width / SKY_WIDTH)
        pixel = 1 / self.density
        return _BLOCK.pack(
            camera.x + shake_x,
            camera.y + shake_y,
            2 * scale / camera.width,
            2 * scale / camera.height,
            2 * sky_scale / camera.width,
            2 * sky_scale / camera.height,
            pixel / sky_scale,
            altitude,
            time,
            pixel / scale,
        )

    @contextmanager
    def clipped(self, camera: Camera, box: Bounds) -> Iterator[None]:
        """Draws only inside a box of the world."""
        left, bottom = camera.to_screen(box.left, box.bottom)
        right, top = camera.to_screen(box.right, box.top)
        left = max(left, 0)
        bottom = max(bottom, 0)
        width = max(min(right, camera.width) - left, 0) + 1
        height = max(min(top, camera.height) - bottom, 0) + 1
        in_pixels = [math.ceil(length * self.density) for length in (left, bottom, width, height)]
        target = self._ctx.active_framebuffer
        gl.glScissor(*in_pixels)
        try:
            yield
        finally:
            target.scissor = target.scissor  # sends its own box to the card again

    def close(self) -> None:
        self._buffer.delete()
