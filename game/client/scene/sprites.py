"""Finds a sprite's picture by its name."""

import io
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from components.config import Rules
from components.errors import UserError
from components.thing_spec import ThingSpec
from game.content import Content
from game.content.assets import asset_bytes
from game.content.mod_files import version_of

MAX_SIDE = 384  # larger pictures are scaled down to this
SPARE_GUN = "blaster"
SPARE_THING = "placeholder"
SPARE_BREAKABLE = "crate"
UNKNOWN_KIND = ThingSpec.model_construct()  # how a kind that the rules lack is drawn


class SpriteFile(NamedTuple):
    path: Path
    version: int  # so that caches notice an edit


@lru_cache(maxsize=16)  # the atlas keeps its own, trimmed
def read(source: SpriteFile) -> Image.Image:
    """The image is shared, so never alter it."""
    with Image.open(io.BytesIO(asset_bytes(source.path)), formats=["PNG"]) as file:
        image = file.convert("RGBA")
    image.thumbnail((MAX_SIDE, MAX_SIDE), Image.Resampling.LANCZOS)
    return image


@lru_cache(maxsize=1024)
def _check(source: SpriteFile) -> None:
    read(source)


def find(content: Content, name: str) -> SpriteFile | None:
    """None if there is no such sprite, or if its file was spoilt after the content checked it."""
    try:
        path = content.asset("sprites", name)
        source = SpriteFile(path, version_of(path))
        _check(source)
    except (UserError, OSError):
        return None
    return source


def picture(content: Content, name: str, spare: str = SPARE_THING) -> Image.Image:
    source = find(content, name) or find(content, spare)
    return read(source) if source else Image.new("RGBA", (1, 1))


def thing_sprite(rules: Rules, kind: str, spec: ThingSpec) -> tuple[str, str]:
    """The name of a kind's sprite, and of the one to use if that is missing."""
    spare = SPARE_BREAKABLE if spec.components.health else SPARE_THING
    if spec.sprite:
        return spec.sprite, spare
    gift = spec.components.gives
    if gift and gift.weapon in rules.weapons:
        return rules.weapons[gift.weapon].sprite, SPARE_GUN
    return kind, spare
