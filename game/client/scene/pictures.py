"""Still pictures for menus and the HUD. They need no window."""

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from components.config import Rules
from components.layout import DEADLY, PLATFORM, SOLID, UNHOOKABLE, Layout
from components.specs.theme import ThemeSpec
from components.specs.weapon import WeaponSpec
from components.units import Team
from game.client.scene import sprites
from game.client.scene.colours import TEAM_COLOURS, Rgb, crest, rgb, scarf_colour, tint
from game.client.scene.grid import Mask, shrunk
from game.content import Content

Size = tuple[int, int]
SMOOTH = Image.Resampling.LANCZOS


def _fitted(layout: Layout, box: Size) -> Size:
    scale = min(box[0] / layout.width, box[1] / layout.height)
    return max(round(layout.width * scale), 1), max(round(layout.height * scale), 1)


def _stencil(mask: Mask, size: Size) -> Image.Image:
    """Tiles as a soft-cornered mask."""
    image = Image.fromarray(mask[::-1].astype(np.uint8) * 255)
    scale = size[0] / mask.shape[1]
    if scale < 2.5:
        return image.resize(size, Image.Resampling.BOX if scale < 1 else Image.Resampling.BILINEAR)
    blurred = image.resize(size, Image.Resampling.BILINEAR).filter(ImageFilter.BoxBlur(scale / 8))
    return blurred.point([min(max(round((level - 118) * scale * 0.8 + 128), 0), 255) for level in range(256)])


def _tops(stencil: Image.Image, depth: int) -> Image.Image:
    lowered = stencil.copy()
    lowered.paste(stencil, (0, depth))
    return ImageChops.subtract(stencil, lowered)


def map_preview(layout: Layout, theme: ThemeSpec, box: Size) -> Image.Image:
    """The whole map in its theme's colours, as large as fits in `box`."""
    size = _fitted(layout, box)
    tiles = layout.tiles
    ground = theme.ground
    scale = size[0] / layout.width
    stops = np.array([[rgb(colour)] for colour in theme.sky.colours], np.uint8)
    image = Image.fromarray(stops).resize(size, Image.Resampling.BILINEAR).convert("RGBA")
    rock = _stencil(tiles >= SOLID, size)
    lip = max(round(scale * 0.45), 1)
    for colour, stencil in (
        (ground.deadly, _stencil(tiles == DEADLY, size)),
        (ground.outline, _tops(planks := _stencil(tiles == PLATFORM, size), lip + 1)),
        (ground.platform, _tops(planks, lip)),
        (ground.rock, rock),
        (ground.deep, _stencil(shrunk(tiles >= SOLID), size).point([level * 2 // 3 for level in range(256)])),
        (ground.top, _tops(rock, lip)),
        (ground.unhookable, _stencil(tiles == UNHOOKABLE, size)),
    ):
        image.paste(colour, mask=stencil)
    pen = ImageDraw.Draw(image)
    for x, y, team in layout.flags:
        pen.circle((x * scale, size[1] - (y + 0.5) * scale), max(scale, 4), TEAM_COLOURS[team], ground.outline)
    return image


def minimap(layout: Layout, box: Size) -> Image.Image:
    """The ground alone, pale on a clear background, as large as fits in `box`."""
    size = _fitted(layout, box)
    tiles = layout.tiles
    image = Image.new("RGBA", size, (225, 230, 245, 0))
    for colour, mask in (
        ((225, 230, 245, 150), tiles >= SOLID),
        ((255, 225, 170, 190), tiles == PLATFORM),
        ((255, 80, 90, 220), tiles == DEADLY),
    ):
        image.paste(colour, mask=_stencil(mask, size))
    return image


def _trimmed(image: Image.Image, height: int) -> Image.Image:
    ink = image.crop(image.getbbox())
    return ink.resize((min(max(round(ink.width * height / ink.height), 1), 4 * height), height), SMOOTH)


def icon(content: Content, name: str, height: int) -> Image.Image:
    return _trimmed(sprites.picture(content, name), height)


def weapon_icon(content: Content, weapon: WeaponSpec, height: int) -> Image.Image:
    return _trimmed(sprites.picture(content, weapon.sprite, sprites.SPARE_GUN), height)


def pickup_icon(content: Content, rules: Rules, kind: str, height: int) -> Image.Image:
    return _trimmed(sprites.picture(content, *sprites.pickup_sprite(rules, kind)), height)


def flag_icon(content: Content, team: Team, height: int) -> Image.Image:
    cloth = icon(content, f"flag_{team}", 96)
    pole = icon(content, "pole", 260).crop((0, 0, 40, 170))
    image = Image.new("RGBA", (cloth.width + 16, pole.height))
    image.alpha_composite(cloth, (16, 34))
    image.alpha_composite(pole)
    return _trimmed(image, height)


def portrait(content: Content, colour: Rgb, team: Team, size: int, player: int = 0) -> Image.Image:
    """A fighter standing, in a square. `player` picks the crest of one who has no team."""
    side = 280
    white = (255, 255, 255)
    scarf = tuple(round(255 * channel) for channel in scarf_colour(tint(colour)))
    image = Image.new("RGBA", (side, side))
    for name, paint, right, down in (
        ("foot", colour, 28, 54),
        (crest(team, player), white if team == "red" else colour, 0, 0),
        ("body", colour, 0, 0),
        ("scarf", scarf, 0, 0),
        ("foot", colour, -28, 54),
        ("eyes", white, 9, -3),
        ("pupils", white, 14, -3),
    ):
        part = sprites.picture(content, name).resize((side, side), SMOOTH)
        image.alpha_composite(ImageChops.multiply(part, Image.new("RGBA", part.size, paint)), (right, down))
    return image.resize((size, size), SMOOTH, box=(32, 0, 248, 216))
