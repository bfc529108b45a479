"""The player's speed, beside that of a run, a hook's pull and a dash."""

import math
from collections import deque

from components.snapshot import Snapshot
from components.units import ticks
from game.client.play.hud.look import plate
from game.client.practice.addon import PracticeAddon
from game.client.practice.match import PracticeMatch
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_PEAK_TICKS = ticks(3)
_HEADROOM = 1.4  # times the fastest mark: the end of the bar


class Speedometer(PracticeAddon):
    def __init__(self, screen: PracticeMatch) -> None:
        super().__init__(screen)
        self._speeds = deque([0.0], maxlen=_PEAK_TICKS)

    def ticked(self, snapshot: Snapshot) -> None:
        fighter = self.session.own_fighter
        self._speeds.append(math.hypot(fighter.motion.vx, fighter.motion.vy) if fighter else 0.0)

    def draw(self, ui: Ui) -> None:
        if self.session.player is None:
            return
        tuning = self.session.rules.tuning
        marks = {"run": tuning.run_speed, "hook": tuning.hook_pull_speed, "dash": tuning.dash_speed}
        full = max(_HEADROOM * max(marks.values()), 1)
        speed = self._speeds[-1]
        peak = max(self._speeds)
        box = Rect(ui.screen.cx - 250, 14, 500, 60)
        plate(ui, box)
        ui.text(f"{speed:.1f}", box.x + 92, box.y + 22, 26, style.TEXT, "right", "display")
        ui.text("tiles/s", box.x + 90, box.y + 46, 14, style.MUTED, "right")
        ui.text(f"{peak:.1f}", box.right - 22, box.y + 22, 20, style.ACCENT, "right", "display")
        ui.text("peak", box.right - 26, box.y + 46, 14, style.MUTED, "right")
        bar = Rect(box.x + 108, box.y + 16, 306, 14)
        ui.bar(bar, speed / full, style.COOL, style.CONTROL)
        peak_x = bar.x + bar.w * min(peak / full, 1)
        ui.line(peak_x, bar.y - 3, peak_x, bar.bottom + 3, style.ACCENT, 3)
        for name, mark in marks.items():
            x = bar.x + bar.w * mark / full
            ui.line(x, bar.bottom, x, bar.bottom + 6, style.MUTED, 2)
            ui.text(name, x, box.y + 46, 14, style.MUTED, "centre")
