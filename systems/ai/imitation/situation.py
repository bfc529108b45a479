"""What a brain tells the network: where to go, whom to mind, and what is in hand."""

import numpy as np

from components.specs.weapon import QUICK_RELOAD, WeaponSpec

# The weapons that the recorded people had. Any other is taken for the one that it is most like.
QUICK_GUN, SCATTER_GUN, BLAST_GUN, BEAM_GUN, HAMMER = WEAPON_KINDS = range(5)

SITUATION = np.dtype(
    [
        ("goal_x", "f8"),
        ("goal_y", "f8"),
        ("has_enemy", "f8"),
        ("is_fighter", "f8"),  # that enemy, and not a thing or a noise that stands in for one
        ("enemy_x", "f8"),
        ("enemy_y", "f8"),
        ("enemy_vx", "f8"),
        ("enemy_vy", "f8"),
        ("mark_x", "f8"),  # where a perfect shot would be aimed
        ("mark_y", "f8"),
        ("weapon_kind", "f8"),
        ("reload", "f8"),  # seconds
        ("one_hit", "f8"),  # whether this is a match of one-hit grenades that do their owner no harm
        ("has_flag", "f8"),
    ]
)


def weapon_kind(weapon: WeaponSpec) -> int:
    if weapon.behaviour == "swing":
        return HAMMER
    if weapon.blast_radius:
        return BLAST_GUN
    if weapon.pellets > 1:
        return SCATTER_GUN
    return QUICK_GUN if weapon.reload < QUICK_RELOAD else BEAM_GUN
