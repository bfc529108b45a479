"""A player's figures from match to match."""

from game.client.ui import style
from game.client.ui.line_chart import draw_chart
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.coaching.history import TRENDS, MatchHistory, Trend, then_and_now

MOST_CHARTED = 30
LEAST_CHARTED = 6
_SMALLEST_CHANGE = 0.05  # of the figure


def draw_trends(history: MatchHistory, ui: Ui, rect: Rect) -> None:
    for trend, cell in zip(TRENDS, rect.grid(3, (rect.h - 12) / 2, 12, 12), strict=False):
        _draw_trend(ui, ui.panel(cell, trend.title), trend, history.series(trend.figure))


def _draw_trend(ui: Ui, rect: Rect, trend: Trend, series: list[float]) -> None:
    if not series:
        ui.label("No match has told of this yet.", rect.moved(0, -14), style.SMALL, style.MUTED, "centre", "plain")
        return
    ui.text(trend.show(series[-1]), rect.right, rect.y - 24, style.LARGE, align="right", weight="display")
    note, chart = rect.cut_bottom(16, 8)
    charted = series[-MOST_CHARTED:]
    top = max(charted) * 1.15 or 1
    levels = {level: trend.show(level) for level in (0, top)}
    draw_chart(ui, chart, levels, {style.ACCENT: charted}, max(LEAST_CHARTED, len(charted)))
    words, colour = _change(trend, series)
    ui.label(words, note, 14, colour)


def _change(trend: Trend, series: list[float]) -> tuple[str, style.Rgba]:
    compared = then_and_now(series)
    if compared is None:
        return "Play again to see a trend", style.MUTED
    then, now, count = compared
    span = "Last match" if count == 1 else f"Last {count} matches"
    if abs(now - then) <= _SMALLEST_CHANGE * max(now, then) or trend.show(now) == trend.show(then):
        return f"{span}: steady at {trend.show(now)}", style.MUTED
    colour = style.GOOD if (now > then) == trend.more_is_better else style.BAD
    return f"{span}: {trend.show(now)}, {'up' if now > then else 'down'} from {trend.show(then)}", colour
