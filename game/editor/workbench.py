"""The tools, driven by presses and drags on cells."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np

from game.editor import shapes, teleporters
from game.editor.draft import Draft
from game.editor.history import History
from game.editor.shapes import Box, Cell
from game.editor.zone_tool import ZoneTool
from systems.layout import Symbols

Tool = Literal["brush", "rectangle", "fill", "select", "zone"]
MAX_BRUSH = 15


class _FloatingPatch(NamedTuple):
    """A selection that has been lifted or pasted. Until something else is done, what it covers is not lost."""

    beneath: Draft
    patch: Symbols
    mirrored: bool


class _Clipboard(NamedTuple):
    patch: Symbols
    legend: dict[str, str]


class Workbench:
    """The chosen tool and its settings, the selection, and the drag in progress."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.tool: Tool = "brush"
        self.meaning = "solid"
        self.zones = ZoneTool(history)
        self.size = 1
        self.mirrored = False
        self.selection: Box | None = None
        self.outline: Box | None = None  # of the rectangle being dragged
        self._clipboard: _Clipboard | None = None
        self._floating: _FloatingPatch | None = None
        self._floating_in: Draft | None = None  # the draft that shows it; any other change fixes it in place
        self._on_drag: Callable[[Cell], None] | None = None
        self._last: Cell = (0, 0)
        self._path: list[Cell] = []  # the latest stretch of the drag

    @property
    def dragging(self) -> bool:
        return self._on_drag is not None

    def choose(self, tool: Tool) -> None:
        self.release()
        self.tool = tool
        self.select(self.selection if tool == "select" else None)

    def choose_meaning(self, meaning: str) -> None:
        self.meaning = meaning
        if self.tool in ("select", "zone"):
            self.choose("brush")

    def choose_zone(self, name: str) -> None:
        self.zones.choose(name)
        self.choose("zone")

    def footprint(self, cell: Cell) -> Box:
        """What a press here would cover."""
        draft = self.history.settled
        if self.tool == "zone":
            return self.zones.footprint(cell)
        if self.tool != "select" and draft.teleports(self.meaning):
            return teleporters.end_at(draft, self.meaning, cell, cell, self.mirrored)
        is_wide = self.tool == "brush" and draft.is_tile(self.meaning)
        return Box.around(cell, self.size if is_wide else 1)

    def press(self, cell: Cell, erase: bool = False, joined: bool = False) -> None:
        """With `joined`, the brush draws a straight line from where it was last."""
        self.release()
        meaning = "air" if erase else self.meaning
        line_start = self._last if joined else cell
        self._path = [line_start, cell]
        self._last = cell
        if self.tool == "select" and erase:
            self.selection = None
        elif self.tool == "select":
            self._on_drag = self._selecting(cell)
        elif self.tool == "zone":
            self._on_drag = self.zones.press(cell, erase, self.mirrored)
        elif self.history.shown.teleports(meaning):
            self._on_drag = lambda at: self._paint_teleporter(cell, at, meaning)
        elif not self.history.shown.is_tile(meaning):
            self._on_drag = lambda at: self._paint_box(Box.around(at, 1), meaning)
        elif self.tool == "brush":
            self._on_drag = lambda at: self._brush(meaning, self.footprint(at).width)
        elif self.tool == "rectangle":
            self._on_drag = lambda at: self._paint_box(Box.between(cell, at), meaning)
        else:
            self._fill(cell, meaning)
        if self._on_drag:
            self._on_drag(cell)

    def drag(self, *trail: Cell) -> None:
        """The brush follows every cell of the trail. Other tools need only the last."""
        if self._on_drag and any(cell != self._last for cell in trail):
            self._path = [self._last, *trail]
            self._on_drag(trail[-1])
            self._last = trail[-1]

    def release(self) -> None:
        self._on_drag = None
        self.outline = None
        self.history.settle()

    def cancel(self) -> None:
        """Takes back the drag in progress."""
        self.history.show(self.history.settled)
        self.release()
        self.select(None)

    def undo(self) -> None:
        self.release()
        self.select(None)
        self.history.undo()

    def redo(self) -> None:
        self.release()
        self.select(None)
        self.history.redo()

    def select(self, box: Box | None) -> None:
        self.selection = box.within(self.history.shown.box) if box else None
        self._floating = None

    def copy(self) -> None:
        if self.selection:
            self._clipboard = _Clipboard(self._lift(self.selection).patch, self.history.shown.legend)

    def delete(self) -> None:
        if self.tool == "zone":
            self.release()
            self.zones.erase_in_hand()
        if self.selection:
            self.history.settle(self._lift(self.selection).beneath)
            self.select(None)

    def paste(self, cell: Cell) -> None:
        """Centred on the cell, and selected so that it can be moved on."""
        if not self._clipboard:
            return
        self.choose("select")
        draft = self.history.shown
        # An undo may have taken a symbol out of the legend since it was copied.
        legend = self._clipboard.legend
        lost = {symbol: meaning for symbol, meaning in legend.items() if draft.legend.get(symbol) != meaning}
        draft, patch = draft.translating(self._clipboard.patch, lost | draft.paired_symbols(draft.grid))
        height, width = patch.shape
        self._put(_FloatingPatch(draft, patch, self.mirrored), Box.centred(cell, width, height))
        self.history.settle()

    def nudge(self, dx: int, dy: int) -> None:
        if self.selection:
            self._put(self._lift(self.selection), self.selection.moved(dx, dy))
            self.history.settle()

    def flip(self, upright: bool = False) -> None:
        if self.selection:
            floating = self._lift(self.selection)
            if upright:
                flipped = floating._replace(patch=np.flipud(floating.patch))
            else:
                beneath, patch = floating.beneath.turned_round(floating.patch)
                flipped = floating._replace(beneath=beneath, patch=patch)
            self._put(flipped, self.selection)
            self.history.settle()

    def _selecting(self, start: Cell) -> Callable[[Cell], None]:
        """A drag from inside the selection moves it, and any other selects afresh."""
        box = self.selection
        if not (box and box.holds(start)):
            return lambda at: self.select(Box.between(start, at))
        floating = self._lift(box)
        start_x, start_y = start

        def move(at: Cell) -> None:
            if at != self._last:  # a mere click must not write over the other half of a mirrored map
                x, y = at
                self._put(floating, box.moved(x - start_x, y - start_y))

        return move

    def _lift(self, box: Box) -> _FloatingPatch:
        draft = self.history.shown
        if self._floating and self._floating_in is draft:
            return self._floating
        beneath = draft.painted_box(box, "air", self.mirrored)
        return _FloatingPatch(beneath, draft.cut_out(box), self.mirrored)

    def _put(self, floating: _FloatingPatch, box: Box) -> None:
        self.history.show(floating.beneath.stamped(floating.patch, box, floating.mirrored))
        self.selection = box
        self._floating = floating
        self._floating_in = self.history.shown

    def _fill(self, cell: Cell, meaning: str) -> None:
        draft = self.history.shown
        if draft.box.holds(cell):
            self.history.settle(draft.painted(shapes.flood(draft.grid, cell), meaning, self.mirrored))

    def _brush(self, meaning: str, size: int) -> None:
        draft = self.history.shown
        stroke = shapes.stroke(draft.grid.shape, self._path, size)
        self.history.show(draft.painted(stroke, meaning, self.mirrored))

    def _paint_teleporter(self, start: Cell, end: Cell, meaning: str) -> None:
        draft = self.history.settled
        box = teleporters.end_at(draft, meaning, start, end, self.mirrored)
        self.history.show(teleporters.with_end(draft, meaning, box, self.mirrored))
        self.outline = box

    def _paint_box(self, box: Box, meaning: str) -> None:
        self.history.show(self.history.settled.painted_box(box, meaning, self.mirrored))
        self.outline = box
