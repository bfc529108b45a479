"""Undo and redo."""

import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from components.specs.tile import TileSpec
from game.editor.draft import Draft


class _PackedDraft(NamedTuple):
    """A few kilobytes, so that every step of a long day's work can be kept."""

    grid: bytes
    shape: tuple[int, ...]
    details: dict[str, Any]

    @classmethod
    def of(cls, draft: Draft) -> "_PackedDraft":
        details = draft.details | {"tile_kinds": draft.tile_kinds}
        return cls(zlib.compress(draft.grid.tobytes(), zlib.Z_BEST_SPEED), draft.grid.shape, details)

    def unpacked(self) -> Draft:
        symbols = np.frombuffer(zlib.decompress(self.grid), "U1")
        return Draft(symbols.reshape(self.shape), **self.details)


class History:
    """`shown` follows the mouse during a drag, and `settled` is the draft as of the last whole step."""

    def __init__(self, draft: Draft) -> None:
        self.shown = draft
        self.settled = draft
        self.past: list[_PackedDraft] = []
        self.future: list[_PackedDraft] = []
        self._newer_kinds: Mapping[str, TileSpec] = {}

    def offer(self, tile_kinds: Mapping[str, TileSpec]) -> None:
        """Kinds of tile whose files have come or changed. That is no step, so no undo takes them away."""
        self._newer_kinds = tile_kinds
        self.settle()
        self._stand_at(self.settled)

    def show(self, draft: Draft) -> None:
        """A draft that is over the limits raises a UserError, and changes nothing."""
        if draft != self.shown:
            _ = draft.layout  # reading it checks the limits
            self.shown = draft

    def settle(self, draft: Draft | None = None) -> None:
        """Makes one step of all that was shown since the last."""
        self.show(draft or self.shown)
        if self.shown != self.settled:
            self.past.append(_PackedDraft.of(self.settled))
            self.future.clear()
        self.settled = self.shown

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: list[_PackedDraft], other: list[_PackedDraft]) -> None:
        self.settle()
        if source:
            other.append(_PackedDraft.of(self.settled))
            self._stand_at(source.pop().unpacked())

    def _stand_at(self, draft: Draft) -> None:
        self.settled = replace(draft, tile_kinds={**draft.tile_kinds, **self._newer_kinds})
        self.shown = self.settled
