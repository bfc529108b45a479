"""The rows that are gathered afresh for each frame."""

import struct
from dataclasses import dataclass, field

# From x, y; to x, y; the radius at each end; r, g, b, a.
stroke = struct.Struct("6f8x4f").pack
# Start, control and end points; half-width; 1 for a free end; r, g, b; bands; height and phase of the wave.
ribbon = struct.Struct("14f8x").pack


@dataclass(slots=True)
class Sketch:
    """Drawn in this order."""

    strokes: list[bytes] = field(default_factory=list)
    ribbons: list[bytes] = field(default_factory=list)
    sprites: list[bytes] = field(default_factory=list)
