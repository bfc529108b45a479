"""The components of the match itself, which has one entity."""

from dataclasses import dataclass, field

from components.units import Team


@dataclass(slots=True)
class Standing:
    score: dict[Team, int]  # empty without teams; replaced, never altered: snapshots share it
    winners: tuple[int, ...] = ()
    draw_at: int | None = None  # the end of sudden death, once that has begun


@dataclass(slots=True)
class NumbersUsed:
    """So that no one mistakes something new for something that has just gone."""

    lives: dict[int, int] = field(default_factory=dict)  # of players who left
    things_made: int = 0
