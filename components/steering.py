"""What a bot's navigation asks of its hands."""

from dataclasses import dataclass

from components.units import Point


@dataclass(slots=True)
class Steering:
    """The keys to hold this tick, and where the aim must be for the next throw of the hook. Never alter one."""

    move: int = 0
    up: bool = False
    down: bool = False
    jump: bool = False
    dash: bool = False
    hook: bool = False
    aim_at: Point | None = None  # None leaves the aim free
    aim_in: int = 0  # ticks until the throw; 0 when it is due
    urgent: bool = False  # without these moves the bot would die
