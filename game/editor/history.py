"""Undo and redo."""

import zlib
from typing import Any, NamedTuple

import numpy as np

from game.editor.draft import Draft


class _Packed(NamedTuple):
    """A few kilobytes, so that every step of a long day's work can be kept."""

    grid: bytes
    shape: tuple[int, ...]
    details: dict[str, Any]

    @classmethod
    def of(cls, draft: Draft) -> "_Packed":
        return cls(zlib.compress(draft.grid.tobytes(), 1), draft.grid.shape, draft.details)

    def unpacked(self) -> Draft:
        return Draft(np.frombuffer(zlib.decompress(self.grid), "U1").reshape(self.shape), **self.details)


class History:
    """`shown` follows the mouse during a drag, and `settled` is the draft as of the last whole step."""

    def __init__(self, draft: Draft) -> None:
        self.shown = self.settled = draft
        self.past: list[_Packed] = []
        self.future: list[_Packed] = []

    def show(self, draft: Draft) -> None:
        """A draft that is over the limits raises a UserError, and changes nothing."""
        if draft != self.shown and draft.layout:
            self.shown = draft

    def settle(self, draft: Draft | None = None) -> None:
        """Makes one step of all that was shown since the last."""
        self.show(draft or self.shown)
        if self.shown != self.settled:
            self.past.append(_Packed.of(self.settled))
            self.future.clear()
        self.settled = self.shown

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: list[_Packed], other: list[_Packed]) -> None:
        self.settle()
        if source:
            other.append(_Packed.of(self.settled))
            self.shown = self.settled = source.pop().unpacked()
