"""Who plays in a stage, and what its result is worth."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from components.config import Rules
from components.snapshot import Snapshot
from components.specs.cup import CupSpec, StageSpec
from components.units import Team
from game.common.text import plural
from systems.limits import free_limits
from systems.objectives import objective_of

Star = Literal["win", "margin", "deaths"]

STARS: tuple[Star, ...] = get_args(Star)
OWN_TEAM: Team = "blue"
OTHER_TEAM: Team = "red"


class CupStage(NamedTuple):
    cup: str
    name: str
    spec: StageSpec

    @property
    def key(self) -> str:
        return f"{self.cup}/{self.name}"

    @property
    def title(self) -> str:
        return self.spec.name or self.name.replace("_", " ").capitalize()

    def limits(self, rules: Rules) -> dict[str, float]:
        return {key: limit for key, limit in self.spec.limits.items() if key in free_limits(rules.mode)}

    def opponents(self, clone: str) -> tuple[str, ...]:
        return (clone, *self.spec.opponents) if self.spec.clone else self.spec.opponents

    def line_up(self, rules: Rules, clone: str) -> list[tuple[str, Team]]:
        """Each bot and its team."""
        opponents = self.opponents(clone)
        theirs = OTHER_TEAM if rules.mode.teams else ""
        return [*((bot, theirs) for bot in opponents), *((bot, own_team(rules)) for bot in self.spec.allies)]

    @property
    def levels(self) -> dict[str, float]:
        level = self.spec.level
        return {} if level is None else dict.fromkeys((*self.spec.opponents, *self.spec.allies), level)

    def goal(self, star: Star) -> str:
        most = self.spec.most_deaths
        return {
            "win": "Win",
            "margin": "Win with double their score",
            "deaths": f"Win with at most {plural(most, 'death')}" if most else "Win without dying",
        }[star]


class StageResult(NamedTuple):
    ours: int
    theirs: int  # of the best other side
    stars: tuple[Star, ...]


def own_team(rules: Rules) -> Team:
    return OWN_TEAM if rules.mode.teams else ""


def stages_of(name: str, cup: CupSpec) -> list[CupStage]:
    return [CupStage(name, key, stage) for key, stage in cup.played.items()]


def in_order(cups: Mapping[str, CupSpec]) -> dict[str, CupSpec]:
    """Each is followed by those that it opens. Where there is a choice, the longer road comes first."""

    def road_from(start: str | None) -> list[str]:
        roads = [[name, *road_from(name)] for name, cup in cups.items() if cup.after == start]
        return [name for road in sorted(roads, key=len, reverse=True) for name in road]

    return {name: cups[name] for name in road_from(None)}


def result_of(stage: CupStage, rules: Rules, snapshot: Snapshot, player: int) -> StageResult:
    """Of a match that is over."""
    sides = objective_of(rules.mode).sides(snapshot.players.values(), snapshot.score)
    team = snapshot.players[player].team
    friends = {line.player for line in snapshot.players.values() if team and line.team == team} | {player}
    ours = max(side.points for side in sides if player in side.members)
    theirs = max((side.points for side in sides if friends.isdisjoint(side.members)), default=0)
    feats: dict[Star, bool] = {
        "win": True,
        "margin": ours >= 2 * theirs,
        "deaths": snapshot.players[player].deaths <= stage.spec.most_deaths,
    }
    stars = tuple(star for star in STARS if feats[star]) if player in snapshot.winners else ()
    return StageResult(ours, theirs, stars)
