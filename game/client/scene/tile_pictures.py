"""Pictures that a theme or a kind of tile brings, in place of the drawn ground."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from components.specs.theme import ThemeSpec
from components.tiles import Mask, TileKind, TileKinds
from game.client.scene import sprites, styles
from game.client.scene.coats import Coat
from game.client.scene.grid import Patch
from game.client.scene.ground_rows import with_values
from game.client.scene.tile_textures import TileImage
from game.common.tile_dress import flow_of
from game.content import Content

SOLID = 255  # the alpha of a pixel that hides what is behind it


class TilePicture(NamedTuple):
    body: sprites.SpriteFile
    top: sprites.SpriteFile | None  # for tiles with neither a wall nor another of the kind above

    @property
    def is_opaque(self) -> bool:
        return all(_is_opaque(source) for source in self if source)


def tile_pictures(content: Content, theme: ThemeSpec, kinds: TileKinds) -> dict[str, TilePicture]:
    """By kind. The theme's comes before the kind's own, and a kind whose picture is missing is drawn as usual."""
    pictures = {}
    for kind in kinds:
        names = (theme.tiles.get(kind.name), kind.spec and kind.spec.sprite)
        sources = [source for name in names if name and (source := sprites.find(content, name))]
        if sources:
            top = theme.tile_tops.get(kind.name)
            pictures[kind.name] = TilePicture(sources[0], sprites.find(content, top) if top else None)
    return pictures


@lru_cache(maxsize=64)
def _is_opaque(source: sprites.SpriteFile) -> bool:
    return min(sprites.read(source).getchannel("A").tobytes()) == SOLID


def picture_coats(patch: Patch, kind: TileKind, picture: TilePicture, tiles: Mask, walls: Mask) -> Iterator[Coat]:
    covered = tiles.copy()
    covered[:-1] &= (tiles | walls)[1:]
    slide, _ = flow_of(kind)
    for source, chosen, is_top in ((picture.body, covered, False), (picture.top, tiles & ~covered, True)):
        rows = with_values(patch.tile_blocks(chosen), slide, 0, 0, 0)
        source = source or picture.body
        yield Coat(styles.PICTURE, rows, _is_opaque(source), TileImage(source, is_top))
