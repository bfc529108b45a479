"""What a match is played for, as far as anything outside the rules needs to know. It is all read from the mode."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from components.errors import UserError
from components.layout import Layout, TeamSpot, ThingSpot
from components.scoreboard import PlayerView
from components.specs.mode import ModeSpec
from components.units import MAX_FIGHTERS, TEAMS, Team
from systems.phrases.parts import Use
from systems.rules.rulebook import Rulebook, rulebook_of

TALLY_OF_EVENT = {"kill": "kills", "capture": "captures"}
SCORING = ("score", "score_side", "score_for", "end_round")
KILLS_A_CAPTURE = 2
KILLS_A_MATCH = 10  # that a side wins a close match with


class Side(NamedTuple):
    """A team, or someone who plays for themselves."""

    points: int
    members: tuple[int, ...]


class Objective:
    def __init__(self, mode: ModeSpec) -> None:
        self.mode = mode
        self.book = rulebook_of(mode)
        self.needs = "flags" if mode.flags else ""  # what a map must have besides spawns, in a word

    @property
    def checkpoints(self) -> str:
        """The name of the zone whose boxes are passed in order, if it has one."""
        return next((name for name, zone in self.mode.zones.items() if zone and zone.in_order), "")

    @property
    def scores(self) -> str:
        """The figure of a PlayerView that names its points best: `kills` or `captures` if they are just that."""
        return _plain_tally(self.book) or "points"

    @property
    def columns(self) -> tuple[str, ...]:
        """The figures of a PlayerView that are on the scoreboard."""
        return tuple(dict.fromkeys((self.scores, "kills", "deaths")))

    @property
    def kills_a_point(self) -> float:
        """For judging how large a lead is."""
        if self.scores == "points" and self.mode.score_limit:
            return min(KILLS_A_MATCH / self.mode.score_limit, KILLS_A_CAPTURE)
        return KILLS_A_CAPTURE if self.scores == "captures" else 1

    @property
    def most_players(self) -> int:
        """A mode that brings in bots keeps a place for them."""
        return MAX_FIGHTERS - 1 if self.book.does("add_bots") else MAX_FIGHTERS

    @property
    def players_pick_sides(self) -> bool:
        return self.mode.teams and not self.mode.starting_side

    @property
    def is_cooperative(self) -> bool:
        """Every player starts on one side, against bots that the rules bring in."""
        return self.mode.starting_side is not None and self.book.does("add_bots")

    @property
    def tells_bots_apart(self) -> bool:
        """Whether what the rules do could show who is a bot, or which."""
        has_roles_for_bots = any(role and role.bots for role in self.mode.roles.values())
        return has_roles_for_bots or self.book.asks("person") or self.book.asks("played_by")

    def check_anonymity(self) -> None:
        if self.tells_bots_apart:
            means = "`person`, `played_by` or a role's `bots`"
            raise UserError(f"the mode {self.mode.name} would give the bots away, by {means}; choose another")

    def map_fault(self, layout: Layout) -> str:
        """Why it cannot be played on the map; nothing if it can."""
        if not self.mode.flags or sorted(flag.team for flag in layout.flags) == sorted(TEAMS):
            return ""
        return "capture the flag needs a map with one red flag (R) and one blue flag (B)"

    def things(self, layout: Layout) -> tuple[ThingSpot, ...]:
        """What it puts on the map, before any rule has run."""
        return flag_spots(layout) if self.mode.flags else ()

    def bases(self, layout: Layout) -> tuple[TeamSpot, ...]:
        """The places round which the teams spawn, where the map does not say."""
        return layout.flags if self.mode.flags else ()

    def blank_score(self) -> dict[Team, int]:
        return dict.fromkeys(TEAMS, 0) if self.mode.scores_sides else {}

    def with_points_from_tallies(self, player: PlayerView) -> PlayerView:
        """For a line that was not kept under these rules."""
        tally = _plain_tally(self.book)
        return player._replace(points=getattr(player, tally) if tally else 0)

    def sides(self, players: Iterable[PlayerView], score: Mapping[Team, int]) -> list[Side]:
        players = list(players)
        if not score:
            return [Side(player.points, (player.player,)) for player in players if not player.extra]
        return [
            Side(points, tuple(player.player for player in players if player.team == team))
            for team, points in score.items()
        ]

    def is_decided(self, sides: Iterable[Side], rounds_finished: int) -> bool:
        """Whether play ends before time is up."""
        limit = self.mode.score_limit
        return 0 < self.mode.round_limit <= rounds_finished or any(0 < limit <= side.points for side in sides)


def flag_spots(layout: Layout) -> tuple[ThingSpot, ...]:
    flags = sorted(layout.flags, key=lambda flag: TEAMS.index(flag.team))
    return tuple(ThingSpot(flag.x, flag.y, f"{flag.team}_flag") for flag in flags)


def objective_of(mode: ModeSpec) -> Objective:
    return Objective(mode)


def _plain_tally(book: Rulebook) -> str:
    """The tally that always equals a player's points, if there is one."""
    scoring = [rule for rule in book.rules if rule.does(*SCORING)]
    if len(scoring) != 1:
        return ""
    [rule] = scoring
    events = [event.entry.name for event in rule.event_words()]
    scores = [phrase.part for phrase in rule.actions if phrase.does(*SCORING)]
    is_one_point = [
        isinstance(part, Use) and part.entry.name == "score" and part.value("points") == 1 for part in scores
    ]
    is_plain = len(events) == 1 and is_one_point == [True] and not (rule.conditions or rule.spec.wait or rule.spec.once)
    return TALLY_OF_EVENT.get(events[0], "") if is_plain else ""
