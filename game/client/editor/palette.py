"""What can be painted, with a picture of each."""

from functools import partial

from PIL.Image import Image

from components.config import Rules
from components.specs.theme import GroundSpec
from game.client.scene import pictures
from game.client.scene.colours import TEAM_COLOURS
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.style import rgba
from game.client.ui.toolkit import Ui
from game.content import Content
from systems.layout import FLAGS, SPAWNS

_GROUND = {
    "solid": "Solid ground",
    "unhookable": "Unhookable ground",
    "platform": "One-way platform",
    "deadly": "Deadly ground",
    "air": "Air",
}
_COLUMNS, _STEP, _PIXELS = 5, 46, 72


class Palette:
    def __init__(self, content: Content, figures: Rules) -> None:
        self.names = _GROUND | {meaning: meaning.replace("_", " ").capitalize() for meaning in (*SPAWNS, *FLAGS)}
        self.names |= {kind: pickup.name for kind, pickup in figures.pickups.items()}
        self._makers = {
            **{kind: partial(pictures.pickup_icon, content, figures, kind) for kind in figures.pickups},
            **{meaning: partial(pictures.flag_icon, content, team) for meaning, team in FLAGS.items()},
            **{
                meaning: partial(pictures.portrait, content, TEAM_COLOURS.get(team, (235, 235, 245)), team)
                for meaning, team in SPAWNS.items()
            },
        }
        self._pictures: dict[str, Image] = {}

    def draw(self, ui: Ui, rect: Rect, chosen: str, ground: GroundSpec) -> tuple[str, str]:
        """Gives the meaning that was clicked and the one under the pointer, or "" for none."""
        clicked = hovered = ""
        with ui.scrolling("palette", rect, -(-len(self.names) // _COLUMNS) * _STEP - 4) as room:
            width = (room.w + 4) / _COLUMNS
            for index, meaning in enumerate(self.names):
                row, column = divmod(index, _COLUMNS)
                tile = Rect(room.x + column * width, room.y + row * _STEP, width - 4, _STEP - 4)
                if ui.tile(self.names[meaning], tile, meaning == chosen):
                    clicked = meaning
                if tile.holds(*ui.pointer) and rect.holds(*ui.pointer):
                    hovered = meaning
                if meaning in _GROUND:
                    _draw_ground(ui, tile.centred(26, 26), meaning, ground)
                elif rect.y < tile.bottom and tile.y < rect.bottom:
                    picture = self._picture(meaning)
                    ui.image(picture, tile.inset(6).fitted(*picture.size))
                if index < 10:
                    ui.text(str((index + 1) % 10), tile.right - 7, tile.bottom - 9, 11, align="centre", outline=True)
        return clicked, hovered

    def _picture(self, meaning: str) -> Image:
        if meaning not in self._pictures:
            self._pictures[meaning] = self._makers[meaning](_PIXELS)
        return self._pictures[meaning]


def _draw_ground(ui: Ui, rect: Rect, meaning: str, ground: GroundSpec) -> None:
    match meaning:
        case "solid":
            ui.rect(rect, rgba(ground.rock), 5)
            ui.rect(rect.cut_top(9)[0], rgba(ground.top), 4)
        case "unhookable":
            ui.rect(rect, rgba(ground.unhookable), 3)
            ui.rect(rect.inset(5), style.faded(style.INK, 0.4), 2, border=2)
        case "platform":
            ui.rect(rect.centred(rect.w, 7), rgba(ground.platform), 3)
        case "deadly":
            for across in (-7, 7):
                ui.arrow(rect.cx + across, rect.cy, 16, -1.5708, rgba(ground.deadly))
            ui.rect(rect.cut_bottom(7)[0], rgba(ground.deadly), 2)
        case _:
            ui.rect(rect, style.FAINT, 5, border=2)
