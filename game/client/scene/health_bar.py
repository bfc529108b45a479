"""The bar over a thing or a fighter that shows what it has left."""

from game.client.scene.colours import GOLD, INK, Tint, blend
from game.client.scene.frame_rows import FrameRows, stroke_row

RADIUS = 0.065
RIM = 0.05
NEARLY_GONE: Tint = (1.0, 0.3, 0.25)


def draw_health_bar(out: FrameRows, x: float, y: float, share: float, width: float, radius: float = RADIUS) -> None:
    left = x - width / 2
    out.strokes.append(stroke_row(left, y, left + width, y, radius + RIM, radius + RIM, *INK, 1))
    out.strokes.append(
        stroke_row(left, y, left + width * share, y, radius, radius, *blend(NEARLY_GONE, GOLD, share), 1)
    )
