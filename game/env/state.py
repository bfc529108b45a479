"""The whole match as one vector, for a critic that may see what the agents cannot."""

import numpy as np
from gymnasium.spaces import Box

from components.snapshot import Snapshot
from components.units import MAX_FIGHTERS
from game.env.movers import PER_SHOT_SPEED
from game.env.observations import Observer, end_to_end
from game.env.view import Vector
from systems.arena import Arena

SHOTS = 32  # the newest
SHOT_COLUMNS = 7
FLAG_COLUMNS = 5


class GlobalState:
    """`parts` gives the slice of the vector that each kind of thing has. Places are shares of the map."""

    def __init__(self, arena: Arena, observer: Observer, seats: int) -> None:
        self._layout = arena.layout
        self._observer = observer
        self._fighters = fighters = MAX_FIGHTERS if arena.objective.book.does("add_bots") else seats
        sizes = {
            "fighters": fighters * observer.parts["self"].stop,
            "flags": 2 * FLAG_COLUMNS,
            "shots": SHOTS * SHOT_COLUMNS,
            "pickups": len(arena.layout.things),
        }
        if mode_size := observer.mode_part.stop - observer.mode_part.start:
            sizes["mode"] = fighters * mode_size
        self.parts = end_to_end(sizes)
        self.space = Box(-1, 1, (sum(sizes.values()),), np.float32)

    def of(self, snapshot: Snapshot) -> Vector:
        own_size = self._observer.parts["self"].stop
        observations = self._observer.observe(snapshot, self._fighters)
        parts = {
            "fighters": observations[:, :own_size],
            "flags": self._flags(snapshot),
            "shots": self._shots(snapshot),
            "pickups": snapshot.pickups,
            "mode": observations[:, self._observer.mode_part],
        }
        vector = np.zeros(self.space.shape, np.float32)
        for name, part in self.parts.items():
            values = np.array(parts[name], np.float32).ravel()
            vector[part][: len(values)] = values
        return vector.clip(-1, 1)

    def _flags(self, snapshot: Snapshot) -> list[tuple[float, ...]]:
        return [
            (flag.state == "home", flag.state == "carried", flag.state == "dropped", *self._place(flag.x, flag.y))
            for flag in sorted(snapshot.flags, key=lambda flag: flag.team != "red")
        ]

    def _shots(self, snapshot: Snapshot) -> list[tuple[float, ...]]:
        return [
            (
                True,  # present
                *self._place(shot.x, shot.y),
                (shot.owner + 1) / self._fighters,
                shot.vx * PER_SHOT_SPEED,
                shot.vy * PER_SHOT_SPEED,
                self._observer.weapon_codes[shot.weapon],
            )
            for shot in snapshot.projectiles[-SHOTS:]
        ]

    def _place(self, x: float, y: float) -> tuple[float, float]:
        return x / self._layout.width, y / self._layout.height
