"""What a brain decides in one turn."""

from collections import deque
from dataclasses import dataclass

from components.steering import Steering
from components.units import Point


@dataclass(slots=True)
class Intent:
    """Blank at the start of each turn, so a bot does only what some running action still asks for."""

    goal: Point | None = None  # set through Mind.go, which knows whether it can be reached
    tried: bool = False  # to go somewhere, whether or not it could
    shoot: bool = False  # at the target
    to_break: int | None = None  # the number of a thing to shoot at instead, while no enemy needs the gun
    boost_at: int | None = None  # aim at its own feet, and fire from this tick on
    grab: bool = False  # hook the target
    may_grab: bool = False  # whenever that comes naturally
    look_at: Point | None = None
    waiting: bool = False  # staying put on purpose: guarding, or lying in wait
    hurry: bool = False  # no time for a pause
    line: str = ""  # to say aloud
    keys: deque[Steering] | None = None  # one for each tick, pressed in place of navigating
