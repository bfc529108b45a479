"""What a practice match is to be."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from components.config import Rules, Seat
from components.errors import UserError
from components.specs.map import MapSpec
from components.specs.mode import ModeSpec
from components.units import Point, Team
from game.client.shell.settings import Setup
from game.coaching.levels import FIRST_LEVEL, RUNGS, at_level
from game.coaching.rotation import OPPONENTS
from game.content import DEFAULT_MAP, Content
from game.content.provenance import UsedMod, mods_used
from systems.limits import free_limits
from systems.objectives import objective_of

DEFAULT_BOT = "casual"
_ENDLESS = {"time_limit": 0, "score_limit": 0, "round_limit": 0, "countdown": 0}
_LONGEST_LINE = 270  # which leaves room in a description for an amendment

Side = Team | Literal["spectate"]


@dataclass(frozen=True)
class PracticePlan:
    rules: Rules
    bots: tuple[Seat, ...] = ()
    side: Side = ""
    seed: int | None = None  # with one, saved profiles play no part
    even: bool = False  # the bots' skill follows the score
    free: bool = False  # no countdown, clock or limit
    limits: Mapping[str, float] = field(default_factory=dict)  # fields of the mode that the player has changed
    start_at: Point | None = None
    return_key: str = ""  # leaves at once, back to the screen beneath
    map: str = ""  # names or paths to read again on a reload; "" keeps what is in `rules`
    mode: str = ""
    map_again: Callable[[Content], MapSpec] | None = None  # in place of `map`, for one that is being edited
    bot_sources: Mapping[str, str] = field(default_factory=dict)  # paths, for bots that were not given by name
    levels: Mapping[str, float] = field(default_factory=dict)  # for bots that play at another than their own

    @property
    def played_rules(self) -> Rules:
        mode = self.rules.mode
        changes: dict[str, object] = dict(self.limits)
        if mode.score_limit and (limit := self.limits.get("score_limit")) is not None:  # its line may name its own
            amendment = f"This time, first to {limit}." if limit else "This time, no limit."
            changes["description"] = f"{mode.description[:_LONGEST_LINE]} {amendment}"
        if self.free:
            changes |= _ENDLESS
        return self.rules.with_mode(**changes)

    def reload(self, content: Content) -> "PracticePlan":
        map = self.map_again(content) if self.map_again else self.map or self.rules.map
        rules = content.rules(map, self.mode or self.rules.mode)
        bots = (replace(seat, spec=self.seat(content, seat.bot).spec) for seat in self.bots)
        return replace(self, rules=rules, bots=tuple(bots))

    def mods(self, content: Content) -> list[UsedMod] | None:
        """None if its files cannot tell: the map is an editor's, or one of them has been broken since it was read."""
        if not (self.map and self.mode):
            return None
        try:
            return mods_used(content, [self.map], self.mode, [self.source_of(seat.bot) for seat in self.bots])
        except (UserError, OSError):
            return None

    def seat(self, content: Content, bot: str, team: Team = "") -> Seat:
        """That bot, as it plays in this match."""
        seat = content.seat(self.source_of(bot), team)
        return at_level(seat, content, self.levels.get(bot))

    def source_of(self, bot: str) -> str:
        """The name or path to read that bot from."""
        return self.bot_sources.get(bot, bot)


def room_for_bots(side: Side, mode: ModeSpec) -> int:
    most = objective_of(mode).most_players
    return most if side == "spectate" else most - 1


def quick_plan(content: Content, difficulty: str, map: str = DEFAULT_MAP, bots: Sequence[str] = ()) -> PracticePlan:
    """With no `bots`, it is against the difficulty's own tier."""
    even = difficulty not in RUNGS
    level = FIRST_LEVEL if even else RUNGS.index(difficulty)
    bots = bots or (RUNGS[level],) * OPPONENTS
    plan = PracticePlan(content.rules(map, "dm"), even=even, map=map, mode="dm", levels=dict.fromkeys(bots, level))
    return replace(plan, bots=tuple(plan.seat(content, bot) for bot in bots))


def setup_plan(content: Content, setup: Setup) -> PracticePlan:
    rules = content.rules(setup.map, setup.mode)
    chosen = setup.bots[: room_for_bots(setup.team, rules.mode)]
    bots = tuple(content.seat(bot.bot, bot.team if rules.mode.teams else "") for bot in chosen)
    limits = setup.model_dump(include=free_limits(rules.mode), exclude_none=True)
    return PracticePlan(rules, bots, setup.team, even=setup.even, limits=limits, map=setup.map, mode=setup.mode)
