"""What a trial shows over the world: the clock, the splits, and the cards at the start and the end."""

from collections.abc import Sequence

from game.client.play.hud.look import PLATE, draw_notice, plate
from game.client.practice.trials.rivals import Finish, Rivals
from game.client.ui import style
from game.client.ui.lines import measure
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.trials.times import gap_text, time_text

UNDER_CLOCK = 76
_LINE = 22
_DIGIT = 0.64  # of the size: room for the widest, so that a running clock does not jitter
_POINT = 0.3
_CARD_ROWS = 8


def gap_colour(gap: int) -> style.Rgba:
    return style.GOOD if gap < 0 else style.BAD if gap else style.TEXT


def draw_clock(ui: Ui, ticks: int) -> None:
    size = 36
    letters = time_text(ticks)
    widths = [size * (_DIGIT if letter.isdigit() else _POINT) for letter in letters]
    box = Rect(ui.screen.cx, 14, 0, 54).inset(-max(sum(widths) / 2 + 22, 80), 0)
    plate(ui, box)
    x = box.cx - sum(widths) / 2
    for letter, width in zip(letters, widths, strict=True):
        ui.text(letter, x + width / 2, box.cy, size, style.TEXT, "centre", "display")
        x += width


def draw_gap(ui: Ui, gap: int) -> None:
    """Under the clock, for a moment after a checkpoint."""
    draw_notice(ui, gap_text(gap), UNDER_CLOCK, gap_colour(gap), size=26)


def draw_splits(ui: Ui, room: Rect, rivals: Rivals, splits: Sequence[int], targets: Sequence[int]) -> float:
    """A checkpoint that is still to come shows the time to beat. Gives the height below which there is room again."""
    count = len(rivals.trial.checkpoints)
    box = room.cut_top(_LINE * (count + 2) + 22).piece
    ui.rect(box, PLATE, 8)
    rows = box.inset(12, 6).rows(_LINE, 0)
    _draw_row(ui, next(rows), "Best", time_text(rivals.best.ticks) if rivals.best else "none yet", style.TEXT)
    _draw_row(ui, next(rows), *_par_words(rivals), style.ACCENT)
    rule = next(rows)
    ui.line(rule.x, rule.y + 5, rule.right, rule.y + 5, style.CONTROL, 1.5)
    for index, row in zip(range(count), rule.moved(0, 10).rows(_LINE, 0), strict=False):
        name = _checkpoint_name(index, count)
        if index < len(splits):
            _draw_row(ui, row, name, time_text(splits[index]), style.TEXT)
            if index < len(targets):
                gap = splits[index] - targets[index]
                ui.text(gap_text(gap), row.right - 66, row.cy, 14, gap_colour(gap), "right")
        else:
            _draw_row(ui, row, name, time_text(targets[index]) if index < len(targets) else "-", style.MUTED)
    return box.bottom + 8


def draw_start(ui: Ui, name: str) -> None:
    line = "The clock starts when you move"
    width = min(max(measure(name, 26, "display"), measure(line, 16)) + 60, 700)
    box = Rect(ui.screen.cx - width / 2, UNDER_CLOCK, width, 68)
    plate(ui, box)
    ui.text(name, box.cx, box.y + 23, 26, style.ACCENT, "centre", "display", width=width - 40)
    ui.text(line, box.cx, box.y + 50, 16, align="centre")


def draw_finish(ui: Ui, finish: Finish, rivals: Rivals) -> None:
    """Each leg by itself, to show where the time went."""
    columns = {"Best": finish.best.splits} if finish.best else {}
    if finish.pace:
        columns[finish.pace.seat.name] = finish.pace.ghost.splits
    legs = _legs_to_show(finish.splits, finish.targets)
    box = Rect(ui.screen.right - 420, 84, 396, 186 + 24 * (len(legs) + 1))
    ui.rect(box, style.faded(style.INK, 0.92), 10)
    head, rest = box.inset(24, 14).cut_top(112, 4)
    is_good = finish.is_best or finish.beats_par
    ui.text(_headline(finish), head.cx, head.y + 16, 26, style.GOOD if is_good else style.TEXT, "centre", "display")
    ui.text(time_text(finish.ticks), head.cx, head.y + 58, 44, style.TEXT, "centre", "display")
    ui.text(_par_news(finish, rivals), head.cx, head.y + 98, 16, style.ACCENT, "centre", width=head.w)
    rows = rest.rows(24, 0)
    _draw_cells(ui, next(rows), [(name, style.MUTED) for name in ("Leg", "Time", *columns)])
    for leg in legs:
        own = _leg_time(finish.splits, leg)
        gaps = [own - _leg_time(splits, leg) for splits in columns.values()]
        _draw_comparison(ui, next(rows), str(leg + 1), own, gaps)
    whole = [finish.ticks - splits[-1] for splits in columns.values()]
    _draw_comparison(ui, next(rows), "In all", finish.ticks, whole)


def _draw_comparison(ui: Ui, row: Rect, name: str, ticks: int, gaps: Sequence[int]) -> None:
    against = [(gap_text(gap), gap_colour(gap)) for gap in gaps]
    _draw_cells(ui, row, [(name, style.MUTED), (time_text(ticks), style.TEXT), *against])


def _draw_cells(ui: Ui, row: Rect, cells: Sequence[tuple[str, style.Rgba]]) -> None:
    for index, (room, (text, colour)) in enumerate(zip(row.equal_columns(len(cells), 4), cells, strict=True)):
        ui.label(text, room, 16, colour, "right" if index else "left")


def _leg_time(splits: Sequence[int], leg: int) -> int:
    return splits[leg] - (splits[leg - 1] if leg else 0) if leg < len(splits) else 0


def _legs_to_show(splits: Sequence[int], targets: Sequence[int]) -> list[int]:
    """Of a long course, those where most was lost."""
    by_loss = sorted(range(len(splits)), key=lambda leg: _leg_time(targets, leg) - _leg_time(splits, leg))
    return sorted(by_loss[:_CARD_ROWS])


def _headline(finish: Finish) -> str:
    if finish.best is None:
        return "Your first time"
    return "New best!" if finish.is_best else "Finished"


def _par_news(finish: Finish, rivals: Rivals) -> str:
    if finish.pace is None:
        return ""
    name = finish.pace.seat.name
    if not finish.beats_par:
        return f"Par is {time_text(finish.pace.ghost.ticks)}, by {name}"
    pace = rivals.pace
    if rivals.is_seeking_par or pace is None:
        return f"You beat {name}!"
    if pace.ghost.ticks > finish.ticks:
        return "You beat every bot!"
    return f"You beat {name}! Next: {pace.seat.name}, {time_text(pace.ghost.ticks)}"


def _par_words(rivals: Rivals) -> tuple[str, str]:
    if rivals.is_seeking_par:
        return "Setting par", f"{rivals.progress:.0%}"
    if rivals.pace is None:
        return "Par", "no bot finishes"
    return f"Par · {rivals.pace.seat.name}", time_text(rivals.pace.ghost.ticks)


def _checkpoint_name(index: int, count: int) -> str:
    return "Finish" if index == count - 1 else str(index + 1)


def _draw_row(ui: Ui, row: Rect, name: str, value: str, colour: style.Rgba) -> None:
    taken = ui.text(value, row.right, row.cy, 16, colour, "right")
    ui.text(name, row.x, row.cy, 14, style.MUTED, width=row.w - taken - 6)
