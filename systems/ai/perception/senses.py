"""The only part of a bot that reads snapshots. What it leaves out, the bot cannot know."""

from collections import deque
from dataclasses import dataclass, replace
from math import hypot, inf
from typing import Final

from components.events import Announced, Beamed, Died, Event, Fired, FlagChanged, Hurt, PickedUp, Struck
from components.observation import NOTHING_SEEN, Observation
from components.seen import Audience
from components.snapshot import FighterView, Snapshot
from components.specs.senses import SensesSpec
from components.things import NO_THINGS, FlagView, Things
from components.units import Point, Team
from components.world.effects import NamedEffects
from components.world.flag import Carried, Flag
from components.world.thing import Thing
from systems.ai.perception.reaction import Reaction
from systems.sight import FieldOfView, are_friends, as_known, in_view, outside_of

EAR_GRAIN = 5  # tiles within which a sound can be placed
OFF_SCREEN = 25  # tiles away that a thing is taken to be, when only its bearing is known
GLANCE_EVERY = 20  # ticks between looks at what lies about
NOWHERE: Point = (inf, inf)
LONG_AGO = -1000
UNHEEDED: Final = Beamed, Struck
OWN_DEEDS = frozenset((PickedUp, Fired, FlagChanged))  # the events of its own that it knows of at once

TimedEvents = list[tuple[int, Event]]


def field_of_view(spec: SensesSpec) -> FieldOfView:
    if spec.shape == "circle":
        return FieldOfView(spec.radius, spec.radius, is_round=True)
    return FieldOfView(spec.width / 2, spec.height / 2)


@dataclass(slots=True)
class KnownThings:
    """All that decides what a bot knows of the things at one moment."""

    glimpsed: Things
    just_glanced: bool
    then: Snapshot
    player: int
    view: FieldOfView
    centre: Point
    flags: tuple[FlagView, ...]  # as it sees them
    _known: Things | None = None

    def work_out(self) -> Things:
        if self._known is None:
            self._known = self._with_bearings(self._followed())
        return self._known

    def work_out_told(self) -> Things:
        return self._with_bearings(self.then.things.told_to_everyone)

    def _followed(self) -> Things:
        """What is on a fighter, or what everyone is told of, does not wait for a glance."""
        truth = self.then.things
        followed = truth.players_to_look_at
        if not self.just_glanced:
            followed = followed | truth.announced | self.glimpsed.announced
        if not followed:
            return self.glimpsed
        return as_known(self.glimpsed, truth, followed, self.then.fighters, self.player, self._sees)

    def _with_bearings(self, things: Things) -> Things:
        truth = self.then.things
        if self.flags == truth.flags:
            return things
        flags = zip(sorted(truth.of(Flag)), self.flags, strict=True)
        return things.moved({number: (flag.x, flag.y) for number, flag in flags if flag.carrier is not None})

    def _sees(self, x: float, y: float) -> bool:
        centre_x, centre_y = self.centre
        return in_view(self.view, x - centre_x, y - centre_y)


