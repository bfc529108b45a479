"""The components of the match itself, which has one entity."""

from dataclasses import dataclass, field

from components.scoreboard import RoundView
from components.units import Team


@dataclass(slots=True)
class Standing:
    score: dict[Team, int]  # empty where sides are not scored; replaced, never altered: snapshots share it
    round: RoundView
    winners: tuple[int, ...] = ()
    draw_at: int | None = None  # the end of sudden death, once that has begun
    verdict: tuple[int, ...] | None = None  # the winners, once a rule has ended the match
    has_changed: bool = False  # since the referee last looked


@dataclass(slots=True)
class NumbersUsed:
    """So that no one mistakes something new for something that has just gone."""

    lives: dict[int, int] = field(default_factory=dict)  # of players who left
    things_made: int = 0
