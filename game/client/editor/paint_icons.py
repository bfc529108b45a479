"""The picture of each paint."""

import math
from collections.abc import Mapping
from functools import cache

from PIL import Image

from components.config import Rules
from components.specs.decoration import decoration_in
from components.specs.theme import GroundSpec
from components.tiles import TileKind
from game.client.scene import pictures
from game.client.scene.colours import TEAM_COLOURS
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.style import Rgba, rgba
from game.client.ui.toolkit import Ui
from game.content import Content
from systems.layout import SPAWNS

_PIXELS = 92


class PaintIcons:
    def __init__(self, content: Content, rules: Rules, kinds: Mapping[str, TileKind]) -> None:
        self._content = content
        self._rules = rules
        self._kinds = kinds
        self._picture = cache(self._make_picture)  # each when it is first seen

    def draw(self, ui: Ui, rect: Rect, meaning: str, ground: GroundSpec) -> None:
        if kind := self._kinds.get(meaning):
            _draw_tile(ui, rect.centred(26, 26), kind, _colour_of(kind, ground), ground)
        else:
            picture, tint = self._picture(meaning)
            ui.icon(picture, rect.centred(30, 30), tint)

    def _make_picture(self, meaning: str) -> tuple[Image.Image, Rgba]:
        content = self._content
        if name := decoration_in(meaning):
            decoration = content.get("decorations", name)
            return pictures.icon(content, decoration.sprite, _PIXELS), rgba(decoration.colour)
        if meaning in SPAWNS:
            team = SPAWNS[meaning]
            return pictures.portrait(content, TEAM_COLOURS[team], team, _PIXELS), style.TEXT
        return pictures.thing_icon(content, self._rules, meaning, _PIXELS), style.TEXT


def _colour_of(kind: TileKind, ground: GroundSpec) -> Rgba:
    """Plain ground has the theme's."""
    if kind.spec:
        return rgba(kind.spec.colour)
    if kind.blocks:
        return rgba(ground.rock if kind.holds_hook else ground.unhookable)
    return rgba(ground.deadly if kind.kills else ground.platform)


def _draw_tile(ui: Ui, rect: Rect, kind: TileKind, colour: Rgba, ground: GroundSpec) -> None:
    """What it is made of, and over that an arrow for where it sends a fighter."""
    if kind.blocks:
        _draw_wall(ui, rect, kind, colour, ground)
    elif kind.floor:
        ui.rect(rect.centred(rect.w, 7), colour, 3)
    elif kind.teleports:
        ui.circle(rect.cx, rect.cy, 13, style.faded(colour, 0.4))
        ui.circle(rect.cx, rect.cy, 13, colour, 3)
    elif kind.launches:
        ui.rect(rect.cut_bottom(7).piece, colour, 3)
    elif kind.alters_movement:
        ui.rect(rect.cut_bottom(22).piece, style.faded(colour, 0.65), 3)
    elif kind.kills:
        for across in (-7, 7):
            ui.arrow(rect.cx + across, rect.cy, 16, -math.pi / 2, colour)
        ui.rect(rect.cut_bottom(7).piece, colour, 2)
    else:
        ui.rect(rect, style.FAINT, 5, border=2)
    right = kind.launch_x or kind.push_x or kind.carry
    up = kind.launch_y or kind.push_y
    if right or up:
        ui.arrow(rect.cx, rect.cy - 3 * kind.launches, 15, math.atan2(-up, right), style.TEXT)


def _draw_wall(ui: Ui, rect: Rect, kind: TileKind, colour: Rgba, ground: GroundSpec) -> None:
    ui.rect(rect, colour, 4)
    if kind.spec:
        return
    if kind.holds_hook:
        ui.rect(rect.cut_top(9).piece, rgba(ground.top), 4)
    else:
        ui.rect(rect.inset(5), style.faded(style.INK, 0.4), 2, border=2)
