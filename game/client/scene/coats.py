"""Holds the rows of the ground in the order of drawing, and gives the card only those that are in view."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
from arcade.gl import Context

from game.client.scene import styles
from game.client.scene.batch import PICTURE_UNIT, Batch
from game.client.scene.bounds import Bounds
from game.client.scene.rows import Rows
from game.client.scene.tile_textures import TileImage, TileTextures

OVERHANG = 0.3  # the most that a shader draws beyond a row's box


class Coat(NamedTuple):
    """Rows that are drawn in one call."""

    style: styles.Style
    rows: Rows
    opaque: bool = False  # is drawn without blending, which is quicker
    image: TileImage | None = None


def _boxes(rows: Rows, style: styles.Style) -> Rows:
    """The lefts, bottoms, rights and tops of the rows' quads."""
    start = rows[:, styles.START_COLUMNS].T
    if style is styles.SPRITE:
        height = rows[:, styles.SPRITE_HEIGHT_COLUMN]
        reach = np.abs(rows[:, styles.SPRITE_INK_COLUMNS]).max(axis=1, initial=0) * height + OVERHANG
        return np.concatenate([start - reach, start + reach])
    end = rows[:, styles.END_COLUMNS].T
    return np.concatenate([np.minimum(start, end) - OVERHANG, np.maximum(start, end) + OVERHANG])


class LoadedCoat(NamedTuple):
    coat: Coat
    boxes: Rows
    batch: Batch


class Coats:
    """A batch, and its shaders, are made only when a map has something to draw with them."""

    def __init__(self, ctx: Context, make_batch: Callable[[styles.Style], Batch]) -> None:
        self._ctx = ctx
        self._textures = TileTextures(ctx)
        self._make_batch = make_batch
        self._batches: dict[styles.Style, list[Batch]] = {}
        self._coats: list[LoadedCoat] = []
        self._in_view: list[LoadedCoat] = []

    def replace(self, coats: Iterable[Coat]) -> None:
        spare = {style: list(batches) for style, batches in self._batches.items()}
        self._coats = []
        for coat in coats:
            if len(coat.rows):
                batch = spare[coat.style].pop() if spare.get(coat.style) else self._new_batch(coat.style)
                self._coats.append(LoadedCoat(coat, _boxes(coat.rows, coat.style), batch))
        self._textures.hold({loaded.coat.image for loaded in self._coats if loaded.coat.image})

    def load(self, view: Bounds) -> None:
        self._in_view = []
        for loaded in self._coats:
            lefts, bottoms, rights, tops = loaded.boxes
            in_view = (lefts < view.right) & (bottoms < view.top) & (rights > view.left) & (tops > view.bottom)
            if in_view.any():
                loaded.batch.load(loaded.coat.rows[in_view])
                self._in_view.append(loaded)

    def draw(self) -> None:
        ctx = self._ctx
        for coat, _, batch in self._in_view:
            if coat.image:
                self._textures.of(coat.image).use(PICTURE_UNIT)
            if coat.opaque:
                ctx.disable(ctx.BLEND)
            batch.draw()
            if coat.opaque:
                ctx.enable(ctx.BLEND)

    def close(self) -> None:
        self._textures.hold(set())

    def _new_batch(self, style: styles.Style) -> Batch:
        batch = self._make_batch(style)
        self._batches.setdefault(style, []).append(batch)
        return batch
