"""The whole toolkit as screens meet it: pages, lists and tables on top of the widgets."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.focus import Touch, WidgetId
from game.client.ui.lines import measure
from game.client.ui.rect import Rect
from game.client.ui.style import ACCENT, BODY, INK, MUTED, SMALL, TEXT, Rgba
from game.client.ui.widgets import Widgets, option_colour

T = TypeVar("T")
Cell = str | tuple[str, Rgba]

_WHEEL_STEP = 60
_BUTTON_GAP = 12
_LIST_ROW = 40
_TABLE_ROW = 36
_NO_ROW = -1


class Ui(Widgets):
    def page(self, title: str, note: str = "") -> tuple[Rect, Rect]:
        """Shades the screen and writes a title. Gives the room for the body (1184x516) and for a row of buttons."""
        self.rect(self.screen, style.SHADE)
        heading, rest = self.stage.inset(48, 30).cut_top(56, 18)
        self.rect(Rect(heading.x + 4, heading.y + 8, 12, 40), ACCENT, 2, slant=style.SLANT)
        taken = self.label(title, heading.cut_left(22).rest, style.TITLE, weight="display")
        self.label(note, heading.cut_left(taken + 50).rest.moved(0, 8), BODY, MUTED, "right", "plain")
        footer, body = rest.cut_bottom(52, 18)
        return body, footer

    def card(self, title: str, width: float, height: float, gap: float) -> Rect:
        """Shades the screen, and puts a titled panel in its middle. Gives the room from `gap` below the title."""
        self.rect(self.screen, style.SHADE)
        heading, rest = self.panel(self.stage.centred(width, height)).inset(10, 6).cut_top(40, gap)
        self.label(title, heading, 32, weight="display")
        return rest

    def buttons(self, footer: Rect, *buttons: Button) -> None:
        """A row of buttons: the first on the left, and the rest on the right."""
        widths = [max(170, measure(button.caption, BODY, "display") + 56) for button in buttons]
        squeeze = min(1, footer.w / _span(widths))
        pressed = None
        for index, button in enumerate(buttons):
            x = footer.right + _BUTTON_GAP - _span(widths[index:]) * squeeze if index else footer.x
            if self._draw_button(button, Rect(x, footer.y, widths[index] * squeeze, footer.h)):
                pressed = button
        if pressed:
            pressed.press()

    @contextmanager
    def scrolling(self, name: str, rect: Rect, height: float) -> Iterator[Rect]:
        """Shows `height` units of content through `rect`. Draw inside the rectangle that it gives."""
        offset = self.memory.numbers.get((name, "scroll"), 0)
        if self._over(rect, self.pointer):
            offset -= self._input.wheel * _WHEEL_STEP
        if height > rect.h:
            track, rect = rect.cut_right(10, 8)
            offset = self._scroll_bar(name, track, height, offset)
        else:
            offset = 0
        self.memory.numbers[name, "scroll"] = offset
        first = len(self.widgets)
        with self.clip(rect):
            yield Rect(rect.x, rect.y - offset, rect.w, height)
        for index, widget in enumerate(self.widgets[first:]):
            if widget.id == self.memory.focus:
                self._reveal(name, index, widget.rect.y - rect.y + offset, widget.rect.h, rect.h)

    def list(self, name: str, rect: Rect, value: T, options: Sequence[T], show: Callable[[T], str] = str) -> T:
        """A scrolling list with one option chosen."""
        at = options.index(value) if value in options else _NO_ROW
        at = self._rows(name, rect, len(options), lambda index: [show(options[index])], [1], at, _LIST_ROW)
        return value if at == _NO_ROW else options[at]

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
        if len(rows) * _TABLE_ROW > rect.h:
            top = top.cut_right(10, 8).rest  # clear of the scroll bar
        for heading, cell in zip(headings, top.inset(14, 0).columns(*weights), strict=True):
            self.label(heading, cell, SMALL, MUTED)
        return self._rows(name, rect, len(rows), rows.__getitem__, weights, chosen, _TABLE_ROW)

    def _scroll_bar(self, name: str, track: Rect, height: float, offset: float) -> float:
        """Gives the offset after any dragging, kept within the content."""
        id = WidgetId(name, -1)
        hidden = height - track.h
        thumb = max(30, track.h * track.h / height)
        if self._over(track.inset(-4), self._input.down):
            self.memory.held = id
        if self.memory.held == id:
            _, pointer_y = self.pointer
            offset = hidden * (pointer_y - track.y - thumb / 2) / max(1, track.h - thumb)
        offset = min(hidden, max(0, offset))
        self.rect(track, style.WELL, 5)
        self.rect(Rect(track.x, track.y + (track.h - thumb) * offset / hidden, track.w, thumb), style.FAINT, 5)
        return offset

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
        page = int(rect.h // step)
        if chosen is None:
            self._scroll_by_key(name, touch, count, step, page)
            at = _NO_ROW
        else:
            at = self._move_by_key(touch, min(chosen, count - 1), count - 1, count, page)
            self._reveal(name, at, at * step, step, rect.h)
        size = BODY if step >= _LIST_ROW else 18
        with self.scrolling(name, rect, count * step) as content:
            first = int((rect.y - content.y) // step)
            for index in range(first, min(count, first + page + 2)):
                row = Rect(content.x, content.y + index * step, content.w, step - 4)
                hovered = chosen is not None and touch.hovered and row.holds(*self.pointer)
                if chosen is not None and touch.clicked and self._over(row, self._input.up):
                    self.entered = index == at
                    at = index
                    self.sound = "click"
                self.rect(row, option_colour(index == at, hovered), 7)
                if index == at and touch.focused:
                    self.rect(row, TEXT, 7, border=2)
                for cell, room in zip(cells(index), row.inset(14, 0).columns(*weights), strict=True):
                    text, colour = (cell, TEXT) if isinstance(cell, str) else cell
                    self.label(text, room, size, INK if index == at else colour)
        return at

    def _scroll_by_key(self, name: str, touch: Touch, count: int, step: float, page: int) -> None:
        top = round(self.memory.numbers.get((name, "scroll"), 0) / step)
        moved = self._move_by_key(touch, top, count - page, count, page)
        if moved != top:
            self.memory.numbers[name, "scroll"] = moved * step

    def _move_by_key(self, touch: Touch, at: int, last: int, count: int, page: int) -> int:
        """At either end of the rows, the arrows are left to move the focus on."""
        moves: dict[str, int] = {}
        if at > 0:
            moves |= {"UP": -1, "PAGEUP": -page, "HOME": -count}
        if at < last:
            moves |= {"DOWN": 1, "PAGEDOWN": page, "END": count}
        if key := self.take(touch, *moves):
            return min(last, max(0, at + moves[key]))
        return at

    def _reveal(self, name: str, index: int, top: float, size: float, height: float) -> None:
        """Scrolls to a row once, when it becomes the chosen one, so that the wheel stays free."""
        numbers = self.memory.numbers
        if numbers.get((name, "revealed")) != index:
            numbers[name, "revealed"] = index
            numbers[name, "scroll"] = min(top, max(top + size - height, numbers.get((name, "scroll"), 0)))


def _span(widths: Sequence[float]) -> float:
    return sum(widths) + _BUTTON_GAP * len(widths)
