"""The notes of the last few maps learned, so that an edit to one is quick to learn.

They are several times the size of a graph, so only a draft's stay in memory.
"""

import hashlib
import uuid
from contextlib import closing
from pathlib import Path

from game.common.array_files import oldest_first, read_arrays, save_arrays
from game.common.clearing import Allowance
from systems.ai.navigation.notes import NO_NOTES, Fingerprints, Notes, tiles_in_common

ON_DISK = Allowance(files=8, size=300 * 2**20)
ALIKE = 0.9  # the share of their tiles that two versions of one map have in common
_SUFFIX = ".notes"
_PREFIX_LETTERS = 16

_of_draft: dict[str, Notes] = {}  # at most one, by physics


class NoteShelf:
    """For one map that is about to be learned."""

    def __init__(self, folder: Path, physics: str, tiles: Fingerprints) -> None:
        """Notes hold only under the same `physics`, which stands for the tuning and the code."""
        self._folder = folder
        self._physics = hashlib.sha256(physics.encode()).hexdigest()[:_PREFIX_LETTERS]
        self._tiles = tiles
        self._file = folder / f"{self._physics}{uuid.uuid4().hex[:_PREFIX_LETTERS]}{_SUFFIX}"

    def earlier(self) -> Notes:
        """Those of the latest version of this map. A file that they come from is the one that `save` replaces."""
        notes = _of_draft.get(self._physics, NO_NOTES)
        if self._is_alike(notes.tiles):
            return notes
        _of_draft.clear()
        for file in reversed(oldest_first(self._folder, _SUFFIX)):
            if file.name.startswith(self._physics) and (found := self._read_if_alike(file)):
                self._file = file
                return found
        return NO_NOTES

    def save(self, notes: Notes) -> None:
        _of_draft.clear()
        save_arrays(self._file, notes, ON_DISK)

    def hold(self, notes: Notes) -> None:
        """For a draft, which leaves nothing on disk."""
        _of_draft.clear()
        _of_draft[self._physics] = notes

    def _read_if_alike(self, file: Path) -> Notes | None:
        with closing(read_arrays(file)) as arrays:
            tiles = next(arrays, NO_NOTES.tiles)
            if not self._is_alike(tiles):
                return None
            rest = list(arrays)
        return Notes(tiles, *rest) if len(rest) == len(Notes._fields) - 1 else None

    def _is_alike(self, tiles: Fingerprints) -> bool:
        return bool(tiles_in_common(tiles, self._tiles).sum() >= ALIKE * max(tiles.size, self._tiles.size))
