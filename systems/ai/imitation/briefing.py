"""Puts what a brain asks of the hands into the network's terms."""

import math
from functools import lru_cache

from components.gunnery import Gunnery
from components.specs.weapon import QUICK_RELOAD
from components.units import TICK_RATE, Point
from systems.ai.imitation.imitator import Imitator
from systems.ai.imitation.situation import QUICK_GUN, weapon_kind

# Seconds that a proposal may lose against a good pace.
PATIENCE = 0.2
PATIENCE_IN_A_FIGHT = 0.3
PATIENCE_IN_A_HURRY = 0.1

# Logits.
EAGER_GRAB = 4.0
NO_GRAB = -6.0

USUAL_READINESS = 0.35  # to hook an enemy, that of the recorded people
NOT_ONE_HIT = 0.0  # some recordings are of one-hit matches; bots always move as in the others
NO_BOOST = (0.0, 0.0, 0.0, 0.0)


def tell(imitator: Imitator, place: Point, gunnery: Gunnery) -> None:
    """What it would shoot at or is watching stands in for an enemy."""
    enemy = gunnery.enemy_at or gunnery.aim_at or gunnery.look_at
    x, y = enemy or place
    dx, dy = gunnery.enemy_drift
    gun = gunnery.gun
    imitator.tell(
        *place,
        enemy is not None,
        gunnery.enemy_at is not None,
        x,
        y,
        dx * TICK_RATE,
        dy * TICK_RATE,
        *(gunnery.aim_at or (x, y)),
        weapon_kind(gun) if gun else QUICK_GUN,
        gun.reload if gun else QUICK_RELOAD,
        NOT_ONE_HIT,
        gunnery.has_flag,
    )


def wish(imitator: Imitator, gunnery: Gunnery, radius: float, hook_charge: float, ignores_likings: bool) -> None:
    patience = PATIENCE_IN_A_FIGHT if gunnery.enemy_at else PATIENCE
    if gunnery.hurry or ignores_likings:
        patience = PATIENCE_IN_A_HURRY
    temper = gunnery.temper
    gun = gunnery.gun
    boost = NO_BOOST
    if gun and temper.boost_charge is not None:
        boost = gun.blast_push, gun.blast_radius, gun.speed, temper.boost_charge
    imitator.wish(
        radius,
        patience,
        hook_charge,
        ignores_likings,
        temper.keenness,
        temper.eagerness,
        temper.thrift,
        EAGER_GRAB if gunnery.grab else _grabbing(temper.readiness_to_grab),
        *boost,
    )


@lru_cache
def _grabbing(readiness: float) -> float:
    return max(2 * (1 - math.sqrt(USUAL_READINESS / readiness)), NO_GRAB) if readiness else NO_GRAB
