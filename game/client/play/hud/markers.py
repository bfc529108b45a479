"""What the HUD pins to places in the world: names, and arrows to flags that are out of view."""

import math
from collections.abc import Mapping

from components.snapshot import Snapshot
from components.things import FlagView
from components.units import BODY_HALF, Point
from components.world.effects import EffectBook, effects_of
from game.client.play.hud.look import PLATE, Icons
from game.client.play.hud.sources import ViewSource
from game.client.scene.effect_looks import look_of
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_NAME_HEIGHT = 1.85  # tiles above the fighter
_ARROW_SPACING = 44  # an arrow nearer than this to another steps inward
_BLINK_SECONDS = 0.6


def draw_names(
    ui: Ui, view: ViewSource, snapshot: Snapshot, own: int | None, roles: Mapping[int, str], effects: EffectBook
) -> None:
    left, bottom, right, top = view.camera.bounds(1)
    for number, fighter in snapshot.fighters.items():
        if number == own or not (left < fighter.motion.x < right and bottom < fighter.motion.y < top):
            continue
        player = snapshot.players.get(number)
        place = view.position(number)
        if player and place:
            world_x, world_y = place
            size = look_of(effects_of(snapshot.things, number), snapshot.tick, effects).size
            x, y = view.to_ui(world_x, world_y + (_NAME_HEIGHT + BODY_HALF) * size - BODY_HALF)
            ui.text(player.name, x, y, 14, style.TEAM[player.team], "centre", outline=True, width=160)
            if role := roles.get(number):
                ui.text(role, x, y - 16, 14, style.ACCENT, "centre", outline=True)


def draw_flag_arrows(ui: Ui, view: ViewSource, snapshot: Snapshot, icons: Icons, own: int | None) -> None:
    screen = ui.screen
    taken: list[Point] = []
    for flag in snapshot.flags:
        x, y = view.to_ui(flag.x, flag.y)
        if screen.holds(x, y) or (own is not None and flag.carrier == own):
            continue
        dx = x - screen.cx
        dy = y - screen.cy
        angle = math.atan2(dy, dx)
        # An ellipse keeps clear of the corners, where the rest of the HUD is.
        reach = 1 / math.hypot(dx / (screen.w / 2 - 50), dy / (screen.h / 2 - 115))
        x = screen.cx + dx * reach
        y = screen.cy + dy * reach
        if any(math.dist((x, y), other) < _ARROW_SPACING for other in taken):
            x -= 62 * math.cos(angle)
            y -= 62 * math.sin(angle)
        taken.append((x, y))
        _draw_flag_arrow(ui, flag, x, y, angle, icons)


def _draw_flag_arrow(ui: Ui, flag: FlagView, x: float, y: float, angle: float, icons: Icons) -> None:
    alarm = flag.state != "home" and ui.time % _BLINK_SECONDS < _BLINK_SECONDS / 2
    ui.circle(x, y, 19, PLATE)
    ui.circle(x, y, 19, style.ACCENT if alarm else style.TEAM[flag.team], 2.5)
    ui.arrow(x + 28 * math.cos(angle), y + 28 * math.sin(angle), 23, angle, style.INK)
    ui.arrow(x + 27 * math.cos(angle), y + 27 * math.sin(angle), 15, angle, style.TEAM[flag.team])
    ui.icon(icons.flag(flag.team), Rect(x - 12, y - 12, 24, 24))
