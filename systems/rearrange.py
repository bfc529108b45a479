"""Putting a match into an arena, at its start or when the rules change under it."""

import math

import esper

from components.config import Rules
from components.world.agenda import Agenda
from components.world.arsenal import ENDLESS, Arsenal
from components.world.body import Body
from components.world.health import Health
from components.world.player import Player
from components.world.projectile import Projectile
from components.world.respawn import Gone
from components.world.standing import NumbersUsed, Standing
from components.world.thing import FLAG_THINGS, MADE_THINGS, MAP_THINGS, Thing
from components.world.zone import Zone
from systems.arena import Arena
from systems.effects import refit_effects
from systems.modes.restart import differs_in_rules, restart_rules
from systems.modes.rounds import first_round, lay_out_things
from systems.modes.zones import renew_zones
from systems.players import players
from systems.roster import change_side
from systems.rules.rulebook import rulebook_of
from systems.spawning import set_down
from systems.things import clear_things, place_things, renew
from systems.tick import Tick
from systems.world import create, destroy, query, single


def arrange(tick: Tick) -> None:
    """Makes all the entities of a new match but its players."""
    create(Standing(tick.arena.objective.blank_score(), first_round(tick)), NumbersUsed(), Agenda())
    lay_out_things(tick)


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
    if differs_in_rules(old.rules.mode, arena.rules.mode):
        restart_rules(tick, old.rules.mode)
    elif arena.zones != old.zones:
        renew_zones(tick, old.zones)
    single(Standing).has_changed = True
    refit_effects(tick)


def _move_things(tick: Tick, old: Arena) -> None:
    arena = tick.arena
    if arena.layout.things != old.layout.things:
        place_things(tick, arena.layout.things, MAP_THINGS)
        clear_things(MADE_THINGS)
    spots = arena.objective.things(arena.layout)
    if spots != old.objective.things(old.layout):
        place_things(tick, spots, FLAG_THINGS)


def _remake_things(tick: Tick, old: Arena) -> None:
    """Those whose components have changed, or which a new wall has buried. One that is due back waits out its time."""
    arena = tick.arena
    for entity, thing in query(Thing):
        spec = arena.kinds.get(thing.kind)
        if spec is None:
            destroy(entity)
        if spec is None or esper.has_component(entity, Zone):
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
    points_changed = objective.scores not in (old.objective.scores, "points")  # to a tally that they may not equal
    if points_changed or objective.blank_score() != old.objective.blank_score():
        single(Standing).score = objective.blank_score()
    if points_changed:
        for player in players().values():
            player.record = objective.with_points_from_tallies(player.record)
    if teams_changed:
        for number in players():
            change_side(tick, number, "")


def _refit_fighters(tick: Tick, old: Arena) -> None:
    rules = tick.arena.rules
    for _, (player, body) in query(Player, Body):
        if not tick.arena.physics.fits(body.motion.x, body.motion.y):
            set_down(tick, player.number, body.motion.x, body.motion.y)
    for _, (player, health) in query(Player, Health):
        health.points = min(health.points, tick.arena.rules_for(player.record.role).mode.health)
        health.armour = min(health.armour, rules.mode.max_armour)
    for _, (player, arsenal) in query(Player, Arsenal):
        _rearm(arsenal, old.rules, tick.arena.rules_for(player.record.role))


def _rearm(arsenal: Arsenal, old: Rules, new: Rules) -> None:
    """A weapon is loaded afresh if it is newly held, or now takes another number of shots."""
    held = {}
    is_armed_by_rules = rulebook_of(new.mode).does("arm")
    for name in arsenal.ammo if is_armed_by_rules else (*arsenal.ammo, *new.mode.weapons):
        if spec := new.weapons.get(name):
            unchanged = name in arsenal.ammo and spec.ammo == old.weapons[name].ammo
            held[name] = arsenal.ammo[name] if unchanged else spec.ammo or ENDLESS
    arsenal.ammo = held
    if arsenal.weapon not in held:
        arsenal.weapon = next(iter(held), "")
