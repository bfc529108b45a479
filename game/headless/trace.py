"""The CSV trace: one row for each living fighter in each tick."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from components.command import aim_radians
from components.events import Did, Fired
from components.snapshot import Snapshot
from game.common.files import replacing
from game.common.text import not_a_formula

COLUMNS = (
    *("tick", "player", "life", "bot", "team", "x", "y", "vx", "vy", "on_ground", "health", "weapon"),
    *("move", "up", "down", "jump", "dash", "hook", "fire", "aim", "jumped", "shot"),
)
JUMPS = {"jump": 1, "air_jump": 2}


class Trace:
    def __init__(self, file: IO[str]) -> None:
        self._rows = csv.writer(file, lineterminator="\n")
        self._rows.writerow(COLUMNS)

    def add(self, snapshot: Snapshot, life: int | None = None) -> None:
        """`life` stands in for the fighters' own count."""
        jumped = {e.player: JUMPS[e.feat] for e in snapshot.events if isinstance(e, Did) and e.feat in JUMPS}
        shot = {event.player for event in snapshot.events if isinstance(event, Fired)}
        for player, fighter in snapshot.fighters.items():
            motion = fighter.motion
            command = fighter.command
            bot = not_a_formula(snapshot.players[player].bot)
            who = snapshot.tick, player, fighter.life if life is None else life, bot
            state = fighter.team, *motion[:4], motion.on_ground, fighter.health, not_a_formula(fighter.weapon)
            held = (
                count & 1
                for count in (command.up, command.down, command.jump, command.dash, command.hook, command.fire)
            )
            aim = round(aim_radians(command.aim), 5)
            self._rows.writerow((*who, *state, command.move, *held, aim, jumped.get(player, 0), int(player in shot)))


@contextmanager
def tracing(path: Path) -> Iterator[Trace]:
    with replacing(path, text=True) as file:
        yield Trace(file)
