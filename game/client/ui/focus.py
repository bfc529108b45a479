"""Which widget the mouse and the keyboard are on."""

import math
from collections import Counter, deque
from dataclasses import dataclass, field
from typing import NamedTuple

import arcade

from components.units import Point
from game.client.ui.canvas import Canvas
from game.client.ui.rect import Rect

DIRECTIONS = {"LEFT": (-1, 0), "RIGHT": (1, 0), "UP": (0, -1), "DOWN": (0, 1)}
_WRAP_COST = 1e6  # more than any distance on screen


class WidgetId(NamedTuple):
    name: str
    nth: int = 0  # among those of the same name


class Widget(NamedTuple):
    id: WidgetId
    rect: Rect

    @property
    def name(self) -> str:
        return self.id.name


class Touch(NamedTuple):
    """What the player is doing to a widget in this frame."""

    id: WidgetId
    focused: bool = False
    hovered: bool = False
    pressed: bool = False  # the button went down on it
    held: bool = False
    clicked: bool = False  # and came up on it again


class UiInput(NamedTuple):
    """One thing that the player did: a key, some typing, half of a click, or a turn of the wheel."""

    key: str = ""
    ctrl: bool = False
    shift: bool = False
    text: str = ""
    down: Point | None = None
    up: Point | None = None
    wheel: float = 0


@dataclass
class WidgetMemory:
    """What a screen's widgets remember between frames."""

    focus: WidgetId | None = None
    held: WidgetId | None = None
    numbers: dict[tuple[object, ...], float] = field(default_factory=dict)


class Focus(Canvas):
    """Hands queued input to widgets, one click or key a frame so that none is lost on a slow machine."""

    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        super().__init__(ctx)
        self.queue: deque[UiInput] = deque(maxlen=256)
        self.pointer: Point = (-1.0, -1.0)
        self.pointer_moved = False
        self.time = 0.0
        self.dt = 0.0
        self.typing = False  # a text field has the keyboard
        self.widgets: list[Widget] = []  # those that can be used
        self.memory = WidgetMemory()
        self.sound = ""  # of what was just done
        self.entered = False  # Enter was pressed in the latest field or list, or its chosen row was clicked again
        self._live = False
        self._was_typing = False
        self._input = UiInput()
        self._seen: Counter[str] = Counter()

    def enter(self, memory: WidgetMemory, live: bool) -> None:
        """Starts one screen's widgets. Only a `live` screen gets input."""
        self.memory = memory
        self._live = live
        self._seen.clear()
        self._input = self._next_input() if live else UiInput()
        self._was_typing = self.typing
        if live:
            self.typing = False  # until one of its fields says otherwise
        self.widgets = []

    def leave(self) -> None:
        """Ends one screen's widgets. A key that none of them took may move the focus."""
        if not self._live:
            return
        ids = [widget.id for widget in self.widgets]
        if self.memory.focus in ids:
            self._move_focus(ids.index(self.memory.focus))
        else:
            self.memory.focus = ids[0] if ids else None
        if self._input.up:
            self.memory.held = None
        self.pointer_moved = False

    def touch(self, name: str, rect: Rect, enabled: bool = True, first: bool = False) -> Touch:
        """Makes `rect` a widget. With `first`, it has the focus when the screen opens."""
        id = WidgetId(name, self._seen[name])
        self._seen[name] += 1
        if not (self._live and enabled):
            return Touch(id)
        self.widgets.append(Widget(id, rect))
        memory = self.memory
        hovered = self._over(rect, self.pointer)
        pressed = self._over(rect, self._input.down)
        pointed_at = hovered and self.pointer_moved and not self._was_typing and memory.held is None
        if pressed or pointed_at or (first and memory.focus is None):
            memory.focus = id
        if pressed:
            memory.held = id
        focused = memory.focus == id
        held = memory.held == id
        clicked = held and self._over(rect, self._input.up)
        return Touch(id, focused, hovered, pressed, held, clicked)

    def focus(self, name: str, nth: int = 0) -> None:
        self.memory.focus = WidgetId(name, nth)

    def take(self, touch: Touch, *keys: str) -> str:
        """This frame's key, if the widget has the focus and it is one of `keys`."""
        key = self._input.key
        if touch.focused and key in keys:
            self._input = UiInput()
            return key
        return ""

    def activated(self, touch: Touch) -> bool:
        done = touch.clicked or bool(self.take(touch, "ENTER"))
        if done:
            self.sound = "click"
        return done

    def eased(self, key: tuple[object, ...], target: float, rate: float = 18) -> float:
        """A number that glides to its target."""
        value = self.memory.numbers.get(key, target)
        value = target + (value - target) * math.exp(-rate * self.dt)
        if abs(value - target) < 0.01:
            value = target
        self.memory.numbers[key] = value
        return value

    def _over(self, rect: Rect, point: Point | None) -> bool:
        return point is not None and rect.holds(*point) and (self._clip is None or self._clip.holds(*point))

    def _next_input(self) -> UiInput:
        """A run of typing, or of turns of the wheel, counts as one."""
        given = self.queue.popleft() if self.queue else UiInput()
        while given.text and self.queue and self.queue[0].text:
            given = UiInput(text=given.text + self.queue.popleft().text)
        while given.wheel and self.queue and self.queue[0].wheel:
            given = UiInput(wheel=given.wheel + self.queue.popleft().wheel)
        return given

    def _move_focus(self, at: int) -> None:
        key = self._input.key
        if key == "TAB":
            step = -1 if self._input.shift else 1
            self.memory.focus = self.widgets[(at + step) % len(self.widgets)].id
        elif key in DIRECTIONS:
            start = self.widgets[at]
            dx, dy = DIRECTIONS[key]
            nearest = min([start, *self.widgets], key=lambda widget: _distance(start.rect, widget.rect, dx, dy))
            self.memory.focus = nearest.id


def _distance(start: Rect, end: Rect, dx: int, dy: int) -> float:
    """How far an arrow key would have to carry the focus. Up and down wrap round; left and right do not."""
    gap_x = max(0, start.x - end.right, end.x - start.right)
    gap_y = max(0, start.y - end.bottom, end.y - start.bottom)
    along = gap_x if dx else gap_y
    aside = gap_y if dx else gap_x
    ahead = (end.cx - start.cx) * dx + (end.cy - start.cy) * dy
    if ahead > 1 and (along or not aside):
        tie_break = (abs(end.x - start.x) + abs(end.y - start.y)) / 100
        return along + 4 * aside + tie_break
    if dy:
        return _WRAP_COST + ahead + 4 * aside
    return math.inf
