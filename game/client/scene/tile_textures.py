"""Tiles' pictures on the graphics card."""

from typing import NamedTuple

from arcade.gl import Context, Texture2D
from PIL import Image

from game.client.scene import sprites

SIDE = 128  # pixels


class TileImage(NamedTuple):
    source: sprites.SpriteFile
    is_top: bool


def _square(source: sprites.SpriteFile) -> Image.Image:
    """Small pictures keep their hard pixels."""
    image = sprites.read(source).convert("RGBa")
    is_small = max(image.size) < SIDE
    return image.resize((SIDE, SIDE), Image.Resampling.NEAREST if is_small else Image.Resampling.BOX)


class TileTextures:
    """Each picture has a texture of its own, so that one rectangle can repeat it over many tiles."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._textures: dict[TileImage, Texture2D] = {}

    def of(self, image: TileImage) -> Texture2D:
        return self._textures[image]

    def hold(self, images: set[TileImage]) -> None:
        """These and no others. Not while drawing, since a new texture unbinds the atlas."""
        for image in self._textures.keys() - images:
            self._textures.pop(image).delete()
        for image in images - self._textures.keys():
            self._textures[image] = self._upload(image)

    def _upload(self, image: TileImage) -> Texture2D:
        ctx = self._ctx
        texture = ctx.texture((SIDE, SIDE), data=_square(image.source).tobytes())
        texture.build_mipmaps()
        texture.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR
        texture.wrap_y = ctx.CLAMP_TO_EDGE if image.is_top else ctx.REPEAT  # or its foot would bleed into its top
        return texture
