"""A player's figures from match to match."""

import math
from collections import Counter

from game.client.ui import style
from game.client.ui.line_chart import draw_chart
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.coaching.history import TRENDS, MatchHistory, Trend
from game.coaching.tier_figures import ANY_MAP, figures_of
from game.progress.trend import then_and_now

MOST_CHARTED = 30
LEAST_CHARTED = 6
_ALL_MODES = ""
_SMALLEST_CHANGE = 0.05  # of the figure


class TrendsPage:
    """Modes differ too much to share a line, so it begins with the one just played, if that has a trend."""

    def __init__(self, history: MatchHistory, mode: str, tier: str) -> None:
        self._history = history
        self._tier = tier
        self._counts = Counter(match.mode for match in history.matches)
        self._mode = mode if self._counts[mode] > 1 else _ALL_MODES

    def draw(self, ui: Ui, rect: Rect) -> None:
        if len(self._counts) > 1:
            picker = Rect(rect.right - 380, rect.y - 44, 380, 34)  # beside the tabs
            self._mode = ui.choice("", picker, self._mode, [_ALL_MODES, *self._counts], self._caption, name="Modes")
        for trend, cell in zip(TRENDS, rect.grid(3, (rect.h - 12) / 2, 12, 12), strict=False):
            self._draw_trend(ui, ui.panel(cell, trend.title), trend)

    def _caption(self, mode: str) -> str:
        count = self._counts[mode] if mode else self._counts.total()
        return f"{mode or 'All modes'}: {count} played"

    def _draw_trend(self, ui: Ui, rect: Rect, trend: Trend) -> None:
        series = self._history.series(trend.figure, self._mode)
        if not series:
            ui.label("No match has told of this yet.", rect.moved(0, -14), style.SMALL, style.MUTED, "centre", "plain")
            return
        ui.text(trend.show(series[-1]), rect.right, rect.y - 24, style.LARGE, align="right", weight="display")
        note, chart = rect.cut_bottom(16, 8)
        charted = series[-MOST_CHARTED:]
        length = max(LEAST_CHARTED, len(charted))
        lines = {}
        if trend.of_tier:
            goal = trend.of_tier(figures_of(self._tier, ANY_MAP))
            lines[style.COOL] = [goal] * length
            taken = ui.label(f"{self._tier.capitalize()} {trend.show(goal)}", note, 14, style.COOL, "right")
            note = note.cut_right(taken).rest
        lines[style.ACCENT] = charted
        top = _round_above(max(map(max, lines.values())))
        draw_chart(ui, chart, {level: trend.show(level) for level in (0, top)}, lines, length)
        words, colour = _change(trend, series)
        ui.label(words, note, 14, colour)


def _round_above(value: float) -> float:
    """A figure with one digit that counts."""
    if value <= 0:
        return 1
    step = 10.0 ** math.floor(math.log10(value))
    return math.ceil(value / step) * step


def _change(trend: Trend, series: list[float]) -> tuple[str, style.Rgba]:
    compared = then_and_now(series)
    if compared is None:
        return "Play again to see a trend", style.MUTED
    then, now, count = compared
    span = "This match" if count == 1 else f"Last {count}"
    if abs(now - then) <= _SMALLEST_CHANGE * max(now, then) or trend.show(now) == trend.show(then):
        return f"{span}: steady at {trend.show(now)}", style.MUTED
    colour = style.GOOD if (now > then) == trend.more_is_better else style.BAD
    return f"{span}: {trend.show(now)}, {'up' if now > then else 'down'} from {trend.show(then)}", colour
