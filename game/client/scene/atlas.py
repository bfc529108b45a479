"""Packs the sprites that a scene needs onto one sheet."""

import struct
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.client.scene import sprites
from game.client.scene.bounds import NOWHERE, Bounds
from game.client.scene.rims import rim_picture
from game.content import Content

WIDTH = 2048
MIPMAPS = 3
GAP = 2**MIPMAPS  # clear pixels round each picture, so that none bleeds into another when shrunk
RIM = GAP / 2  # those of them that are drawn with it


class Sprite(NamedTuple):
    """Drawn at scale 1, the picture is one tile high, whatever its size in pixels."""

    in_atlas: Bounds  # in shares of the texture
    ink: Bounds  # the part that is not clear, from the picture's middle, in picture heights
    aspect: float
    packed: bytes  # the two boxes, as the end of a row
    rim: float  # the margin that `ink` includes on each side, in picture heights

    @classmethod
    def of(cls, in_atlas: Bounds, ink: Bounds, aspect: float, rim: float = 0.0) -> "Sprite":
        return cls(in_atlas, ink, aspect, struct.pack("8f", *in_atlas, *ink), rim)


BLANK = Sprite.of(NOWHERE, NOWHERE, 1.0)


def _strip(box: Bounds, index: int, count: int) -> Bounds:
    width = box.right - box.left
    return box._replace(left=box.left + width * index / count, right=box.left + width * (index + 1) / count)


@lru_cache(maxsize=8)
def strips(sprite: Sprite, count: int) -> list[Sprite]:
    """Upright slices of a sprite, which can bend like cloth."""
    return [
        Sprite.of(_strip(sprite.in_atlas, index, count), _strip(sprite.ink, index, count), sprite.aspect)
        for index in range(count)
    ]


class AtlasEntry(NamedTuple):
    """A picture in the atlas: a file's own, or the rim to draw behind it."""

    file: sprites.SpriteFile
    is_rim: bool = False


class TrimmedPicture(NamedTuple):
    """A picture cut down to its ink, so that no clear pixels are drawn."""

    source: AtlasEntry
    width: int
    height: int
    pixels: bytes  # with the opacity multiplied in
    ink: Bounds  # as in Sprite
    aspect: float  # of the whole picture
    rim: float  # as in Sprite


class PictureSheet(NamedTuple):
    """It is put together only on the graphics card, since it is large, and sheets share most of their pictures."""

    size: tuple[int, int]
    pictures: list[tuple[TrimmedPicture, tuple[int, int]]]  # each with its top left corner
    places: dict[AtlasEntry, Sprite]


@lru_cache(maxsize=256)
def _trimmed(source: AtlasEntry) -> TrimmedPicture | None:
    """None for one that is wholly clear."""
    whole = sprites.read(source.file)
    box = whole.getbbox()
    if box is None:
        return None
    left, upper, right, lower = box
    middle_x = whole.width / 2
    middle_y = whole.height / 2
    image, margin = rim_picture(whole.crop(box)) if source.is_rim else (whole.crop(box), 0)
    margin_drawn = margin + RIM
    extent = Bounds(left - middle_x, middle_y - lower, right - middle_x, middle_y - upper).grown(margin_drawn)
    ink = Bounds(*(side / whole.height for side in extent))
    aspect = whole.width / whole.height
    pixels = image.convert("RGBa").tobytes()
    return TrimmedPicture(source, image.width, image.height, pixels, ink, aspect, margin_drawn / whole.height)


def _shelve(images: Iterable[TrimmedPicture]) -> tuple[list[tuple[int, int]], int]:
    """Lays images out in rows. Returns the top left corner of each, and the height of them all."""
    corners = []
    x = GAP
    y = GAP
    height = GAP
    for image in images:
        if x + image.width + GAP > WIDTH:
            x = GAP
            y = height
        corners.append((x, y))
        x += image.width + 2 * GAP
        height = max(height, y + image.height + 2 * GAP)
    return corners, height


@lru_cache(maxsize=1)
def _pack(sources: tuple[AtlasEntry, ...]) -> PictureSheet:
    tallest_first = sorted(filter(None, map(_trimmed, sources)), key=lambda picture: -picture.height)
    corners, height = _shelve(tallest_first)
    pictures = list(zip(tallest_first, corners, strict=True))
    places = {}
    for picture, (x, y) in pictures:
        in_atlas = Bounds(
            left=(x - RIM) / WIDTH,
            bottom=(y + picture.height + RIM) / height,
            right=(x + picture.width + RIM) / WIDTH,
            top=(y - RIM) / height,
        )
        places[picture.source] = Sprite.of(in_atlas, picture.ink, picture.aspect, picture.rim)
    return PictureSheet((WIDTH, height), pictures, places)


class Atlas:
    """Where each sprite lies on the sheet. One that does not exist is left out."""

    def __init__(self, content: Content, names: Iterable[str], with_rims: Iterable[str] = ()) -> None:
        self.names = frozenset(names)
        found = {name: source for name in self.names if (source := sprites.find(content, name))}
        plain = {name: AtlasEntry(file) for name, file in found.items()}
        rims = {name: AtlasEntry(found[name], is_rim=True) for name in found.keys() & with_rims}
        self.sheet = _pack(tuple(sorted({*plain.values(), *rims.values()})))
        self._sprites = {name: self.sheet.places.get(source, BLANK) for name, source in plain.items()}
        self.rims = {name: self.sheet.places.get(source, BLANK) for name, source in rims.items()}

    def holds(self, name: str) -> bool:
        return name in self._sprites

    def packed_rims(self) -> dict[bytes, bytes]:
        """By the `packed` of the sprite that each goes behind."""
        return {self._sprites[name].packed: rim.packed for name, rim in self.rims.items()}

    def get(self, name: str, spare: str = "") -> Sprite:
        return self._sprites.get(name) or self._sprites.get(spare, BLANK)
