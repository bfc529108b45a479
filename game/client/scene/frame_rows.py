"""The rows that are gathered afresh for each frame, packed as bytes.

The packers are `struct`'s own, with no function round them, since they are called hundreds of times a frame.
"""

import struct
from dataclasses import dataclass, field

# x, y, angle; width, height; red, green, blue, opacity; a sprite's `packed`.
sprite_row = struct.Struct("3f4x2f8x4f32s").pack
# The same for one that the shader keeps moving: x, y, angle, flutter; width, height, sway, bob; and so on.
moving_sprite_row = struct.Struct("12f32s").pack
# From x, y; to x, y; the radius at each end; red, green, blue, opacity.
stroke_row = struct.Struct("6f8x4f").pack
# Start, control and end points; half-width; whether the end flies free; red, green, blue; bands; wave height, phase.
ribbon_row = struct.Struct("14f8x").pack


@dataclass(slots=True)
class FrameRows:
    """Drawn in this order."""

    strokes: list[bytes] = field(default_factory=list)
    ribbons: list[bytes] = field(default_factory=list)
    sprites: list[bytes] = field(default_factory=list)

    def add(self, other: "FrameRows") -> None:
        self.strokes += other.strokes
        self.ribbons += other.ribbons
        self.sprites += other.sprites
