"""When a bot reaches for the respawn key."""

from math import inf

from components.units import Point, ticks
from systems.ai.mind import Mind
from systems.ai.navigation.graph import Forbidden
from systems.ai.navigation.regions import Regions
from systems.ai.navigation.sites import NOWHERE
from systems.sight import are_friends

LOOK_AROUND = ticks(1.2)  # in a place that it knows has no way out
LAST_STAND = ticks(7)  # the same, while it has someone to shoot at
CLINGING = ticks(25)  # more, where a death is dear: the round may end first
DEAR = 0.5  # caution
FRUITLESS = ticks(6)  # of trying a way out that its hands cannot manage
FAILURES = 3  # the fewest on which it gives up
LULL = ticks(4)  # with no failure, after which the earlier ones are forgotten
SAME_PLACE = 6.0  # tiles between two footholds
CRAMPED = 6  # nodes on a ledge
LONELY = ticks(30)  # with no enemy in sight, in a part of the map from which the rest cannot be reached


class LastResort:
    """Ends a life that is cut off from the match. It decides only with its feet on the ground."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self._flags = self._flags_in_play()
        self._patience = 1  # doubles with each life that it gives up on a guess, so that a wrong one is not repeated
        self.begin_life()

    @property
    def _regions(self) -> Regions:
        return self.mind.graph.regions(self._forbidden)

    @property
    def _forbidden(self) -> Forbidden:
        """A move that an effect has taken away counts only if waiting will not bring it back."""
        mind = self.mind
        return mind.spec.moves.forbid if self._awaits_an_end() else mind.nav.moves.forbid

    def begin_life(self) -> None:
        mind = self.mind
        self.gives_up = False
        self._birthplace = mind.position
        self._has_set_out = False
        self._cut_off_since: int | None = None
        self._enemy_seen_at = mind.now
        self._foothold: Point = (inf, inf)
        self._stalls = mind.nav.stalls
        self._failures: list[int] = []  # ticks

    def watch(self) -> None:
        mind = self.mind
        if not (self._has_set_out or mind.intent.tried or mind.distance(self._birthplace) > SAME_PLACE):
            return  # a dummy or a turret is where it wants to be
        self._has_set_out = True
        if mind.target:
            self._enemy_seen_at = mind.now
        self._note_failures()
        if mind.me.motion.on_ground and not self.gives_up:
            self._note_footing()
            self._decide()
        if self.gives_up:
            mind.diary.errand = "giving up"

    def _decide(self) -> None:
        stakes = self.mind.stakes
        if stakes.is_served_by_time and stakes.caution:
            return
        if self._is_trapped():
            self.gives_up = True
        elif self._life_is_dear():
            return
        elif (self._keeps_failing() and not self._awaits_an_end()) or self._is_left_behind():
            self.gives_up = True
            self._patience *= 2

    def _life_is_dear(self) -> bool:
        """Too dear to give up on a guess."""
        return self.mind.line.lives == 1 or self.mind.stakes.caution > DEAR

    def _awaits_an_end(self) -> bool:
        """Of an effect that changes how it moves."""
        mind = self.mind
        return any(end is not None and mind.rules.effects[name].tuning for name, end in mind.effect_ends.items())

    def _note_failures(self) -> None:
        mind = self.mind
        if self._failures and (mind.target or mind.now - self._failures[-1] > LULL):
            self._failures = []
        if mind.nav.stalls > self._stalls:
            self._stalls = mind.nav.stalls
            self._failures.append(mind.now)

    def _note_footing(self) -> None:
        mind = self.mind
        here = mind.x, mind.y
        is_stranded = mind.stakes.is_stranded
        if not (is_stranded or self._is_cut_off(here)):
            self._cut_off_since = None
        elif self._cut_off_since is None and (is_stranded or not all(map(self._is_cut_off, self._spawns()))):
            self._cut_off_since = mind.now
        if mind.distance(self._foothold) > SAME_PLACE:
            self._foothold = here
            self._failures = []

    def _is_trapped(self) -> bool:
        mind = self.mind
        if self._cut_off_since is None:
            return False
        fighting = mind.target is not None and mind.has_line(mind.where(mind.target))
        wait = LAST_STAND if fighting else LOOK_AROUND
        if self._life_is_dear() and not mind.line.extra:
            wait += CLINGING
        return mind.now - self._cut_off_since > wait

    def _keeps_failing(self) -> bool:
        """The graph has a way out of a cramped place, but every try has ended where it began."""
        mind = self.mind
        if len(self._failures) < FAILURES or mind.now - self._failures[0] <= FRUITLESS * self._patience:
            return False
        ledges = mind.graph.nodes["ledge"]
        own_ledge = ledges[mind.graph.node_near(mind.x, mind.y)]
        return (ledges == own_ledge).sum() <= CRAMPED

    def _is_left_behind(self) -> bool:
        """Below a one-way drop, say, with everyone else above it."""
        mind = self.mind
        if mind.now - self._enemy_seen_at < LONELY * self._patience or len(self._regions.homes) < 2:
            return False
        if mind.team_play.role or mind.stakes.goal or not mind.intent.tried or not self._has_enemies():
            return False
        homes_in_reach = self._regions.homes_in_reach
        spawns = mind.graph.nodes_of(self._spawns())
        from_here = homes_in_reach(mind.graph.node_near(mind.x, mind.y))
        from_the_best_spawn = max(map(homes_in_reach, spawns), default=0)
        return from_here < from_the_best_spawn

    def _has_enemies(self) -> bool:
        me = self.mind.me
        others = (view for view in self.mind.seen.players.values() if view.player != me.player)
        return any(not are_friends(me.team, view.team) for view in others)

    def _is_cut_off(self, place: Point) -> bool:
        """From the flags, where it plays for them. Else from every home."""
        node = self.mind.graph.node_near(*place)
        if node == NOWHERE:
            return False
        if self._flags:
            return any(self._seconds(place, flag) == inf for flag in self._flags)
        return bool(self._regions.traps[node])

    def _flags_in_play(self) -> list[Point]:
        """Both, or none if no capture can be made."""
        if not self.mind.stakes.plays_for_captures:
            return []
        here, there = self.mind.team_play.homes.values()
        return [here, there] if self._seconds(here, there) + self._seconds(there, here) < inf else []

    def _seconds(self, start: Point, goal: Point) -> float:
        return self.mind.graph.seconds_between(start, goal, self._forbidden)

    def _spawns(self) -> list[Point]:
        return [spawn.position for spawn in self.mind.spawns[self.mind.me.team]]
