"""What a player keeps from one life to the next."""

from collections import Counter, deque
from dataclasses import dataclass, field

from components.colours import ColourWish
from components.command import Command
from components.layout import Point, TeamSpot
from components.occurrence import Flourish
from components.scoreboard import PlayerView
from components.units import Team


@dataclass(slots=True)
class Player:
    number: int
    team: Team
    record: PlayerView
    life: int = 0
    home_team: Team = ""  # the side that they joined, whatever the rules have done since
    given_role: str = ""  # by a rule, for this round
    fell: Point = (0.0, 0.0)  # where their last life ended
    fell_at: int = 0
    struck_with: tuple[Flourish, ...] = ()  # of the last blow that hurt them
    colour_wish: ColourWish | None = None
    spawned: tuple[TeamSpot, int] | None = None  # where this life began, and in which tick
    shunned: Counter[TeamSpot] = field(default_factory=Counter)  # times it gave up soon after starting at each spawn
    # The latest few, so that the pellets of one shot count as one hit.
    shots_that_hit: deque[int] = field(default_factory=lambda: deque(maxlen=16))


@dataclass(slots=True)
class Controls:
    sent: Command | None = None  # for the coming tick, as it arrived
    command: Command = Command()  # the one in force
    fire_pressed: bool = False
    lag: int = 0  # how many ticks late this player sees the others
    respawn_held: int = 0  # ticks, in this life


@dataclass(frozen=True, slots=True)
class Respawning:
    """The player waits for the tick `respawn_at` of their record."""
