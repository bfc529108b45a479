"""What every system is handed: the time, the arena, the living, and somewhere to say what happened."""

import random
from collections import deque
from collections.abc import Mapping
from typing import Any, TypeVar

import esper

from components.command import Command
from components.events import Event
from components.health import Blow
from components.player import Fighter, Player
from components.snapshot import FighterView, Phase, Snapshot
from components.units import TEAMS, Team, ticks
from systems.arena import Arena
from systems.space import Space

MAX_LAG = ticks(0.5)

Component = TypeVar("Component")


def in_id_order(kind: type[Component]) -> list[tuple[int, Component]]:
    """esper's own order depends on the history of its sets."""
    return sorted(esper.get_component(kind))


class Tick:
    snapshot: Snapshot  # the tick before this one

    def __init__(self, arena: Arena, seed: int) -> None:
        mode = arena.rules.mode
        self.arena = arena
        self.space = Space(arena.layout.tiles)
        self.random = random.Random(seed)
        self.now = 0
        self.starts_at = ticks(mode.countdown)
        self.draw_at: int | None = None  # the end of sudden death, once that has begun
        self.phase: Phase = "countdown" if self.starts_at else "playing"
        self.score: dict[Team, int] = dict.fromkeys(TEAMS, 0) if mode.teams else {}
        self.winners: tuple[int, ...] = ()
        self.players: dict[int, tuple[int, Player]] = {}  # entity and component, by number
        self.fighters: dict[int, Fighter] = {}
        self.lives_used: dict[int, int] = {}  # by those who left, so that a number and a life name one life only
        self.pickups = (True,) * len(arena.layout.things)
        self.next_pickup_at: float = 0  # no taken pickup returns before this tick
        self.past: deque[dict[int, FighterView]] = deque(maxlen=MAX_LAG + 2)
        self.commands: dict[int, Command] = {}
        self.lag: Mapping[int, int] = {}
        self.sweeps: dict[int, list[tuple[float, float, float, float, Fighter]]] = {}  # this tick's, by lag
        self.blows: list[tuple[Fighter, Blow]] = []
        self.perished: list[Fighter] = []
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def tally(self, number: int, *fields: str) -> None:
        """Adds one to some of a player's figures, unless they have left."""
        if number in self.players:
            player = self.players[number][1]
            counts: dict[str, Any] = {field: getattr(player.record, field) + 1 for field in fields}
            player.record = player.record._replace(**counts)

    def are_enemies(self, one: int, other: int) -> bool:
        if one == other or one not in self.players or other not in self.players:
            return False
        team = self.players[one][1].team
        return not team or team != self.players[other][1].team
