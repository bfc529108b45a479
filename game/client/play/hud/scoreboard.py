"""The table of players, for Tab and for the results."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from types import MappingProxyType

from components.config import Rules
from components.scoreboard import ENDLESS_LIVES, PlayerView, RoundView
from components.snapshot import Snapshot
from components.specs.mode import ModeSpec
from components.units import Team
from game.client.play.hud.look import Icons, count_text, name_colour
from game.client.play.hud.outcomes import part_played
from game.client.play.hud.standing import ranked
from game.client.ui import style
from game.client.ui.canvas import LINE_HEIGHT
from game.client.ui.lines import wrapped
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from systems.objectives import objective_of
from systems.rules.counters import CounterSlot

Columns = dict[str, Callable[[PlayerView], str]]  # how to fill each cell, by its heading

_CARD_WIDTH = 760
_ROW = 40
_COLUMN = 92
_HEADING = 26
_MOST_COLUMNS = 5
_OUT_OPACITY = 0.45
_NO_ROLES: Mapping[int, str] = MappingProxyType({})


def draw_scores_card(ui: Ui, snapshot: Snapshot, icons: Icons, own: int | None, roles: Mapping[int, str]) -> None:
    """Over the match, with how to win at its foot."""
    rules = icons.rules
    goal = rules.mode.description

    def draw() -> None:
        goal_lines = wrapped(goal, 14, "plain", _CARD_WIDTH - 48)[:2] if goal else ()
        goal_height = len(goal_lines) * 14 * LINE_HEIGHT
        box = ui.stage.centred(_CARD_WIDTH, min(590, scoreboard_height(snapshot) + 36 + goal_height))
        ui.rect(box, style.faded(style.INK, 0.9), 14)
        foot, table = box.inset(18).cut_bottom(goal_height, 0)
        draw_scoreboard(ui, table, snapshot, rules, own, roles, f"{rules.mode.name} · {rules.map.name}")
        ui.paragraph(goal, foot.inset(6, 0).moved(0, 6), 14, style.MUTED, "centre")

    state = tuple(snapshot.players.values()), tuple(snapshot.score.values()), tuple(roles.items()), own, icons
    ui.group("scores", state, draw)


def scoreboard_height(snapshot: Snapshot) -> float:
    """With its rows at their full size."""
    return _HEADING + _ROW * _row_count(snapshot)


def columns_of(snapshot: Snapshot, mode: ModeSpec) -> Columns:
    """What it is ranked by comes first. Past the most that fit, the figures of fighting are left out."""
    objective = objective_of(mode)
    score, *tallies = objective.columns
    columns: Columns = {score.capitalize(): partial(_tally, score)}
    for name, slot in objective.book.counters.items():
        if slot.spec.show and (slot.spec.of == "fighter" or (slot.spec.of == "side" and not mode.teams)):
            columns.setdefault(mode.title_of(name), partial(_counter, slot, snapshot.round))
    if mode.lives > 1 or any(role and (role.lives or 0) > 1 for role in mode.roles.values()):
        columns.setdefault("Lives", _lives)
    if mode.weapons or any(line.shots for line in snapshot.players.values()):
        for tally in tallies:
            columns.setdefault(tally.capitalize(), partial(_tally, tally))
        columns.setdefault("Accuracy", _accuracy)
    return dict(list(columns.items())[:_MOST_COLUMNS])


def draw_scoreboard(
    ui: Ui,
    rect: Rect,
    snapshot: Snapshot,
    rules: Rules,
    own: int | None,
    roles: Mapping[int, str] = _NO_ROLES,
    title: str = "",
) -> None:
    """Rows shrink until all fit."""
    mode = rules.mode
    columns = columns_of(snapshot, mode)
    top, rect = rect.cut_top(_HEADING, 0)
    _draw_cells(ui, top, list(columns), 14, style.MUTED)
    if title:
        ui.text(title, top.x + 6, top.y + 11, 16, style.ACCENT, width=top.w - 16 - _COLUMN * len(columns))
    step = min(_ROW, rect.h / max(1, _row_count(snapshot)))
    rows = rect.rows(step - 3, 3)
    size = 20 if step > 32 else 16
    for team, players in _ranked_by_team(snapshot).items():
        if team:
            row = next(rows)
            ui.rect(row, style.TEAM[team], 6)
            heading = f"{mode.side_name(team).upper()}   {snapshot.score[team]}"
            ui.label(heading, row.inset(14, 0), size, style.INK, weight="display")
        for place, player in enumerate(players, 1):
            row = next(rows)
            ui.rect(row, style.FOCUS if player.player == own else style.faded(style.CONTROL, 0.7), 6)
            ui.text(str(place), row.x + 22, row.cy, 16, style.MUTED, "centre")
            _draw_player(ui, row, player, _note(player, players, mode) or roles.get(player.player, ""), columns, size)
    if extras := _extras(snapshot, mode):
        ui.label(extras, next(rows).inset(14, 0), 16, style.MUTED)


def _draw_player(ui: Ui, row: Rect, player: PlayerView, note: str, columns: Columns, size: int) -> None:
    opacity = 1 if player.lives else _OUT_OPACITY
    room = row.w - 56 - _COLUMN * len(columns)
    taken = ui.text(player.name, row.x + 46, row.cy, size, style.faded(name_colour(player), opacity), width=room)
    if note and room - taken > 36:
        ui.text(note, row.x + 58 + taken, row.cy, 14, style.faded(style.ACCENT, opacity), width=room - taken)
    _draw_cells(ui, row, [cell(player) for cell in columns.values()], size, style.faded(style.TEXT, opacity))


def _note(player: PlayerView, listed: list[PlayerView], mode: ModeSpec) -> str:
    """Their part goes without saying if all in the list have the same."""
    if player.lives == 0:
        return "out"
    parts = {part_played(line, mode) for line in listed}
    return part_played(player, mode) if len(parts) > 1 else ""


def _row_count(snapshot: Snapshot) -> int:
    extras = [line for line in snapshot.players.values() if line.extra]
    return len(snapshot.players) - len(extras) + any(line.lives for line in extras) + len(snapshot.score)


def _extras(snapshot: Snapshot, mode: ModeSpec) -> str:
    """The bots that the rules brought in, in one line."""
    lines = (line for line in snapshot.players.values() if line.extra and line.lives)
    counts = Counter(mode.title_of(line.role) if line.role else line.name for line in lines)
    names = [name if count == 1 else f"{name} x {count}" for name, count in counts.items()]
    return f"Also on the field: {', '.join(names)}" if names else ""


def _ranked_by_team(snapshot: Snapshot) -> dict[Team, list[PlayerView]]:
    """The leading team first. Where sides are not scored, everyone is in one list."""
    players = ranked(snapshot)
    if not snapshot.score:
        return {"": players}
    teams = sorted(snapshot.score, key=lambda team: -snapshot.score[team])
    return {team: [player for player in players if player.team == team] for team in teams}


def _tally(name: str, player: PlayerView) -> str:
    return str(getattr(player, name))


def _counter(slot: CounterSlot, round: RoundView, player: PlayerView) -> str:
    return count_text(slot.value_for(player, round))


def _lives(player: PlayerView) -> str:
    return "∞" if player.lives == ENDLESS_LIVES else str(player.lives)


def _accuracy(player: PlayerView) -> str:
    return f"{player.hits / player.shots:.0%}" if player.shots else "-"


def _draw_cells(ui: Ui, row: Rect, cells: list[str], size: int, colour: style.Rgba) -> None:
    for index, cell in enumerate(reversed(cells)):
        ui.text(cell, row.right - 52 - _COLUMN * index, row.cy, size, colour, "centre", width=_COLUMN - 2)
