"""How a bot's `hands` and `moves` bend the network's choices. With people's own figures they bend nothing."""

import math

import numpy as np

from components.command import AIM_STEPS
from components.specs.hands import PEOPLE, HandsSpec
from components.specs.moves import MovesSpec
from systems.ai.imitation.recent import STEP
from systems.ai.navigation.plans import MOVE_KINDS, uses_mask
from systems.movement.records import Records

STEPS_A_PROPOSAL = 25  # of `foresight`
MOST_PROPOSALS = 16
STIFFNESS = 2.5  # what a right angle costs a hand that is twice as slow, as a logit
CIRCLING = 2.5  # a logit
STRONGEST = 4.0  # the most by which one figure moves a logit
NEARLY_NONE = 1e-3

_CHARGES = (*MOVE_KINDS, "flight", "coasting", "steadiness")
LEANING = np.dtype(
    [
        *((name, "f8") for name in _CHARGES),
        ("forbidden", "i8"),  # USES_ bits
        ("proposals", "i8"),  # the most that it tries
        # Steps that must pass.
        ("key_wait", "f8"),
        ("gap_wait", "f8"),
        ("landing_wait", "f8"),
        ("tug_wait", "f8"),
        ("throw_wait", "f8"),
        # Added to logits.
        ("stiffness", "f8"),  # for each right angle of a turn, and so below 0
        ("circling", "f8"),  # for each right angle of a clockwise turn, beyond what any style has
        ("resting", "f8"),  # for no turn, with no enemy
        ("settling", "f8"),  # for no turn just after one, with no enemy
        ("correcting", "f8"),  # the same, with an enemy
        ("following", "f8"),  # for no turn just after a throw
        ("roving", "f8"),  # for looking back along its way
        ("reversing", "f8"),  # for left straight after right
        # Slips that look-ahead does not foresee.
        ("hook_error", "f8"),  # steps of aim
        ("fluffs", "f8"),
    ]
)


def leanings(hands: HandsSpec, moves: MovesSpec) -> Records:
    """An array of one record."""
    records = np.zeros(1, LEANING)
    figures = {name: getattr(moves, name) for name in _CHARGES} | {
        "forbidden": uses_mask(moves.forbid),
        "proposals": min(max(moves.foresight // STEPS_A_PROPOSAL, 1), MOST_PROPOSALS),
        "key_wait": _extra_steps(hands, "key_time"),
        "gap_wait": _extra_steps(hands, "key_gap"),
        "landing_wait": _extra_steps(hands, "landing_time"),
        "tug_wait": moves.tug / STEP,
        "throw_wait": _extra_steps(hands, "follow_through"),
        "stiffness": -STIFFNESS * (hands.flick_time / PEOPLE.flick_time - 1),
        "circling": CIRCLING * max(hands.circling - PEOPLE.circling, 0),
        "resting": _log_ratio(_odds(hands.rest), _odds(PEOPLE.rest)),
        "settling": _log_ratio(hands.glance_time, PEOPLE.glance_time),
        "correcting": _log_ratio(hands.correction_time, PEOPLE.correction_time) / 2,
        "following": _log_ratio(hands.follow_through, PEOPLE.follow_through),
        "roving": _log_ratio(_odds(hands.roving), _odds(PEOPLE.roving)) / 4,
        "reversing": -_log_ratio(hands.key_gap, PEOPLE.key_gap),
        "hook_error": math.sqrt(max(hands.hook_error**2 - PEOPLE.hook_error**2, 0)) * AIM_STEPS / 360,
        "fluffs": max(hands.fluffs - PEOPLE.fluffs, 0),
    }
    for name, value in figures.items():
        records[name] = value
    return records


def _extra_steps(hands: HandsSpec, figure: str) -> float:
    return (getattr(hands, figure) - getattr(PEOPLE, figure)) / STEP


def _odds(share: float) -> float:
    return share / max(1 - share, NEARLY_NONE)


def _log_ratio(figure: float, usual: float) -> float:
    """Rounded, since systems differ in the last digit of a logarithm."""
    return round(max(-STRONGEST, min(math.log(max(figure, NEARLY_NONE) / usual), STRONGEST)), 4)
