"""A line chart with named levels."""

from collections.abc import Mapping, Sequence

from game.client.ui import style
from game.client.ui.lines import measure
from game.client.ui.rect import Rect
from game.client.ui.style import ACCENT, MUTED, SMALL, Rgba
from game.client.ui.toolkit import Ui

DOTS_UP_TO = 30


def draw_chart(
    ui: Ui, rect: Rect, levels: Mapping[float, str], lines: Mapping[Rgba, Sequence[float]], length: int
) -> None:
    """There is room for `length` values. The chart spans its `levels`, and the accented line is the main one."""
    names, plot = rect.inset(0, 8).cut_left(max(measure(name, SMALL) for name in levels.values()), 12)
    low = min(levels)
    high = max(levels)

    def across(index: int) -> float:
        return plot.x + 5 + (plot.w - 10) * index / max(1, length - 1)

    def height(value: float) -> float:
        return plot.bottom - plot.h * (value - low) / (high - low)

    for level, name in levels.items():
        ui.text(name, names.right, height(level), SMALL, MUTED, "right")
        ui.line(plot.x, height(level), plot.right, height(level), style.CONTROL, 2)
    for colour, values in lines.items():
        points = [(across(index), height(value)) for index, value in enumerate(values)]
        ui.lines(points, colour, 3 if colour == ACCENT else 2)
        if colour == ACCENT:
            dots = points if length <= DOTS_UP_TO else points[-1:]
            for x, y in dots:
                ui.circle(x, y, 5, colour)
