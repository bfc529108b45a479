"""All that a brain's conditions and actions may know and use."""

from collections.abc import Callable
from math import hypot
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from components.body import Motion
from components.command import Command
from components.intent import Intent
from components.observation import NOTHING_SEEN, Contact, Observation
from components.scoreboard import PlayerView
from components.snapshot import FighterView
from components.specs.bot import BotSpec
from components.units import Point, ticks
from components.world.effects import NO_EFFECT, Ends
from systems.ai.diary import Diary
from systems.ai.effort import Effort
from systems.ai.habits.foresight import LearnedForesight
from systems.ai.habits.learner import Learner
from systems.ai.perception.memory import Memory
from systems.ai.perception.senses import Senses
from systems.ai.tactics.armoury import gun_of
from systems.ai.tactics.foresight import Foresight
from systems.ai.tactics.roles import TeamPlay
from systems.ai.tactics.stakes import Stakes
from systems.ai.tactics.survey import District, survey_of
from systems.appraisal import curse_of, strength

if TYPE_CHECKING:  # these load numba, which checking a brain has no need of
    from systems.ai.navigation.graph import NavGraph
    from systems.ai.navigation.navigator import Navigator
    from systems.arena import Arena

TOUCHING = 1.15  # tiles
PASSING = 2.5  # tiles: near enough to choose the next place without slowing down
SHUNNED_SQUARE = 2  # tiles a side
DAUNTING = 0.4  # its fear of an enemy who is twice as strong; the wariest bot has double that
DREAD_OF_MELEE = 2.0  # times its wariness
CARE = 0.15  # its fear of anyone, on a last life
CARE_WHEN_HURT = 0.7  # more, with no health left


class PickupTrip(NamedTuple):
    pickup: int  # its number
    seconds: float  # of travel


