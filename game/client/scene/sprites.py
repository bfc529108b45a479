"""Finds a sprite's picture by its name."""

from functools import lru_cache
from pathlib import Path

from PIL import Image

from components.config import Rules
from components.errors import UserError
from game.content import Content
from game.paths import DATA

MAX_FILE_SIDE = 4096
MAX_SIDE = 384  # larger pictures are scaled down to this
SPARE_GUN, SPARE_PICKUP = "blaster", "crate"

Source = tuple[Path, int]  # a file and when it was changed


@lru_cache(maxsize=256)
def read(source: Source) -> Image.Image | None:
    """None for a file that is no picture. The image is shared, so never alter it."""
    try:
        with Image.open(source[0], formats=["PNG"]) as file:
            if max(file.size) > MAX_FILE_SIDE:
                return None
            image = file.convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    image.thumbnail((MAX_SIDE, MAX_SIDE), Image.Resampling.LANCZOS)
    return image


def find(content: Content, name: str) -> Source | None:
    """A mod's picture; or if that is broken, the game's own of that name."""
    try:
        chosen = content.asset("sprites", name)
    except UserError:
        return None
    for path in (chosen, DATA / "sprites" / chosen.name):
        if path.is_file() and read(source := (path, path.stat().st_mtime_ns)):
            return source
    return None


def picture(content: Content, name: str, spare: str = SPARE_PICKUP) -> Image.Image:
    source = find(content, name) or find(content, spare)
    return (source and read(source)) or Image.new("RGBA", (1, 1))


def pickup_sprite(rules: Rules, kind: str) -> tuple[str, str]:
    """The name of a pickup's sprite, and of the one to use if that is missing."""
    spec = rules.pickups.get(kind)
    if spec and spec.sprite:
        return spec.sprite, SPARE_PICKUP
    if spec and spec.weapon in rules.weapons:
        return rules.weapons[spec.weapon].sprite, SPARE_GUN
    return kind, SPARE_PICKUP
