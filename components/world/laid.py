"""What a weapon has left."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Laid:
    fighter: int  # its owner's entity, since a newcomer may take their number
    weapon: str
    shot: int
