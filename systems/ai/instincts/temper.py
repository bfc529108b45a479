"""How far a bot's tactics bend the network that imitates people toward the shot, and which of its shots they allow."""

from math import radians

from components.gunnery import Temper
from components.specs.hands import PEOPLE
from components.specs.weapon import QUICK_RELOAD
from systems.ai.instincts.blast_jumping import can_be_thrown_by, harm_to_itself
from systems.ai.instincts.expectations import has_lead
from systems.ai.mind import Mind
from systems.ai.tactics.armoury import Gun

# Logits, with no `focus` and for each unit of it.
KEENNESS = 1.3
MORE_KEENNESS = 6.0
EAGERNESS = 1.5
MORE_EAGERNESS = 5.0
THRIFT = 2.0  # with a dear shot and no `trigger`
MORE_THRIFT = 3.0
CARE = radians(3)
MORE_CARE = radians(30)

KEPT_SHOTS = 2  # that it will not spend on a jump
BLOOD_PRICE = 0.3  # seconds that all its health is worth, to the bot keenest on jumps


def temper(mind: Mind, gun: Gun | None, has_a_shot: bool, has_other_work: bool) -> Temper:
    """Other work, such as breaking a thing or laying a mine, gets all of its attention."""
    tactics = mind.tactics
    focus = 1.0 if has_other_work else tactics.focus
    is_free_to_fire = gun is not None and mind.intent.shoot and not has_other_work
    thrift = THRIFT * (1 - tactics.trigger) if gun and _is_dear(gun) else 0.0
    return Temper(
        keenness=has_a_shot * (KEENNESS + MORE_KEENNESS * focus),
        eagerness=has_a_shot * (EAGERNESS + MORE_EAGERNESS * focus),
        thrift=has_a_shot * (thrift + MORE_THRIFT * focus),
        care=CARE + MORE_CARE * focus,
        readiness_to_grab=tactics.hook_enemies if mind.intent.may_grab and mind.target else 0.0,
        may_spray=bool(gun and is_free_to_fire and _may_spray(mind, gun)),
        boost_charge=_boost_charge(mind, gun) if gun and is_free_to_fire else None,
    )


def _is_dear(gun: Gun) -> bool:
    return bool(gun.spec.ammo) or gun.spec.reload >= QUICK_RELOAD


def _may_spray(mind: Mind, gun: Gun) -> bool:
    """Whether, for this turn, it takes the wild shots that people do. More exacting hands take fewer."""
    hands = mind.spec.hands
    target = mind.target
    if target:
        has_cause = mind.can_hurt(target) and not target.seen.protected
    else:
        has_cause = not (mind.seen.enemies or mind.intent.waiting or _is_dear(gun)) and has_lead(mind)
    if not has_cause or gun.melee or gun.spec.leaves:
        return False
    odds = min(hands.trigger_angle / PEOPLE.trigger_angle, hands.burst_time / PEOPLE.burst_time, 1.0) ** 2
    return mind.chance.random() < odds * (mind.tactics.trigger if _is_dear(gun) else 1)


def _boost_charge(mind: Mind, gun: Gun) -> float | None:
    me = mind.me
    liking = mind.tactics.blast_jumps
    has_shots = not gun.spec.ammo or me.ammo[me.weapon] > KEPT_SHOTS
    if not (liking and has_shots and can_be_thrown_by(mind, gun)) or gun.instant or gun.spec.effect:
        return None
    is_risky = mind.memory.things.explosives or (mind.rules.mode.friendly_fire and mind.seen.friends)
    if mind.stakes.caution or is_risky:
        return None
    return BLOOD_PRICE * harm_to_itself(mind, gun) / (me.health + me.armour) / liking
