"""All that a landscape shows. It needs no graphics card, so a worker can make it."""

from collections.abc import Collection
from typing import NamedTuple

from components.config import Rules
from components.layout import Layout
from components.specs.theme import ThemeSpec, sprites_named
from game.client.scene.atlas import Atlas
from game.client.scene.backdrop import Backdrop, backdrop
from game.client.scene.ground_painter import GroundPainter, PaintedGround
from game.client.scene.placed_decorations import decoration_sprites, decorations_on, placed_rows
from game.client.scene.sprites_needed import sprites_needed, sprites_with_rims
from game.client.scene.themes import DETAILS, Detail
from game.client.scene.tile_pictures import tile_pictures
from game.content import Content


class Scenery(NamedTuple):
    content: Content
    layout: Layout
    theme: ThemeSpec
    rules: Rules  # they tell which sprites are needed, and what each kind of thing looks like
    quality: str
    atlas: Atlas
    backdrop: Backdrop
    ground: GroundPainter
    whole_ground: PaintedGround | None = None

    @property
    def detail(self) -> Detail:
        return DETAILS[self.quality]

    def painted_whole(self) -> "Scenery":
        return self._replace(whole_ground=self.ground.paint(self.ground.whole_map))

    def with_layout(self, layout: Layout) -> "Scenery":
        """Quick, unless it has a decoration that is new to the atlas."""
        if not self.atlas.names.issuperset(_own_sprites(self.content, layout)):
            return scenery_of(self.content, layout, self.theme, self.rules, self.quality)
        ground = _painter(self.content, layout, self.theme, self.detail, self.atlas)
        return self._replace(layout=layout, ground=ground, whole_ground=None)


def scenery_of(
    content: Content, layout: Layout, theme: ThemeSpec, rules: Rules, quality: str, crests: Collection[str] = ()
) -> Scenery:
    """`crests` are sprites that fighters wear, besides the shipped ones."""
    names = [*sprites_needed(rules), *sprites_named(theme), *_own_sprites(content, layout), *crests]
    atlas = Atlas(content, names, with_rims=[*sprites_with_rims(rules), *crests])
    detail = DETAILS[quality]
    sky = backdrop(theme.sky, theme.layers, detail.full_sky)
    return Scenery(content, layout, theme, rules, quality, atlas, sky, _painter(content, layout, theme, detail, atlas))


def _own_sprites(content: Content, layout: Layout) -> list[str]:
    return decoration_sprites(decorations_on(content, layout).values())


def _painter(content: Content, layout: Layout, theme: ThemeSpec, detail: Detail, atlas: Atlas) -> GroundPainter:
    placed = placed_rows(layout, decorations_on(content, layout), atlas)
    pictures = tile_pictures(content, theme, layout.kinds)
    return GroundPainter(layout.terrain, theme, detail, atlas, placed, pictures)
