"""What a mode's rules answer."""

from typing import Literal, NamedTuple

NOBODY = -1
DASH_JUMP = "dash_jump"  # a feat for the rules alone: to the screen it is a jump

# What may be special about a blow. Each is also the name of the condition that asks for it.
Flourish = Literal["bounced", "hooked", "airborne"]


class Occurrence(NamedTuple):
    """Players are given by number."""

    event: str
    fighter: int = NOBODY  # who did it, or to whom it happened
    other: int = NOBODY
    name: str = ""  # of the zone, thing, effect or feat that it concerns
    thing: int | None = None  # its number
    attacker: int = NOBODY
    victim: int = NOBODY
    weapon: str = ""
    amount: float = 0  # of damage; or a timer's period
    flourishes: tuple[Flourish, ...] = ()

    @property
    def named(self) -> tuple[int, ...]:
        return self.fighter, self.other, self.attacker, self.victim
