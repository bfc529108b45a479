"""The map, with where a player spent their time and where they died."""

from PIL import Image, ImageDraw

from game.client.scene import pictures
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.coaching.review import MatchReview

_PIXELS = (800, 450)
_HAUNT_RADIUS = 0.9  # tiles
_LOOKS_FOR_FULL_COLOUR = 4
_CROSS = 5
_MOST_CROSSES = 100  # the latest


class DeathMap:
    def __init__(self, review: MatchReview) -> None:
        self._layout = review.layout
        self._places = [downfall.place for downfall in review.deaths.downfalls][-_MOST_CROSSES:]
        ground = pictures.minimap(self._layout, _PIXELS)
        self._picture = Image.new("RGBA", ground.size, style.WELL)
        scale = ground.width / self._layout.width
        pen = ImageDraw.Draw(haunts := Image.new("RGBA", ground.size))
        for (x, y), looks in reversed(review.movement.haunts.most_common()):
            middle = (x + 0.5) * scale, ground.height - (y + 0.5) * scale
            colour = style.faded(style.ACCENT, 0.15 + 0.45 * min(looks / _LOOKS_FOR_FULL_COLOUR, 1))
            pen.circle(middle, _HAUNT_RADIUS * scale, colour)
        self._picture.alpha_composite(haunts)
        self._picture.alpha_composite(ground)

    def draw(self, ui: Ui, room: Rect) -> None:
        rect = room.fitted(self._layout.width, self._layout.height)
        ui.image(self._picture, rect, 6)
        scale = rect.w / self._layout.width
        for place_x, place_y in self._places:
            x, y = rect.nearest(rect.x + place_x * scale, rect.bottom - place_y * scale)  # a fall ends below it
            for colour, width in ((style.INK, 6), (style.BAD, 3)):
                ui.line(x - _CROSS, y - _CROSS, x + _CROSS, y + _CROSS, colour, width)
                ui.line(x - _CROSS, y + _CROSS, x + _CROSS, y - _CROSS, colour, width)
