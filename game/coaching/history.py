"""The figures of a player's latest matches, for their trends."""

from collections.abc import Callable
from operator import attrgetter
from typing import Annotated, NamedTuple

from pydantic import Field

from game.coaching.review import MatchReview
from game.coaching.tier_figures import TierFigures
from game.progress import ProgressRecord, Stored

MATCHES_KEPT = 200
LEAST_SECONDS = 15  # alive
LEAST_CROSSING_SHOTS = 5

Figure = Annotated[float, Field(ge=0, le=1e12)]


class PlayedMatch(Stored):
    """None is for a figure that the match gave no chance of."""

    at: Figure = 0  # Unix time
    map: str = ""
    mode: str = ""
    accuracy: Figure | None = None
    behind: Figure | None = None  # share of shots at crossing targets
    damage: Figure | None = None  # a minute alive
    deaths: Figure | None = None  # a minute alive
    speed: Figure | None = None
    hooks: Figure | None = None  # a minute alive


class MatchHistory(ProgressRecord):
    kind = "matches"
    matches: list[PlayedMatch] = Field(default=[])

    def add(self, match: PlayedMatch) -> None:
        self.matches = [*self.matches, match][-MATCHES_KEPT:]

    def series(self, figure: str, mode: str = "") -> list[float]:
        """Of the matches of that mode, or else of all."""
        matches = (match for match in self.matches if mode in ("", match.mode))
        return [value for match in matches if (value := getattr(match, figure)) is not None]


class Trend(NamedTuple):
    figure: str
    title: str
    show: Callable[[float], str]
    more_is_better: bool = True
    of_tier: Callable[[TierFigures], float] | None = None


TRENDS = (
    Trend("accuracy", "Accuracy", "{:.0%}".format, of_tier=attrgetter("accuracy")),
    Trend("behind", "Shots behind", "{:.0%}".format, more_is_better=False),
    Trend("damage", "Damage a minute", "{:.0f}".format),
    Trend("speed", "Speed, tiles a second", "{:.1f}".format, of_tier=attrgetter("movement.speed")),
    Trend("hooks", "Hooks a minute", "{:.0f}".format, of_tier=attrgetter("movement.hooks")),
    Trend("deaths", "Deaths a minute", "{:.1f}".format, more_is_better=False),
)


def played_match(review: MatchReview, at: float) -> PlayedMatch | None:
    """None for one too short to tell anything."""
    if review.movement.seconds < LEAST_SECONDS:
        return None
    minutes = review.movement.seconds / 60
    shooting = review.weapons.total
    leads = review.aim.leads
    movement = review.movement.figures
    return PlayedMatch(
        at=round(at),
        map=review.rules.map.name,
        mode=review.rules.mode.name,
        accuracy=shooting.accuracy,
        behind=leads["behind"] / leads.total() if leads.total() >= LEAST_CROSSING_SHOTS else None,
        damage=shooting.damage / minutes if shooting.shots else None,
        deaths=len(review.deaths.downfalls) / minutes,
        speed=movement.speed,
        hooks=movement.hooks,
    )
