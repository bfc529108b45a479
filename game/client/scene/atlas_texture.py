"""An atlas's sheet on the graphics card."""

import math

import numpy as np
from arcade.gl import Context
from pyglet import gl

from game.client.scene.atlas import MIPMAPS, PictureSheet

DENSITY = 104  # about how many pixels of a picture cover a tile


class AtlasTexture:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._places: object = None  # of the sheet that is loaded
        self._texture = ctx.texture((1, 1))

    def load(self, sheet: PictureSheet) -> None:
        if sheet.places == self._places:
            return
        ctx = self._ctx
        self._places = sheet.places
        self._texture.delete()
        # Mesa then lets go of the last texture that it made mipmaps for, and makes room for this one's from the start.
        self._texture = ctx.texture((2, 2), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        self._texture.build_mipmaps(max_level=MIPMAPS)
        self._texture.resize(sheet.size)
        self._texture.write(np.zeros((*sheet.size, 4), np.uint8).data)  # zeros that are only read take no memory
        for picture, corner in sheet.pictures:
            self._texture.write(picture.pixels, viewport=(*corner, picture.width, picture.height))
        self._texture.build_mipmaps(max_level=MIPMAPS)
        self._texture.filter = ctx.LINEAR, ctx.LINEAR

    def use(self, pixels_per_tile: float) -> None:
        """One mipmap serves the whole frame. Choosing one for each pixel is slow without a graphics card."""
        self._texture.use(0)
        level = min(max(math.floor(math.log2(DENSITY / pixels_per_tile)), 0), MIPMAPS)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_BASE_LEVEL, level)

    def close(self) -> None:
        self._texture.delete()
