"""The table of players, for Tab and for the results."""

from collections.abc import Mapping
from types import MappingProxyType

from components.config import Rules
from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.units import Team
from game.client.play.hud.look import name_colour
from game.client.play.hud.standing import ranked
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from systems.objectives import Objective, objective_of

_ROW = 40
_COLUMN = 92
_HEADING = 26
_NO_ROLES: Mapping[int, str] = MappingProxyType({})


def scoreboard_height(snapshot: Snapshot) -> float:
    """With rows at their full height."""
    return _HEADING + _ROW * (len(snapshot.players) + len(snapshot.score))


def draw_scoreboard(
    ui: Ui, rect: Rect, snapshot: Snapshot, rules: Rules, own: int | None, roles: Mapping[int, str] = _NO_ROLES
) -> None:
    """Rows shrink until all fit."""
    objective = objective_of(rules.mode)
    headings = [column.replace("_", " ").capitalize() for column in objective.columns]
    headings.append("Accuracy")
    top, rect = rect.cut_top(_HEADING, 0)
    _draw_cells(ui, top, headings, 14, style.MUTED)
    step = min(_ROW, rect.h / max(1, len(snapshot.players) + len(snapshot.score)))
    rows = rect.rows(step - 3, 3)
    size = 20 if step > 32 else 16
    for team, players in _ranked_by_team(snapshot, objective).items():
        if team:
            row = next(rows)
            ui.rect(row, style.TEAM[team], 6)
            ui.label(f"{team.upper()}   {snapshot.score[team]}", row.inset(14, 0), size, style.INK, weight="display")
        for place, player in enumerate(players, 1):
            row = next(rows)
            ui.rect(row, style.FOCUS if player.player == own else style.faded(style.CONTROL, 0.7), 6)
            ui.text(str(place), row.x + 22, row.cy, 16, style.MUTED, "centre")
            room = row.w - 56 - _COLUMN * len(headings)
            name_width = ui.text(player.name, row.x + 46, row.cy, size, name_colour(player), width=room)
            if role := roles.get(player.player):
                ui.text(role, row.x + 58 + name_width, row.cy, 14, style.ACCENT)
            _draw_cells(ui, row, _figures(player, objective), size, style.TEXT)


def _ranked_by_team(snapshot: Snapshot, objective: Objective) -> dict[Team, list[PlayerView]]:
    """The leading team first. Without teams, everyone is in one list."""
    players = ranked(snapshot, objective)
    if not snapshot.score:
        return {"": players}
    teams = sorted(snapshot.score, key=lambda team: -snapshot.score[team])
    return {team: [player for player in players if player.team == team] for team in teams}


def _figures(player: PlayerView, objective: Objective) -> list[str]:
    figures = [str(getattr(player, column)) for column in objective.columns]
    accuracy = f"{player.hits / player.shots:.0%}" if player.shots else "-"
    return [*figures, accuracy]


def _draw_cells(ui: Ui, row: Rect, cells: list[str], size: int, colour: style.Rgba) -> None:
    for index, cell in enumerate(reversed(cells)):
        ui.text(cell, row.right - 52 - _COLUMN * index, row.cy, size, colour, "centre")
