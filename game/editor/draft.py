"""A map as the editor holds it, and the changes that can be made to one. Each change gives a new draft."""

import string
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from components.errors import UserError
from components.layout import Layout
from components.specs.map import DEFAULT_LEGEND, MapSpec
from game.editor.shapes import Box, Cell, Mask
from systems.layout import FLAGS, SPAWNS, Symbols, check_size, layout_of, symbol_grid

OPPOSITE = {
    meaning: other
    for table in (SPAWNS, FLAGS)
    for meaning, team in table.items()
    for other, other_team in table.items()
    if team and other_team and team != other_team
}
_SPARE_SYMBOLS = string.ascii_letters + string.digits + "".join(map(chr, range(0x3B1, 0x3CA)))


@dataclass(frozen=True, eq=False)
class Draft:
    grid: Symbols  # never changed in place
    legend: dict[str, str]  # with the default symbols
    name: str = ""
    description: str = ""
    theme: str | None = None

    @classmethod
    def of(cls, spec: MapSpec) -> "Draft":
        grid = symbol_grid(spec.tiles)
        draft, air = cls(grid, DEFAULT_LEGEND | spec.legend, spec.name, spec.description, spec.theme).naming("air")
        blank = (grid == "") | ((grid == " ") & (draft.legend[" "] == "air"))
        return replace(draft, grid=np.where(blank, air, grid))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Draft) or other is self:
            return other is self
        return self.details == other.details and np.array_equal(self.grid.view(np.uint32), other.grid.view(np.uint32))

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
        return np.ascontiguousarray(self.grid[::-1]).view(f"U{self.box.width}").ravel().tolist()

    @property
    def tiles(self) -> str:
        return "\n".join(self.rows) + "\n"

    @cached_property
    def layout(self) -> Layout:
        """Unknown symbols count as air, so that a map with a typing mistake can be mended here."""
        return layout_of(self.grid, self.legend, unknown="air")

    def meaning_at(self, cell: Cell) -> str:
        return self.legend.get(str(self.grid[cell[1], cell[0]]), "") if self.box.holds(cell) else ""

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
        draft = self.painted(mask[:, ::-1], OPPOSITE.get(meaning, meaning)) if mirrored else self
        if not mask.any():
            return self
        draft, symbol = draft.naming(meaning)
        draft = draft.without(meaning) if meaning in FLAGS else draft
        grid = draft.grid.copy()
        grid.view(np.uint32)[mask] = ord(symbol)  # numbers are several times quicker than text
        return replace(draft, grid=grid)

    def stamped(self, patch: Symbols, box: Box, mirrored: bool = False) -> "Draft":
        """With `patch` laid over `box`. What hangs over the edge is left out, and a flag in it replaces the old one."""
        draft = self
        if mirrored:
            draft, image = self._reflection(patch)
            draft = draft.stamped(image, box.mirrored(self.box.width))
        if not (shown := box.within(self.box)):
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
        blank = replace(self, grid=np.full((box.height, box.width), self.naming("air")[1]))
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
        shift = int((width - self.box.width) * anchor[0]), int((height - self.box.height) * anchor[1])
        return replace(draft, grid=np.full((height, width), air)).stamped(self.grid, self.box.moved(*shift))

    def symmetrical(self) -> "Draft":
        """With the right half made the mirror image of the left."""
        half = self.box._replace(right=self.box.width // 2)
        return self.stamped(self.grid[half.slices], half, mirrored=True)

    def _reflection(self, patch: Symbols) -> tuple["Draft", Symbols]:
        draft = self
        image = patch.copy()
        for symbol, meaning in self.legend.items():
            if meaning in OPPOSITE and (found := patch == symbol).any():
                draft, image[found] = draft.naming(OPPOSITE[meaning])
        return draft, image[:, ::-1]
