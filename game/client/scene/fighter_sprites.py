"""The sprites that a fighter is made of, and the figure that marks a spawn in the editor."""

from components.layout import TeamSpot
from game.client.scene.atlas import Atlas, Sprite
from game.client.scene.colours import TEAM_COLOURS, WHITE, tint
from game.client.scene.crests import PLAIN_CRESTS, SHIPPED_HATS, TEAM_CRESTS, crest_of, hat_box
from game.client.scene.frame_rows import sprite_row

FACE_SPRITES = ("eyes", "pupils", "eyes_shut", "eyes_hurt")
CREST_SPRITES = (*TEAM_CRESTS, *PLAIN_CRESTS, *SHIPPED_HATS)
FIGHTER_SPRITES = ("body", "scarf", "foot", "hand", "bubble", "hook", "flash", *FACE_SPRITES, *CREST_SPRITES)

FIGHTER_SIZE = 2.6  # tiles; the height of each part's picture
BODY_LIFT = 0.2  # from the middle of the hitbox to the middle of the body


def as_hat(sprite: Sprite) -> Sprite:
    """Moved and scaled so that, drawn as a body is, it sits on the head."""
    ink = sprite.ink.grown(-sprite.rim)
    width = ink.right - ink.left
    if width <= 0:  # a picture that is wholly clear
        return sprite
    box = hat_box(width, ink.top - ink.bottom)
    rim = sprite.rim * (box.right - box.left) / width
    return Sprite.of(sprite.in_atlas, box.grown(rim), 1.0, rim)


def spawn_marker(atlas: Atlas, spot: TeamSpot) -> list[bytes]:
    skin = tint(TEAM_COLOURS[spot.team])
    parts = {crest_of(spot.team, 0): skin, "body": skin, "eyes": WHITE, "pupils": WHITE}
    return [
        sprite_row(spot.x, spot.y + 0.1, 0, FIGHTER_SIZE, FIGHTER_SIZE, *colour, 1, atlas.get(part).packed)
        for part, colour in parts.items()
    ]
