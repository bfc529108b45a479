"""Which of the mode's rules have fired lately, and for whom."""

from typing import NamedTuple

from components.occurrence import NOBODY
from components.snapshot import Snapshot
from components.units import TICK, Point, ticks
from components.world.agenda import Agenda, Firing
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

CLEARANCE = 50  # from a panel to the middle of a fighter whom it must not hide
_WIDTH = 300
_HEADING = 34
_LINE = 19
_SIZE = 14
_MOST_RULES = 8
_FRESH = ticks(0.5)


class _FiredRule(NamedTuple):
    name: str
    whom: str
    ago: str
    is_fresh: bool


class RulesPanel:
    """Keeps each rule's latest firing, since one that fires every second soon pushes the rest off the agenda."""

    def __init__(self) -> None:
        self._latest: dict[str, tuple[Firing, str]] = {}  # with the names of those whom it was about

    def note(self, agenda: Agenda, snapshot: Snapshot) -> None:
        """Call for each tick."""
        for firing in reversed(agenda.firings):
            if firing.tick < snapshot.tick:
                break
            earlier = self._latest.get(firing.rule)
            if earlier is None or earlier[0].tick < firing.tick:
                self._latest[firing.rule] = firing, _whom(firing, snapshot)

    def draw(self, ui: Ui, room: Rect, agenda: Agenda, now: int, spare: Point | None = None) -> None:
        """The latest first, and as many as fit. It is left out while it would hide the place to `spare`."""
        most = min(max(int((room.h - _HEADING - 16) // _LINE), 2), _MOST_RULES)
        newest = sorted(self._latest.values(), key=lambda latest: -latest[0].tick)[:most]
        lines = tuple(
            _FiredRule(
                f"{firing.rule} x{agenda.times_fired[firing.rule]}",
                whom,
                f"{int((now - firing.tick) * TICK)} s",
                now - firing.tick < _FRESH,
            )
            for firing, whom in newest
        )
        box = Rect(room.x, room.y, _WIDTH, _HEADING + _LINE * max(len(lines), 1) + 8)
        if not (spare and box.inset(-CLEARANCE).holds(*spare)):
            ui.group("rules", (lines, box), lambda: _draw_lines(ui, box, lines))


def _whom(firing: Firing, snapshot: Snapshot) -> str:
    if firing.fighters == (NOBODY,):
        return "the match"
    names = [snapshot.players[player].name for player in firing.fighters if player in snapshot.players]
    return ", ".join(names) if len(names) < 3 else f"{len(names)} fighters"


def _draw_lines(ui: Ui, box: Rect, lines: tuple[_FiredRule, ...]) -> None:
    ui.rect(box, style.faded(style.INK, 0.93), 8)
    heading, rest = box.inset(12, 0).cut_top(_HEADING, 0)
    ui.label("Rules that fired", heading, style.SMALL)
    rows = rest.rows(_LINE, 0)
    for line, row in zip(lines, rows, strict=False):
        name, whom, ago = row.columns(6, 5, 2, gap=4)
        ui.label(line.name, name, _SIZE, style.ACCENT if line.is_fresh else style.TEXT)
        ui.label(line.whom, whom, _SIZE, style.MUTED, weight="plain")
        ui.label(line.ago, ago, _SIZE, style.MUTED, "right", "plain")
    if not lines:
        ui.label("None yet", next(rows), _SIZE, style.MUTED, weight="plain")
