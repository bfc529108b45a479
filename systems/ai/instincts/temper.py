"""How far a bot's tactics bend the network that imitates people toward the shot, and which of its shots they allow."""

from math import radians

from components.gunnery import Temper
from components.specs.hands import PEOPLE, HandsSpec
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


def wildness_of(hands: HandsSpec) -> float:
    """The share of people's wild shots that it takes. More exacting hands take fewer."""
    return min(hands.trigger_angle / PEOPLE.trigger_angle, hands.burst_time / PEOPLE.burst_time, 1.0) ** 2


def temper_for(mind: Mind, gun: Gun | None, wildness: float, has_a_shot: bool, has_other_work: bool) -> Temper:
    """Other work, such as breaking a thing or laying a mine, gets all of its attention."""
    tactics = mind.tactics
    focus = 1.0 if has_other_work else tactics.focus
    temper = Temper(care=CARE + MORE_CARE * focus)
    if has_a_shot:
        thrift = THRIFT * (1 - tactics.trigger) if gun and gun.is_dear else 0.0
        temper.keenness = KEENNESS + MORE_KEENNESS * focus
        temper.eagerness = EAGERNESS + MORE_EAGERNESS * focus
        temper.thrift = thrift + MORE_THRIFT * focus
    if mind.intent.may_grab and mind.target:
        temper.readiness_to_grab = tactics.hook_enemies
    if gun and mind.intent.shoot and not has_other_work:
        temper.may_spray = _may_spray(mind, gun, wildness)
        temper.boost_charge = _boost_charge(mind, gun) if gun.blast else None
    return temper


def _may_spray(mind: Mind, gun: Gun, wildness: float) -> bool:
    """Whether, for this turn, it takes the wild shots that people do."""
    target = mind.target
    if target:
        has_cause = mind.can_hurt(target) and not target.seen.protected
    else:
        has_cause = not (mind.seen.enemies or mind.intent.waiting or gun.is_dear) and has_lead(mind)
    if not has_cause or gun.melee or gun.spec.leaves:
        return False
    return mind.chance.random() < wildness * (mind.tactics.trigger if gun.is_dear else 1)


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
