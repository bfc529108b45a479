"""The sprites that a fighter is made of, and the figure that marks a spawn in the editor."""

from components.layout import TeamSpot
from game.client.scene.atlas import Atlas
from game.client.scene.colours import CRESTS, TEAM_COLOURS, WHITE, crest, tint
from game.client.scene.frame_rows import sprite_row

FACE_SPRITES = ("eyes", "pupils", "eyes_shut", "eyes_hurt")
CREST_SPRITES = ("crest_red", "crest_blue", *CRESTS)
FIGHTER_SPRITES = ("body", "scarf", "foot", "hand", "bubble", "hook", "flash", *FACE_SPRITES, *CREST_SPRITES)

FIGHTER_SIZE = 2.6  # tiles; the height of each part's picture
BODY_LIFT = 0.2  # from the middle of the hitbox to the middle of the body


def spawn_marker(atlas: Atlas, spot: TeamSpot) -> list[bytes]:
    skin = tint(TEAM_COLOURS[spot.team])
    parts = {crest(spot.team, 0): skin, "body": skin, "eyes": WHITE, "pupils": WHITE}
    return [
        sprite_row(spot.x, spot.y + 0.1, 0, FIGHTER_SIZE, FIGHTER_SIZE, *colour, 1, atlas.get(part).packed)
        for part, colour in parts.items()
    ]
