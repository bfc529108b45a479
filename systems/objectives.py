"""What a match is played for. Everything that differs from mode to mode is asked of its objective."""

from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar, Literal, NamedTuple

from components.layout import Layout, TeamSpot, ThingSpot
from components.scoreboard import PlayerView
from components.specs.mode import ModeSpec
from components.units import TEAMS, Team

Want = Literal["kills", "flags"]


class Side(NamedTuple):
    """A team, or someone who plays for themselves."""

    points: int
    members: tuple[int, ...]


class Objective:
    """Most kills wins. Any other objective says how it differs from this one."""

    scores: ClassVar[str] = "kills"  # the figure of a PlayerView that earns a point
    columns: ClassVar[tuple[str, ...]] = ("kills", "deaths")  # the figures on the scoreboard
    wants: ClassVar[tuple[Want, ...]] = ("kills",)  # what bots should be after
    needs: ClassVar[str] = ""  # what a map must have besides spawns, in a word
    cure: ClassVar[str] = ""  # how to give a map that
    kills_a_point: ClassVar[int] = 1  # for judging how large a lead is

    def __init__(self, mode: ModeSpec) -> None:
        self.mode = mode

    def mode_faults(self) -> Iterator[str]:
        """Why the mode's other settings do not suit it."""
        yield from ()

    def map_fault(self, layout: Layout) -> str:
        """Why it cannot be played on the map; nothing if it can."""
        return ""

    def things(self, layout: Layout) -> tuple[ThingSpot, ...]:
        """What it puts on the map."""
        return ()

    def bases(self, layout: Layout) -> tuple[TeamSpot, ...]:
        """The places round which the teams spawn, where the map does not say."""
        return ()

    def blank_score(self) -> dict[Team, int]:
        return dict.fromkeys(TEAMS, 0) if self.mode.teams else {}

    def respawn_wait(self, player: PlayerView) -> float | None:
        """Seconds until a fighter who has just left the field is back. None for never."""
        return self.mode.respawn_time

    def points(self, player: PlayerView) -> int:
        return getattr(player, self.scores)

    def sides(self, players: Iterable[PlayerView], score: Mapping[Team, int]) -> list[Side]:
        players = list(players)
        if not score:
            return [Side(self.points(player), (player.player,)) for player in players]
        return [
            Side(points, tuple(player.player for player in players if player.team == team))
            for team, points in score.items()
        ]

    def is_decided(self, players: Iterable[PlayerView], score: Mapping[Team, int]) -> bool:
        """Whether play ends before time is up. It is asked after each tick in which something happened."""
        limit = self.mode.score_limit
        return limit > 0 and any(points >= limit for points in score.values() or map(self.points, players))


class Captures(Objective):
    """Each team brings the other's flag to its own."""

    scores = "captures"
    columns = ("captures", "kills", "deaths")
    wants = ("flags", "kills")
    needs = "flags"
    cure = "put `R` and `B` on it"
    kills_a_point = 2

    def mode_faults(self) -> Iterator[str]:
        if not self.mode.teams:
            yield "captures need two sides; add `teams: true`"

    def map_fault(self, layout: Layout) -> str:
        if sorted(flag.team for flag in layout.flags) == sorted(TEAMS):
            return ""
        return "capture the flag needs a map with one red flag (R) and one blue flag (B)"

    def things(self, layout: Layout) -> tuple[ThingSpot, ...]:
        flags = sorted(layout.flags, key=lambda flag: TEAMS.index(flag.team))
        return tuple(ThingSpot(flag.x, flag.y, f"{flag.team}_flag") for flag in flags)

    def bases(self, layout: Layout) -> tuple[TeamSpot, ...]:
        return layout.flags


OBJECTIVES: dict[str, type[Objective]] = {"kills": Objective, "captures": Captures}


def objective_of(mode: ModeSpec) -> Objective:
    return OBJECTIVES[mode.goal](mode)
