"""Sprite rows for the things that lie on a map: pickups, flags, and the editor's spawn markers."""

import math
from collections.abc import Iterable, Sequence

from components.config import Rules
from components.layout import Layout, TeamSpot
from components.units import Team
from game.client.scene.atlas import Atlas, Sprite, strips
from game.client.scene.colours import CRESTS, TEAM_COLOURS, WHITE, Tint, crest, tint
from game.client.scene.frame_rows import moving_sprite_row, sprite_row
from game.client.scene.sprites import SPARE_GUN, SPARE_PICKUP, pickup_sprite

FACE_SPRITES = ("eyes", "pupils", "eyes_shut", "eyes_hurt")
CREST_SPRITES = ("crest_red", "crest_blue", *CRESTS)
FIGHTER_SPRITES = ("body", "scarf", "foot", "hand", "bubble", "hook", "flash", *FACE_SPRITES, *CREST_SPRITES)
PROP_SPRITES = ("pole", "flag_red", "flag_blue", "stand", "shell", SPARE_GUN, SPARE_PICKUP)

# Heights in tiles at which the pictures are drawn.
FIGHTER_SIZE = 2.6
PICKUP_SIZE = 1.15
POLE_SIZE = 3.0
CLOTH_SIZE = 1.25
STAND_SIZE = 0.5

BODY_LIFT = 0.2  # from the middle of the hitbox to the middle of the body
POLE_DROP = 0.4  # from a flag's place to the foot of its pole
STAND_DROP = 0.27
PICKUP_LIFT = 0.08
PICKUP_BOB = 0.09
WIDEST_PICKUP = 1.75  # times its height; a wider picture is drawn smaller
SHADOW: Tint = (0, 0, 0)
CLOTH_STRIPS = 6
CLOTH_FLUTTER = 0.06


def _sprite_of(rules: Rules | None, kind: str) -> tuple[str, str]:
    return pickup_sprite(rules, kind) if rules else (kind, SPARE_PICKUP)


def sprites_needed(rules: Rules | None, kinds: Iterable[str]) -> list[str]:
    names = [*FIGHTER_SPRITES, *PROP_SPRITES]
    if rules:
        names += [weapon.sprite for weapon in rules.weapons.values()]
    for kind in kinds:
        name, _spare = _sprite_of(rules, kind)
        names.append(name)
    return names


def _pickup(sprite: Sprite, x: float, y: float, present: bool) -> bytes:
    """A pickup that has been taken leaves a faint shadow, to show where it will return."""
    size = PICKUP_SIZE * min(1, WIDEST_PICKUP / sprite.aspect)
    if present:
        return moving_sprite_row(x, y, 0, 0, size, size, 0, PICKUP_BOB, *WHITE, 1, sprite.packed)
    return sprite_row(x, y, 0, size * 0.7, size * 0.7, *SHADOW, 0.16, sprite.packed)


def pickups(layout: Layout, rules: Rules | None, atlas: Atlas, present: Sequence[bool]) -> list[bytes]:
    kinds = {spot.kind for spot in layout.things}
    sprites = {kind: atlas.get(*_sprite_of(rules, kind)) for kind in kinds}
    return [
        _pickup(sprites[spot.kind], spot.x, spot.y + PICKUP_LIFT, there)
        for spot, there in zip(layout.things, present, strict=False)
    ]


def stands(layout: Layout, atlas: Atlas) -> list[bytes]:
    stand = atlas.get("stand").packed
    return [
        sprite_row(spot.x, spot.y - STAND_DROP, 0, STAND_SIZE, STAND_SIZE, *tint(TEAM_COLOURS[spot.team]), 1, stand)
        for spot in layout.flags
    ]


def flag(atlas: Atlas, team: Team, x: float, y: float, lean: float = 0.0, side: int = 1) -> list[bytes]:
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


def _spawn_marker(spot: TeamSpot, atlas: Atlas) -> list[bytes]:
    skin = tint(TEAM_COLOURS[spot.team])
    parts = {crest(spot.team, 0): skin, "body": skin, "eyes": WHITE, "pupils": WHITE}
    return [
        sprite_row(spot.x, spot.y + 0.1, 0, FIGHTER_SIZE, FIGHTER_SIZE, *colour, 1, atlas.get(part).packed)
        for part, colour in parts.items()
    ]


def markers(layout: Layout, rules: Rules | None, atlas: Atlas) -> list[bytes]:
    """Everything that is placed on a map, as the editor shows it."""
    rows = pickups(layout, rules, atlas, present=[True for _ in layout.things])
    rows += stands(layout, atlas)
    for spot in layout.flags:
        rows += flag(atlas, spot.team, spot.x, spot.y - POLE_DROP)
    for spot in layout.spawns:
        rows += _spawn_marker(spot, atlas)
    return rows
