"""What a weapon has left."""

from dataclasses import dataclass

HOP = 6.0  # tiles a second upward, without which the floor would stop a level toss at once


@dataclass(frozen=True, slots=True)
class Laid:
    fighter: int  # its owner's entity, since a newcomer may take their number
    weapon: str
    shot: int
