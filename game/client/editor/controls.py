"""Turns the mouse and the keys into work with the tools and moves of the view."""

from game.client.editor.palette import PAINT_KEYS
from game.client.editor.sidebar import TOOL_KEYS, VIEW_KEYS, Sidebar
from game.client.editor.viewport import Viewport
from game.client.shell.app import App
from game.client.shell.keys import Press
from game.editor.shapes import Cell
from game.editor.workbench import MAX_BRUSH, Workbench

_ARROWS = {"LEFT": (-1, 0), "RIGHT": (1, 0), "UP": (0, 1), "DOWN": (0, -1)}
_PANS = _ARROWS | {"A": (-1, 0), "D": (1, 0), "W": (0, 1), "S": (0, -1)}
_ZOOMS = {"WHEEL_UP": 1.2, "WHEEL_DOWN": 1 / 1.2, "=": 1.3, "-": 1 / 1.3, "NUM_ADD": 1.3, "NUM_SUBTRACT": 1 / 1.3}
_SIZES = {"[": -1, "]": 1}
_PAN_SPEED = 900  # units a second


class EditorControls:
    def __init__(self, app: App, bench: Workbench, view: Viewport, sidebar: Sidebar) -> None:
        self.app = app
        self.bench = bench
        self.view = view
        self.sidebar = sidebar
        self._pointer = app.ui.pointer
        self._painting_with = ""  # the button that is held for it
        self._panning_with = ""
        self._pan_keys: set[str] = set()
        self._trail: list[Cell] = []  # where the mouse has been since the last frame

    @property
    def cursor(self) -> Cell | None:
        """The cell under the pointer, unless it is over a panel."""
        pointer = self.app.ui.pointer
        return self.view.cell_at(*pointer) if self.view.room.holds(*pointer) or self.bench.dragging else None

    @property
    def cursor_or_middle(self) -> Cell:
        return self.cursor or self.view.cell_at(self.view.room.cx, self.view.room.cy)

    def update(self, dt: float) -> None:
        """Paints once a frame, however often the mouse reports."""
        for place in self._pan_keys:
            right, up = _PANS[place]
            self.view.pan(-right * _PAN_SPEED * dt, up * _PAN_SPEED * dt)
        if self.bench.dragging:  # the cursor's cell also changes when the view moves under it
            self.bench.drag(*self._trail, self.cursor_or_middle)
        self._trail.clear()

    def move(self, x: float, y: float) -> None:
        if self._panning_with:
            before_x, before_y = self._pointer
            self.view.pan(x - before_x, y - before_y)
        elif self.bench.dragging:
            self._trail.append(self.view.cell_at(x, y))
        self._pointer = x, y

    def press(self, press: Press) -> bool:
        if press.on_mouse:
            return self._press_mouse(press)
        if press.ctrl:
            return self._press_with_ctrl(press)
        return self._press_by_letter(press) or self._press_by_place(press.place)

    def release(self, place: str) -> None:
        self._pan_keys.discard(place)
        if place == self._panning_with:
            self._panning_with = ""
        if place == self._painting_with:
            self._painting_with = ""
            try:
                self.update(0)
            finally:  # even if the last step was over a limit
                self.bench.release()

    def _press_mouse(self, press: Press) -> bool:
        cell = self.cursor
        if cell is None:
            return False
        if press.place in _ZOOMS:
            self.view.zoom(_ZOOMS[press.place], self.app.ui.pointer)
        elif press.place == "MOUSE_MIDDLE" or "SPACE" in self.app.held:
            self._panning_with = press.place
        elif press.place in ("MOUSE_LEFT", "MOUSE_RIGHT"):
            self._painting_with = press.place
            self._trail.clear()
            self.bench.press(cell, erase=press.place == "MOUSE_RIGHT", joined=press.shift)
        return True

    def _press_by_letter(self, press: Press) -> bool:
        """Keys that are known by what is printed on them."""
        bench = self.bench
        view = self.view
        key = press.key
        if key in TOOL_KEYS:
            bench.choose(TOOL_KEYS[key])
        elif key in VIEW_KEYS:
            self.sidebar.toggle(VIEW_KEYS[key])
        elif key == "M":
            bench.mirrored = not bench.mirrored
        elif key == "I":
            bench.choose_meaning(view.document.draft.meaning_at(self.cursor_or_middle) or bench.meaning)
        elif key == "H":
            bench.flip(upright=press.shift)
        elif key in ("DELETE", "BACKSPACE"):
            bench.delete()
        elif key == "HOME":
            view.fit()
        else:
            return False
        return True

    def _press_by_place(self, place: str) -> bool:
        """Keys that are known by where they are."""
        bench = self.bench
        view = self.view
        if place in PAINT_KEYS:
            bench.choose_meaning(PAINT_KEYS[place])
        elif place in _SIZES and bench.tool == "zone":
            bench.release()
            bench.zones.reorder(_SIZES[place])
        elif place in _SIZES:
            bench.size = min(max(bench.size + _SIZES[place], 1), MAX_BRUSH)
        elif place in _ZOOMS:
            view.zoom(_ZOOMS[place], (view.room.cx, view.room.cy))
        elif place in _ARROWS and bench.selection:
            bench.nudge(*_ARROWS[place])
        elif place in _PANS:
            self._pan_keys.add(place)
        else:
            return place == "SPACE"
        return True

    def _press_with_ctrl(self, press: Press) -> bool:
        bench = self.bench
        match press.key:
            case "Z" if not press.shift:
                bench.undo()
            case "Z" | "Y":
                bench.redo()
            case "A":
                bench.choose("select")
                bench.select(self.view.document.draft.box)
            case "C":
                bench.copy()
            case "X":
                bench.copy()
                bench.delete()
            case "V":
                bench.paste(self.cursor_or_middle)
            case _:
                return False
        return True
