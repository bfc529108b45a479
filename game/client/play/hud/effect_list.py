"""The effects that the followed fighter is under, stacked above their health."""

from components.config import Rules
from components.snapshot import Snapshot
from components.world.effects import effects_of, in_force_at
from game.client.play.hud.look import MARGIN, plate, whole_seconds
from game.client.ui import style
from game.client.ui.lines import measure
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

ABOVE_VITALS = 74
HEIGHT = 32
GAP = 6
WIDEST_NAME = 230
FEW_SECONDS = 3

Line = tuple[str, int | None]  # an effect, and its whole seconds left


def draw_effects(ui: Ui, snapshot: Snapshot, player: int, rules: Rules) -> float:
    """Gives the height that they take. A role, which is also an effect, has its place in the status panel."""
    ends_at = in_force_at(snapshot.tick, effects_of(snapshot.things, player))
    ends_at.pop(snapshot.players[player].role, None)
    if ends_at:
        lines = tuple((name, end and whole_seconds(end - snapshot.tick)) for name, end in ends_at.items())
        ui.group("effects", (lines, id(rules)), lambda: _draw_lines(ui, lines, rules))
    return len(ends_at) * (HEIGHT + GAP)


def _draw_lines(ui: Ui, lines: tuple[Line, ...], rules: Rules) -> None:
    top = ui.screen.bottom - MARGIN - ABOVE_VITALS - HEIGHT
    for name, seconds in lines:
        if spec := rules.effects.get(name):
            colour = style.rgba(spec.colour) if spec.colour else style.MUTED
            _draw_line(ui, top, spec.name or name, colour, seconds)
            top -= HEIGHT + GAP


def _draw_line(ui: Ui, top: float, title: str, colour: style.Rgba, seconds: int | None) -> None:
    clock = "" if seconds is None else f"{seconds} s"
    title_width = min(measure(title, 16, "display"), WIDEST_NAME)
    clock_width = measure("00 s" if len(clock) <= 4 else clock, 16, "display") + 12 if clock else 0
    box = Rect(MARGIN + 16, top, title_width + clock_width + 52, HEIGHT)
    plate(ui, box)
    ui.circle(box.x + 20, box.cy, 8, colour, border=3.5)
    ui.text(title, box.x + 36, box.cy, 16, style.TEXT, weight="display", width=WIDEST_NAME + 1)
    if seconds is not None:
        ink = style.ACCENT if seconds <= FEW_SECONDS else style.MUTED
        ui.text(clock, box.right - 16, box.cy, 16, ink, "right", "display")
