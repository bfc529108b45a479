"""What a bot's brain asks of its hands."""

from collections.abc import Callable
from dataclasses import dataclass

from components.specs.weapon import WeaponSpec
from components.units import Point


@dataclass(slots=True, eq=False)
class Temper:
    """How a bot's shooting departs from that of the people whom its network imitates."""

    # Logits.
    keenness: float = 0.0  # to aim at the mark
    eagerness: float = 0.0  # to click when near it
    thrift: float = 0.0  # not to click when far from it

    care: float = 0.0  # radians by which it will put right even the smallest swing at the mark
    readiness_to_grab: float = 0.0  # from 0 to 1: to hook its enemy when not told to
    may_spray: bool = False  # fire wherever it points
    boost_charge: float | None = None  # seconds that a jump by its gun's blast must save; None forbids one


PLAIN_TEMPER = Temper()  # shared: never alter it


@dataclass(slots=True)
class Gunnery:
    """Where to point and whether to shoot. The hands add all error and rhythm, and lend the mouse to the hook."""

    aim_at: Point | None = None  # where a perfect shot would be aimed, lead and lob included
    fire: bool = False  # shoot once the aim is near enough
    gun: WeaponSpec | None = None  # the weapon in hand, whose delay paces the clicks
    weapon: str = ""  # the weapon wanted; "" keeps the one in hand
    grab: bool = False  # throw the hook at `aim_at` and hold it, unless travel needs the hook
    look_at: Point | None = None  # worth watching while there is nothing to aim at; None looks along the way
    hurry: bool = False  # no time for a pause, as with the flag in hand
    may_click: Callable[[float], bool] | None = None  # given the real aim in radians; a click follows each yes
    leeway: float = 0.0  # radians further off `aim_at` than usual at which the shot will still do
    enemy_drift: Point = (0.0, 0.0)  # tiles a tick at which its target is going

    # Only for the network that imitates people.
    enemy_at: Point | None = None  # where it believes its target to be
    temper: Temper = PLAIN_TEMPER
    has_flag: bool = False
    waiting: bool = False  # it means to stay at its goal
