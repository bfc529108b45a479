"""Whether its own blast could lift a bot to a place that no route reaches."""

from components.units import Point
from systems.ai.mind import Mind
from systems.ai.tactics.armoury import Gun

USUAL_FORCE = 0.9  # share of a blast's push that a well-timed jump gets
LEAST_HEALTH = 0.6  # share that a jump must leave it, armour included


def harm_to_itself(mind: Mind, gun: Gun) -> float:
    return gun.spec.blast_damage * gun.spec.self_damage * mind.effect.damage_taken


def can_be_thrown_by(mind: Mind, gun: Gun) -> bool:
    """Whether the weapon in hand has a blast that pushes, at a price in health that it will pay."""
    me = mind.me
    if not (gun.blast and gun.spec.blast_push and me.ammo[me.weapon]) or mind.effect.disarmed:
        return False
    harm = harm_to_itself(mind, gun)
    can_bear_it = me.health + me.armour - harm >= LEAST_HEALTH * mind.rules.mode.health
    return not harm or (can_bear_it and mind.tactics.blast_jumps > 0)


def launch_site(mind: Mind, place: Point) -> Point | None:
    """The ground below the place, if a jump from there with the weapon in hand would do."""
    x, y = place
    floor = mind.survey.floor_under(x, y)
    if floor is None or y - floor > _highest_blast_jump(mind):
        return None
    return x, floor


def _highest_blast_jump(mind: Mind) -> float:
    """In tiles. 0 where it has no such weapon, or will not pay the health."""
    gun = mind.guns.get(mind.me.weapon)
    if not (gun and can_be_thrown_by(mind, gun)):
        return 0.0
    tuning = mind.nav.tuning
    return (tuning.jump_speed + USUAL_FORCE * gun.spec.blast_push) ** 2 / (2 * tuning.gravity)
