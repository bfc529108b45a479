"""Choosing a map by its picture."""

from PIL.Image import Image

from components.specs.map import MapSpec
from game.client.scene import pictures, theme_of
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.content import DEFAULT_MAPS, Content
from game.content.rules import meanings_on
from systems.layout import read_layout

_PREVIEW_PIXELS = (1000, 560)


class MapPicker:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.maps: dict[str, MapSpec] = content.all("maps")
        self.with_flags = [name for name, spec in self.maps.items() if "red_flag" in meanings_on(spec)]
        self._previews: dict[str, tuple[Image, str]] = {}

    def options(self, flags: bool) -> list[str]:
        """With `flags`, only the maps that have them."""
        return (flags and self.with_flags) or list(self.maps)

    def shown(self, wanted: str, flags: bool = False) -> str:
        """The map to play: the one wanted, or a stand-in if that is not on offer."""
        options = self.options(flags)
        usual = DEFAULT_MAPS["captures" if flags else "kills"]
        return next(name for name in (wanted, usual, *options) if name in options)

    def draw(self, ui: Ui, rect: Rect, wanted: str, flags: bool = False) -> str:
        """Gives `wanted` back until the player picks a map, so that a stand-in is never saved as their choice."""
        shown = self.shown(wanted, flags)
        row, rest = rect.cut_top(style.ROW)
        chosen = ui.choice("", row, shown, self.options(flags), lambda name: self.maps[name].name, name="Map")
        about, frame = rest.cut_bottom(44, 8)
        picture, facts = self._previews.get(chosen) or self._preview(chosen)
        ui.rect(frame, style.WELL, 8)
        ui.image(picture, frame.fitted(*picture.size), 8)
        ui.text(facts, frame.right - 10, frame.bottom - 14, 14, align="right", outline=True)
        ui.paragraph(self.maps[chosen].description, about, style.SMALL, style.MUTED)
        return wanted if chosen == shown else chosen

    def _preview(self, name: str) -> tuple[Image, str]:
        layout = read_layout(self.maps[name])
        picture = pictures.map_preview(layout, theme_of(self.content, self.maps[name]), _PREVIEW_PIXELS)
        self._previews[name] = picture, f"{layout.width} x {layout.height}" + " · flags" * bool(layout.flags)
        return self._previews[name]
