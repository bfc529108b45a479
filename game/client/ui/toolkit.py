"""The whole toolkit as screens meet it: pages, lists and tables on top of the widgets."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from game.client.ui import style
from game.client.ui.focus import Touch
from game.client.ui.glyphs import measure
from game.client.ui.rect import Rect
from game.client.ui.style import ACCENT, BODY, INK, MUTED, SMALL, TEXT, Rgba
from game.client.ui.widgets import Widgets

T = TypeVar("T")
Cell = str | tuple[str, Rgba]

_WHEEL_STEP = 60


class Ui(Widgets):
    def page(self, title: str, note: str = "") -> tuple[Rect, Rect]:
        """Shades the screen and writes a title. Gives the room for the body (1184x516) and for a row of buttons."""
        self.rect(self.screen, style.SHADE)
        heading, rest = self.stage.inset(48, 30).cut_top(56, 18)
        self.rect(Rect(heading.x + 4, heading.y + 8, 12, 40), ACCENT, 2, slant=style.SLANT)
        taken = self.label(title, heading.cut_left(22)[1], style.TITLE, weight="display")
        self.label(note, heading.cut_left(taken + 50)[1].moved(0, 8), BODY, MUTED, "right", "plain")
        footer, body = rest.cut_bottom(52, 18)
        return body, footer

    def buttons(self, footer: Rect, *labels: str, primary: str = "", disabled: Sequence[str] = ()) -> str:
        """A page's buttons: the first on the left, the rest on the right. Gives the label of the one pressed."""
        widths = [max(170, measure(label, BODY, "display") + 56) for label in labels]
        squeeze = min(1, footer.w / (sum(widths) + 12 * len(widths)))
        pressed = ""
        for index, label in enumerate(labels):
            x = footer.right + 12 - (sum(widths[index:]) + 12 * len(widths[index:])) * squeeze if index else footer.x
            rect = Rect(x, footer.y, widths[index] * squeeze, footer.h)
            if self.button(label, rect, label == primary, label not in disabled):
                pressed = label
        return pressed

    @contextmanager
    def scrolling(self, name: str, rect: Rect, height: float) -> Iterator[Rect]:
        """Shows `height` units of content through `rect`. Draw inside the rectangle that it gives."""
        numbers = self.memory.numbers
        spare = max(0, height - rect.h)
        offset = numbers.get((name, "scroll"), 0)
        if self._over(rect, self.pointer):
            offset -= self._input.wheel * _WHEEL_STEP
        if spare:
            track, rect = rect.cut_right(10, 8)
            if self._over(track.inset(-4), self._input.down):
                self.memory.held = name, -1
            thumb = max(30, track.h * rect.h / height)
            if self.memory.held == (name, -1):
                offset = spare * (self.pointer[1] - track.y - thumb / 2) / max(1, track.h - thumb)
            offset = min(spare, max(0, offset))
            self.rect(track, style.WELL, 5)
            self.rect(Rect(track.x, track.y + (track.h - thumb) * offset / spare, track.w, thumb), style.FAINT, 5)
        numbers[name, "scroll"] = offset = min(spare, max(0, offset))
        first = len(self.widgets)
        with self.clip(rect):
            yield Rect(rect.x, rect.y - offset, rect.w, height)
        for index, widget in enumerate(self.widgets[first:]):
            if widget.id == self.memory.focus:
                self._reveal(name, index, widget.rect.y - rect.y + offset, widget.rect.h, rect.h)

    def list(self, name: str, rect: Rect, value: T, options: Sequence[T], show: Callable[[T], str] = str) -> T:
        """A scrolling list with one option chosen."""
        at = options.index(value) if value in options else -1
        at = self._rows(name, rect, len(options), lambda index: [show(options[index])], [1], at, 40)
        return options[at] if at >= 0 else value

    def table(
        self,
        name: str,
        rect: Rect,
        headings: Sequence[str],
        rows: Sequence[Sequence[Cell]],
        weights: Sequence[float] = (),
        chosen: int | None = None,
    ) -> int:
        """Scrolling rows of text, or of (text, colour). Given the `chosen` row, it lets the player choose another."""
        weights = weights or [1] * len(headings)
        top, rect = rect.cut_top(24, 4)
        top = top.cut_right(10, 8)[1] if len(rows) * 36 > rect.h else top
        for heading, cell in zip(headings, top.inset(14, 0).columns(*weights), strict=True):
            self.label(heading, cell, SMALL, MUTED)
        return self._rows(name, rect, len(rows), rows.__getitem__, weights, chosen, 36)

    def _rows(
        self,
        name: str,
        rect: Rect,
        count: int,
        cells: Callable[[int], Sequence[Cell]],
        weights: Sequence[float],
        chosen: int | None,
        step: float,
    ) -> int:
        touch = self.touch(name, rect, enabled=count > 0 and (chosen is not None or count * step > rect.h))
        self.entered = bool(self.take(touch, "ENTER"))
        at = self._step(name, touch, chosen, count, step, rect.h)
        size = BODY if step >= 40 else 18
        with self.scrolling(name, rect, count * step) as content:
            first = int((rect.y - content.y) // step)
            for index in range(first, min(count, first + int(rect.h // step) + 2)):
                row = Rect(content.x, content.y + index * step, content.w, step - 4)
                hovered = chosen is not None and touch.hovered and row.holds(*self.pointer)
                if chosen is not None and touch.clicked and self._over(row, self._input.up):
                    self.entered = index == at
                    at = index
                    self.sound = "click"
                self.rect(row, ACCENT if index == at else style.FOCUS if hovered else style.CONTROL, 7)
                if index == at and touch.focused:
                    self.rect(row, TEXT, 7, border=2)
                for cell, room in zip(cells(index), row.inset(14, 0).columns(*weights), strict=True):
                    text, colour = (cell, TEXT) if isinstance(cell, str) else cell
                    self.label(text, room, size, INK if index == at else colour)
        return at

    def _step(self, name: str, touch: Touch, chosen: int | None, count: int, step: float, height: float) -> int:
        """Moves through rows by key. At either end, the arrows are left to move the focus on."""
        page = int(height // step)
        moves = {"UP": -1, "DOWN": 1, "PAGEUP": -page, "PAGEDOWN": page, "HOME": -count, "END": count}
        numbers = self.memory.numbers
        at = round(numbers.get((name, "scroll"), 0) / step) if chosen is None else min(chosen, count - 1)
        last = count - (page if chosen is None else 1)
        usable = [key for key, move in moves.items() if (at > 0 if move < 0 else at < last)]
        if press := self.take(touch, *usable):
            at = min(last, max(0, at + moves[press.key]))
            if chosen is None:
                numbers[name, "scroll"] = at * step
        if chosen is None:
            return -1
        self._reveal(name, at, at * step, step, height)
        return at

    def _reveal(self, name: str, index: int, top: float, size: float, height: float) -> None:
        """Scrolls to a row once, when it becomes the chosen one, so that the wheel stays free."""
        numbers = self.memory.numbers
        if numbers.get((name, "revealed")) != index:
            numbers[name, "revealed"] = index
            numbers[name, "scroll"] = min(top, max(top + size - height, numbers.get((name, "scroll"), 0)))
