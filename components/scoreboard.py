"""What everyone knows of a player, and of the round."""

from typing import NamedTuple

from components.units import Team

ENDLESS_LIVES = -1
MOST_LIVES = 126
OPPOSITE: dict[Team, Team] = {"red": "blue", "blue": "red", "": ""}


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
    points: int = 0  # what the mode ranks by
    lives: int = ENDLESS_LIVES  # left in this round, with this one
    role: str = ""
    extra: bool = False  # a bot that the rules brought in, who is not ranked
    checkpoint: int = 0  # the place of their next, from 0
    counters: tuple[float, ...] = ()  # in the mode's order


class RoundView(NamedTuple):
    """A match with no rounds stays in its first."""

    number: int = 1
    began_at: int = 0
    resumes_at: int = 0  # the tick at which the next begins, once this has ended
    winners: tuple[int, ...] = ()  # of the last that ended
    counters: dict[Team, tuple[float, ...]] = {}  # noqa: RUF012 - never altered. The match's are under ""
    extra_time: int = 0  # ticks that rules have put on its clock, or taken off

    @property
    def has_ended(self) -> bool:
        return self.resumes_at > 0

    @property
    def finished(self) -> int:
        return self.number if self.has_ended else self.number - 1
