"""Still pictures for menus and the HUD. They need no window."""

from functools import partial

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from components.config import Rules
from components.layout import Layout
from components.specs.theme import GroundSpec, ThemeSpec
from components.specs.weapon import WeaponSpec
from components.units import Team
from game.client.scene import sprites
from game.client.scene.colours import TEAM_COLOURS, Rgb, rgb, scarf_colour, tint
from game.client.scene.crests import hat_box, headwear
from game.common.map_picture import MapPalette, Size, paint_map
from game.content import Content

SMOOTH = Image.Resampling.LANCZOS
WIDEST_ICON = 4  # times its height
PALE = (225, 230, 245)
MINIMAP_PALETTE = MapPalette(rock=(*PALE, 150), platform=(255, 225, 170, 190), spikes=(255, 80, 90, 220), rounded=True)


def _fitted(layout: Layout, box: Size) -> Size:
    width, height = box
    scale = min(width / layout.width, height / layout.height)
    return max(round(layout.width * scale), 1), max(round(layout.height * scale), 1)


def _theme_palette(ground: GroundSpec) -> MapPalette:
    return MapPalette(
        rock=ground.rock,
        platform=ground.platform,
        spikes=ground.deadly,
        metal=ground.unhookable,
        rock_top=ground.top,
        rock_deep=ground.deep,
        platform_edge=ground.outline,
        platform_depth=0.45,
        rounded=True,
    )


def map_preview(layout: Layout, theme: ThemeSpec, box: Size) -> Image.Image:
    """The whole map in its theme's colours, as large as fits in `box`."""
    sky = np.array([[rgb(colour)] for colour in theme.sky.colours], np.uint8)
    image = Image.fromarray(sky).resize(_fitted(layout, box), Image.Resampling.BILINEAR).convert("RGBA")
    paint_map(image, layout.terrain, _theme_palette(theme.ground))
    pen = ImageDraw.Draw(image)
    scale = image.width / layout.width
    for flag in layout.flags:
        middle = (flag.x * scale, image.height - (flag.y + 0.5) * scale)
        pen.circle(middle, max(scale, 4), TEAM_COLOURS[flag.team], theme.ground.outline)
    return image


def minimap(layout: Layout, box: Size) -> Image.Image:
    """The ground alone, pale on a clear background, as large as fits in `box`."""
    image = Image.new("RGBA", _fitted(layout, box), (*PALE, 0))
    paint_map(image, layout.terrain, MINIMAP_PALETTE)
    return image


def _trimmed(image: Image.Image, height: int) -> Image.Image:
    ink = image.crop(image.getbbox())
    width = max(round(ink.width * height / ink.height), 1)
    return ink.resize((min(width, WIDEST_ICON * height), height), SMOOTH)


def icon(content: Content, name: str, height: int) -> Image.Image:
    return _trimmed(sprites.picture(content, name), height)


def weapon_icon(content: Content, weapon: WeaponSpec, height: int) -> Image.Image:
    return _trimmed(sprites.picture(content, weapon.sprite, sprites.SPARE_GUN), height)


def thing_icon(content: Content, rules: Rules, kind: str, height: int) -> Image.Image:
    """Of a pickup, a flag or any other kind of thing."""
    spec = rules.thing_kinds().get(kind, sprites.UNKNOWN_KIND)
    if spec.components.flag:
        return flag_icon(content, spec.components.flag.team, height)
    name, spare = sprites.thing_sprite(rules, kind, spec)
    return _trimmed(sprites.picture(content, name, spare), height)


def flag_icon(content: Content, team: Team, height: int) -> Image.Image:
    cloth = icon(content, f"flag_{team}", 96)
    pole = icon(content, "pole", 260).crop((0, 0, 40, 170))
    image = Image.new("RGBA", (cloth.width + 16, pole.height))
    image.alpha_composite(cloth, (16, 34))
    image.alpha_composite(pole)
    return _trimmed(image, height)


def portrait(content: Content, colour: Rgb, team: Team, size: int, player: int = 0, crest: str = "") -> Image.Image:
    """A fighter standing, in a square. `player` picks the crest of one who has no team and no `crest`."""
    side = 280
    white = (255, 255, 255)
    scarf = tuple(round(255 * channel) for channel in scarf_colour(tint(colour)))
    crests, hat = headwear(team, player, crest, partial(sprites.find, content))
    image = Image.new("RGBA", (side, side))
    for name, paint, right, down in (
        ("foot", colour, 28, 54),
        *((worn, white if worn == "crest_red" else colour, 0, 0) for worn in crests),
        ("body", colour, 0, 0),
        ("scarf", scarf, 0, 0),
        ("foot", colour, -28, 54),
        ("eyes", white, 9, -3),
        ("pupils", white, 14, -3),
    ):
        part = sprites.picture(content, name).resize((side, side), SMOOTH)
        image.alpha_composite(ImageChops.multiply(part, Image.new("RGBA", part.size, paint)), (right, down))
    if hat:
        _put_on_hat(image, sprites.picture(content, hat))
    return image.resize((size, size), SMOOTH, box=(32, 0, 248, 216))


def _put_on_hat(fighter: Image.Image, hat: Image.Image) -> None:
    ink = hat.crop(hat.getbbox())
    left, bottom, right, top = (round(edge * fighter.height) for edge in hat_box(*ink.size))
    middle = fighter.height // 2
    fitted = ink.resize((max(right - left, 1), max(top - bottom, 1)), SMOOTH)
    fighter.alpha_composite(fitted, (middle + left, middle - top))
