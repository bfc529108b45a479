"""A map as the editor holds it, and the changes that can be made to one. Each change gives a new draft."""

import string
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from components.errors import UserError
from components.layout import Layout
from components.specs.map import DEFAULT_LEGEND, MapSpec
from components.specs.tile import TileSpec
from components.tiles import Mask
from game.editor.shapes import Box, Cell, filled
from systems.layout import FLAGS, Symbols, check_size, kinds_named_in, layout_of, symbol_grid

OTHER_TEAMS = {"red_spawn": "blue_spawn", "blue_spawn": "red_spawn", "red_flag": "blue_flag", "blue_flag": "red_flag"}
_GREEK_LETTERS = "".join(map(chr, range(0x3B1, 0x3CA)))
_SPARE_SYMBOLS = string.ascii_letters + string.digits + _GREEK_LETTERS


@dataclass(frozen=True, eq=False)
class Draft:
    grid: Symbols  # never changed in place
    legend: dict[str, str]  # with the default symbols
    name: str = ""
    description: str = ""
    theme: str | None = None
    tile_kinds: Mapping[str, TileSpec] = field(default_factory=dict)  # those that its legend may name

    @classmethod
    def of(cls, spec: MapSpec) -> "Draft":
        grid = symbol_grid(spec.tiles)
        as_written = cls(grid, DEFAULT_LEGEND | spec.legend, spec.name, spec.description, spec.theme, spec.tile_kinds)
        draft, air = as_written.naming("air")
        blank = grid == ""  # past the end of a short row
        if draft.legend[" "] == "air":
            blank |= grid == " "
        return replace(draft, grid=np.where(blank, air, grid))

    def __eq__(self, other: object) -> bool:
        if other is self:
            return True
        if not isinstance(other, Draft):
            return False
        return self.details == other.details and np.array_equal(_as_numbers(self.grid), _as_numbers(other.grid))

    @property
    def details(self) -> dict[str, object]:
        """All but the grid, under the names of the map's keys."""
        return {"legend": self.legend, "name": self.name, "description": self.description, "theme": self.theme}

    @property
    def box(self) -> Box:
        height, width = self.grid.shape
        return Box(0, 0, width, height)

    @property
    def rows(self) -> list[str]:
        """Top first."""
        top_first = np.ascontiguousarray(self.grid[::-1])
        return top_first.view(f"U{self.box.width}").ravel().tolist()

    @property
    def tiles(self) -> str:
        return "\n".join(self.rows) + "\n"

    @cached_property
    def layout(self) -> Layout:
        """Unknown symbols count as air, so that a map with a typing mistake can be mended here."""
        return layout_of(self.grid, self.legend, unknown="air", kinds=kinds_named_in(self.legend, self.tile_kinds))

    def meaning_at(self, cell: Cell) -> str:
        if not self.box.holds(cell):
            return ""
        x, y = cell
        return self.legend.get(str(self.grid[y, x]), "")

    def naming(self, meaning: str) -> tuple["Draft", str]:
        """The symbol for a meaning, and a draft whose legend has it."""
        for symbol, known in self.legend.items():
            if known == meaning and not symbol.isspace():
                return self, symbol
        for symbol in meaning + meaning.upper() + _SPARE_SYMBOLS:
            if symbol.isalnum() and symbol not in self.legend and not (self.grid == symbol).any():
                return replace(self, legend=self.legend | {symbol: meaning}), symbol
        raise UserError("the legend has no room for another symbol; remove some from the file")

    def painted(self, mask: Mask, meaning: str, mirrored: bool = False) -> "Draft":
        """A flag that is painted replaces the old one."""
        if not mask.any():
            return self
        draft = self
        if mirrored:
            draft = draft.painted(np.fliplr(mask), OTHER_TEAMS.get(meaning, meaning))
        draft, symbol = draft.naming(meaning)
        if meaning in FLAGS:
            draft = draft.without(meaning)
        grid = draft.grid.copy()
        _as_numbers(grid)[mask] = ord(symbol)
        return replace(draft, grid=grid)

    def painted_box(self, box: Box, meaning: str, mirrored: bool = False) -> "Draft":
        return self.painted(filled(self.grid.shape, box), meaning, mirrored)

    def stamped(self, patch: Symbols, box: Box, mirrored: bool = False) -> "Draft":
        """With `patch` laid over `box`. What hangs over the edge is left out, and a flag in it replaces the old one."""
        draft = self
        if mirrored:
            draft, image = self._reflection(patch)
            draft = draft.stamped(image, box.mirrored(self.box.width))
        shown = box.within(self.box)
        if not shown:
            return self
        patch = patch[shown.moved(-box.left, -box.bottom).slices]
        for symbol, meaning in self.legend.items():
            if meaning in FLAGS and (patch == symbol).any():
                draft = draft.without(meaning)
        grid = draft.grid.copy()
        grid[shown.slices] = patch
        return replace(draft, grid=grid)

    def cut_out(self, box: Box) -> Symbols:
        """A patch the size of the box, with air where it hangs over the edge."""
        _, air = self.naming("air")
        blank = replace(self, grid=np.full((box.height, box.width), air))
        return blank.stamped(self.grid, self.box.moved(-box.left, -box.bottom)).grid

    def without(self, meaning: str) -> "Draft":
        symbols = [symbol for symbol, known in self.legend.items() if known == meaning]
        return self.painted(np.isin(self.grid, symbols), "air")

    def resized(self, width: int, height: int, anchor: tuple[float, float] = (0, 0)) -> "Draft":
        """`anchor` is the point that stays put, from (0, 0) at the bottom left to (1, 1) at the top right."""
        if min(width, height) < 1:
            raise UserError("a map is at least one tile wide and high")
        check_size(width, height)
        draft, air = self.naming("air")
        blank = replace(draft, grid=np.full((height, width), air))
        anchor_x, anchor_y = anchor
        dx = int((width - self.box.width) * anchor_x)
        dy = int((height - self.box.height) * anchor_y)
        return blank.stamped(self.grid, self.box.moved(dx, dy))

    def symmetrical(self) -> "Draft":
        """With the right half made the mirror image of the left."""
        half = self.box._replace(right=self.box.width // 2)
        return self.stamped(self.grid[half.slices], half, mirrored=True)

    def translating(self, patch: Symbols, meanings: Mapping[str, str]) -> tuple["Draft", Symbols]:
        """The patch with each symbol in `meanings` swapped for this map's own, and a draft whose legend has those."""
        draft = self
        translated = patch.copy()
        for symbol, meaning in meanings.items():
            found = patch == symbol
            if found.any():
                draft, own_symbol = draft.naming(meaning)
                translated[found] = own_symbol
        return draft, translated

    def _reflection(self, patch: Symbols) -> tuple["Draft", Symbols]:
        swaps = {symbol: OTHER_TEAMS[meaning] for symbol, meaning in self.legend.items() if meaning in OTHER_TEAMS}
        draft, swapped = self.translating(patch, swaps)
        return draft, np.fliplr(swapped)


def _as_numbers(grid: Symbols) -> NDArray[np.uint32]:
    """A view, which is several times quicker to compare and to fill than text."""
    return grid.view(np.uint32)
