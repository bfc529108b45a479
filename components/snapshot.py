"""The match after a tick, as plain values. Screen, sound, replays, network and senses read nothing else.

Parts that did not change are shared between snapshots, so never alter one.
"""

from typing import Literal, NamedTuple

from components.body import Motion
from components.command import Command
from components.events import Event
from components.units import Team

Phase = Literal["countdown", "playing", "sudden_death", "over"]


class PlayerView(NamedTuple):
    """A line of the scoreboard."""

    player: int
    name: str
    team: Team
    colour: str
    bot: str = ""
    kills: int = 0
    deaths: int = 0
    self_deaths: int = 0
    captures: int = 0
    shots: int = 0
    hits: int = 0
    respawn_at: int = 0  # the tick of the next spawn, while dead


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


class FlagView(NamedTuple):
    team: Team
    x: float
    y: float
    state: Literal["home", "carried", "dropped"]
    carrier: int | None
    recall_at: int = 0  # the tick at which it will be sent home, once that is near


class Snapshot(NamedTuple):
    tick: int
    phase: Phase
    clock: int  # ticks left of the countdown, the match or sudden death; ticks played where there is no limit
    players: dict[int, PlayerView]
    fighters: dict[int, FighterView]  # the living
    projectiles: tuple[ProjectileView, ...]
    pickups: tuple[bool, ...]  # whether each of Layout.things is there
    flags: tuple[FlagView, ...]
    score: dict[Team, int]  # empty without teams
    winners: tuple[int, ...]  # players, once it is over; empty for a draw
    events: tuple[Event, ...]
