"""A weapon that is swung: held raised, brought down through its arc, and lifted again."""

from itertools import pairwise
from math import cos, radians, sin
from typing import NamedTuple

from components.specs.weapon import WeaponSpec
from game.client.scene.colours import INK, tint
from game.client.scene.frame_rows import FrameRows, stroke_row

RAISED = 1.0  # radians above the aim at which it is held
LANDED = -0.15  # and at which it stops, so that it is seen to meet what it was aimed at
HELD_AT = 0.95  # tiles from the body to the picture's middle
HEAD = 0.75  # tiles from the picture's middle to its end
SMEAR_PIECES = 12
SMEAR_WIDTH = 0.3  # tiles either side, where it is thickest

# Seconds.
STRIKE_TIME = 0.07
SMEAR_TIME = 0.2
LIFT_TIME = 0.25


class SwingPose(NamedTuple):
    turn: float  # radians above the aim
    distance: float  # from the body to the picture's middle


def swing_pose(spec: WeaponSpec, since: float) -> SwingPose:
    """`since` is the seconds since it was last swung."""
    top = max(radians(spec.arc) / 2, RAISED)
    stretched = max(spec.reach - HEAD, HELD_AT)
    if since < STRIKE_TIME:
        return SwingPose(top + (LANDED - top) * since / STRIKE_TIME, stretched)
    share = min((since - STRIKE_TIME) / LIFT_TIME, 1)
    lifted = share * share * (3 - 2 * share)
    return SwingPose(LANDED + (RAISED - LANDED) * lifted, stretched + (HELD_AT - stretched) * lifted)


def draw_smear(out: FrameRows, spec: WeaponSpec, x: float, y: float, aim: float, since: float) -> None:
    """A crescent along the edge of what the swing has hit."""
    if not 0 <= since < SMEAR_TIME:
        return
    facing = 1 if cos(aim) >= 0 else -1
    arc = radians(spec.arc)
    swept = arc * min(since / STRIKE_TIME + 0.25, 1)
    width = SMEAR_WIDTH * (1 - since / SMEAR_TIME)
    corners = []
    for piece in range(SMEAR_PIECES + 1):
        share = piece / SMEAR_PIECES
        angle = aim + facing * (arc / 2 - swept * share)
        distance = spec.reach - width * share
        corners.append((x + cos(angle) * distance, y + sin(angle) * distance, width * share))
    for colour, outline in ((INK, 0.04), (tint(spec.colour), 0.0)):
        for (from_x, from_y, before), (to_x, to_y, after) in pairwise(corners):
            out.strokes.append(stroke_row(from_x, from_y, to_x, to_y, before + outline, after + outline, *colour, 1))
