"""Choosing a map by its picture."""

from typing import NamedTuple

from PIL.Image import Image

from components.specs.map import MapSpec
from components.specs.mode import ModeSpec
from game.client.scene import pictures, theme_of
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.content import DEFAULT_MAP, Content, default_map
from game.content.rules import suits
from systems.layout import read_layout
from systems.objectives import objective_of

_PREVIEW_PIXELS = (1000, 560)
_ANY_FIGHT = ModeSpec.model_construct()


class _Preview(NamedTuple):
    picture: Image
    facts: str


class MapPicker:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.maps: dict[str, MapSpec] = content.all("maps")
        self._previews: dict[str, _Preview] = {}
        self._suited: dict[tuple[str, str], list[str]] = {}

    def options(self, mode: ModeSpec | None) -> list[str]:
        """The maps that suit the mode, or with no mode those made for fighting; all, if none does."""
        objective = objective_of(mode or _ANY_FIGHT)
        needs = objective.needs, objective.checkpoints
        if needs not in self._suited:
            self._suited[needs] = [name for name, spec in self.maps.items() if suits(objective, spec)]
        return self._suited[needs] or list(self.maps)

    def shown(self, wanted: str, mode: ModeSpec | None = None) -> str:
        """The map to play: the one wanted, or a stand-in if that is not on offer."""
        options = self.options(mode)
        usual = default_map(mode) if mode else DEFAULT_MAP
        return next(name for name in (wanted, usual, *options) if name in options)

    def draw(self, ui: Ui, rect: Rect, wanted: str, mode: ModeSpec | None = None) -> str:
        """Gives `wanted` back until the player picks a map, so that a stand-in is never saved as their choice."""
        shown = self.shown(wanted, mode)
        row, rest = rect.cut_top(style.ROW)
        chosen = ui.choice("", row, shown, self.options(mode), lambda name: self.maps[name].name, name="Map")
        self.draw_preview(ui, rest, chosen)
        return wanted if chosen == shown else chosen

    def draw_preview(self, ui: Ui, rect: Rect, name: str) -> None:
        about, frame = rect.cut_bottom(44, 8)
        picture, facts = self._preview(name)
        ui.rect(frame, style.WELL, 8)
        ui.image(picture, frame.fitted(*picture.size), 8)
        ui.text(facts, frame.right - 10, frame.bottom - 14, 14, align="right", outline=True)
        ui.paragraph(self.maps[name].description, about, style.SMALL, style.MUTED)

    def _preview(self, name: str) -> _Preview:
        if name not in self._previews:
            layout = read_layout(self.maps[name])
            picture = pictures.map_preview(layout, theme_of(self.content, self.maps[name]), _PREVIEW_PIXELS)
            facts = f"{layout.width} x {layout.height}"
            if layout.flags:
                facts += " · flags"
            self._previews[name] = _Preview(picture, facts)
        return self._previews[name]
