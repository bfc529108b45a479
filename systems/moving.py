"""Moves every body: a fighter by its command, and anything else by gravity alone."""

from functools import cache

import esper

from components.body import HOOK_FLYING, HOOK_IDLE, HOOK_SPENT, Motion
from components.command import Command, counted
from components.events import Did, Feat
from components.snapshot import Phase
from components.specs.movement import TuningSpec
from components.units import Point
from components.world.body import Body, Perished
from components.world.effects import NO_EFFECT, Effect, Effects, tuned
from components.world.hook import Hook
from components.world.player import Controls, Player
from components.world.thing import Thing
from systems.effects import effect_on
from systems.input import stilled
from systems.movement import records
from systems.movement.physics import Physics
from systems.targets import motion_as_seen
from systems.tick import Tick
from systems.world import add, kept_until_change, query

BODY_FEATS: dict[int, Feat] = {
    records.JUMPED: "jump",
    records.AIR_JUMPED: "air_jump",
    records.LANDED: "land",
    records.DASHED: "dash",
    records.HOOK_THROWN: "hook_throw",
    records.LAUNCHED: "pad",
    records.TELEPORTED: "teleport",
    records.SPLASHED: "splash",
}
HOOK_FEATS: dict[int, Feat] = {
    records.HOOK_HIT_WALL: "hook_wall",
    records.HOOK_HIT_FIGHTER: "hook_fighter",
    records.HOOK_SLIPPED: "hook_slip",
}
NO_KEYS = Command()
FALLING_WORK = 8  # in the steps of systems/workload.py


def feat_events(player: int, before: Motion, motion: Motion, feats: int) -> list[Did]:
    events = [Did(player, "vanish", before.x, before.y)] if feats & records.TELEPORTED else []
    for feat, is_the_hooks in _feats_in(feats):
        if is_the_hooks:
            events.append(Did(player, feat, motion.hook_x, motion.hook_y))
        else:
            events.append(Did(player, feat, motion.x, motion.y))
    return events


@cache
def _feats_in(bits: int) -> list[tuple[Feat, bool]]:
    """Each with whether it is the hook's."""
    return [(feat, bit in HOOK_FEATS) for bit, feat in (BODY_FEATS | HOOK_FEATS).items() if bits & bit]


def begin_step(
    physics: Physics,
    phase: Phase,
    player: int,
    motion: Motion,
    command: Command,
    push: Point,
    effect: Effect = NO_EFFECT,
) -> Motion | None:
    """Enters a fighter in the next `physics.step`, as the match and a client's prediction both do.

    Once the match is over it coasts to a stop. During the countdown, or rooted, it is not entered, and this gives how
    it waits.
    """
    if phase == "countdown" or effect.rooted:
        return physics.at_rest(motion.x, motion.y, command)._replace(on_ground=motion.on_ground)
    if phase == "over":
        command = Command(jump=motion.jump_count, dash=motion.dash_count, hook=motion.hook_count)
    elif effect.helpless:
        command = stilled(command, command.aim)
        motion = motion._replace(jump_count=command.jump, dash_count=command.dash, hook_count=command.hook)
    tuning = tuned(physics.tuning, effect) if effect.tuning else None
    if tuning:
        motion = _without_what_is_lost(motion, physics.tuning, tuning)
    push_x, push_y = push
    physics.enter(player, motion, command, push_x, push_y, tuning)
    return None


def _without_what_is_lost(motion: Motion, usual: TuningSpec, tuning: TuningSpec) -> Motion:
    """An effect that takes away the hook, dashes or air jumps also takes those that are out or in hand."""
    if usual.hook_length and not tuning.hook_length and motion.hook != HOOK_IDLE:
        motion = motion._replace(hook=HOOK_SPENT)
    if tuning.dashes < min(usual.dashes, motion.dashes):
        motion = motion._replace(dashes=tuning.dashes)
    if tuning.air_jumps < min(usual.air_jumps, motion.air_jumps):
        motion = motion._replace(air_jumps=tuning.air_jumps)
    return motion


class Movement(esper.Processor):
    """Moves all fighters at once, so that no one's hook pulls first."""

    def process(self, tick: Tick) -> None:
        physics = tick.arena.physics
        phase = tick.phase
        entered = []
        for fighter in _fighters():
            entity, number, controls, body, effect, has_hook = fighter
            command = controls.command
            if command.hook and not has_hook:
                command = command._replace(hook=counted(body.motion.hook_count, held=False))
            if waiting := begin_step(physics, phase, number, body.motion, command, (body.push_x, body.push_y), effect):
                body.motion = body.before = waiting
                if phase != "countdown":
                    body.push_x = body.push_y = 0.0
                continue
            entered.append(fighter)
            if controls.lag and _hook_may_fly(body.motion, command):
                physics.rewind(number, _positions_as_seen(controls.lag))
        physics.step()
        for entity, number, _, body, _, _ in entered:
            motion, feats = physics.outcome(number)
            _arrive(entity, body, motion, feats)
            if feats:
                tick.events += feat_events(number, body.before, motion, feats)


@kept_until_change(Player, Controls, Body, Effects, Hook)
def _fighters() -> list[tuple[int, int, Controls, Body, Effect, bool]]:
    """Each with its entity and number, and whether it has a hook."""
    return [
        (entity, player.number, controls, body, effect_on(entity), esper.has_component(entity, Hook))
        for entity, (player, controls, body) in query(Player, Controls, Body)
    ]


class Falling(esper.Processor):
    """Moves each body that is no fighter's, with no keys held."""

    def __init__(self) -> None:
        self._at_rest: dict[int, Motion] = {}  # by entity; it needs no step until it is pushed or put elsewhere

    def process(self, tick: Tick) -> None:
        bodies = loose_bodies()
        if not bodies:
            return
        last = self._at_rest
        self._at_rest = {}
        moving = []
        for entity, body in bodies:
            if body.push_x or body.push_y or last.get(entity) is not body.motion:
                moving.append((entity, body))
            else:
                self._at_rest[entity] = body.motion
        for entity, body in tick.work.share_of("falling", moving, FALLING_WORK):
            self._move(tick.arena.physics, entity, body)

    def _move(self, physics: Physics, entity: int, body: Body) -> None:
        physics.enter(0, body.motion, NO_KEYS, body.push_x, body.push_y)
        physics.step()
        _arrive(entity, body, *physics.outcome(0))
        if thing := esper.try_component(entity, Thing):
            thing.x, thing.y = body.motion.position
        if body.motion == body.before:
            self._at_rest[entity] = body.motion


class Trails(esper.Processor):
    """Notes how the tick has left each body."""

    def process(self, tick: Tick) -> None:
        for _, body in query(Body):
            body.trail.append(body.motion)


def _arrive(entity: int, body: Body, motion: Motion, feats: int) -> None:
    body.before = body.motion
    body.motion = motion
    body.push_x = body.push_y = 0.0
    if feats & records.PERISHED:
        add(entity, Perished())


def _hook_may_fly(motion: Motion, command: Command) -> bool:
    return command.hook & 1 == 1 and (motion.hook == HOOK_FLYING or command.hook != motion.hook_count)


def _positions_as_seen(lag: int) -> dict[int, Point]:
    return {player.number: motion_as_seen(body, lag).position for _, (player, body) in query(Player, Body)}


@kept_until_change(Body, Player)
def loose_bodies() -> list[tuple[int, Body]]:
    """Those that are no fighter's."""
    fighters = dict(query(Player))
    return [(entity, body) for entity, body in query(Body) if entity not in fighters]
