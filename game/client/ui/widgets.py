"""Buttons and their kin. A button runs its action; the others give back their value after what the player did."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.focus import Focus, Touch
from game.client.ui.lines import caret_offset, measure
from game.client.ui.rect import Rect
from game.client.ui.scripts import isolated
from game.client.ui.style import ACCENT, BODY, FAINT, INK, MUTED, RADIUS, SLANT, SMALL, TEXT, Rgba
from game.common.text import printable_only

T = TypeVar("T")

_PAD = 16
SIDE_STEPS = {"LEFT": -1, "RIGHT": 1}


class Widgets(Focus):
    def panel(self, rect: Rect, title: str = "") -> Rect:
        """A card. Gives the room inside."""
        self.rect(rect, style.PANEL, RADIUS + 4)
        inside = rect.inset(20)
        if title:
            heading, inside = inside.cut_top(20, 14)
            self.label(title.upper(), heading, SMALL, ACCENT, weight="display")
        return inside

    def keycap(self, name: str, x: float, y: float, size: float = SMALL, lit: bool = False) -> float:
        """A key with its left edge at `x`. Gives its width."""
        cap = Rect(x, y - size * 0.9, self.keycap_width(name, size), size * 1.7)
        self.rect(cap.moved(0, size * 0.2), FAINT, size * 0.35)
        self.rect(cap, ACCENT if lit else TEXT, size * 0.35)
        self.text(name, cap.cx, cap.cy, size, INK, "centre")
        return cap.w

    def keycap_width(self, name: str, size: float = SMALL) -> float:
        return max(size * 1.7, measure(name, size) + size)

    def bar(self, rect: Rect, share: float, colour: Rgba = ACCENT, back: Rgba = style.WELL) -> None:
        self.rect(rect, back, 3, slant=SLANT)
        self.rect(rect._replace(w=rect.w * min(1, max(0, share))), colour, 3, slant=SLANT)

    def button(self, button: Button, rect: Rect) -> None:
        if self._draw_button(button, rect):
            button.press()

    def choice(
        self, label: str, rect: Rect, value: T, options: Sequence[T], show: Callable[[T], str] = str, name: str = ""
    ) -> T:
        """Steps through `options`. With no `label`, it fills the rectangle."""
        touch, room = self._row(label, rect, name)
        step = 0
        if key := self.take(touch, *SIDE_STEPS):
            step = SIDE_STEPS[key]
        elif self.activated(touch):
            pointer_x, _ = self.pointer
            on_left_arrow = touch.clicked and room.x - _PAD <= pointer_x < room.x + room.w / 3
            step = -1 if on_left_arrow else 1
        if step and options:
            value = step_through(options, value, step)
            self.sound = "click"
        for x, angle in ((room.x + 5, math.pi), (room.right - 5, 0)):
            self.arrow(x, room.cy, 13, angle, ACCENT if touch.focused else FAINT)
        self.label(show(value), room.inset(16, 0), self._size(rect), TEXT, "centre")
        return value

    def toggle(self, label: str, rect: Rect, value: bool) -> bool:
        touch, room = self._row(label, rect, share=60 / rect.w)
        value ^= self.activated(touch)
        track = Rect(room.right - 48, room.cy - 12, 48, 24)
        self.rect(track, style.GOOD if value else style.WELL, 12)
        self.circle(track.x + 12 + 24 * self.eased((touch.id, "knob"), value), track.cy, 9, INK if value else MUTED)
        return value

    def slider(
        self,
        label: str,
        rect: Rect,
        value: float,
        low: float = 0,
        high: float = 1,
        step: float = 0.05,
        show: Callable[[float], str] = "{:.0%}".format,
        name: str = "",
    ) -> float:
        touch, room = self._row(label, rect, name)
        figure, track = room.cut_right(58, 14)
        track = track.centred(track.w, 6)
        wanted = value
        pointer_x, _ = self.pointer
        if key := self.take(touch, *SIDE_STEPS):
            wanted += step * SIDE_STEPS[key]
        elif touch.pressed and pointer_x < track.x - _PAD:
            self.memory.held = None  # a click on the label only gives the focus
        elif touch.held:
            wanted = low + (high - low) * (pointer_x - track.x) / track.w
        if wanted != value:
            steps = round((wanted - low) / step)
            value = min(high, max(low, round(low + steps * step, 6)))
        filled = track.w * min(1, max(0, (value - low) / (high - low or 1)))
        self.rect(track, style.WELL, 3)
        self.rect(track._replace(w=filled), ACCENT, 3)
        self.circle(track.x + filled, track.cy, 9, TEXT)
        self.label(show(value), figure, self._size(rect), TEXT, "right")
        return value

    def field(
        self,
        label: str,
        rect: Rect,
        value: str,
        limit: int = 60,
        hint: str = "",
        secret: bool = False,
        joiners: bool = False,
    ) -> str:
        """A line of text to edit. `entered` then tells whether Enter was pressed in it. Chat takes `joiners`."""
        touch, room = self._row(label, rect, name=label or hint, share=0.6)
        self.entered = bool(self.take(touch, "ENTER"))
        size = self._size(rect)
        numbers = self.memory.numbers
        caret = len(value)
        if touch.focused:
            self.typing = True
            caret = min(caret, int(numbers.get((touch.id, "caret"), caret)))
            value, caret = self._edit(touch, value, caret, limit, joiners)
        numbers[touch.id, "caret"] = caret if caret < len(value) else limit
        shown = "•" * len(value) if secret else value
        self.rect(room.inset(-10, 5), style.WELL, 6)
        while measure(shown[:caret], size) > room.w - 24 and caret:
            shown = shown[1:]
            caret -= 1
        self.label(isolated(shown) or hint, room, size, TEXT if shown else FAINT)
        if touch.focused and self.time % 1 < 0.6:
            offset = min(caret_offset(shown, caret, size), room.w)
            self.rect(Rect(room.x + offset, room.cy - size * 0.6, 2, size * 1.2), ACCENT)
        return value

    def tabs(self, rect: Rect, value: T, options: Sequence[T], show: Callable[[T], str] = str) -> T:
        """Options side by side, one of them lit."""
        for option, tab in zip(options, rect.equal_columns(len(options), gap=6), strict=True):
            touch = self.touch(show(option), tab)
            chosen = option == value
            self.rect(tab, option_colour(chosen, touch.focused), 7, slant=SLANT)
            if touch.focused:
                self.rect(tab, TEXT, 7, border=2, slant=SLANT)
            self.label(show(option), tab.inset(6, 0), self._size(rect), INK if chosen else TEXT, "centre", "display")
            if self.activated(touch):
                value = option
        return value

    def tile(self, name: str, rect: Rect, chosen: bool = False) -> bool:
        """A blank button to draw a picture on, framed while `chosen`."""
        touch = self.touch(name, rect)
        self.plate(rect, touch.focused)
        if chosen:
            self.rect(rect, ACCENT, 8, border=3)
        return self.activated(touch)

    def plate(self, rect: Rect, focused: bool) -> None:
        """The ground that a row of a form stands on."""
        self.rect(rect, style.FOCUS if focused else style.CONTROL, 8)
        if focused:
            self.rect(rect, TEXT, 8, border=2)

    def _draw_button(self, button: Button, rect: Rect) -> bool:
        """True if it was pressed."""
        touch = self.touch(button.name or button.caption, rect, button.enabled, first=button.primary)
        lift = self.eased((touch.id, "lift"), -1 if touch.held else touch.focused)
        face = rect._replace(h=rect.h - 4).moved(0, -2 * lift)
        fill, ink = _button_colours(button, touch.focused)
        self.rect(face._replace(y=rect.y + 4), INK, 7, slant=SLANT)
        self.rect(face, fill, 7, slant=SLANT)
        self.label(button.caption, face.inset(6, 0), _caption_size(rect), ink, "centre", "display")
        return self.activated(touch)

    def _row(self, label: str, rect: Rect, name: str = "", share: float = 0.55) -> tuple[Touch, Rect]:
        touch = self.touch(name or label, rect)
        self.plate(rect, touch.focused)
        room = rect.inset(_PAD, 0)
        if label:
            room, caption = room.cut_right(room.w * share)
            self.label(label, caption, self._size(rect), TEXT if touch.focused else MUTED)
        return touch, room

    def _size(self, rect: Rect) -> int:
        return BODY if rect.h >= 40 else SMALL

    def _edit(self, touch: Touch, value: str, caret: int, limit: int, joiners: bool) -> tuple[str, int]:
        before = value[:caret]
        after = value[caret:]
        typed = self._input.text
        ctrl = self._input.ctrl
        match self.take(touch, "LEFT", "RIGHT", "HOME", "END", "BACKSPACE", "DELETE", "V"):
            case "LEFT":
                return value, max(0, caret - 1)
            case "RIGHT":
                return value, min(len(value), caret + 1)
            case "HOME":
                return value, 0
            case "END":
                return value, len(value)
            case "BACKSPACE":
                before = "" if ctrl else before[:-1]
            case "DELETE":
                after = after[1:]
            case "V":
                typed = self._ctx.window.get_clipboard_text().strip()
        printable = printable_only(typed, joiners)
        room = max(0, limit - len(before + after))
        before += printable[:room]
        return before + after, len(before)


def step_through(options: Sequence[T], value: object, step: int = 1) -> T:
    """The option `step` places on from `value`, wrapping round; the first if `value` is not among them."""
    if value not in options:
        return options[0]
    return options[(options.index(value) + step) % len(options)]


def option_colour(chosen: bool, lit: bool) -> Rgba:
    """For a tab, or a row of a list."""
    if chosen:
        return ACCENT
    return style.FOCUS if lit else style.CONTROL


def _button_colours(button: Button, focused: bool) -> tuple[Rgba, Rgba]:
    """Of its face and of its caption."""
    if not button.enabled:
        return style.WELL, FAINT
    if button.primary:
        return style.ACCENT_LIT if focused else ACCENT, INK
    if focused:
        return TEXT, INK
    return style.CONTROL, TEXT


def _caption_size(button: Rect) -> int:
    if button.h >= 60:
        return style.LARGE + 4
    return BODY if button.h >= 38 else SMALL
