"""Choosing a weapon and pulling the trigger."""

import math
import random

import esper

from components.command import aim_radians
from components.events import Did, Fired
from components.specs.weapon import WeaponSpec
from components.units import ticks
from components.world.arsenal import Arsenal
from components.world.body import Body
from components.world.player import Controls, Player
from components.world.projectile import Projectile
from systems.effects import effects_in_force, end_effects_of_attacker
from systems.players import tally
from systems.projectiles import launch, may_launch
from systems.tick import Tick
from systems.world import query

EARLY_CLICK = ticks(0.1)


def take_in_hand(tick: Tick, player: Player, body: Body, arsenal: Arsenal, weapon: str) -> None:
    if weapon != arsenal.weapon:
        arsenal.weapon = weapon
        tick.emit(Did(player.number, "switch", body.motion.x, body.motion.y))


def any_loaded(arsenal: Arsenal) -> str:
    return next((weapon for weapon, shots in arsenal.ammo.items() if shots), arsenal.weapon)


def trigger(arsenal: Arsenal, spec: WeaponSpec, now: int, pressed: bool, held: bool) -> bool:
    """Whether the weapon goes off this tick. If it does, its delays begin."""
    if pressed:
        arsenal.clicked_until = now + EARLY_CLICK
    clicked = arsenal.click_at <= now <= arsenal.clicked_until
    repeats = held and now >= arsenal.repeat_at
    if not (clicked or repeats):
        return False
    arsenal.repeat_at = now + ticks(spec.delay)
    arsenal.click_at = now + ticks(min(spec.delay, spec.click_delay or spec.delay))
    arsenal.clicked_until = -1
    return True


def pellet_angles(spec: WeaponSpec, aim: float, chance: random.Random) -> list[float]:
    """An even fan; a lone pellet lands anywhere in it."""
    fan = math.radians(spec.spread)
    if spec.pellets == 1:
        return [aim + (chance.random() - 0.5) * fan if fan else aim]
    return [aim + ((pellet + 0.5) / spec.pellets - 0.5) * fan for pellet in range(spec.pellets)]


class Weapons(esper.Processor):
    """Switches to a weapon when asked, and fires on a click or, a little more slowly, while the button is held."""

    def process(self, tick: Tick) -> None:
        now = tick.now
        effects = effects_in_force()
        for entity, (player, controls, body, arsenal) in query(Player, Controls, Body, Arsenal):
            command = controls.command
            if command.weapon != arsenal.weapon and arsenal.ammo.get(command.weapon):
                take_in_hand(tick, player, body, arsenal, command.weapon)
            held = command.fire & 1 == 1
            is_click_due = arsenal.click_at <= now <= arsenal.clicked_until
            may_fire = controls.fire_pressed or is_click_due or (held and now >= arsenal.repeat_at)
            if not (may_fire and arsenal.weapon and tick.in_play) or (entity in effects and effects[entity].disarmed):
                continue
            spec = tick.arena.rules.weapons[arsenal.weapon]
            if not trigger(arsenal, spec, now, controls.fire_pressed, held):
                continue
            if arsenal.ammo[arsenal.weapon] == 0:
                tick.emit(Did(player.number, "dry_fire", body.motion.x, body.motion.y))
                take_in_hand(tick, player, body, arsenal, any_loaded(arsenal))
            else:
                _spend_shot(tick, player, arsenal)
                end_effects_of_attacker(entity)
                _fire(tick, player, controls, body, arsenal.weapon, spec)


def _spend_shot(tick: Tick, player: Player, arsenal: Arsenal) -> None:
    left = arsenal.ammo[arsenal.weapon]
    if left > 0:
        arsenal.ammo = arsenal.ammo | {arsenal.weapon: left - 1}
    arsenal.fired_at = tick.now
    tally(player, "shots")


def _fire(tick: Tick, player: Player, controls: Controls, body: Body, weapon: str, spec: WeaponSpec) -> None:
    x, y = body.motion.position
    aim = aim_radians(controls.command.aim)
    if spec.recoil:
        body.push_x -= math.cos(aim) * spec.recoil
        body.push_y -= math.sin(aim) * spec.recoil
    tick.emit(Fired(player.number, weapon, x, y, controls.command.aim))
    ends_at = tick.now + ticks(spec.lifetime)
    for angle in pellet_angles(spec, aim, tick.random):
        if not may_launch(tick, player.number, spec):
            return
        vx = math.cos(angle) * spec.speed
        vy = math.sin(angle) * spec.speed
        launch(Projectile(player.number, weapon, spec, player.record.shots, controls.lag, x, y, vx, vy, ends_at))
