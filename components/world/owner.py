"""Whose a thing is."""

from dataclasses import dataclass

from components.seen import PlayerNumber, seen
from components.units import Team


@seen("player", "team", on_fighters=False)
@dataclass(frozen=True, slots=True)
class Owner:
    """The fighter who laid or left it, and the side that they were on."""

    player: PlayerNumber
    team: Team
