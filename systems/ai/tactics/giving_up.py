"""When a bot reaches for the respawn key."""

from math import inf

from components.units import Point, ticks
from systems.ai.mind import Mind
from systems.ai.navigation.sites import NOWHERE

LOOK_AROUND = ticks(1.2)  # in a place that it knows has no way out
LAST_STAND = ticks(7)  # the same, while it has someone to shoot at
FRUITLESS = ticks(6)  # of trying a way out that its hands cannot manage
FAILURES = 3  # stalls, within that time
SAME_PLACE = 6.0  # tiles between two footholds
AWAY = 16.0  # tiles
LONELY = ticks(30)  # with no enemy in sight, in a part of the map from which the rest cannot be reached


class GivingUp:
    """Watches over one life, and ends it only where a new one would do better."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self.decided = False
        self._regions = mind.graph.regions(mind.spec.moves.forbid)
        self._flags = self._flags_in_play()
        self._cut_off_since: int | None = None
        self._company_at = mind.now
        self._birthplace = mind.x, mind.y
        self._astir = False
        self._foothold: Point = (inf, inf)
        self._start_afresh()

    def watch(self) -> None:
        mind = self.mind
        self._astir = self._astir or mind.intent.tried or mind.distance(self._birthplace) > SAME_PLACE
        if not self._astir:  # a dummy or a turret is where it wants to be
            return
        if mind.target:
            self._company_at = mind.now
        if mind.me.motion.on_ground:
            self._note_footing()
        self.decided = self.decided or self._is_trapped() or self._keeps_failing() or self._is_left_behind()
        if self.decided:
            mind.diary.errand = "giving up"

    def _note_footing(self) -> None:
        mind = self.mind
        here = mind.x, mind.y
        if not self._is_cut_off(here):
            self._cut_off_since = None
        elif self._cut_off_since is None and not all(map(self._is_cut_off, self._spawns())):
            self._cut_off_since = mind.now
        if mind.distance(self._foothold) > SAME_PLACE:
            self._foothold = here
            self._start_afresh()

    def _is_trapped(self) -> bool:
        mind = self.mind
        if self._cut_off_since is None:
            return False
        fighting = mind.target is not None and mind.has_line(mind.where(mind.target))
        return mind.now - self._cut_off_since > (LAST_STAND if fighting else LOOK_AROUND)

    def _is_cut_off(self, place: Point) -> bool:
        """From the flags, where it plays for them. Else from every home."""
        if self._flags:
            return any(self._seconds(place, flag) == inf for flag in self._flags)
        node = self.mind.graph.node_near(*place)
        return node != NOWHERE and bool(self._regions.traps[node])

    def _flags_in_play(self) -> list[Point]:
        """Both, or none if no capture can be made."""
        if self.mind.rules.mode.goal != "captures":
            return []
        here, there = self.mind.team_play.homes.values()
        return [here, there] if self._seconds(here, there) + self._seconds(there, here) < inf else []

    def _seconds(self, start: Point, goal: Point) -> float:
        return self.mind.graph.seconds_between(start, goal, self.mind.spec.moves.forbid)

    def _spawns(self) -> list[Point]:
        return [(spawn.x, spawn.y) for spawn in self.mind.spawns[self.mind.me.team]]

    def _keeps_failing(self) -> bool:
        """The graph has a way out, but every try has ended where it began."""
        mind = self.mind
        failures = mind.nav.stalls - self._stalls_before
        if not failures or mind.intent.waiting or mind.target or mind.distance(self._foothold) > AWAY:
            self._start_afresh()
            return False
        return failures >= FAILURES and mind.now - self._trying_since > FRUITLESS

    def _start_afresh(self) -> None:
        self._trying_since = self.mind.now
        self._stalls_before = self.mind.nav.stalls

    def _is_left_behind(self) -> bool:
        """Below a one-way drop, say, with everyone else above it."""
        mind = self.mind
        if len(self._regions.homes) < 2 or mind.now - self._company_at < LONELY or mind.team_play.role:
            return False
        if not (mind.me.motion.on_ground and mind.intent.tried):
            return False
        self._company_at = mind.now
        others = (view for view in mind.seen.players.values() if view.player != mind.player)
        if not any(not view.team or view.team != mind.me.team for view in others):
            return False
        return self._homes_in_reach((mind.x, mind.y)) < max(map(self._homes_in_reach, self._spawns()))

    def _homes_in_reach(self, place: Point) -> int:
        onward = self._regions.onward_from(self.mind.graph.nodes_of([place]))
        return sum(bool((home & onward).any()) for home in self._regions.homes)
