"""Putting a match into an arena, at its start or when the rules change under it."""

import esper

from components.arsenal import ENDLESS, Arsenal
from components.config import Rules
from components.flag import Flag
from components.pickup import Taken
from components.player import Fighter
from components.projectile import Projectile
from components.units import TEAMS
from systems.arena import Arena
from systems.roster import change_side
from systems.spawning import free_place_at, safest_spawn
from systems.tick import Tick, in_id_order


def place(tick: Tick, fighter: Fighter, x: float, y: float) -> None:
    """Sets a fighter down at rest; at a spawn if that place is inside a wall."""
    if not tick.arena.physics.fits(x, y):
        x, y = free_place_at(tick, safest_spawn(tick, fighter.player))
    fighter.body.motion = fighter.body.before = tick.arena.physics.at_rest(x, y, fighter.controls.command)


def _clear(kind: type) -> None:
    for entity, _ in in_id_order(kind):
        esper.delete_entity(entity, immediate=True)


def raise_flags(tick: Tick) -> None:
    _clear(Flag)
    if tick.arena.rules.mode.goal == "captures":
        for x, y, team in sorted(tick.arena.layout.flags, key=lambda flag: TEAMS.index(flag.team)):
            esper.create_entity(Flag(team, (x, y), x, y))


def rearrange(tick: Tick, arena: Arena) -> None:
    """Keeps all that still makes sense: places, scores, weapons, and the state of flags and pickups that stayed."""
    old = tick.arena
    tick.arena = arena
    mode = arena.rules.mode
    arena.callouts = old.callouts
    tick.space.lay_ground(arena.layout.tiles)
    if arena.layout.things != old.layout.things:
        _clear(Taken)
        tick.pickups = (True,) * len(arena.layout.things)
    if (arena.layout.flags, mode.goal) != (old.layout.flags, old.rules.mode.goal):
        raise_flags(tick)
    if (mode.teams, mode.goal) != (old.rules.mode.teams, old.rules.mode.goal):
        tick.score = dict.fromkeys(TEAMS, 0) if mode.teams else {}
    if mode.teams != old.rules.mode.teams:
        for number in tick.players:
            change_side(tick, number, "")
    for entity, shot in in_id_order(Projectile):
        if shot.weapon not in arena.rules.weapons:
            esper.delete_entity(entity, immediate=True)
    for fighter in tick.fighters.values():
        health = fighter.health
        if not arena.physics.fits(*fighter.body.motion.position):
            place(tick, fighter, *fighter.body.motion.position)
        health.points, health.armour = min(health.points, mode.health), min(health.armour, mode.max_armour)
        _rearm(fighter.arsenal, old.rules, arena.rules)


def _rearm(arsenal: Arsenal, old: Rules, new: Rules) -> None:
    """A weapon is loaded afresh if it is newly held, or now takes another number of shots."""
    held = {}
    for name in (*arsenal.ammo, *new.mode.weapons):
        if spec := new.weapons.get(name):
            unchanged = name in arsenal.ammo and spec.ammo == old.weapons[name].ammo
            held[name] = arsenal.ammo[name] if unchanged else spec.ammo or ENDLESS
    arsenal.ammo = held
    arsenal.weapon = arsenal.weapon if arsenal.weapon in held else next(iter(held), "")
