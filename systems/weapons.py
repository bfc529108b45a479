"""Choosing a weapon and pulling the trigger."""

import math
import random

import esper

from components.arsenal import Arsenal
from components.command import aim_radians
from components.events import Did, Fired
from components.player import Fighter
from components.projectile import Projectile
from components.specs.weapon import WeaponSpec
from components.units import ticks
from systems.projectiles import launch
from systems.tick import Tick

EARLY_CLICK = ticks(0.1)


def take_in_hand(tick: Tick, fighter: Fighter, weapon: str) -> None:
    if weapon != fighter.arsenal.weapon:
        fighter.arsenal.weapon = weapon
        tick.emit(Did(fighter.player.number, "switch", *fighter.body.motion.position))


def any_loaded(arsenal: Arsenal) -> str:
    return next((weapon for weapon, shots in arsenal.ammo.items() if shots), arsenal.weapon)


def trigger(arsenal: Arsenal, spec: WeaponSpec, now: int, pressed: bool, held: bool) -> bool:
    """Whether the weapon goes off this tick. If it does, its delays begin."""
    if pressed:
        arsenal.clicked_until = now + EARLY_CLICK
    if not (arsenal.click_at <= now <= arsenal.clicked_until or (held and now >= arsenal.repeat_at)):
        return False
    arsenal.repeat_at = now + ticks(spec.delay)
    arsenal.click_at = now + ticks(min(spec.delay, spec.click_delay or spec.delay))
    arsenal.clicked_until = -1
    return True


def pellet_angles(spec: WeaponSpec, aim: float, chance: random.Random) -> list[float]:
    """An even fan; a lone pellet lands anywhere in it."""
    fan = math.radians(spec.spread)
    if spec.pellets == 1 and fan:
        return [aim + (chance.random() - 0.5) * fan]
    return [aim + ((pellet + 0.5) / spec.pellets - 0.5) * fan for pellet in range(spec.pellets)]


class Weapons(esper.Processor):
    """Switches to a weapon when asked, and fires on a click or, a little more slowly, while the button is held."""

    def process(self, tick: Tick) -> None:
        for fighter in tick.fighters.values():
            command = fighter.controls.command
            arsenal = fighter.arsenal
            if command.weapon != arsenal.weapon and arsenal.ammo.get(command.weapon):
                take_in_hand(tick, fighter, command.weapon)
            wants_to = command.fire & 1 or fighter.controls.fire_pressed or tick.now <= arsenal.clicked_until
            if not wants_to or tick.phase in ("countdown", "over") or not arsenal.weapon:
                continue
            spec = tick.arena.rules.weapons[arsenal.weapon]
            if trigger(arsenal, spec, tick.now, fighter.controls.fire_pressed, command.fire & 1 == 1):
                self._spend_shot(tick, fighter, spec)

    def _spend_shot(self, tick: Tick, fighter: Fighter, spec: WeaponSpec) -> None:
        arsenal = fighter.arsenal
        number = fighter.player.number
        weapon = arsenal.weapon
        if arsenal.ammo[weapon] == 0:
            tick.emit(Did(number, "dry_fire", *fighter.body.motion.position))
            take_in_hand(tick, fighter, any_loaded(arsenal))
            return
        if arsenal.ammo[weapon] > 0:
            arsenal.ammo = arsenal.ammo | {weapon: arsenal.ammo[weapon] - 1}
        arsenal.fired_at = tick.now
        fighter.health.protected_until = 0
        tick.tally(number, "shots")
        self._fire(tick, fighter, weapon, spec)

    def _fire(self, tick: Tick, fighter: Fighter, weapon: str, spec: WeaponSpec) -> None:
        player = fighter.player
        controls = fighter.controls
        x, y = fighter.body.motion.position
        aim = aim_radians(controls.command.aim)
        fighter.body.push_x -= math.cos(aim) * spec.recoil
        fighter.body.push_y -= math.sin(aim) * spec.recoil
        tick.emit(Fired(player.number, weapon, x, y, controls.command.aim))
        for angle in pellet_angles(spec, aim, tick.random):
            vx, vy = math.cos(angle) * spec.speed, math.sin(angle) * spec.speed
            ends_at = tick.now + ticks(spec.lifetime)
            launch(Projectile(player.number, weapon, spec, player.record.shots, controls.lag, x, y, vx, vy, ends_at))
