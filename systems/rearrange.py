"""Putting a match into an arena, at its start or when the rules change under it."""

import math

import esper

from components.config import Rules
from components.world.arsenal import ENDLESS, Arsenal
from components.world.body import Body
from components.world.health import Health
from components.world.player import Controls, Player
from components.world.projectile import Projectile
from components.world.respawn import Gone
from components.world.standing import NumbersUsed, Standing
from components.world.thing import MADE_THINGS, MAP_THINGS, MODE_THINGS, Thing
from systems.arena import Arena
from systems.effects import refit_effects
from systems.players import player_entities, players
from systems.roster import change_side
from systems.spawn_choice import free_place_at, safest_spawn
from systems.things import clear_things, place_things, renew
from systems.tick import Tick
from systems.world import create, destroy, query, single


def arrange(tick: Tick) -> None:
    """Makes all the entities of a new match but its players."""
    arena = tick.arena
    create(Standing(arena.objective.blank_score()), NumbersUsed())
    place_things(tick, arena.layout.things, MAP_THINGS)
    place_things(tick, arena.objective.things(arena.layout), MODE_THINGS)


def place(tick: Tick, number: int, x: float, y: float) -> None:
    """Sets a living fighter down at rest; at a spawn if that place is inside a wall."""
    if parts := esper.try_components(player_entities().get(number, 0), Player, Controls, Body):
        player, controls, body = parts
        if not tick.arena.physics.fits(x, y):
            x, y = free_place_at(tick, safest_spawn(tick, player))
        body.motion = body.before = tick.arena.physics.at_rest(x, y, controls.command)


def rearrange(tick: Tick, arena: Arena) -> None:
    """Keeps all that still makes sense: places, scores, weapons, and the state of the things that stayed."""
    old = tick.arena
    tick.arena = arena
    arena.callouts = old.callouts
    tick.space.lay_ground(arena.layout.terrain)
    _move_things(tick, old)
    _remake_things(tick, old)
    _deal_sides(tick, old)
    for entity, shot in query(Projectile):
        if shot.weapon not in arena.rules.weapons:
            destroy(entity)
    _refit_fighters(tick, old)
    refit_effects(tick)


def _move_things(tick: Tick, old: Arena) -> None:
    arena = tick.arena
    if arena.layout.things != old.layout.things:
        place_things(tick, arena.layout.things, MAP_THINGS)
        clear_things(MADE_THINGS)
    spots = arena.objective.things(arena.layout)
    if spots != old.objective.things(old.layout):
        place_things(tick, spots, MODE_THINGS)


def _remake_things(tick: Tick, old: Arena) -> None:
    """Those whose components have changed, or which a new wall has buried. One that is due back waits out its time."""
    arena = tick.arena
    for entity, thing in query(Thing):
        spec = arena.kinds.get(thing.kind)
        if spec is None:
            destroy(entity)
            continue
        has_changed = thing.kind in old.kinds and spec.components != old.kinds[thing.kind].components
        is_buried = esper.has_component(entity, Body) and not arena.physics.fits(thing.x, thing.y)
        gone = esper.try_component(entity, Gone)
        is_due_back = gone is not None and gone.returns_at < math.inf
        if (has_changed or is_buried) and not is_due_back:
            renew(tick, entity, thing)


def _deal_sides(tick: Tick, old: Arena) -> None:
    objective = tick.arena.objective
    teams_changed = tick.arena.rules.mode.teams != old.rules.mode.teams
    if teams_changed or objective.scores != old.objective.scores:
        single(Standing).score = objective.blank_score()
    if teams_changed:
        for number in players():
            change_side(tick, number, "")


def _refit_fighters(tick: Tick, old: Arena) -> None:
    rules = tick.arena.rules
    for _, (player, body) in query(Player, Body):
        if not tick.arena.physics.fits(body.motion.x, body.motion.y):
            place(tick, player.number, body.motion.x, body.motion.y)
    for _, (_, health) in query(Player, Health):
        health.points = min(health.points, rules.mode.health)
        health.armour = min(health.armour, rules.mode.max_armour)
    for _, arsenal in query(Arsenal):
        _rearm(arsenal, old.rules, rules)


def _rearm(arsenal: Arsenal, old: Rules, new: Rules) -> None:
    """A weapon is loaded afresh if it is newly held, or now takes another number of shots."""
    held = {}
    for name in (*arsenal.ammo, *new.mode.weapons):
        if spec := new.weapons.get(name):
            unchanged = name in arsenal.ammo and spec.ammo == old.weapons[name].ammo
            held[name] = arsenal.ammo[name] if unchanged else spec.ammo or ENDLESS
    arsenal.ammo = held
    if arsenal.weapon not in held:
        arsenal.weapon = next(iter(held), "")
