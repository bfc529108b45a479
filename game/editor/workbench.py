"""The tools, driven by presses and drags on cells."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.editor import shapes
from game.editor.draft import Draft
from game.editor.history import History
from game.editor.shapes import Box, Cell
from systems.layout import GROUND, Symbols

Tool = Literal["brush", "rectangle", "fill", "select"]
MAX_BRUSH = 15


class _Floating(NamedTuple):
    """A selection that has been lifted or pasted. Until something else is done, what it covers is not lost."""

    beneath: Draft
    patch: Symbols
    mirrored: bool


class Workbench:
    def __init__(self, history: History) -> None:
        self.history = history
        self.tool: Tool = "brush"
        self.meaning = "solid"
        self.size = 1
        self.mirrored = False
        self.selection: Box | None = None
        self.outline: Box | None = None  # of the rectangle being dragged
        self._clipboard: tuple[Symbols, dict[str, str]] | None = None
        self._floating: tuple[_Floating, Draft] | None = None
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
        if self.tool == "select":
            self.choose("brush")

    def footprint(self, cell: Cell) -> Box:
        """What a press here would cover."""
        return Box.around(cell, self.size if self.tool == "brush" and self.meaning in GROUND else 1)

    def press(self, cell: Cell, erase: bool = False, joined: bool = False) -> None:
        """With `joined`, the brush draws a straight line from where it was last."""
        self.release()
        meaning = "air" if erase else self.meaning
        self._path = [self._last if joined else cell, cell]
        self._last = cell
        if self.tool == "select":
            self._on_drag = None if erase else self._selecting(cell)
            self.selection = None if erase else self.selection
        elif meaning not in GROUND:
            self._on_drag = lambda at: self._paint_box(Box.around(at, 1), meaning)
        elif self.tool == "brush":
            self._on_drag = lambda at: self._brush(meaning, self.footprint(at).width)
        elif self.tool == "rectangle":
            self._on_drag = lambda at: self._paint_box(Box.between(cell, at), meaning)
        elif (draft := self.history.shown).box.holds(cell):
            self.history.settle(draft.painted(shapes.flood(draft.grid, cell), meaning, self.mirrored))
        if self._on_drag:
            self._on_drag(cell)

    def drag(self, *trail: Cell) -> None:
        """The brush follows every cell of the trail. Other tools need only the last."""
        if self._on_drag and any(cell != self._last for cell in trail):
            self._path = [self._last, *trail]
            self._on_drag(trail[-1])
            self._last = trail[-1]

    def release(self) -> None:
        self._on_drag = self.outline = None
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
        self.selection = box and box.within(self.history.shown.box)
        self._floating = None

    def copy(self) -> None:
        if self.selection:
            self._clipboard = self._lift(self.selection).patch, self.history.shown.legend

    def delete(self) -> None:
        if self.selection:
            self.history.settle(self._lift(self.selection).beneath)
            self.select(None)

    def paste(self, cell: Cell) -> None:
        """Centred on the cell, and selected so that it can be moved on."""
        if self._clipboard:
            self.choose("select")
            patch, legend = self._clipboard
            draft = self.history.shown
            pasted = patch.copy()
            for symbol, meaning in legend.items():
                # An undo may have taken the symbol out of the legend since it was copied.
                if draft.legend.get(symbol) != meaning and (patch == symbol).any():
                    draft, pasted[patch == symbol] = draft.naming(meaning)
            height, width = patch.shape
            box = Box(0, 0, width, height).moved(cell[0] - width // 2, cell[1] - height // 2)
            self._put(_Floating(draft, pasted, self.mirrored), box)
            self.history.settle()

    def nudge(self, dx: int, dy: int) -> None:
        if self.selection:
            self._put(self._lift(self.selection), self.selection.moved(dx, dy))
            self.history.settle()

    def flip(self, upright: bool = False) -> None:
        if self.selection:
            floating = self._lift(self.selection)
            patch = floating.patch[::-1] if upright else floating.patch[:, ::-1]
            self._put(floating._replace(patch=patch), self.selection)
            self.history.settle()

    def _selecting(self, start: Cell) -> Callable[[Cell], None]:
        box = self.selection
        if not (box and box.holds(start)):
            return lambda at: self.select(Box.between(start, at))
        floating = self._lift(box)

        def move(at: Cell) -> None:
            if at != self._last:  # a mere click must not write over the other half of a mirrored map
                self._put(floating, box.moved(at[0] - start[0], at[1] - start[1]))

        return move

    def _lift(self, box: Box) -> _Floating:
        draft = self.history.shown
        if self._floating and self._floating[1] is draft:
            return self._floating[0]
        beneath = draft.painted(shapes.filled(draft.grid.shape, box), "air", self.mirrored)
        return _Floating(beneath, draft.cut_out(box), self.mirrored)

    def _put(self, floating: _Floating, box: Box) -> None:
        self.history.show(floating.beneath.stamped(floating.patch, box, floating.mirrored))
        self.selection, self._floating = box, (floating, self.history.shown)

    def _brush(self, meaning: str, size: int) -> None:
        draft = self.history.shown
        self.history.show(draft.painted(shapes.stroke(draft.grid.shape, self._path, size), meaning, self.mirrored))

    def _paint_box(self, box: Box, meaning: str) -> None:
        draft = self.history.settled
        self.history.show(draft.painted(shapes.filled(draft.grid.shape, box), meaning, self.mirrored))
        self.outline = box
