"""All that a brain's conditions and actions may know and use."""

from collections.abc import Callable
from math import hypot
from random import Random
from typing import TYPE_CHECKING

from components.body import Motion
from components.command import Command
from components.intent import Intent
from components.observation import Contact, Observation
from components.snapshot import FighterView
from components.specs.bot import BotSpec
from components.units import Point, ticks
from systems.ai.diary import Diary
from systems.ai.perception.memory import Memory
from systems.ai.perception.senses import Senses
from systems.ai.tactics.aiming import anticipate, keep_course
from systems.ai.tactics.armoury import gun_of
from systems.ai.tactics.roles import TeamPlay
from systems.ai.tactics.survey import survey_of

if TYPE_CHECKING:  # these load numba, which checking a brain has no need of
    from systems.ai.habits.learner import Learner
    from systems.ai.navigation.graph import NavGraph
    from systems.ai.navigation.navigator import Navigator
    from systems.arena import Arena

TOUCHING = 1.15  # tiles


class Mind:
    """It knows the map and its own body as they are, and everything else only from `seen` and `memory`."""

    def __init__(
        self, spec: BotSpec, player: int, arena: "Arena", graph: "NavGraph", nav: "Navigator", seed: int
    ) -> None:
        from systems.ai.tactics.imagination import Imagination  # loads numba

        self.imagination = Imagination(arena.physics)
        self.spec = spec
        self.tactics = spec.tactics
        self.player = player
        self.rules = arena.rules
        self.layout = arena.layout
        self.physics = arena.physics
        self.spawns = arena.spawns  # those in use, by side
        self.graph = graph
        self.nav = nav
        self.survey = survey_of(arena.layout, graph, spec.moves.forbid)
        self.guns = {name: gun_of(weapon) for name, weapon in arena.rules.weapons.items()}
        self.chance = Random(f"mind {seed}")  # the only randomness that an action may use
        self.senses = Senses(spec.senses, player, arena.layout, seed)
        self.memory = Memory(spec, player, arena.rules, arena.layout, self.chance)
        self.team_play = TeamPlay(self, arena.callouts)
        self.diary = Diary()

        self.now = self.born_at = 0  # in ticks
        self.me = FighterView(player, "", -1, Motion(0.0, 0.0), Command(), 0, 0, "", {}, False)
        self.x = self.y = 0.0
        self.seen = Observation(0, {}, [], [], [], {}, (), [], [])
        self.target: Contact | None = None  # always in view
        self.target_died = False
        self.retarget_at = 0
        self.intent = Intent()

        self.watchers: list[Callable[[Observation], None]] = []  # each is given every observation, even in death
        self.foresee: Callable[[Mind, Contact, float], Point] = anticipate  # where an enemy will be at a tick
        self.foresee_drift: Callable[[Mind, Contact], Point] = keep_course  # how that place is moving
        self.learner: Learner | None = None  # of habits, once the brain has asked for one
        self.visited: dict[tuple[int, int], int] = {}  # the tick at which it was last in each district
        self.health_in_reach: tuple[int, int, float] | None = None  # pickup, tick of asking, seconds away
        self.detour: Point | None = None  # stands in for every goal while it gets unstuck
        self._rests: dict[object, int] = {}

    @property
    def health(self) -> float:
        """As a share of full health."""
        return self.me.health / self.rules.mode.health

    def distance(self, point: Point) -> float:
        return hypot(point[0] - self.x, point[1] - self.y)

    def where(self, contact: Contact) -> Point:
        """Where it believes an enemy to be by now."""
        return self.foresee(self, contact, self.now)

    def fear(self, contact: Contact) -> float:
        """From 0 to 1: how far it would rather keep from an enemy."""
        return self.tactics.wariness * max(0.0, self.memory.respect.get(contact.seen.player, 0))

    def has_line(self, point: Point) -> bool:
        return self.physics.clear_line(self.x, self.y, point[0], point[1])

    def go(self, point: Point, near: float = TOUCHING) -> bool:
        """Heads there for this turn. False if it cannot be reached, or if trying has just led nowhere."""
        self.intent.tried = True
        if point == self.nav.goal and not self.detour:
            self.intent.goal = point
            return True
        x, y = point
        if self._rests.get((x // 2, y // 2), 0) > self.now:
            return False
        point = self.detour or point
        self.intent.goal = point if self.nav.go_to(self.me.motion, *point, near) else None
        return self.intent.goal is not None

    def shun(self, point: Point, seconds: float) -> None:
        self.rest((point[0] // 2, point[1] // 2), seconds)
        self.nav.stop()

    def rest(self, what: object, seconds: float) -> None:
        """Starts a wait, under any name, that outlasts the action which began it."""
        self._rests[what] = self.now + ticks(seconds)

    def rested(self, what: object) -> bool:
        return self._rests.get(what, 0) <= self.now
