"""A player's latest scores in a drill, as a chart."""

from components.specs.drill import MedalsSpec
from game.client.practice.drills.medal_look import COLOURS
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.common.text import plural
from game.drills.scores import DrillLog
from game.progress.trend import then_and_now

_MOST_RUNS = 30
_FEWEST_PLACES = 10  # so that two runs are not spread across the whole chart
_HEADROOM = 1.12


def trend_text(log: DrillLog) -> tuple[str, style.Rgba]:
    compared = then_and_now(log.scores)
    if compared is None:
        return "", style.MUTED
    runs = compared.results
    change = round(compared.now - compared.then)
    latest = "Last run" if runs == 1 else f"Last {runs} runs"
    if not change:
        return f"{latest}: level", style.MUTED
    return f"{latest}: {'up' if change > 0 else 'down'} {abs(change)}", style.GOOD if change > 0 else style.MUTED


def draw_trend(ui: Ui, rect: Rect, log: DrillLog, medals: MedalsSpec) -> None:
    if log.best is None:
        ui.rect(rect, style.WELL, 8)
        ui.label("Your scores will be drawn here", rect, style.SMALL, style.FAINT, "centre")
        return
    heading, chart = rect.cut_top(22, 6)
    ui.label(f"Best {log.best} in {plural(log.runs, 'run')}", heading, style.SMALL)
    text, colour = trend_text(log)
    ui.label(text, heading, style.SMALL, colour, "right")
    ui.rect(chart, style.WELL, 8)
    _draw_chart(ui, chart.inset(16, 12), log.scores[-_MOST_RUNS:], log.best, medals)


def _draw_chart(ui: Ui, rect: Rect, scores: list[int], best: int, medals: MedalsSpec) -> None:
    """Up to the next medal, so that there is always a line to reach for."""
    next_medal = min((least for least in medals.scores.values() if least > best), default=best)
    lowest = min(0, *scores)
    span = max(next_medal * _HEADROOM - lowest, 1)

    def height_of(score: int) -> float:
        return rect.bottom - rect.h * (score - lowest) / span

    for medal, least in medals.scores.items():
        if least <= next_medal:
            y = height_of(least)
            ui.line(rect.x, y, rect.right, y, style.faded(COLOURS[medal], 0.55), 1.5)
    step = rect.w / (max(len(scores), _FEWEST_PLACES) - 1)
    points = [(rect.x + index * step, height_of(score)) for index, score in enumerate(scores)]
    ui.lines(points, style.MUTED, 2.5)
    for (x, y), score in zip(points, scores, strict=True):
        earned = medals.earned_by(score)
        ui.circle(x, y, 4.5, COLOURS[earned] if earned else style.MUTED)
    ui.circle(*points[-1], 9, style.TEXT, border=2)
