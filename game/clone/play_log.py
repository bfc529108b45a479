"""What can be seen of a fighter's play, tick by tick."""

import math
from collections import Counter

import numpy as np
from numpy.typing import NDArray

from components.command import aim_radians
from components.events import Did, Fired, Hurt
from components.snapshot import FighterView, Snapshot
from components.units import TICK
from components.world.effects import EffectBook, effects_of
from systems.sight import enemies_in_view

TICK_ROW = np.dtype(
    [
        ("x", "f8"),
        ("y", "f8"),
        ("aim", "f8"),
        ("gap", "f8"),  # to the nearest enemy in view, or NaN with none
        ("bearing", "f8"),  # likewise
        ("move", "i1"),
        ("hook", "i1"),
        ("ground", "i1"),
        ("jumped", "i1"),
        ("shot", "O"),  # the weapon fired, if one was
    ]
)


class PlayLog:
    """A log of one fighter's lives, each an array of TICK_ROW.

    Give `add` each snapshot in turn, and `cut` between one fighter or match and the next.
    """

    def __init__(self) -> None:
        self.lives: list[NDArray] = []
        self.counts: Counter[str] = Counter()  # each feat, and `hits`
        self.ticks = 0
        self._rows: list[tuple] = []

    @property
    def seconds(self) -> float:
        return self.ticks * TICK

    def add(self, snapshot: Snapshot, player: int, effects: EffectBook | None = None) -> None:
        """With the match's `effects`, time in which no key works is left out."""
        me = snapshot.fighters.get(player)
        is_helpless = effects and effects.at(snapshot.tick, effects_of(snapshot.things, player)).helpless
        if me is None or is_helpless or snapshot.phase == "countdown":
            self.cut()
            return
        jumped = False
        shot = ""
        hit = False
        for event in snapshot.events:
            if isinstance(event, Did) and event.player == player:
                self.counts[event.feat] += 1
                jumped |= event.feat == "jump"
            elif isinstance(event, Fired) and event.player == player:
                shot = event.weapon
            elif isinstance(event, Hurt) and event.by == player and event.player != player:
                hit = True
        self.counts["hits"] += hit
        self.ticks += 1
        motion = me.motion
        command = me.command
        aim = aim_radians(command.aim)
        gap, bearing = _nearest_enemy(snapshot, me)
        hooking = command.hook & 1  # an odd count is a button held
        on_ground = motion.on_ground != 0
        self._rows.append((motion.x, motion.y, aim, gap, bearing, command.move, hooking, on_ground, jumped, shot))

    def cut(self) -> None:
        if self._rows:
            self.lives.append(np.array(self._rows, TICK_ROW))
            self._rows = []


def _nearest_enemy(snapshot: Snapshot, me: FighterView) -> tuple[float, float]:
    """Its distance and direction."""
    seen = ((math.hypot(dx, dy), math.atan2(dy, dx)) for dx, dy in enemies_in_view(snapshot, me))
    return min(seen, default=(math.nan, math.nan))
