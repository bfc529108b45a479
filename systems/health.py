"""Harm and death."""

import esper

from components.body import HOOK_ON_FIGHTER
from components.events import FALL, HAZARD, Died, Hurt, ThingBroke, ThingHurt
from components.occurrence import Flourish
from components.units import Point, ticks
from components.world.body import Body, Perished
from components.world.health import Blow, Health
from components.world.player import Player
from components.world.thing import Thing
from systems.effects import effect_on, give_effect_for
from systems.players import are_enemies, part_of, player_entities, players, tally
from systems.roles import figures_for
from systems.spawning import despawn
from systems.things import put_away, use_up
from systems.tick import Tick
from systems.world import destroy, query, remove

MAX_DAMAGE = 10_000  # breaks anything; effects multiply far past what replays and the network carry


def blame(tick: Tick, victim: int, health: Health, by: int) -> None:
    if are_enemies(by, victim):
        health.pushed_by = by
        health.pushed_until = tick.now + ticks(tick.arena.rules.mode.push_credit)


def pusher(tick: Tick, victim: int) -> int | None:
    """The enemy who hit or hooked the player lately enough to earn their death."""
    health = part_of(victim, Health)
    if not health or health.pushed_by is None or tick.now > health.pushed_until:
        return None
    return health.pushed_by if are_enemies(health.pushed_by, victim) else None


def kill(tick: Tick, entity: int, victim: Player, by: int, cause: str, penalty: float = 0.0) -> None:
    """`penalty` is seconds added to the wait for the next spawn."""
    x, y = _position(entity)
    if tick.phase != "over":
        _count_death(victim, by)
    despawn(tick, entity, victim, penalty)
    killer = part_of(by, Health)
    tick.emit(Died(victim.number, by, cause, x, y, killer.points if killer else 0))


def push(body: Body, blow: Blow) -> None:
    body.push_x += blow.dx * blow.push * body.knockback
    body.push_y += blow.dy * blow.push * body.knockback


class Wounds(esper.Processor):
    """Lands the tick's blows, all at once, so that two fighters can kill each other. Then ends what has perished."""

    def process(self, tick: Tick) -> None:
        for entity, blow in query(Blow):
            destroy(entity)
            health = esper.try_component(blow.victim, Health)
            if health and tick.phase != "over" and not effect_on(blow.victim).protected:
                _land(tick, blow, health)
        for entity, _ in query(Perished, Body):
            _perish(tick, entity)


def _land(tick: Tick, blow: Blow, health: Health) -> None:
    if body := esper.try_component(blow.victim, Body):
        push(body, blow)
    shooter = player_entities().get(blow.by)
    dealt = 1.0 if shooter is None else effect_on(shooter).damage_dealt
    damage = min(round(blow.damage * dealt * effect_on(blow.victim).damage_taken), MAX_DAMAGE)
    if victim := esper.try_component(blow.victim, Player):
        _hurt_fighter(tick, blow, damage, victim, health)
    elif damage > 0 and not _is_own_side(health, blow.by):
        _hurt_thing(tick, blow, damage, health)


def _hurt_fighter(tick: Tick, blow: Blow, damage: int, victim: Player, health: Health) -> None:
    mode = figures_for(tick, victim)
    blame(tick, victim.number, health, blow.by)
    hostile = are_enemies(blow.by, victim.number)
    if not (hostile or blow.by == victim.number or mode.friendly_fire):
        return
    _afflict(tick, blow, victim)
    if damage <= 0:
        return
    if hostile:
        health.wounded_by = blow.by
        _count_hit(blow)
    elif health.points >= mode.health:
        health.wounded_by = None
    _deduct(health, damage, mode.armour_share)
    victim.struck_with = _flourishes_of(blow, victim)
    x, y = _position(blow.victim)
    tick.emit(Hurt(victim.number, blow.by, blow.weapon, damage, x, y, blow.dx, blow.dy))
    if health.points <= 0:
        kill(tick, blow.victim, victim, blow.by, blow.weapon)


def _flourishes_of(blow: Blow, victim: Player) -> tuple[Flourish, ...]:
    flourishes: list[Flourish] = ["bounced"] if blow.has_bounced else []
    shooter = part_of(blow.by, Body)
    if shooter and shooter.motion.hook == HOOK_ON_FIGHTER and shooter.motion.hook_target == victim.number:
        flourishes.append("hooked")
    return tuple(flourishes)


def _afflict(tick: Tick, blow: Blow, victim: Player) -> None:
    weapon = tick.arena.rules.weapons.get(blow.weapon)
    if weapon and weapon.effect and blow.afflicts:
        give_effect_for(tick, blow.victim, weapon.effect, weapon.effect_seconds)
        if are_enemies(blow.by, victim.number):
            _count_hit(blow)


def _is_own_side(health: Health, by: int) -> bool:
    return bool(health.side) and by in players() and players()[by].team == health.side


def _hurt_thing(tick: Tick, blow: Blow, damage: int, health: Health) -> None:
    _deduct(health, damage, tick.arena.rules.mode.armour_share)
    if thing := esper.try_component(blow.victim, Thing):
        tick.emit(ThingHurt(thing.number, blow.by, damage, thing.x, thing.y, blow.dx, blow.dy))
    if health.points <= 0:
        _announce_break(tick, blow.victim)
        use_up(tick, blow.victim, blow)


def _deduct(health: Health, damage: int, armour_share: float) -> None:
    absorbed = min(health.armour, round(damage * armour_share))
    health.armour -= absorbed
    health.points -= damage - absorbed


def _count_death(victim: Player, by: int) -> None:
    tally(victim, "deaths")
    if victim.record.lives > 0:
        victim.record = victim.record._replace(lives=victim.record.lives - 1)
    if by == victim.number:
        tally(victim, "self_deaths")
    elif are_enemies(by, victim.number):
        tally(players()[by], "kills")


def _count_hit(blow: Blow) -> None:
    shooter = players()[blow.by]
    if blow.shot and blow.shot not in shooter.shots_that_hit:
        shooter.shots_that_hit.append(blow.shot)
        tally(shooter, "hits")


def _perish(tick: Tick, entity: int) -> None:
    remove(entity, Perished)
    if victim := esper.try_component(entity, Player):
        by = pusher(tick, victim.number)
        _, y = _position(entity)
        cause = FALL if y < 0 else HAZARD
        kill(tick, entity, victim, victim.number if by is None else by, cause)
    else:
        _announce_break(tick, entity)
        put_away(tick, entity)


def _announce_break(tick: Tick, entity: int) -> None:
    if thing := esper.try_component(entity, Thing):
        tick.emit(ThingBroke(thing.number, thing.kind, thing.x, thing.y))


def _position(fighter: int) -> Point:
    return esper.component_for_entity(fighter, Body).motion.position
