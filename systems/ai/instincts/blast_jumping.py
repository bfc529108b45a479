"""Whether its own blast could lift a bot to a place that no route reaches."""

from components.units import Point
from systems.ai.instincts.temper import LEAST_HEALTH
from systems.ai.mind import Mind

USUAL_FORCE = 0.9  # share of a blast's push that a well-timed jump gets


def launch_site(mind: Mind, place: Point) -> Point | None:
    """The ground below the place, if a jump from there with the weapon in hand would do."""
    x, y = place
    floor = mind.survey.floor_under(x, y)
    if floor is None or y - floor > _highest_blast_jump(mind):
        return None
    return x, floor


def _highest_blast_jump(mind: Mind) -> float:
    """In tiles. 0 where it has no such weapon, or will not pay the health."""
    me = mind.me
    gun = mind.guns.get(me.weapon)
    if not (gun and gun.blast and gun.spec.blast_push and me.ammo[me.weapon]) or mind.effect.disarmed:
        return 0.0
    harm = gun.spec.blast_damage * gun.spec.self_damage * mind.effect.damage_taken
    if harm and (not mind.tactics.blast_jumps or me.health + me.armour - harm < LEAST_HEALTH * mind.rules.mode.health):
        return 0.0
    tuning = mind.nav.tuning
    return (tuning.jump_speed + USUAL_FORCE * gun.spec.blast_push) ** 2 / (2 * tuning.gravity)
