"""Questions about time, chance and the bot itself."""

from components.units import ticks
from components.world.gives import GivesSpec
from systems.ai.brains.conduct import Logic, rare
from systems.ai.brains.library import OptionalEffect, OptionalWeapon, Seconds, Share, condition
from systems.ai.instincts.pickups import best_pickup, nearest_health, worth
from systems.ai.mind import Mind

USUAL_GREED = 0.8


@condition
def always(mind: Mind) -> bool:
    """Always holds."""
    return True


@condition
@Logic(is_steady=False)
@rare
def chance(mind: Mind, share: Share = 0.5) -> bool:
    """Holds by chance, drawn afresh each time it is asked, which is once a turn."""
    return mind.chance.random() < share


@condition
@rare
def in_state_for(mind: Mind, seconds: Seconds = 1) -> bool:
    """It has been in its present state, or at its present leaf, for this long."""
    return mind.now - mind.diary.since >= ticks(seconds)


@condition
@Logic(widens_with="share")
def health_below(mind: Mind, share: Share = 0.3) -> bool:
    """Its health is under this share of full health."""
    return mind.health < share


@condition
@Logic(widens_with="share")
def armour_below(mind: Mind, share: Share = 0.3) -> bool:
    """Its armour is under this share of the most that it can wear."""
    return mind.me.armour < share * mind.rules.mode.max_armour


@condition
@Logic(widens_with="seconds")
def hurt(mind: Mind, seconds: Seconds = 1) -> bool:
    """Someone hurt it within this long."""
    return mind.seen.tick - mind.memory.hurt_at <= ticks(seconds)


@condition
def has_weapon(mind: Mind, name: OptionalWeapon = "") -> bool:
    """It has shots left for the named weapon or, with no name, for any that it did not spawn with."""
    ammo = mind.me.ammo
    if name:
        return bool(ammo.get(name))
    return any(shots and weapon not in mind.rules.mode.weapons for weapon, shots in ammo.items())


@condition
def has_effect(mind: Mind, name: OptionalEffect = "") -> bool:
    """It is under the named effect or, with no name, under any."""
    return name in mind.effect_ends if name else bool(mind.effect_ends)


@condition
def on_ground(mind: Mind) -> bool:
    """It is standing on something."""
    return bool(mind.me.motion.on_ground)


@condition
@Logic(widens_with="seconds")
def health_to_be_had(mind: Mind, seconds: Seconds = 4) -> bool:
    """It believes that health is lying within this much travel, or less if its `greed` is under 0.8."""
    trip = nearest_health(mind)
    return trip is not None and trip.seconds <= seconds * min(1.0, mind.tactics.greed / USUAL_GREED)


@condition
def pickup_wanted(mind: Mind, weapon: OptionalWeapon = "") -> bool:
    """Some pickup, or the named weapon, is worth the trip to it."""

    def worth_if_wanted(mind: Mind, kind: GivesSpec) -> float:
        return worth(mind, kind) if weapon in ("", kind.weapon) else 0.0

    return best_pickup(mind, worth_if_wanted) is not None
