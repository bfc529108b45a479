"""Judges any effect, shipped or modded, from its figures alone. The unit is a doubling: 1 is twice as good."""

from functools import lru_cache
from math import inf, log2

from components.config import Rules
from components.specs.movement import TuningSpec
from components.specs.weapon import WeaponSpec
from components.world.effects import Effect, combined, tuned

MOST_DOUBLINGS = 2.0  # that any one figure counts for, either way
NIMBLENESS = 0.6  # what getting about twice as fast counts for, against hitting twice as hard

# How much of a fighter's pace depends on each figure. More of a negative one is worse.
PACE_SHARES = {
    "run_speed": 0.45,
    "air_speed": 0.25,
    "hook_pull_speed": 0.2,
    "hook_length": 0.2,
    "jump_speed": 0.2,
    "air_jump_speed": 0.1,
    "air_jumps": 0.15,
    "dashes": 0.15,
    "dash_speed": 0.1,
    "run_acceleration": 0.05,
    "air_acceleration": 0.05,
    "dash_cooldown": -0.05,
    "gravity": -0.15,
}


def strength(effect: Effect) -> float:
    """How much better a fighter does in an exchange of shots."""
    attack = _doublings(0 if effect.disarmed else effect.damage_dealt, 1)
    defence = _doublings(1, 0 if effect.protected else effect.damage_taken)
    return attack + defence


@lru_cache(maxsize=256)
def pace(effect: Effect, tuning: TuningSpec) -> float:
    """How much faster a fighter gets about."""
    if effect.helpless or effect.rooted:
        return -inf
    changed = tuned(tuning, effect)
    return sum(share * _doublings(getattr(changed, name), getattr(tuning, name)) for name, share in PACE_SHARES.items())


@lru_cache(maxsize=256)
def advantage(effect: Effect, tuning: TuningSpec) -> float:
    """All told. Below 0 it is a curse, and being helpless is the worst, however safe."""
    most = 2 * MOST_DOUBLINGS
    return max(-most, min(strength(effect) + NIMBLENESS * pace(effect, tuning), most))


def curse_of(weapon: WeaponSpec, rules: Rules) -> float:
    """How much worse off a weapon's effect leaves whoever it hits."""
    spec = rules.effects.get(weapon.effect or "")
    return -advantage(combined([spec]), rules.tuning) if spec else 0.0


def _doublings(new: float, old: float) -> float:
    if new == old:
        return 0.0
    if not (new and old):
        return MOST_DOUBLINGS if new else -MOST_DOUBLINGS
    return max(-MOST_DOUBLINGS, min(log2(new / old), MOST_DOUBLINGS))
