"""The CSV trace: one row for each living fighter in each tick."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from components.command import aim_radians
from components.events import Did, Fired
from components.snapshot import Snapshot
from game.common.files import replacing
from game.common.text import not_a_formula

JUMPS = {"jump": 1, "air_jump": 2}
AIM_DECIMALS = 5


class TraceRow(NamedTuple):
    tick: int
    player: int
    life: int
    bot: str
    team: str
    x: float
    y: float
    vx: float
    vy: float
    on_ground: int
    health: int
    weapon: str
    move: int
    up: int  # this and the other buttons are 1 while held
    down: int
    jump: int
    dash: int
    hook: int
    fire: int
    aim: float  # radians
    jumped: int  # one of JUMPS, or 0
    shot: int


COLUMNS = TraceRow._fields


class Trace:
    def __init__(self, file: IO[str]) -> None:
        self._rows = csv.writer(file, lineterminator="\n")
        self._rows.writerow(COLUMNS)

    def add(self, snapshot: Snapshot, life: int | None = None) -> None:
        """`life` stands in for the fighters' own count."""
        jumps = {}
        shooters = set()
        for event in snapshot.events:
            if isinstance(event, Did) and event.feat in JUMPS:
                jumps[event.player] = JUMPS[event.feat]
            elif isinstance(event, Fired):
                shooters.add(event.player)
        for player, fighter in snapshot.fighters.items():
            motion = fighter.motion
            command = fighter.command
            row = TraceRow(
                tick=snapshot.tick,
                player=player,
                life=fighter.life if life is None else life,
                bot=not_a_formula(snapshot.players[player].bot),
                team=fighter.team,
                x=motion.x,
                y=motion.y,
                vx=motion.vx,
                vy=motion.vy,
                on_ground=motion.on_ground,
                health=fighter.health,
                weapon=not_a_formula(fighter.weapon),
                move=command.move,
                up=_held(command.up),
                down=_held(command.down),
                jump=_held(command.jump),
                dash=_held(command.dash),
                hook=_held(command.hook),
                fire=_held(command.fire),
                aim=round(aim_radians(command.aim), AIM_DECIMALS),
                jumped=jumps.get(player, 0),
                shot=int(player in shooters),
            )
            self._rows.writerow(row)


def _held(count: int) -> int:
    """A button's count is odd while it is down."""
    return count & 1


@contextmanager
def tracing(path: Path) -> Iterator[Trace]:
    with replacing(path, text=True) as file:
        yield Trace(file)
