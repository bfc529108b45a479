"""Harm and death."""

import esper

from components.events import FALL, HAZARD, Died, Hurt
from components.health import Blow
from components.player import Fighter
from components.units import ticks
from systems.spawning import despawn
from systems.tick import Tick


def blame(tick: Tick, victim: Fighter, by: int) -> None:
    if tick.are_enemies(by, victim.player.number):
        victim.health.pushed_by = by
        victim.health.pushed_until = tick.now + ticks(tick.arena.rules.mode.push_credit)


def pusher(tick: Tick, victim: Fighter) -> int | None:
    """The enemy who hit or hooked the fighter lately enough to earn its death."""
    by = victim.health.pushed_by
    if by is None or tick.now > victim.health.pushed_until or not tick.are_enemies(by, victim.player.number):
        return None
    return by


def kill(tick: Tick, victim: Fighter, by: int, cause: str, penalty: float = 0.0) -> None:
    """`penalty` is seconds added to the wait for the next spawn."""
    victim.health.points = 0
    killer_health = tick.fighters[by].health.points if by in tick.fighters else 0
    tick.emit(Died(victim.player.number, by, cause, *victim.body.motion.position, killer_health))
    despawn(tick, victim.player.number, penalty)


class Wounds(esper.Processor):
    """Lands the tick's blows, all at once, so that two fighters can kill each other."""

    def process(self, tick: Tick) -> None:
        if tick.blows or tick.perished:
            for victim, blow in tick.blows:
                if victim.health.points > 0 and tick.now >= victim.health.protected_until and tick.phase != "over":
                    self._land(tick, victim, blow)
            for victim in tick.perished:
                if victim.health.points > 0:
                    self._perish(tick, victim)
            tick.blows.clear()
            tick.perished.clear()

    def _land(self, tick: Tick, victim: Fighter, blow: Blow) -> None:
        number = victim.player.number
        health = victim.health
        mode = tick.arena.rules.mode
        victim.body.push_x += blow.dx * blow.push
        victim.body.push_y += blow.dy * blow.push
        blame(tick, victim, blow.by)
        hostile = tick.are_enemies(blow.by, number)
        damage = round(blow.damage)
        if damage <= 0 or not (hostile or blow.by == number or mode.friendly_fire):
            return
        if hostile:
            health.wounded_by = blow.by
        elif health.points >= mode.health:
            health.wounded_by = None
        absorbed = min(health.armour, round(damage * mode.armour_share))
        health.armour -= absorbed
        health.points -= damage - absorbed
        tick.emit(Hurt(number, blow.by, blow.weapon, damage, *victim.body.motion.position, blow.dx, blow.dy))
        if hostile and blow.shot not in (shooter := tick.players[blow.by][1]).shots_that_hit:
            shooter.shots_that_hit.append(blow.shot)
            tick.tally(blow.by, "hits")
        if health.points <= 0:
            kill(tick, victim, blow.by, blow.weapon)

    def _perish(self, tick: Tick, victim: Fighter) -> None:
        by = pusher(tick, victim)
        kill(tick, victim, victim.player.number if by is None else by, FALL if victim.body.motion.y < 0 else HAZARD)
