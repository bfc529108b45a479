"""How a fighter's effects show: an aura for each colour, a block of ice for the helpless, and a changed size."""

from math import cos, sin, tau
from typing import NamedTuple

from components.specs.effect import EffectSpec
from components.units import BODY_HALF, ticks
from components.world.effects import EffectBook, Ends, in_force_at
from game.client.scene.atlas import Atlas
from game.client.scene.colours import Tint, tint
from game.client.scene.frame_rows import FrameRows, sprite_row

EFFECT_SPRITES = ("aura", "ice_block")
ICE = "#a8e4ff"  # for a helpless effect with no colour

# In tiles.
AURA_SIZE = 2.5
AURA_LIFT = 0.35
NEXT_AURA = 0.6  # wider than the one inside it
BLOCK_SIZE = 2.3
BLOCK_FOOT = 0.46  # share of its size from its middle down to where it stands

MOST_AURAS = 3
SPIN = 2.2  # radians a second
LAST_TICKS = ticks(2)  # in which an aura flickers
FLICKERS = 2.5  # a second
SMALLEST = 0.5
LARGEST = 3.0


class Aura(NamedTuple):
    colour: Tint
    is_ending: bool


class EffectLook(NamedTuple):
    auras: list[Aura]  # from the inside out; none round a block of ice, whose shape they would blur
    ice: Tint | None
    size: float


def look_of(ends_at: Ends, tick: int, book: EffectBook) -> EffectLook:
    auras = []
    ice = None
    for name, end in in_force_at(tick, ends_at).items():
        spec = book.specs.get(name) or EffectSpec.model_construct()
        if spec.helpless:
            ice = tint(spec.colour or ICE)
        elif spec.colour:
            auras.append(Aura(tint(spec.colour), end is not None and end - tick < LAST_TICKS))
    size = max(SMALLEST, min(book.at(tick, ends_at).size, LARGEST))
    return EffectLook([] if ice else auras[-MOST_AURAS:], ice, size)


class EffectDrawer:
    """Draws them at a fighter's usual size."""

    def __init__(self, atlas: Atlas) -> None:
        self._aura = atlas.get("aura").packed
        self._block = atlas.get("ice_block").packed

    def draw_behind(self, out: FrameRows, look: EffectLook, x: float, y: float, now: float) -> None:
        for ring, aura in reversed(list(enumerate(look.auras))):
            way = 1 if ring % 2 else -1
            size = AURA_SIZE + ring * NEXT_AURA + 0.08 * sin(now * 7)
            opacity = 0.6 + 0.4 * cos(now * FLICKERS * tau) if aura.is_ending else 1
            spin = way * now * SPIN
            out.sprites.append(sprite_row(x, y + AURA_LIFT, spin, way * size, size, *aura.colour, opacity, self._aura))

    def draw_in_front(self, out: FrameRows, look: EffectLook, x: float, y: float) -> None:
        if look.ice:
            middle = y - BODY_HALF + BLOCK_FOOT * BLOCK_SIZE
            out.sprites.append(sprite_row(x, middle, 0, BLOCK_SIZE, BLOCK_SIZE, *look.ice, 1, self._block))
