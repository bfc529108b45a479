"""How fast a fighter went, what they used, and the chances that they let pass."""

import math
from collections import Counter, deque
from dataclasses import dataclass
from typing import TYPE_CHECKING

from components.body import HOOK_IDLE, HOOK_ON_WALL, Motion
from components.config import Rules
from components.events import Did, Hurt
from components.snapshot import FighterView, Snapshot
from components.units import TICK, Point, ticks
from components.world.effects import EffectBook, effects_of, tuned
from game.coaching.remarks import MOST_NOTED, CoachMoment, Stroke
from systems.sight import enemies_in_view, is_by_an_enemy

if TYPE_CHECKING:  # it loads numba
    from systems.movement.physics import Physics

LOOK_EVERY = ticks(0.2)
STILL = 1.0  # tiles a second
GOING_SOMEWHERE = 4.0  # tiles a second
STRETCH = 5  # looks, over which a journey or a standstill is judged
ANCHOR_ANGLES = tuple(map(math.radians, (50, 70, 35, 90)))  # above the way that it is going, the best first
LEAST_ROPE = 4.0  # tiles


@dataclass(slots=True)
class MovementFigures:
    """Of time alive and free to move."""

    speed: float  # tiles a second
    hooks: float  # that held a wall, a minute
    dashes: float  # a minute
    airborne: float  # share of the time


class MovementReview:
    def __init__(self, player: int) -> None:
        self._player = player
        self.seconds = 0.0
        self.feats: Counter[str] = Counter()
        self.seconds_by_an_anchor = 0.0  # with a hook, and a wall ahead and above that would hold it
        self.seconds_with_a_dash = 0.0
        self.seconds_in_fights = 0.0
        self.seconds_still_in_fights = 0.0
        self.haunts: Counter[tuple[int, int]] = Counter()  # looks, by tile
        self.unhooked: deque[CoachMoment] = deque(maxlen=MOST_NOTED)
        self.undashed: deque[CoachMoment] = deque(maxlen=MOST_NOTED)
        self.standing: deque[CoachMoment] = deque(maxlen=MOST_NOTED)
        self.best_swing: CoachMoment | None = None  # its clarity is its speed
        self._distance = 0.0
        self._seconds_airborne = 0.0
        self._lately: deque[Motion] = deque(maxlen=STRETCH)
        self._effects = EffectBook({})

    @property
    def figures(self) -> MovementFigures:
        seconds = self.seconds or 1
        return MovementFigures(
            speed=self._distance / seconds,
            hooks=60 * self.feats["hook_wall"] / seconds,
            dashes=60 * self.feats["dash"] / seconds,
            airborne=self._seconds_airborne / seconds,
        )

    def watch(self, snapshot: Snapshot, rules: Rules, physics: "Physics") -> None:
        if self._effects.specs is not rules.effects:
            self._effects = EffectBook(rules.effects)
        me = snapshot.fighters.get(self._player)
        effect = self._effects.at(snapshot.tick, effects_of(snapshot.things, self._player))
        if me is None or effect.helpless or snapshot.round.has_ended:
            self._lately.clear()
            return
        self.seconds += TICK
        self._distance += _speed(me.motion) * TICK
        self._seconds_airborne += TICK * (not me.motion.on_ground)
        for event in snapshot.events:
            if isinstance(event, Did) and event.player == self._player:
                self.feats[event.feat] += 1
            elif isinstance(event, Hurt) and event.player == self._player and is_by_an_enemy(event, snapshot):
                self._note_wound(snapshot, me.motion, event)
        if me.motion.hook == HOOK_ON_WALL and _speed(me.motion) > (self.best_swing.clarity if self.best_swing else 0):
            words = f"On the rope, at {_speed(me.motion):.0f} tiles a second."
            self.best_swing = CoachMoment(snapshot.tick, words, clarity=_speed(me.motion))
        if snapshot.tick % LOOK_EVERY == 0:
            tuning = tuned(rules.tuning, effect) if effect.tuning else rules.tuning
            self._look(snapshot, me, tuning.dashes > 0)
            self._look_for_anchor(snapshot.tick, me.motion, physics, tuning.hook_length)

    def _look(self, snapshot: Snapshot, me: FighterView, can_dash: bool) -> None:
        self._lately.append(me.motion)
        self.haunts[math.floor(me.motion.x), math.floor(me.motion.y)] += 1
        self.seconds_with_a_dash += LOOK_EVERY * TICK * can_dash
        if any(True for _ in enemies_in_view(snapshot, me)):
            self.seconds_in_fights += LOOK_EVERY * TICK
            self.seconds_still_in_fights += LOOK_EVERY * TICK * (_speed(me.motion) < STILL)
        is_running = all(motion.on_ground and abs(motion.vx) >= GOING_SOMEWHERE for motion in self._lately)
        if is_running and len(self._lately) == STRETCH and _has_dash(me.motion):
            self.undashed.append(CoachMoment(snapshot.tick, "A dash and a jump would have been quicker than this run."))

    def _look_for_anchor(self, tick: int, motion: Motion, physics: "Physics", reach: float) -> None:
        anchor = _anchor(motion, physics, reach)
        if anchor is None:
            return
        self.seconds_by_an_anchor += LOOK_EVERY * TICK
        if motion.hook == HOOK_IDLE:
            way = (motion.x - self._lately[0].x) * math.copysign(1, motion.vx)
            anchor_x, _ = anchor
            stroke = Stroke(motion.position, anchor, "Hook here", "right")
            clarity = way * abs(anchor_x - motion.x) if abs(motion.vx) >= GOING_SOMEWHERE else 0
            self.unhooked.append(
                CoachMoment(tick, "A hook here would have swung you on, and faster.", (stroke,), clarity)
            )

    def _note_wound(self, snapshot: Snapshot, motion: Motion, hurt: Hurt) -> None:
        shooter = snapshot.fighters.get(hurt.by)
        strokes = (Stroke(shooter.motion.position, motion.position, "", "wrong"),) if shooter else ()
        if _has_dash(motion):
            words = "You were hit with your dash still in hand."
            self.undashed.append(CoachMoment(snapshot.tick, words, strokes, hurt.damage))
        if still := sum(_speed(earlier) < STILL for earlier in self._lately):
            self.standing.append(CoachMoment(snapshot.tick, "You were hit as you stood still.", strokes, still))


def _has_dash(motion: Motion) -> bool:
    return bool(motion.dashes) and not motion.dash_cooldown


def _speed(motion: Motion) -> float:
    return math.hypot(motion.vx, motion.vy)


def _anchor(motion: Motion, physics: "Physics", reach: float) -> Point | None:
    for angle in ANCHOR_ANGLES:
        dx = math.copysign(math.cos(angle), motion.vx)
        dy = math.sin(angle)
        wall = physics.cast(motion.x, motion.y, dx, dy, reach) if reach else None
        if wall and wall.holds_hook and wall.distance >= LEAST_ROPE:
            return motion.x + dx * wall.distance, motion.y + dy * wall.distance
    return None
