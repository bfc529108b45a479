"""Where each shot passed the enemy that it was meant for."""

import math
from collections import Counter, deque
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from components.body import Motion
from components.command import aim_radians
from components.config import Rules
from components.events import Died, Fired
from components.snapshot import FighterView, Snapshot
from components.specs.weapon import FULL_BLAST, WeaponSpec
from components.units import TICK, Point
from game.coaching.remarks import MOST_NOTED
from systems.sight import SCREEN, are_friends, in_view

if TYPE_CHECKING:  # it loads numba
    from systems.movement.physics import Physics

HALF_A_FIGHTER = 0.55  # tiles
MEANT_WITHIN = math.radians(50)  # of the aim; a shot with no enemy so near its line is not judged
CROSSING = 3.0  # tiles a second across the line of fire, both as it is fired and as it passes

Verdict = Literal["behind", "on", "ahead", "wide", "short"]
LEADS: tuple[Verdict, ...] = ("behind", "on", "ahead")


class Pass(NamedTuple):
    """A shot as it drew level with its target, or fell short."""

    tick: int
    weapon: str
    target: int
    origin: Point
    shot: Point
    motion: Motion  # the target's
    gap: float  # tiles ahead of a crossing target, or behind it if negative; else just how far off
    is_crossing: bool
    verdict: Verdict


@dataclass(slots=True)
class _Flight:
    fired: Fired
    tick: int
    spec: WeaponSpec
    target: FighterView  # as the shot was fired


class AimReview:
    def __init__(self, player: int) -> None:
        self._player = player
        self.passes: deque[Pass] = deque(maxlen=MOST_NOTED)
        self._flights: list[_Flight] = []

    @property
    def leads(self) -> Counter[Verdict]:
        """Of the shots at crossing targets. One who turned while the shot flew says nothing of the lead."""
        return Counter(each.verdict for each in self.passes if each.is_crossing)

    def watch(self, snapshot: Snapshot, rules: Rules, physics: "Physics") -> None:
        for event in snapshot.events:
            if isinstance(event, Fired) and event.player == self._player:
                spec = rules.weapons[event.weapon]
                is_aimed = spec.behaviour != "swing" and not (spec.turn_rate or spec.leaves)
                if is_aimed and (target := self._meant_for(event, snapshot, physics)):
                    self._flights.append(_Flight(event, snapshot.tick, spec, target))
        if self._player not in snapshot.fighters:  # a miss could not be shown with no one there to have fired it
            self._flights = []
        self._flights = [flight for flight in self._flights if self._flies_on(flight, snapshot)]

    def _meant_for(self, fired: Fired, snapshot: Snapshot, physics: "Physics") -> FighterView | None:
        team = snapshot.players[self._player].team
        nearest = None
        least = MEANT_WITHIN
        for other in snapshot.fighters.values():
            x, y = other.motion.position
            is_enemy = other.player != self._player and not are_friends(team, other.team)
            off = abs(math.remainder(math.atan2(y - fired.y, x - fired.x) - aim_radians(fired.aim), math.tau))
            is_likelier = is_enemy and off < least and in_view(SCREEN, x - fired.x, y - fired.y)
            if is_likelier and physics.clear_line(fired.x, fired.y, x, y):
                nearest = other
                least = off
        return nearest

    def _flies_on(self, flight: _Flight, snapshot: Snapshot) -> bool:
        target = snapshot.fighters.get(flight.target.player)
        if target is None or target.life != flight.target.life:
            if any(self._is_kill_by(flight, event) for event in snapshot.events):
                self.passes.append(_direct_hit(flight, snapshot.tick))
            return False
        passed = _judged(flight, target.motion, snapshot.tick)
        if passed:
            self.passes.append(passed)
        return passed is None

    def _is_kill_by(self, flight: _Flight, event: object) -> bool:
        killing = flight.target.player, self._player, flight.fired.weapon
        return isinstance(event, Died) and (event.player, event.by, event.weapon) == killing


def _course(flight: _Flight, tick: int) -> tuple[Point, Point, bool]:
    """Where the shot is with nothing in its way, its heading, and whether it can go no further."""
    fired = flight.fired
    spec = flight.spec
    angle = aim_radians(fired.aim)
    dx, dy = math.cos(angle), math.sin(angle)
    if spec.behaviour == "beam":
        return (fired.x + dx * spec.range, fired.y + dy * spec.range), (dx, dy), True
    seconds = (tick - flight.tick + 1) * TICK
    place = fired.x + dx * spec.speed * seconds, fired.y + dy * spec.speed * seconds - spec.gravity * seconds**2 / 2
    heading = math.atan2(dy * spec.speed - spec.gravity * seconds, dx * spec.speed)
    return place, (math.cos(heading), math.sin(heading)), seconds >= spec.lifetime


def _judged(flight: _Flight, motion: Motion, tick: int) -> Pass | None:
    """None while it has yet to draw level."""
    (x, y), (dx, dy), is_spent = _course(flight, tick)
    origin = flight.fired.x, flight.fired.y
    to_go = (motion.x - x) * dx + (motion.y - y) * dy
    about = tick, flight.fired.weapon, flight.target.player, origin
    if to_go > HALF_A_FIGHTER:
        return Pass(*about, (x, y), motion, to_go, False, "short") if is_spent else None
    level = x + dx * to_go, y + dy * to_go
    aside = (y - motion.y) * dx - (x - motion.x) * dy
    crossing = _crossing(flight.target.motion, motion, dx, dy)
    gap = aside * crossing if crossing else abs(aside)
    verdict: Verdict = "wide"
    if abs(gap) <= _slack(flight.spec, math.dist(origin, level)):
        verdict = "on"
    elif crossing:
        verdict = "ahead" if gap > 0 else "behind"
    return Pass(*about, level, motion, gap, bool(crossing), verdict)


def _direct_hit(flight: _Flight, tick: int) -> Pass:
    _, (dx, dy), _ = _course(flight, tick)
    motion = flight.target.motion
    about = tick, flight.fired.weapon, flight.target.player, (flight.fired.x, flight.fired.y)
    return Pass(*about, motion.position, motion, 0.0, bool(_crossing(motion, motion, dx, dy)), "on")


def _crossing(then: Motion, now: Motion, dx: float, dy: float) -> int:
    """1 to the shot's left, -1 to its right, or 0 for one who is slow or has turned."""
    speeds = [motion.vy * dx - motion.vx * dy for motion in (then, now)]
    return (min(speeds) >= CROSSING) - (max(speeds) <= -CROSSING)


def _slack(spec: WeaponSpec, distance: float) -> float:
    """How far off a shot can be and still be a good one."""
    fan = math.tan(math.radians(min(spec.spread, 90)) / 4) * distance if spec.pellets > 1 else 0
    return HALF_A_FIGHTER + spec.radius + fan + spec.blast_radius * FULL_BLAST / 2
