"""Cards that come and go: the mode, controls, a death, the respawn key, the spectator's keys, and a problem to mend."""

from collections.abc import Sequence
from typing import NamedTuple

from components.config import Rules
from components.events import GAVE_UP, Died
from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.specs.mode import ModeSpec
from game.client.play.hud.look import PLATE, Icons, draw_notice, name_colour, plate
from game.client.play.hud.obituaries import Obituary
from game.client.play.hud.sources import AppSource
from game.client.ui import style
from game.client.ui.canvas import LINE_HEIGHT
from game.client.ui.lines import measure, wrapped
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from systems.objectives import objective_of

Hint = tuple[Sequence[str], str]  # keys, and what they do

BASICS: Sequence[Hint] = (
    (("left", "right"), "Move"),
    (("jump",), "Jump, air jump"),
    (("dash",), "Dash"),
    (("up", "down"), "Steer the dash"),
    (("fire",), "Fire"),
    (("hook",), "Hook"),
)
SPECTATING: Sequence[Hint] = ((("jump",), "Next fighter"), (("view",), "Free view"), (("scores",), "Scores"))
WATCHING: Sequence[Hint] = ((("jump",), "Next fighter"), (("scores",), "Scores"))
_MOST_PROBLEM_LINES = 6
_MODE_WIDTH = 780


class Death(NamedTuple):
    event: Died
    tick: int
    killer: PlayerView | None
    words: Obituary


def with_keys(app: AppSource, hints: Sequence[Hint]) -> tuple[Hint, ...]:
    """Puts the player's keys in place of the actions."""
    return tuple((tuple(map(app.key_for, actions)), text) for actions, text in hints)


def draw_hint(ui: Ui, hint: Hint, x: float, y: float, size: float = style.SMALL) -> None:
    keys, text = hint
    for key in keys:
        x += ui.keycap(key, x, y, size) + 4
    ui.text(text, x + 5, y, size)


def hint_width(ui: Ui, hint: Hint, size: float = style.SMALL) -> float:
    keys, text = hint
    return sum(ui.keycap_width(key, size) + 4 for key in keys) + 5 + measure(text, size)


def draw_hints(ui: Ui, hints: Sequence[Hint], y: float, size: float = style.SMALL) -> None:
    """In a centred strip."""
    widths = [hint_width(ui, hint, size) + 26 for hint in hints]
    box = Rect(ui.screen.cx - sum(widths) / 2 - 8, y - size * 1.5, sum(widths) + 16, size * 3)
    plate(ui, box)
    for index, hint in enumerate(hints):
        draw_hint(ui, hint, box.x + 21 + sum(widths[:index]), y, size)


def draw_basics(ui: Ui, app: AppSource, is_armed: bool) -> None:
    hints = [(actions, text) for actions, text in BASICS if is_armed or "fire" not in actions]
    draw_hints(ui, with_keys(app, hints), ui.screen.bottom - 160)


def draw_mode(ui: Ui, mode: ModeSpec, top: float) -> float:
    """Its name, and how to win. Gives the height below which there is room again."""
    lines = wrapped(mode.description, 16, "bold", _MODE_WIDTH)[:2] if mode.description else ()
    width = max([measure(mode.name, 20, "display"), *(measure(line, 16) for line in lines)])
    box = Rect(ui.screen.cx, top, 0, 40 + 22 * len(lines)).inset(-min(width, _MODE_WIDTH) / 2 - 26, 0)
    plate(ui, box)
    ui.text(mode.name, box.cx, box.y + 20, 20, style.ACCENT, "centre", "display", width=_MODE_WIDTH)
    for index, line in enumerate(lines):
        ui.text(line, box.cx, box.y + 44 + 22 * index, 16, align="centre")
    return box.bottom + 6


def draw_respawning(ui: Ui, share: float) -> None:
    box = Rect(ui.screen.cx - 150, ui.screen.bottom - 190, 300, 62)
    plate(ui, box, style.faded(style.INK, 0.92))
    ui.text("Keep holding to respawn", box.cx, box.y + 21, 16, align="centre")
    ui.bar(Rect(box.x + 22, box.y + 39, box.w - 48, 10), share, style.BAD, style.CONTROL)


def draw_death(ui: Ui, death: Death, snapshot: Snapshot, icons: Icons) -> None:
    """Who and what killed the player, over a bar that fills until they are back, if they will be."""
    died = death.event
    box = Rect(ui.screen.cx - 220, ui.screen.bottom - 210, 440, 104)
    victim = snapshot.players.get(died.player)
    plate(ui, box, style.faded(style.INK, 0.92))
    if pictured := death.killer or victim:
        ui.icon(icons.portrait(pictured), Rect(box.x + 22, box.y + 12, 78, 78))
    if death.killer:
        _draw_killer(ui, death, death.killer, icons.rules, box.x + 112, box.y)
    else:
        _draw_own_fault(ui, death, box.x + 112, box.y)
    if died.weapon in icons.weapons:
        ui.icon(icons.weapons[died.weapon], Rect(box.right - 86, box.y + 10, 64, 36))
    if victim and victim.lives == 0:
        draw_notice(ui, out_of_it(icons.rules.mode), box.bottom + 6, style.BAD)
    elif victim:
        ticks_left = max(0, victim.respawn_at - snapshot.tick)
        whole_wait = max(1, victim.respawn_at - death.tick)
        ui.bar(Rect(box.x - 10, box.bottom + 6, box.w, 6), 1 - ticks_left / whole_wait, style.ACCENT, PLATE)


def out_of_it(mode: ModeSpec) -> str:
    return f"You are out of this {mode.round_name.lower()}" if objective_of(mode).book.has_rounds else "You are out"


def _draw_killer(ui: Ui, death: Death, killer: PlayerView, rules: Rules, x: float, top: float) -> None:
    health = death.event.by_health
    full_health = rules.as_role(killer.role).mode.health
    ui.text(killer.name, x, top + 26, 26, name_colour(killer), weight="display", width=230)
    ui.text(death.words.of("you"), x, top + 55, 16, width=310)
    ui.bar(Rect(x, top + 75, 150, 12), health / full_health, style.GOOD, style.CONTROL)
    ui.text(f"{health} health left" if health > 0 else "and died too", x + 162, top + 81, 16, style.MUTED)


def _draw_own_fault(ui: Ui, death: Death, x: float, top: float) -> None:
    if death.event.weapon == GAVE_UP:
        ui.text("You gave up", x, top + 52, 26, weight="display")
    else:
        ui.text("Oops", x, top + 28, 26, weight="display")
        ui.paragraph(f"You {death.words.alone}", Rect(x, top + 50, 310, 46), 16, weight="bold")


def draw_problem(ui: Ui, text: str) -> None:
    width = 1000
    lines = min(_MOST_PROBLEM_LINES, len(wrapped(text, 16, "bold", width)))
    height = lines * 16 * LINE_HEIGHT
    box = Rect(ui.screen.cx - width / 2, 160, width, height)
    ui.rect(box.inset(-16, -10), style.faded(style.INK, 0.92), 8)
    ui.rect(box.inset(-16, -10), style.BAD, 8, border=3)
    ui.paragraph(text, box, 16, weight="bold")
