"""What happened in a tick. Players and things are given by number, places in tiles.

Events are shared, so never alter one. They are not frozen, which would make each several times as slow to make.
"""

import math
from dataclasses import dataclass
from typing import ClassVar, Literal

from components.units import Point, Team

Feat = Literal[
    "jump",
    "air_jump",
    "land",
    "dash",
    "hook_throw",
    "hook_wall",
    "hook_fighter",
    "hook_slip",
    "switch",
    "dry_fire",
    "pad",
    "teleport",
    "vanish",
    "splash",
]
FlagNews = Literal["taken", "dropped", "returned", "captured", "recalled"]

# In place of a weapon's name, for harm that the map, the respawn key or a rule caused.
FALL = "fall"
HAZARD = "hazard"
GAVE_UP = "gave up"
BY_RULE = "the rules"
OTHER_DEATHS = (FALL, HAZARD, GAVE_UP, BY_RULE)

MAX_EVENT_TEXT = 80  # letters in a field called `text`, which is one printable line


@dataclass(slots=True, unsafe_hash=True)
class Spawned:
    player: int
    x: float
    y: float


@dataclass(slots=True, unsafe_hash=True)
class Did:
    """A small act. The place is the hook's tip for hook_wall, hook_fighter and hook_slip, else the body.

    A teleport is two: vanish, where the body was, and teleport, where it is.
    """

    player: int
    feat: Feat
    x: float
    y: float


@dataclass(slots=True, unsafe_hash=True)
class Fired:
    player: int
    weapon: str
    x: float
    y: float
    aim: int


@dataclass(slots=True, unsafe_hash=True)
class Beamed:
    player: int
    weapon: str
    path: tuple[Point, ...]


@dataclass(slots=True, unsafe_hash=True)
class Struck:
    """A shot met a wall, or bounced off it."""

    weapon: str
    x: float
    y: float
    normal_x: float
    normal_y: float


@dataclass(slots=True, unsafe_hash=True)
class Blasted:
    player: int
    weapon: str
    x: float
    y: float


@dataclass(slots=True, unsafe_hash=True)
class Hurt:
    """`dx`, `dy` is the unit direction in which the harm travelled."""

    player: int
    by: int
    weapon: str
    damage: int
    x: float
    y: float
    dx: float
    dy: float


@dataclass(slots=True, unsafe_hash=True)
class Died:
    """`by` is the player themselves when no one else earned it."""

    player: int
    by: int
    weapon: str
    x: float
    y: float
    by_health: int


@dataclass(slots=True, unsafe_hash=True)
class Said:
    """A bot's line, and where it stood or fell."""

    player: int
    text: str
    x: float
    y: float


@dataclass(slots=True, unsafe_hash=True)
class EffectEnded:
    """A named effect has run out. One that an attack, a rule or death ends is not announced."""

    player: int
    effect: str
    x: float
    y: float


@dataclass(slots=True, unsafe_hash=True)
class PickedUp:
    player: int
    thing: int
    kind: str
    x: float
    y: float


@dataclass(slots=True, unsafe_hash=True)
class ThingHurt:
    """`dx`, `dy` is the unit direction in which the harm travelled."""

    thing: int
    by: int
    damage: int
    x: float
    y: float
    dx: float
    dy: float


@dataclass(slots=True, unsafe_hash=True)
class ThingBroke:
    thing: int
    kind: str
    x: float
    y: float


@dataclass(slots=True, unsafe_hash=True)
class ThingReturned:
    thing: int
    x: float
    y: float


@dataclass(slots=True, unsafe_hash=True)
class FlagChanged:
    team: Team  # whose flag
    news: FlagNews
    by: int | None
    x: float
    y: float


@dataclass(slots=True, unsafe_hash=True)
class Announced:
    """A message from the mode's rules, to one player or to everyone."""

    text: str
    to: int | None
    x: ClassVar[float] = math.inf  # it is out of all sight and hearing
    y: ClassVar[float] = math.inf


FighterEvent = Spawned | Did | Hurt | Died | Said | EffectEnded
ShotEvent = Fired | Beamed | Struck | Blasted
ThingEvent = PickedUp | ThingHurt | ThingBroke | ThingReturned | FlagChanged
Event = FighterEvent | ShotEvent | ThingEvent | Announced
