"""A map as the editor holds it, and the changes that can be made to one. Each change gives a new draft."""

import string
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from components.errors import UserError
from components.layout import Layout
from components.specs.decoration import decoration_in
from components.specs.map import DEFAULT_LEGEND, MapSpec
from components.specs.tile import TileSpec
from components.specs.zone_marks import ZoneMark
from components.tiles import Mask
from game.editor.mirroring import opposite_kinds, other_teams
from game.editor.shapes import Box, Cell, filled
from game.editor.zone_boxes import MarkedBox, boxes_on, shifted
from systems.gates import gates_of
from systems.layout import FLAGS, GROUND, Symbols, check_size, kinds_named_in, layout_of, symbol_grid
from systems.zone_marks import MarkedZones, symbols_in, with_marks_vacant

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
    zones: MarkedZones = field(default_factory=dict)  # none is empty

    @classmethod
    def of(cls, spec: MapSpec, kinds_on_offer: Mapping[str, TileSpec] | None = None) -> "Draft":
        grid = symbol_grid(spec.tiles)
        as_written = cls(
            grid,
            DEFAULT_LEGEND | spec.legend,
            spec.name,
            spec.description,
            spec.theme,
            tile_kinds={**(kinds_on_offer or {}), **spec.tile_kinds},
            zones={name: marks for name, marks in spec.zones.items() if marks},
        )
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
        return {
            "legend": self.legend,
            "name": self.name,
            "description": self.description,
            "theme": self.theme,
            "zones": self.zones,
        }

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
        legend = with_marks_vacant(self.legend, self.zones)
        return layout_of(self.grid, legend, unknown="air", kinds=kinds_named_in(legend, self.tile_kinds))

    @cached_property
    def zone_boxes(self) -> list[MarkedBox]:
        return list(boxes_on(self.grid, self.zones))

    def symbol_at(self, cell: Cell) -> str:
        x, y = cell
        return str(self.grid[y, x]) if self.box.holds(cell) else ""

    def meaning_at(self, cell: Cell) -> str:
        return self.legend.get(self.symbol_at(cell), "")

    def is_tile(self, meaning: str) -> bool:
        return meaning in GROUND or meaning in self.tile_kinds

    def teleports(self, meaning: str) -> bool:
        return meaning in self.tile_kinds and self.tile_kinds[meaning].teleports

    def paired_symbols(self, grid: Symbols) -> dict[str, str]:
        """The part of the legend for the teleporters that have both their ends in a grid or a patch."""
        teleporters = {symbol: meaning for symbol, meaning in self.legend.items() if self.teleports(meaning)}
        return {symbol: meaning for symbol, meaning in teleporters.items() if len(gates_of(grid.copy(), symbol)) > 1}

    def naming(self, meaning: str, in_use: Collection[str] = ()) -> tuple["Draft", str]:
        """The symbol for a meaning, and a draft whose legend has it. A teleporter gets one that is not yet in use."""

        def is_free(symbol: str) -> bool:
            return symbol not in in_use and not (self.grid == symbol).any()

        teleports = self.teleports(meaning)
        zone_symbols = symbols_in(self.zones)
        for symbol, known in self.legend.items():
            if (
                known == meaning
                and not (symbol.isspace() or symbol in zone_symbols)
                and (not teleports or is_free(symbol))
            ):
                return self, symbol
        name = decoration_in(meaning) or meaning
        for symbol in (string.digits[1:] if teleports else name + name.upper()) + _SPARE_SYMBOLS:
            if symbol.isalnum() and symbol not in self.legend and is_free(symbol):
                return replace(self, legend=self.legend | {symbol: meaning}), symbol
        raise UserError("the legend has no room for another symbol; remove some from the file")

    def painted(self, mask: Mask, meaning: str, mirrored: bool = False) -> "Draft":
        """A flag that is painted replaces the old one."""
        if not mask.any():
            return self
        draft = self
        if mirrored:
            opposites = other_teams(self.legend.values()) | opposite_kinds(self.tile_kinds)
            draft = draft.painted(np.fliplr(mask), opposites.get(meaning, meaning))
        draft, symbol = draft.naming(meaning)
        if meaning in FLAGS:
            draft = draft.without(meaning)
        return draft.lettered(mask, symbol)

    def lettered(self, mask: Mask, symbol: str) -> "Draft":
        grid = self.grid.copy()
        _as_numbers(grid)[mask] = ord(symbol)
        return replace(self, grid=grid)

    def with_zone(self, name: str, marks: Sequence[ZoneMark]) -> "Draft":
        """A symbol that was only there to mark a box goes with it."""
        zones = {known: tuple(own) for known, own in {**self.zones, name: marks}.items() if own}
        spare = symbols_in(self.zones) - symbols_in(zones)
        only_marks = [symbol for symbol in spare if self.legend.get(symbol) == "air"]
        return replace(self, zones=zones).painted(np.isin(self.grid, only_marks), "air")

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
        blank = replace(blank, zones=shifted(self.zones, dx, dy, blank.box))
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
                draft, own_symbol = draft.naming(meaning, in_use=np.union1d(patch, translated).tolist())
                translated[found] = own_symbol
        return draft, translated

    def turned_round(self, patch: Symbols) -> tuple["Draft", Symbols]:
        """The patch from right to left, with belts and the like reversed, and a draft whose legend has those."""
        draft, turned = self.translating(patch, self._swaps(opposite_kinds(self.tile_kinds)))
        return draft, np.fliplr(turned)

    def _reflection(self, patch: Symbols) -> tuple["Draft", Symbols]:
        """A pair of teleporters has another pair as its image, and a lone end has its other end."""
        sides = self._swaps(other_teams(self.legend.values()))
        draft, swapped = self.translating(patch, sides | self.paired_symbols(patch))
        return draft.turned_round(swapped)

    def _swaps(self, opposites: Mapping[str, str]) -> dict[str, str]:
        return {symbol: opposites[meaning] for symbol, meaning in self.legend.items() if meaning in opposites}


def _as_numbers(grid: Symbols) -> NDArray[np.uint32]:
    """A view, which is several times quicker to compare and to fill than text."""
    return grid.view(np.uint32)
