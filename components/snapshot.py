"""The match after a tick, as plain values. Screen, sound, replays, network and senses read nothing else.

Parts that did not change are shared between snapshots, so never alter one.
"""

from typing import Literal, NamedTuple

from components.body import Motion
from components.command import Command
from components.events import Event
from components.scoreboard import PlayerView, RoundView
from components.things import FlagView, Things
from components.units import Team

Phase = Literal["countdown", "playing", "sudden_death", "over"]
# What a snapshot leaves out: see systems/unseen.py. A player or thing goes by its number, the rest by minus its entity.
UnseenRows = dict[str, dict[int, tuple]]


class FighterView(NamedTuple):
    player: int
    team: Team
    life: int
    motion: Motion
    command: Command
    health: int
    armour: int
    weapon: str
    ammo: dict[str, int]  # shots left for each weapon held; -1 for one that never runs out
    protected: bool


class ProjectileView(NamedTuple):
    id: int
    owner: int
    weapon: str
    x: float
    y: float
    vx: float
    vy: float


class Snapshot(NamedTuple):
    tick: int
    phase: Phase
    clock: int  # ticks left of the countdown, the match or sudden death; ticks played where there is no limit
    players: dict[int, PlayerView]
    fighters: dict[int, FighterView]  # the living
    projectiles: tuple[ProjectileView, ...]
    things: Things
    score: dict[Team, int]  # empty where sides are not scored
    winners: tuple[int, ...]  # players, once it is over; empty for a draw
    events: tuple[Event, ...]
    round: RoundView = RoundView()

    @property
    def pickups(self) -> tuple[bool, ...]:
        return self.things.pickups

    @property
    def flags(self) -> tuple[FlagView, ...]:
        return self.things.flags