class Senses:
    """Append each tick's snapshot to `incoming`. Others are perceived late; its own body and deeds at once."""

    def __init__(self, spec: SensesSpec, player: int, seed: int) -> None:
        self.spec = spec
        self.player = player
        self.incoming: deque[Snapshot] = deque()
        self.centre = NOWHERE  # of the view, when the last observation's moment was
        self.taken: list[PickedUp] = []  # what it took itself since the last observation
        self.fired_at = LONG_AGO  # the tick of its own latest shot
        self.fired_with = ""  # and the weapon
        self._reaction = Reaction(spec, seed)
        self._view = field_of_view(spec)
        self._felt_until = -1
        self._glance_at = -1
        self._glimpsed = NO_THINGS  # at the last glance
        self._handled: dict[int, Snapshot] = {}  # for each thing, when it last changed it with its own hands
        self._passed: list[tuple[Snapshot, Point]] = []
        self._last = NOTHING_SEEN

    def observe(self, team: Team) -> Observation:
        incoming = self.incoming
        now = incoming[-1].tick
        self._feel(now)
        horizon = now - self._reaction.delay(now)
        events: TimedEvents = []
        noises: list[Point] = []
        passed = []
        while incoming and incoming[0].tick <= horizon:
            then = incoming.popleft()
            if me := then.fighters.get(self.player):
                motion = me.motion
                self.centre = motion.x, motion.y
            if then.events:
                self._notice(then, team, events, noises)
            passed.append((then, self.centre))
        self._passed = passed
        if passed:
            self._last = self._look(then, team, events, noises)
        else:
            self._last = self._last._replace(events=events, noises=noises, glanced=False)
        return self._with_own_deeds(self._last) if self._handled else self._last

    def sees(self, x: float, y: float) -> bool:
        centre_x, centre_y = self.centre
        return in_view(self._view, x - centre_x, y - centre_y)

    def trail(self, player: int) -> list[FighterView]:
        """A fighter in each tick that the last observation covered, where it was in view."""
        trail = []
        for then, (x, y) in self._passed:
            fighter = then.fighters.get(player)
            if fighter and in_view(self._view, fighter.motion.x - x, fighter.motion.y - y):
                trail.append(outside_of(fighter))
        return trail

    def _look(self, then: Snapshot, team: Team, events: TimedEvents, noises: list[Point]) -> Observation:
        view = self._view
        x, y = self.centre
        enemies = []
        friends = []
        for number, other in then.fighters.items():
            if number == self.player:
                continue
            motion = other.motion
            if team and are_friends(team, other.team):
                friends.append(outside_of(other))
            elif in_view(view, motion.x - x, motion.y - y):
                enemies.append(outside_of(other))
        shots = []
        for shot in then.projectiles:
            if shot.owner == self.player:
                continue
            if in_view(view, shot.x - x, shot.y - y) and self._is_enemy(then, shot.owner, team):
                shots.append(shot)
        glanced = then.tick >= self._glance_at
        if glanced:
            self._glance_at = then.tick + GLANCE_EVERY
            self._glimpsed = self._glance(then.things)
        flags = then.things.flags
        if flags and then.things.of(Carried):
            flags = tuple(self._flag_as_seen(flag, then, team) for flag in flags)
        known = KnownThings(self._glimpsed, glanced, then, self.player, view, self.centre, flags)
        rows = then.things.of(NamedEffects)
        effects = Things({NamedEffects.__name__: rows}) if rows else NO_THINGS
        return Observation(
            then.tick,
            then.players,
            enemies,
            friends,
            shots,
            flags,
            known.work_out,
            glanced,
            events,
            noises,
            effects,
            then.round,
            then.score,
            known.work_out_told,
        )

    def _glance(self, truth: Things) -> Things:
        view = self._view
        x, y = self.centre
        reach = view.half_width  # a quick test that spares most of the exact ones
        in_sight = {}
        for number, place in truth.of(Thing).items():
            dx = place.x - x
            if -reach <= dx <= reach and in_view(view, dx, place.y - y):
                in_sight[number] = place
        return truth.glimpsed(in_sight)

    def _flag_as_seen(self, flag: FlagView, then: Snapshot, team: Team) -> FlagView:
        """The minimap does not show what an unseen enemy carries. An arrow points to it."""
        if flag.carrier is None or not self._is_enemy(then, flag.carrier, team):
            return flag
        x, y = self.centre
        dx = flag.x - x
        dy = flag.y - y
        if self.centre == NOWHERE or in_view(self._view, dx, dy):
            return flag
        scale = OFF_SCREEN / hypot(dx, dy)
        return FlagView(flag.team, x + dx * scale, y + dy * scale, flag.state, flag.carrier, flag.recall_at)

    def _is_enemy(self, then: Snapshot, other: int, team: Team) -> bool:
        if other == self.player:
            return False
        return other not in then.players or not are_friends(team, then.players[other].team)

    def _notice(self, then: Snapshot, team: Team, events: TimedEvents, noises: list[Point]) -> None:
        x, y = self.centre
        for event in then.events:
            if isinstance(event, UNHEEDED):
                continue
            if in_view(self._view, event.x - x, event.y - y):
                events.append((then.tick, event))
                if type(event) is Hurt and self._is_from_unseen_enemy(then, team, event):
                    noises.append((event.x - event.dx * OFF_SCREEN, event.y - event.dy * OFF_SCREEN))
            elif type(event) is Fired:
                if self._hears(event) and self._is_enemy(then, event.player, team):
                    noises.append((round(event.x / EAR_GRAIN) * EAR_GRAIN, round(event.y / EAR_GRAIN) * EAR_GRAIN))
            elif type(event) is Died:  # the kill feed tells who, not where
                events.append((then.tick, replace(event, x=0.0, y=0.0, by_health=0)))
            elif type(event) is FlagChanged or (type(event) is Announced and event.to is None):
                events.append((then.tick, event))

    def _hears(self, shot: Fired) -> bool:
        x, y = self.centre
        return hypot(shot.x - x, shot.y - y) <= self.spec.hearing

    def _is_from_unseen_enemy(self, then: Snapshot, team: Team, hurt: Hurt) -> bool:
        if hurt.player != self.player or not self._is_enemy(then, hurt.by, team):
            return False
        shooter = then.fighters.get(hurt.by)
        return shooter is not None and not self.sees(shooter.motion.x, shooter.motion.y)

    def _feel(self, now: int) -> None:
        """Notes what its own hands did since the last turn."""
        self.taken = []
        for snapshot in reversed(self.incoming):
            if snapshot.tick <= self._felt_until:
                break
            for event in snapshot.events:
                if type(event) not in OWN_DEEDS:
                    continue
                if type(event) is PickedUp and event.player == self.player:
                    self.taken.append(event)
                elif type(event) is Fired and event.player == self.player:
                    self._note_shot(snapshot.tick, event.weapon)
                elif type(event) is FlagChanged and event.by == self.player:
                    self._note_handled(snapshot, event.team)
        self._felt_until = now

    def _note_shot(self, tick: int, weapon: str) -> None:
        if tick > self.fired_at:
            self.fired_at = tick
            self.fired_with = weapon

    def _note_handled(self, snapshot: Snapshot, flag_team: Team) -> None:
        for number, flag in snapshot.things.of(Flag).items():
            if flag.team == flag_team and (number not in self._handled or snapshot.tick > self._handled[number].tick):
                self._handled[number] = snapshot

    def _with_own_deeds(self, seen: Observation) -> Observation:
        self._handled = {number: then for number, then in self._handled.items() if then.tick > seen.tick}
        things = seen.things
        for number, then in self._handled.items():
            if number in things.of(Thing):
                things = things.updated(then.things, [number], Audience.ONLOOKERS)
        return seen._replace(flags=things.flags, work_out_things=lambda: things)
