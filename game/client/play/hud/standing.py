"""The top of the screen: the clock, the score and the state of the flags."""

from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.specs.mode import ModeSpec
from components.things import FlagView
from components.units import TEAMS, ticks
from game.client.play.hud.look import Icons, clock_text, name_colour, plate, whole_seconds
from game.client.ui import style
from game.client.ui.lines import measure
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from systems.clock import round_clock
from systems.objectives import objective_of

_HURRY = ticks(10)
_LEAST_NAME_ROOM = 96
_MOST_NAME_ROOM = 140
_FLAG_STATES = {"home": "home", "carried": "TAKEN", "dropped": "DROPPED"}


def ranked(snapshot: Snapshot) -> list[PlayerView]:
    """Most points first; then most kills, and fewest deaths. The bots that the rules bring in have no rank."""

    def rank(player: PlayerView) -> tuple[int, ...]:
        return -player.points, -player.kills, player.deaths, player.player

    return sorted((player for player in snapshot.players.values() if not player.extra), key=rank)


def draw_standing(ui: Ui, snapshot: Snapshot, icons: Icons, followed: int | None, own: int | None) -> None:
    """The clock is the round's, if that has one. `own` is the player at the keyboard."""
    mode = icons.rules.mode
    match_clock = ticks(mode.time_limit) if snapshot.phase == "countdown" else snapshot.clock
    left = round_clock(snapshot.round, snapshot.tick, mode) if mode.round_time else match_clock
    hurry = snapshot.phase == "sudden_death" or (bool(mode.time_limit or mode.round_time) and left <= _HURRY)
    figures = tuple((player.points, player.name, player.team, player.lives) for player in snapshot.players.values())
    flags = tuple(flag.state for flag in snapshot.flags)
    times = whole_seconds(left), whole_seconds(match_clock), hurry, snapshot.phase, snapshot.round.number
    state = times, figures, tuple(snapshot.score.values()), flags, followed, own, icons

    def draw() -> None:
        has_limit = mode.time_limit or mode.score_limit or mode.round_time or mode.round_limit
        if has_limit or mode.teams or objective_of(mode).scores == "points":
            box = _draw_clock(ui, clock_text(left), hurry, _goal(snapshot, mode, match_clock))
            if snapshot.score:
                _draw_teams(ui, snapshot, icons, own, box)
            else:
                _draw_rivals(ui, snapshot, mode, followed, box)

    ui.group("standing", state, draw)


def recall_warning(snapshot: Snapshot) -> str:
    due = [flag for flag in snapshot.flags if flag.recall_at]
    if not due:
        return ""
    seconds = max(1, whole_seconds(due[0].recall_at - snapshot.tick))
    if len(due) > 1:
        return f"Stand-off: both flags go home in {seconds}"
    return f"The {due[0].team} flag goes home in {seconds} unless it moves on"


def _draw_clock(ui: Ui, clock: str, hurry: bool, goal: str) -> Rect:
    box = Rect(ui.screen.cx - 56, 14, 112, 44)
    plate(ui, box)
    ui.text(clock, box.cx, box.cy, 26, style.BAD if hurry else style.TEXT, "centre", "display")
    ui.text(goal, box.cx - 4, box.bottom + 14, 14, align="centre", outline=True)
    return box


def _goal(snapshot: Snapshot, mode: ModeSpec, match_clock: int) -> str:
    if snapshot.phase == "sudden_death":
        return "Sudden death"
    parts = []
    if objective_of(mode).book.has_rounds:
        limit = f" of {mode.round_limit}" if snapshot.round.number <= mode.round_limit else ""
        parts.append(f"{mode.round_name} {snapshot.round.number}{limit}")
    if mode.score_limit:
        parts.append(f"First to {mode.score_limit}")
    if mode.round_time and mode.time_limit:
        parts.append(f"{clock_text(match_clock)} in all")
    return "  ·  ".join(parts)


def _draw_teams(ui: Ui, snapshot: Snapshot, icons: Icons, own: int | None, clock: Rect) -> None:
    own_team = snapshot.players[own].team if own in snapshot.players else ""
    for side, team in zip((-1, 1), TEAMS, strict=True):
        box = clock.centred(68, clock.h).moved(side * 96, 0)
        plate(ui, box, style.TEAM[team])
        score = str(snapshot.score.get(team, 0))
        if team == own_team:
            ui.rect(box.inset(-2), style.TEXT, 8, border=3, slant=style.SLANT)
            ui.text("YOU", box.cx + 2, box.y + 10, 14, style.INK, "centre", "display")
            ui.text(score, box.cx - 1, box.cy + 7, 26, style.INK, "centre", "display")
        else:
            ui.text(score, box.cx, box.cy, 26, style.INK, "centre", "display")
        for flag in snapshot.flags:
            if flag.team == team:
                _draw_flag_state(ui, flag, icons, clock.centred(124, clock.h).moved(side * 198, 0))


def _draw_flag_state(ui: Ui, flag: FlagView, icons: Icons, box: Rect) -> None:
    home = flag.state == "home"
    opacity = 1 if home else 0.45
    colour = style.MUTED if home else style.ACCENT
    plate(ui, box)
    ui.icon(icons.flag(flag.team), Rect(box.x + 10, box.y + 6, 30, 32), style.faded(style.TEXT, opacity))
    ui.text(_FLAG_STATES[flag.state], box.x + 79, box.cy, 14, colour, "centre", "display")


def _draw_rivals(ui: Ui, snapshot: Snapshot, mode: ModeSpec, own: int | None, clock: Rect) -> None:
    """The fighter in view on the left. On the right is their best rival, or how many they all stand against."""
    order = sorted(ranked(snapshot), key=lambda player: player.player != own)
    plates = [(player.name, player.points, name_colour(player)) for player in order[:2]]
    if objective_of(mode).is_cooperative:
        lines = snapshot.players.values()
        enemies = sum(line.team != mode.starting_side and line.lives != 0 for line in lines)
        plates[1:] = [("Enemy" if enemies == 1 else "Enemies", enemies, style.BAD)]
    longest = max((measure(name, 16) for name, _, _ in plates), default=0)
    room = min(max(longest + 2, _LEAST_NAME_ROOM), _MOST_NAME_ROOM)
    for side, (name, figure, colour) in zip((-1, 1), plates, strict=False):
        box = clock.centred(room + 54, 36).moved(side * (room / 2 + 89), 0)
        plate(ui, box)
        ui.text(str(figure), box.cx - side * (room / 2 + 4), box.cy, 26, style.TEXT, "centre", "display")
        ui.text(name, box.cx + side * 18, box.cy, 16, colour, "centre", width=room)
