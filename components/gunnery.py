"""What a bot's brain asks of its hands."""

from collections.abc import Callable
from dataclasses import dataclass

from components.specs.weapon import WeaponSpec
from components.units import Point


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
