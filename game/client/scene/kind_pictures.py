"""Which picture each kind of thing has, how large it is, and how it sits."""

from typing import NamedTuple

from components.config import Rules
from components.thing_spec import ThingSpec
from components.units import BODY_HALF
from game.client.scene.atlas import BLANK, Atlas, Sprite
from game.client.scene.fighter_sprites import BODY_LIFT, FIGHTER_SIZE
from game.client.scene.sprites import thing_sprite

PICKUP_LIFT = 0.08
PICKUP_BOB = 0.09
WIDEST_PICKUP = 1.75  # times its height; a wider picture is drawn smaller


class KindPicture(NamedTuple):
    """In tiles. `lift` and `top` are measured up from the subject's place."""

    sprite: Sprite
    size: float  # the picture's height
    lift: float  # to the picture's middle
    top: float  # to the highest thing drawn
    bob: float = 0.0


FIGHTER_PICTURE = KindPicture(BLANK, FIGHTER_SIZE, BODY_LIFT, top=BODY_LIFT + FIGHTER_SIZE / 2)


def kind_picture(atlas: Atlas, rules: Rules, kind: str, spec: ThingSpec) -> KindPicture:
    """What has a body stands on the body's foot, a pickup floats, and anything else is centred on its place."""
    sprite = atlas.get(*thing_sprite(rules, kind, spec))
    ink = sprite.ink.grown(-sprite.rim)
    size = spec.size
    lift = 0.0
    bob = 0.0
    if spec.components.body:
        lift = -BODY_HALF - ink.bottom * size
    elif spec.components.gives:
        size *= min(1, WIDEST_PICKUP / sprite.aspect)
        lift = PICKUP_LIFT
        bob = PICKUP_BOB
    return KindPicture(sprite, size, lift, lift + ink.top * size + bob, bob)
