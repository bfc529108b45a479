"""Keeps a set of washes, strokes, ribbons and sprites on the graphics card."""

from collections.abc import Callable

from game.client.scene import styles
from game.client.scene.batch import Batch
from game.client.scene.frame_rows import FrameRows


class RowBatches:
    def __init__(self, new_batch: Callable[[styles.Style], Batch]) -> None:
        self._washes = new_batch(styles.BLOCK)
        self._strokes = new_batch(styles.STROKE)
        self._ribbons = new_batch(styles.RIBBON)
        self._sprites = new_batch(styles.SPRITE)

    def load(self, rows: FrameRows) -> None:
        self._washes.load_packed(rows.washes)
        self._strokes.load_packed(rows.strokes)
        self._ribbons.load_packed(rows.ribbons)
        self._sprites.load_packed(rows.sprites)

    def draw(self) -> None:
        self._washes.draw()
        self._strokes.draw()
        self._ribbons.draw()
        self._sprites.draw()

    def draw_once(self, rows: FrameRows) -> None:
        """For rows that are made afresh each frame."""
        self._washes.draw_once(rows.washes)
        self._strokes.draw_once(rows.strokes)
        self._ribbons.draw_once(rows.ribbons)
        self._sprites.draw_once(rows.sprites)
