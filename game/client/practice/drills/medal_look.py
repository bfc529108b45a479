"""Medals, drawn."""

from components.specs.drill import MEDAL_TIERS, MedalsSpec
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

COLOURS = {
    "bronze": style.rgba("#e0925a"),
    "silver": style.rgba("#cfd6e4"),
    "gold": style.rgba("#ffc93c"),
    "platinum": style.rgba("#8ff3ff"),
}
_RIBBON_FROM = 20  # radius


def draw_medal(ui: Ui, medal: str | None, x: float, y: float, radius: float, is_won: bool = True) -> None:
    """With none, the empty place for one. Each has a stripe more than the last, so colour is not all that tells."""
    if medal is None:
        ui.circle(x, y, radius, style.WELL)
        ui.circle(x, y, radius, style.FAINT, border=2)
        return
    colour = COLOURS[medal] if is_won else style.faded(COLOURS[medal], 0.7)
    if is_won and radius >= _RIBBON_FROM:
        for side, ribbon in ((-1, style.BAD), (1, style.COOL)):
            ui.line(x, y, x + side * radius * 0.55, y + radius * 1.08, ribbon, radius * 0.45)
    ui.circle(x, y, radius, colour if is_won else style.WELL)
    ui.circle(x, y, radius, style.faded(style.INK, 0.25) if is_won else colour, border=max(radius * 0.12, 2))
    stripes = list(COLOURS).index(medal) + 1
    for stripe in range(stripes):
        middle = y + radius * 0.27 * (stripe - (stripes - 1) / 2)
        half = radius * 0.38
        chevron = [(x - half, middle + half / 3), (x, middle - half / 3), (x + half, middle + half / 3)]
        ui.lines(chevron, style.INK if is_won else colour, radius * 0.13)


def draw_ladder(ui: Ui, rect: Rect, medals: MedalsSpec, score: int) -> None:
    """Each medal, with the score that it takes and the tier that set it."""
    scores = medals.scores
    if not scores:
        ui.label("This drill has no medals yet", rect, style.SMALL, style.MUTED, "centre")
        return
    for (medal, least), cell in zip(scores.items(), rect.equal_columns(len(scores), gap=4), strict=True):
        is_won = score >= least
        draw_medal(ui, medal, cell.x + 17, cell.cy, 17, is_won)
        room = cell.w - 42
        ui.text(str(least), cell.x + 42, cell.cy - 9, 20, style.TEXT if is_won else style.MUTED, width=room)
        ui.text(MEDAL_TIERS[medal].capitalize(), cell.x + 42, cell.cy + 12, 14, style.MUTED, weight="plain", width=room)
