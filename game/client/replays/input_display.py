"""What the followed fighter's hands were doing: their keys, and where they aimed."""

import math

from components.command import Command, aim_radians, was_pressed
from components.units import ticks
from game.client.play.controls import BUTTONS
from game.client.play.hud.crosshair import draw_crosshair
from game.client.play.hud.look import plate
from game.client.play.world_view import WorldView
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

CROSSHAIR_TILES = 6.5  # a replay holds the aim's direction, but not how far off the pointer was
_DOTS = (0.3, 0.45, 0.6, 0.75)  # shares of the way to it
_SHORTEST_GLOW = ticks(0.08)  # so that a tap is seen
_KEY = 26
_GAP = 3
_MOVE_KEYS = {"up": (1, 0), "left": (0, 1), "down": (1, 1), "right": (2, 1)}  # column and row
_BUTTON_WIDTH = 62
_BUTTON_KEYS = {"dash": (0, 0), "jump": (0, 1), "fire": (1, 0), "hook": (1, 1)}


class InputDisplay:
    def __init__(self) -> None:
        self._pressed_at: dict[str, int] = {}

    def note(self, before: Command, command: Command, tick: int) -> None:
        for button in BUTTONS:
            if was_pressed(getattr(before, button), getattr(command, button)):
                self._pressed_at[button] = tick

    def lit(self, command: Command, tick: int) -> frozenset[str]:
        keys = {"left": command.move < 0, "right": command.move > 0, "up": command.up, "down": command.down}
        for button in BUTTONS:
            is_fresh = 0 <= tick - self._pressed_at.get(button, -_SHORTEST_GLOW) < _SHORTEST_GLOW
            keys[button] = bool(getattr(command, button) & 1) or is_fresh
        return frozenset(action for action, is_down in keys.items() if is_down)

    def draw(self, ui: Ui, app: App, command: Command, tick: int) -> None:
        lit = self.lit(command, tick)
        box = Rect(ui.screen.cx - 128, ui.screen.bottom - 86, 256, 2 * _KEY + _GAP + 16)
        ui.group("keys", (lit, box), lambda: _draw_keys(ui, app, box, lit))


def _draw_keys(ui: Ui, app: App, box: Rect, lit: frozenset[str]) -> None:
    plate(ui, box)
    moves, buttons = box.inset(17, 8).cut_left(3 * _KEY + 2 * _GAP, 11)
    for action, (column, row) in _MOVE_KEYS.items():
        cap = Rect(moves.x + column * (_KEY + _GAP), moves.y + row * (_KEY + _GAP), _KEY, _KEY)
        _draw_key(ui, cap, app.key_for(action), action in lit)
    for action, (column, row) in _BUTTON_KEYS.items():
        cap = Rect(buttons.x + column * (_BUTTON_WIDTH + _GAP), buttons.y + row * (_KEY + _GAP), _BUTTON_WIDTH, _KEY)
        _draw_key(ui, cap, action.capitalize(), action in lit)


def _draw_key(ui: Ui, cap: Rect, caption: str, is_down: bool) -> None:
    ui.rect(cap, style.ACCENT if is_down else style.CONTROL, 5)
    ui.label(caption, cap, 14, style.INK if is_down else style.MUTED, "centre")


def draw_aim(ui: Ui, app: App, view: WorldView, player: int, aim: int) -> None:
    place = view.position(player)
    if place is None:
        return
    x, y = place
    angle = aim_radians(aim)

    def along(share: float) -> tuple[float, float]:
        return view.to_ui(x + math.cos(angle) * CROSSHAIR_TILES * share, y + math.sin(angle) * CROSSHAIR_TILES * share)

    for colour, outline in ((style.INK, 1.5), (style.TEXT, 0)):
        for share in _DOTS:
            ui.circle(*along(share), 1.7 + outline, colour)
    draw_crosshair(ui, along(1), app.settings.crosshair_size, app.settings.crosshair_colour)
