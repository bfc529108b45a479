"""A flag's pole and cloth, for the presenters of a flag at home, carried and dropped."""

import math

from components.units import Team
from game.client.scene.atlas import Atlas, strips
from game.client.scene.colours import WHITE
from game.client.scene.frame_rows import moving_sprite_row, sprite_row

FLAG_SPRITES = ("pole", "flag_red", "flag_blue")

POLE_SIZE = 3.0
POLE_DROP = 0.4  # from a flag's place to the foot of its pole
CLOTH_SIZE = 1.25
CLOTH_STRIPS = 6
CLOTH_FLUTTER = 0.06


def flag_rows(atlas: Atlas, team: Team, x: float, y: float, lean: float = 0.0, side: int = 1) -> list[bytes]:
    """The pole's foot is at `x`, `y`, and the cloth flies to the right for a `side` of 1."""
    up_x = -math.sin(lean)
    up_y = math.cos(lean)
    cloth = atlas.get(f"flag_{team}")
    out = side * cloth.aspect * CLOTH_SIZE * 0.47
    high = POLE_SIZE - CLOTH_SIZE * 0.78
    cloth_x = x + up_x * high + up_y * out
    cloth_y = y + up_y * high - up_x * out
    pose = (cloth_x, cloth_y, lean, CLOTH_FLUTTER, CLOTH_SIZE * side, CLOTH_SIZE, 0, 0, *WHITE, 1)
    rows = [moving_sprite_row(*pose, strip.packed) for strip in strips(cloth, CLOTH_STRIPS)]
    pole_x = x + up_x * POLE_SIZE / 2
    pole_y = y + up_y * POLE_SIZE / 2
    rows.append(sprite_row(pole_x, pole_y, lean, POLE_SIZE, POLE_SIZE, *WHITE, 1, atlas.get("pole").packed))
    return rows
