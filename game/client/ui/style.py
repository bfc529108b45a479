"""The colours and sizes that make all screens look alike."""

from functools import cache

from components.units import Team

Rgba = tuple[int, int, int, int]


@cache
def rgba(colour: str, alpha: float = 1.0) -> Rgba:
    """From "#rrggbb"."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue, round(alpha * 255)


def faded(colour: Rgba, share: float) -> Rgba:
    red, green, blue, alpha = colour
    return red, green, blue, round(alpha * min(1.0, max(0.0, share)))


def opacity(colour: Rgba) -> float:
    _, _, _, alpha = colour
    return alpha / 255


INK = rgba("#14122b")
PANEL = rgba("#221f45")
WELL = rgba("#191736")
CONTROL = rgba("#37336b")
FOCUS = rgba("#514b99")
SHADE = rgba("#14122b", 0.8)
TEXT = rgba("#ffffff")
MUTED = rgba("#b9b5e3")
FAINT = rgba("#6f6aa6")
ACCENT = rgba("#ffc93c")
ACCENT_LIT = rgba("#ffe38a")
GOOD = rgba("#5fe3a1")
BAD = rgba("#ff5d6c")
COOL = rgba("#5fd4ff")
TEAM: dict[Team, Rgba] = {"": TEXT, "red": rgba("#ff7a6e"), "blue": rgba("#9bd5ff")}

SMALL = 16
BODY = 20
LARGE = 26
TITLE = 44
ROW = 44
GAP = 10
RADIUS = 10
SLANT = 0.2
