"""Which widget the mouse and the keyboard are on."""

import math
from collections import Counter, deque
from dataclasses import dataclass, field
from typing import NamedTuple

import arcade

from components.units import Point
from game.client.shell.keys import Press
from game.client.ui.canvas import Canvas
from game.client.ui.rect import Rect

DIRECTIONS = {"LEFT": (-1, 0), "RIGHT": (1, 0), "UP": (0, -1), "DOWN": (0, 1)}


class Widget(NamedTuple):
    name: str
    nth: int  # among those of the same name
    rect: Rect

    @property
    def id(self) -> tuple[str, int]:
        return self.name, self.nth


class Touch(NamedTuple):
    """What the player is doing to a widget in this frame."""

    id: tuple[str, int]
    focused: bool = False
    hovered: bool = False
    pressed: bool = False  # the button went down on it
    held: bool = False
    clicked: bool = False  # and came up on it again


class UiInput(NamedTuple):
    key: Press | None = None
    text: str = ""
    down: Point | None = None
    up: Point | None = None
    wheel: float = 0


@dataclass
class WidgetMemory:
    """What a screen's widgets remember between frames."""

    focus: tuple[str, int] | None = None
    held: tuple[str, int] | None = None
    numbers: dict[tuple[object, ...], float] = field(default_factory=dict)


class Focus(Canvas):
    """Hands queued input to widgets, one click or key a frame so that none is lost on a slow machine."""

    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        super().__init__(ctx)
        self.queue: deque[UiInput] = deque(maxlen=256)
        self.pointer: Point = (-1.0, -1.0)
        self.pointer_moved = False
        self.time = self.dt = 0.0
        self.typing = False  # a text field has the keyboard
        self.widgets: list[Widget] = []  # those that can be used
        self.memory = WidgetMemory()
        self.sound = ""  # of what was just done
        self.entered = False  # Enter was pressed in the latest field or list, or its chosen row was clicked again
        self._live = self._was_typing = False
        self._input = UiInput()
        self._seen: Counter[str] = Counter()

    def enter(self, memory: WidgetMemory, live: bool) -> None:
        """Starts one screen's widgets. Only a `live` screen gets input."""
        self.memory = memory
        self._live = live
        self._seen.clear()
        self._input = self._next_input() if live else UiInput()
        self._was_typing, self.typing = self.typing, self.typing and not live
        self.widgets = []

    def leave(self) -> None:
        if not self._live:
            return
        ids = [widget.id for widget in self.widgets]
        if self.memory.focus not in ids:
            self.memory.focus = ids[0] if ids else None
        elif press := self._input.key:
            at = ids.index(self.memory.focus)
            if press.key == "TAB":
                self.memory.focus = ids[(at + (-1 if press.shift else 1)) % len(ids)]
            elif press.key in DIRECTIONS:
                self.memory.focus = self._neighbour(self.widgets[at], *DIRECTIONS[press.key]).id
        if self._input.up:
            self.memory.held = None
        self.pointer_moved = False

    def touch(self, name: str, rect: Rect, enabled: bool = True, first: bool = False) -> Touch:
        """Makes `rect` a widget. With `first`, it has the focus when the screen opens."""
        widget = Widget(name, self._seen[name], rect)
        self._seen[name] += 1
        if not (self._live and enabled):
            return Touch(widget.id)
        self.widgets.append(widget)
        memory = self.memory
        given = self._input
        hovered = self._over(rect, self.pointer)
        pressed = self._over(rect, given.down)
        drawn_to = hovered and self.pointer_moved and not self._was_typing and memory.held is None
        if pressed or drawn_to or (first and memory.focus is None):
            memory.focus = widget.id
        if pressed:
            memory.held = widget.id
        held = memory.held == widget.id
        return Touch(widget.id, memory.focus == widget.id, hovered, pressed, held, held and self._over(rect, given.up))

    def focus(self, name: str) -> None:
        self.memory.focus = name, 0

    def take(self, touch: Touch, *keys: str) -> Press | None:
        """This frame's key, if the widget has the focus and it is one of `keys`."""
        press = self._input.key
        if press and touch.focused and press.key in keys:
            self._input = UiInput()
            return press
        return None

    def activated(self, touch: Touch) -> bool:
        done = touch.clicked or bool(self.take(touch, "ENTER"))
        if done:
            self.sound = "click"
        return done

    def eased(self, key: tuple[object, ...], target: float, rate: float = 18) -> float:
        """A number that glides to its target."""
        value = self.memory.numbers.get(key, target)
        value = target + (value - target) * math.exp(-rate * self.dt)
        self.memory.numbers[key] = value = target if abs(value - target) < 0.01 else value
        return value

    def _over(self, rect: Rect, point: Point | None) -> bool:
        return point is not None and rect.holds(*point) and (self._clip is None or self._clip.holds(*point))

    def _next_input(self) -> UiInput:
        given = self.queue.popleft() if self.queue else UiInput()
        while self.queue and ((given.text and self.queue[0].text) or (given.wheel and self.queue[0].wheel)):
            more = self.queue.popleft()
            given = UiInput(text=given.text + more.text, wheel=given.wheel + more.wheel)
        return given

    def _neighbour(self, start: Widget, dx: int, dy: int) -> Widget:
        a = start.rect

        def cost(widget: Widget) -> float:
            b = widget.rect
            apart_x, apart_y = max(0, a.x - b.right, b.x - a.right), max(0, a.y - b.bottom, b.y - a.bottom)
            ahead = (b.cx - a.cx) * dx + (b.cy - a.cy) * dy
            along, aside = (apart_x, apart_y) if dx else (apart_y, apart_x)
            if ahead > 1 and (along or not aside):
                return along + 4 * aside + (abs(b.x - a.x) + abs(b.y - a.y)) / 100
            return 1e6 + ahead + 4 * aside if dy else math.inf  # up and down wrap round

        return min([start, *self.widgets], key=cost)
