"""The only part of a bot that reads snapshots. What it leaves out, the bot cannot know."""

from collections import deque
from dataclasses import replace
from math import hypot, inf

from components.events import Beamed, Died, Event, Fired, FlagChanged, Hurt, PickedUp, Struck
from components.layout import Layout
from components.observation import Observation
from components.snapshot import FighterView, FlagView, Snapshot
from components.specs.senses import SensesSpec
from components.units import Point, Team
from systems.ai.perception.reaction import Reaction

EAR_GRAIN = 5  # tiles within which a sound can be placed
OFF_SCREEN = 25  # tiles away that a thing is taken to be, when only its bearing is known
PICKUP_SCAN = 20  # ticks between looks at what lies about
NO_AMMO: dict[str, int] = {}


class Senses:
    """Append each tick's snapshot to `incoming`. Others are perceived late; its own body and deeds at once."""

    def __init__(self, spec: SensesSpec, player: int, layout: Layout, seed: int) -> None:
        self.spec = spec
        self.player = player
        self.layout = layout
        self.incoming: deque[Snapshot] = deque()
        self.centre: Point = (inf, inf)  # of the view, when the last observation's moment was
        self.taken: list[int] = []  # pickups that it took itself since the last observation
        self.fired_at = -1000  # the tick of its own latest shot
        self._reaction = Reaction(spec, seed)
        self._round = spec.shape == "circle"
        self._half_width = spec.radius if self._round else spec.width / 2
        self._half_height = spec.radius if self._round else spec.height / 2
        self._felt_until = self._scan_at = -1
        self._handled: dict[Team, tuple[int, FlagView]] = {}
        self._passed: list[tuple[Snapshot, Point]] = []
        self._last = Observation(0, {}, [], [], [], {}, (), [], [])

    def observe(self, team: Team) -> Observation:
        incoming = self.incoming
        player = self.player
        now = incoming[-1]
        self._feel(now.tick)
        horizon = now.tick - self._reaction.delay(now.tick)
        events: list[tuple[int, Event]] = []
        noises: list[Point] = []
        self._passed = passed = []
        while incoming and incoming[0].tick <= horizon:
            then = incoming.popleft()
            if me := then.fighters.get(player):
                self.centre = me.motion.position
            if then.events:
                self._notice(then, team, events, noises)
            passed.append((then, self.centre))
        if passed:
            self._last = self._look(then, team, events, noises)
        else:
            self._last = self._last._replace(events=events, noises=noises, pickups={})
        return self._with_own_flag_play(self._last) if self._handled else self._last

    def sees(self, x: float, y: float, centre: Point | None = None) -> bool:
        centre_x, centre_y = centre or self.centre
        if self._round:
            return hypot(x - centre_x, y - centre_y) <= self._half_width
        across = self._half_width
        up = self._half_height
        return -across <= x - centre_x <= across and -up <= y - centre_y <= up

    def trail(self, player: int) -> list[FighterView]:
        """A fighter in each tick that the last observation covered, where it was in view."""
        return [
            _outside_of(fighter)
            for then, centre in self._passed
            if (fighter := then.fighters.get(player)) and self.sees(fighter.motion.x, fighter.motion.y, centre)
        ]

    def _look(self, then: Snapshot, team: Team, events: list[tuple[int, Event]], noises: list[Point]) -> Observation:
        sees = self.sees
        player = self.player
        enemies = []
        friends = []
        pickups = {}
        for other in then.fighters.values():
            if other.player == player:
                continue
            if team and other.team == team:
                friends.append(_outside_of(other))
            elif sees(other.motion.x, other.motion.y):
                enemies.append(_outside_of(other))
        shots = [shot for shot in then.projectiles if self._hostile(then, shot.owner, team) and sees(shot.x, shot.y)]
        if then.tick >= self._scan_at:
            self._scan_at = then.tick + PICKUP_SCAN
            spots = zip(self.layout.things, then.pickups, strict=False)
            pickups = {index: there for index, ((x, y, _), there) in enumerate(spots) if sees(x, y)}
        flags = then.flags and tuple(self._as_shown(flag, team) for flag in then.flags)
        return Observation(then.tick, then.players, enemies, friends, shots, pickups, flags, events, noises)

    def _as_shown(self, flag: FlagView, team: Team) -> FlagView:
        """The minimap shows every flag but one that an enemy carries. To that, an arrow points."""
        if flag.carrier is None or flag.team != team or self.sees(flag.x, flag.y) or self.centre[0] == inf:
            return flag
        x, y = self.centre
        scale = OFF_SCREEN / hypot(flag.x - x, flag.y - y)
        return flag._replace(x=x + (flag.x - x) * scale, y=y + (flag.y - y) * scale)

    def _hostile(self, then: Snapshot, other: int, team: Team) -> bool:
        return other != self.player and not (team and other in then.players and then.players[other].team == team)

    def _notice(self, then: Snapshot, team: Team, events: list[tuple[int, Event]], noises: list[Point]) -> None:
        for event in then.events:
            if type(event) is Beamed or type(event) is Struck:
                continue
            x, y = event.x, event.y  # type: ignore[union-attr]
            if self.sees(x, y):
                events.append((then.tick, event))
                if type(event) is Hurt and event.player == self.player and self._hostile(then, event.by, team):
                    shooter = then.fighters.get(event.by)
                    if shooter and not self.sees(shooter.motion.x, shooter.motion.y):
                        noises.append((x - event.dx * OFF_SCREEN, y - event.dy * OFF_SCREEN))
            elif type(event) is Fired:
                heard = hypot(x - self.centre[0], y - self.centre[1]) <= self.spec.hearing
                if heard and self._hostile(then, event.player, team):
                    noises.append((round(x / EAR_GRAIN) * EAR_GRAIN, round(y / EAR_GRAIN) * EAR_GRAIN))
            elif type(event) is Died:  # the kill feed tells who, not where
                events.append((then.tick, replace(event, x=0.0, y=0.0, by_health=0)))
            elif type(event) is FlagChanged:
                events.append((then.tick, event))

    def _feel(self, now: int) -> None:
        """Notes what its own hands did since the last turn."""
        self.taken = []
        for snapshot in reversed(self.incoming):
            if snapshot.tick <= self._felt_until:
                break
            for event in snapshot.events:
                if type(event) is PickedUp and event.player == self.player:
                    self.taken.append(event.pickup)
                elif type(event) is Fired and event.player == self.player:
                    self.fired_at = max(self.fired_at, snapshot.tick)
                elif type(event) is FlagChanged and event.by == self.player:
                    for flag in snapshot.flags:
                        if flag.team == event.team and snapshot.tick > self._handled.get(flag.team, (-1,))[0]:
                            self._handled[flag.team] = (snapshot.tick, flag)
        self._felt_until = now

    def _with_own_flag_play(self, seen: Observation) -> Observation:
        self._handled = handled = {team: news for team, news in self._handled.items() if news[0] > seen.tick}
        return seen._replace(flags=tuple(handled.get(flag.team, (0, flag))[1] for flag in seen.flags))


def _outside_of(fighter: FighterView) -> FighterView:
    player, team, life, motion, command, _, _, weapon, _, protected = fighter
    return tuple.__new__(FighterView, (player, team, life, motion, command, 0, 0, weapon, NO_AMMO, protected))
