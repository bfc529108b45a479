"""The rows that are gathered afresh for each frame, packed as bytes.

The packers are `struct`'s own, with no function round them, since they are called hundreds of times a frame.
"""

import struct
from dataclasses import dataclass, field

# x, y, angle; width, height; red, green, blue, opacity; a sprite's `packed`.
_SPRITE = struct.Struct("3f4x2f8x4f32s")
sprite_row = _SPRITE.pack
# The same for one that the shader keeps moving: x, y, angle, flutter; width, height, sway, bob; and so on.
moving_sprite_row = struct.Struct("12f32s").pack
# From x, y; to x, y; the radius at each end; red, green, blue, opacity.
_STROKE = struct.Struct("6f8x4f")
stroke_row = _STROKE.pack
# Start, control and end points; half-width; whether the end flies free; red, green, blue; bands; wave height, phase.
_RIBBON = struct.Struct("14f8x")
ribbon_row = _RIBBON.pack
# Left, bottom, right, top; the colour at the bottom, and at the top, each with its opacity multiplied in.
wash_row = struct.Struct("12f").pack


@dataclass(slots=True)
class FrameRows:
    """Washes are drawn first, and then the rest in this order."""

    strokes: list[bytes] = field(default_factory=list)
    ribbons: list[bytes] = field(default_factory=list)
    sprites: list[bytes] = field(default_factory=list)
    washes: list[bytes] = field(default_factory=list)

    def add(self, other: "FrameRows") -> None:
        self.strokes += other.strokes
        self.ribbons += other.ribbons
        self.sprites += other.sprites
        self.washes += other.washes

    def faded(self, opacity: float) -> "FrameRows":
        """Without its ribbons, which cannot fade. Not for moving sprites or washes."""

        def fade(layout: struct.Struct, row: bytes, index: int) -> bytes:
            fields = list(layout.unpack(row))
            fields[index] *= opacity
            return layout.pack(*fields)

        return FrameRows(
            strokes=[fade(_STROKE, row, index=9) for row in self.strokes],
            sprites=[fade(_SPRITE, row, index=8) for row in self.sprites],
        )

    def resized(self, factor: float, x: float, y: float) -> "FrameRows":
        """About a point that stays where it is. Not for moving sprites or washes."""

        def resize(layout: struct.Struct, row: bytes, points: int, lengths: tuple[int, ...]) -> bytes:
            fields = list(layout.unpack(row))
            for index, fixed in enumerate((x, y) * points):
                fields[index] = fixed + (fields[index] - fixed) * factor
            for index in lengths:
                fields[index] *= factor
            return layout.pack(*fields)

        return FrameRows(
            [resize(_STROKE, row, points=2, lengths=(4, 5)) for row in self.strokes],
            [resize(_RIBBON, row, points=3, lengths=(6, 12)) for row in self.ribbons],
            [resize(_SPRITE, row, points=1, lengths=(3, 4)) for row in self.sprites],
        )
