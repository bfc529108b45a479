"""What a player keeps from one life to the next."""

from collections import Counter, deque
from dataclasses import dataclass, field
from typing import NamedTuple

from components.arsenal import Arsenal
from components.body import Body
from components.command import Command
from components.health import Health
from components.hook import Hook
from components.layout import TeamSpot
from components.snapshot import PlayerView
from components.units import Team


@dataclass(slots=True)
class Player:
    number: int
    team: Team
    record: PlayerView
    life: int = 0
    spawned: tuple[TeamSpot, int] | None = None  # where this life began, and in which tick
    shunned: Counter[TeamSpot] = field(default_factory=Counter)  # times it gave up soon after starting at each spawn
    # The latest few, so that the pellets of one shot count as one hit.
    shots_that_hit: deque[int] = field(default_factory=lambda: deque(maxlen=16))


@dataclass(slots=True)
class Controls:
    command: Command = Command()
    fire_pressed: bool = False
    lag: int = 0  # how many ticks late this player sees the others


class Fighter(NamedTuple):
    """The components of a living player."""

    entity: int
    player: Player
    controls: Controls
    body: Body
    health: Health
    hook: Hook
    arsenal: Arsenal