class Mind:
    """It knows the map and its own body as they are, and everything else only from `seen` and `memory`."""

    def __init__(
        self, spec: BotSpec, player: int, arena: "Arena", graph: "NavGraph", nav: "Navigator", seed: int, effort: Effort
    ) -> None:
        from systems.ai.tactics.imagination import Imagination  # loads numba

        self.spec = spec
        self.tactics = spec.tactics
        self.player = player
        self.chance = Random(f"mind {seed}")  # the only randomness that an action may use

        # What it knows from the start.
        self._arena = arena
        self.rules = arena.rules  # with the figures of its role
        self.objective = arena.objective
        self.layout = arena.layout
        self.physics = arena.physics
        self.spawns = arena.spawns  # those in use, by side
        self.graph = graph
        self.survey = survey_of(arena.layout, graph, spec.moves.forbid)
        self.guns = {
            name: gun_of(weapon, curse_of(weapon, arena.rules)) for name, weapon in arena.rules.weapons.items()
        }
        self._melee_weapons = {name for name, gun in self.guns.items() if gun.melee}

        # Its parts.
        self.nav = nav
        self.effort = effort
        self.senses = Senses(spec.senses, player, seed)
        self.memory = Memory(spec, player, arena.rules, arena.layout, self.chance)
        self.imagination = Imagination(arena.physics)
        self.foresight: Foresight | LearnedForesight = Foresight(self.imagination, spec.tactics.lead)
        self.team_play = TeamPlay(player, spec.tactics, arena.layout, arena.callouts)
        self.learner: Learner | None = None  # of habits, once the brain has asked for one
        self.diary = Diary()
        is_paid_for_captures = arena.rules.mode.flags and "capture" in arena.appraiser.study.by_event
        self.stakes = Stakes(plays_for_captures=is_paid_for_captures and spec.tactics.objective > 0)
        self.watchers: list[Callable[[Observation], None]] = []  # each is given every observation, even in death

        # This turn.
        self.now = 0  # in ticks
        self.me = FighterView(player, "", -1, Motion(0.0, 0.0), Command(), 0, 0, "", {}, False)
        self.line = PlayerView(player, "", "", "")  # its own, which it knows at once
        self.x = 0.0
        self.y = 0.0
        self.effect = NO_EFFECT  # what its own named effects do
        self.effect_ends: Ends = {}
        self.seen = NOTHING_SEEN
        self.target: Contact | None = None  # always in view
        self.target_died = False
        self.intent = Intent()

        # Kept from turn to turn.
        self.born_at = 0
        self.retarget_at = 0
        self.visited: dict[District, int] = {}  # the tick at which it was last in each
        self.health_trip: PickupTrip | None = None  # to the nearest health, when it last looked
        self.health_sought_at: int | None = None  # None makes it look again
        self.detour: Point | None = None  # stands in for every goal while it gets unstuck
        self.ambusher: int | None = None  # who has lately killed it twice in one place
        self._rests: dict[object, int] = {}  # the tick at which each ends

    @property
    def position(self) -> Point:
        return self.x, self.y

    @property
    def health(self) -> float:
        """As a share of full health."""
        return self.me.health / self.rules.mode.health

    @property
    def holds_melee(self) -> bool:
        """Whether the weapon in its hand is one that is swung."""
        return self.me.weapon in self._melee_weapons

    def full_health_of(self, player: int) -> int:
        line = self.seen.players.get(player)
        return self._arena.rules_for(line.role if line else "").mode.health

    def take_line(self, line: PlayerView) -> None:
        if line.role != self.line.role:
            self.rules = self._arena.rules_for(line.role)
        self.line = line

    def distance(self, point: Point) -> float:
        x, y = point
        return hypot(x - self.x, y - self.y)

    def has_line(self, point: Point) -> bool:
        """Whether no wall stands between it and a point."""
        return self.physics.clear_line(self.x, self.y, point[0], point[1])

    def seconds_to(self, point: Point) -> float:
        """About how long the trip would take; infinite if it cannot be made."""
        return self.nav.seconds_to(self.me.motion, *point)

    def where(self, contact: Contact) -> Point:
        """Where it believes an enemy to be by now."""
        return self.foresight.place_at(contact, self.now)

    def fear(self, contact: Contact) -> float:
        """From 0 to 1: how far it would rather keep from an enemy."""
        if self.me.weapon in self._melee_weapons:
            return 0.0
        enemy = contact.seen
        dread = DREAD_OF_MELEE if enemy.weapon in self._melee_weapons else self.memory.respect.get(enemy.player, 0)
        wariness = self.tactics.wariness
        fear = wariness * dread if dread > 0 else 0.0
        if self.effect is not contact.effect:
            fear -= self.upper_hand(contact) * DAUNTING * (1 + wariness)
        if self.stakes.caution:
            fear += self.stakes.caution * (CARE + CARE_WHEN_HURT * (1 - self.health))
        return min(fear, 1.0) if fear > 0 else 0.0

    def upper_hand(self, contact: Contact) -> float:
        """How far their effects make it the stronger of the two: 1 is twice as strong, and -1 half."""
        return 0.0 if self.effect is contact.effect else strength(self.effect) - strength(contact.effect)

    def can_hurt(self, contact: Contact) -> bool:
        return not (self.effect.disarmed or contact.effect.protected)

    def go(self, point: Point, near: float = TOUCHING) -> bool:
        """Heads there for this turn. False if it cannot or must not be reached, or if trying has just led nowhere."""
        if self.effect.rooted:
            return False
        self.intent.tried = True
        if point == self.nav.goal and not self.detour:
            self.intent.goal = point
            return True
        if not (self.rested(_square_of(point)) and self.stakes.allows(point)):
            return False
        self.effort.note_route(len(self.graph.nodes))
        goal = self.detour or point
        reachable = self.nav.go_to(self.me.motion, *goal, near)
        self.intent.goal = goal if reachable else None
        return reachable

    def shun(self, point: Point, seconds: float) -> None:
        """Stops, and will not `go` there for a while."""
        self.rest(_square_of(point), seconds)
        self.nav.stop()

    def rest(self, what: object, seconds: float) -> None:
        """Starts a wait, under any name, that outlasts the action which began it."""
        self._rests[what] = self.now + ticks(seconds)

    def rested(self, what: object) -> bool:
        return self._rests.get(what, 0) <= self.now

    def start_learning(self) -> Learner | None:
        """Its learner, which is made when a brain first asks. None for a bot whose learning is turned off."""
        if self.learner is None and self.spec.learning.enabled:
            learner = Learner(self.spec, self._arena, self.senses, self.survey, self.imagination)
            self.watchers.append(lambda seen: learner.watch(seen, self.target))
            self.learner = learner
        return self.learner


def _square_of(point: Point) -> Point:
    x, y = point
    return x // SHUNNED_SQUARE, y // SHUNNED_SQUARE
