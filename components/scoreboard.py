"""What everyone knows of a player."""

from typing import NamedTuple

from components.units import Team


class PlayerView(NamedTuple):
    """A line of the scoreboard."""

    player: int
    name: str
    team: Team
    colour: str
    bot: str = ""
    kills: int = 0
    deaths: int = 0
    self_deaths: int = 0
    captures: int = 0
    shots: int = 0
    hits: int = 0
    respawn_at: int = 0  # the tick of the next spawn, while dead
    crest: str = ""  # a sprite, or "" for one chosen by player number
