"""Sprite rows for the things that lie on a map: pickups, flags, and the editor's spawn markers."""

import math
from collections.abc import Iterable, Sequence

from components.config import Rules
from components.layout import Layout
from components.units import Team
from game.client.scene.atlas import Atlas, pose, strips
from game.client.scene.colours import CRESTS, TEAM_COLOURS, crest, tint
from game.client.scene.sprites import SPARE_GUN, SPARE_PICKUP, pickup_sprite

FIGHTER_SPRITES = (
    *("body", "scarf", "foot", "hand", "bubble", "eyes", "pupils", "eyes_shut", "eyes_hurt", "hook", "flash"),
    *("crest_red", "crest_blue", *CRESTS),
)
PROP_SPRITES = ("pole", "flag_red", "flag_blue", "stand", "shell", SPARE_GUN, SPARE_PICKUP)

# Heights in tiles at which the pictures are drawn.
FIGHTER_SIZE = 2.6
PICKUP_SIZE = 1.15
POLE_SIZE = 3.0
CLOTH_SIZE = 1.25
STAND_SIZE = 0.5
BODY_LIFT = 0.2  # from the middle of the hitbox to the middle of the body


def _sprite_of(rules: Rules | None, kind: str) -> tuple[str, str]:
    return pickup_sprite(rules, kind) if rules else (kind, SPARE_PICKUP)


def sprites_needed(rules: Rules | None, kinds: Iterable[str]) -> list[str]:
    guns = [weapon.sprite for weapon in rules.weapons.values()] if rules else []
    return [*FIGHTER_SPRITES, *PROP_SPRITES, *guns, *(_sprite_of(rules, kind)[0] for kind in kinds)]


def pickups(layout: Layout, rules: Rules | None, atlas: Atlas, present: Sequence[bool]) -> list[bytes]:
    """A pickup that has been taken leaves a faint shadow, to show where it will return."""
    sprites = {kind: atlas.get(*_sprite_of(rules, kind)) for kind in {spot.kind for spot in layout.things}}
    rows = []
    for (x, y, kind), there in zip(layout.things, present, strict=False):
        sprite = sprites[kind]
        size = PICKUP_SIZE * min(1, 1.75 / sprite.aspect)
        look = (size, size, 0, 0.09, 1, 1, 1, 1) if there else (size * 0.7, size * 0.7, 0, 0, 0, 0, 0, 0.16)
        rows.append(pose(x, y + 0.08, 0, 0, *look) + sprite.packed)
    return rows


def stands(layout: Layout, atlas: Atlas) -> list[bytes]:
    return [
        pose(x, y - 0.27, 0, 0, STAND_SIZE, STAND_SIZE, 0, 0, *tint(TEAM_COLOURS[team]), 1) + atlas.get("stand").packed
        for x, y, team in layout.flags
    ]


def flag(atlas: Atlas, team: Team, x: float, y: float, lean: float = 0.0, side: int = 1) -> list[bytes]:
    """The pole's foot is at `x`, `y`, and the cloth flies to the right for a `side` of 1."""
    up_x, up_y = -math.sin(lean), math.cos(lean)
    cloth = atlas.get(f"flag_{team}")
    out = side * cloth.aspect * CLOTH_SIZE * 0.47
    high = POLE_SIZE - CLOTH_SIZE * 0.78
    at = (x + up_x * high + up_y * out, y + up_y * high - up_x * out)
    cloth_pose = pose(*at, lean, 0.06, CLOTH_SIZE * side, CLOTH_SIZE, 0, 0, 1, 1, 1, 1)
    pole_pose = pose(
        x + up_x * POLE_SIZE / 2, y + up_y * POLE_SIZE / 2, lean, 0, POLE_SIZE, POLE_SIZE, 0, 0, 1, 1, 1, 1
    )
    return [*(cloth_pose + strip for strip in strips(cloth, 6)), pole_pose + atlas.get("pole").packed]


def markers(layout: Layout, rules: Rules | None, atlas: Atlas) -> list[bytes]:
    rows = pickups(layout, rules, atlas, [True] * len(layout.things)) + stands(layout, atlas)
    for x, y, team in layout.flags:
        rows += flag(atlas, team, x, y - 0.4)
    for x, y, team in layout.spawns:
        place = (x, y + 0.1, 0, 0, FIGHTER_SIZE, FIGHTER_SIZE, 0, 0)
        skin = pose(*place, *tint(TEAM_COLOURS[team]), 1)
        plain = pose(*place, 1, 1, 1, 1)
        rows += [skin + atlas.get(part).packed for part in (crest(team, 0), "body")]
        rows += [plain + atlas.get(part).packed for part in ("eyes", "pupils")]
    return rows
