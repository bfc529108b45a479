"""Kinds of tile that the game does not ship, and drawings that use them."""

from components.specs.map import DEFAULT_LEGEND
from components.tiles import TILE_KINDS, TileKind
from systems.layout import layout_of, symbol_grid

MADE_UP = {
    "A": TileKind("pad", push_y=1500),
    "I": TileKind("ice", blocks=True, tuning={"ground_friction": 0.05}),
    "M": TileKind("mud", blocks=True, tuning={"run_speed": 4}),
    "W": TileKind("water", tuning={"gravity": 5}),
    "<": TileKind("belt", blocks=True, push_x=-100),
    "«": TileKind("fast_belt", blocks=True, push_x=-400),
    "!": TileKind("live_wall", blocks=True, holds_hook=True, kills=True),
    "%": TileKind("mesh", holds_hook=True),
}
# Back to front, so that whatever depends on a kind's code goes wrong.
KINDS = (*MADE_UP.values(), *reversed(TILE_KINDS))


def layout_for(picture):
    rows = "\n".join(row.strip() for row in picture.strip().splitlines())
    legend = {symbol: kind.name for symbol, kind in MADE_UP.items()}
    return layout_of(symbol_grid(rows), DEFAULT_LEGEND | legend, kinds=KINDS)


def terrain_for(picture):
    return layout_for(picture).terrain
