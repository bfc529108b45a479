"""Under the minimap: a fighter's role, lives and counters, and who is left. A mode with none of these has no panel."""

from collections.abc import Iterator
from typing import NamedTuple

from components.config import Rules
from components.scoreboard import ENDLESS_LIVES, PlayerView
from components.snapshot import Snapshot
from components.world.effects import EffectBook, effects_of
from components.world.zone import Zone
from game.client.play.hud.look import MARGIN, PLATE, count_text
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from systems.objectives import objective_of
from systems.rules.rulebook import rulebook_of

_WIDTH = 202
_LINE = 24
_PADDING = 6
_MOST_LINES = 9


class StatusLine(NamedTuple):
    label: str
    value: str
    colour: style.Rgba = style.TEXT


class StatusPanel:
    def __init__(self, rules: Rules) -> None:
        mode = rules.mode
        book = rulebook_of(mode)
        self._mode = mode
        self._effects = EffectBook(rules.effects)
        self._counters = {mode.title_of(name): slot for name, slot in book.counters.items() if slot.spec.show}
        self._courses = [name for name, zone in mode.zones.items() if zone and zone.in_order]
        self._brings_bots = book.does("add_bots")
        is_on_top = objective_of(mode).is_cooperative and not mode.scores_sides  # beside the clock
        self._counts_bots = self._brings_bots and not is_on_top
        self._has_parts = any(mode.roles.values()) or book.does("change_side")
        self._counts_heads = mode.limits_lives or (mode.teams and (book.has_rounds or self._has_parts))
        self._names_side = self._has_parts or (mode.teams and not mode.scores_sides)  # else the score shows it
        self._is_needed = any((self._counters, self._courses, self._brings_bots, self._names_side, self._counts_heads))

    def draw(self, ui: Ui, snapshot: Snapshot, player: int | None, top: float) -> float:
        """Gives the height below which there is room again."""
        lines = self.lines(snapshot, player) if self._is_needed else ()
        if not lines:
            return top
        box = Rect(MARGIN - 4, top, _WIDTH, _LINE * len(lines) + 2 * _PADDING)
        ui.group("status", (lines, box), lambda: _draw_lines(ui, box, lines))
        return box.bottom + 8

    def lines(self, snapshot: Snapshot, player: int | None) -> tuple[StatusLine, ...]:
        line = None if player is None else snapshot.players.get(player)
        own = self._own_lines(snapshot, line) if line else ()
        return (*own, *self._counter_lines(snapshot, line), *self._head_counts(snapshot))[:_MOST_LINES]

    def _own_lines(self, snapshot: Snapshot, line: PlayerView) -> Iterator[StatusLine]:
        mode = self._mode
        if self._names_side and line.team:
            yield StatusLine("Side", mode.side_name(line.team), style.TEAM[line.team])
        if line.role and line.role != mode.role_of_side(line.team):
            yield StatusLine("Role", mode.title_of(line.role), style.ACCENT)
        if line.lives != ENDLESS_LIVES:
            yield StatusLine("Lives", str(line.lives or "None"), style.TEXT if line.lives > 1 else style.BAD)
        for name in self._courses:
            count = sum(row.name == name for row in snapshot.things.of(Zone).values())
            yield StatusLine("Checkpoints", f"{line.checkpoint} of {count}")

    def _counter_lines(self, snapshot: Snapshot, line: PlayerView | None) -> Iterator[StatusLine]:
        for title, slot in self._counters.items():
            value = slot.value_for(line, snapshot.round)
            is_idle = slot.spec.show == "changed" and value == slot.spec.start
            if (line or slot.spec.of == "match") and not is_idle:
                yield StatusLine(title, count_text(value))

    def _head_counts(self, snapshot: Snapshot) -> Iterator[StatusLine]:
        lines = snapshot.players.values()
        if self._counts_bots:
            yield StatusLine("Bots in play", str(sum(line.extra and line.lives != 0 for line in lines)))
        if not self._counts_heads:
            return
        ranked = [line for line in lines if not line.extra]
        teams = sorted({line.team for line in ranked}, reverse=True)
        for team in teams:
            members = [line for line in ranked if line.team == team]
            able = sum(self._is_able(snapshot, line) for line in members)
            value = str(able) if able == len(members) else f"{able} of {len(members)}"
            is_one_crowd = not team or (self._brings_bots and len(teams) == 1)
            yield StatusLine("Still in" if is_one_crowd else self._mode.side_name(team), value, style.TEAM[team])

    def _is_able(self, snapshot: Snapshot, line: PlayerView) -> bool:
        return (
            line.lives != 0 and not self._effects.at(snapshot.tick, effects_of(snapshot.things, line.player)).helpless
        )


def _draw_lines(ui: Ui, box: Rect, lines: tuple[StatusLine, ...]) -> None:
    ui.rect(box, PLATE, 8)
    for line, row in zip(lines, box.inset(12, _PADDING).rows(_LINE, 0), strict=False):
        taken = ui.text(line.value, row.right, row.cy, 16, line.colour, "right", width=row.w - 40)
        ui.text(line.label, row.x, row.cy, 14, style.MUTED, width=row.w - taken - 8)
