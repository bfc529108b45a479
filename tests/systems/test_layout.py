"""Reading a map's symbols."""

import numpy as np
import pytest

from components.errors import UserError
from components.layout import TeamSpot, ThingSpot
from components.specs.map import MapSpec
from components.tiles import code_of
from systems.layout import layout_of, read_layout, symbol_grid

AIR = code_of("air")
PLATFORM = code_of("platform")
DEADLY = code_of("deadly")
SOLID = code_of("solid")
UNHOOKABLE = code_of("unhookable")


def layout(tiles, **legend):
    return read_layout(MapSpec(tiles=tiles, legend=legend))


def test_each_symbol_of_ground_is_its_kind_of_tile():
    assert layout(". #X=^S").tiles.tolist() == [[AIR, AIR, SOLID, UNHOOKABLE, PLATFORM, DEADLY, AIR]]


def test_the_last_row_is_the_bottom_and_short_rows_are_padded_with_air():
    assert layout("#\n.=.").tiles.tolist() == [[AIR, PLATFORM, AIR], [SOLID, AIR, AIR]]


def test_blank_rows_round_the_map_and_spaces_after_a_row_are_no_part_of_it():
    assert layout("\n  \n X   \n\nX\n\n").tiles.tolist() == [[UNHOOKABLE, AIR], [AIR, AIR], [AIR, UNHOOKABLE]]


def test_things_lie_at_the_centres_of_their_tiles():
    things = layout("RB+\nSrb")
    assert things.spawns == (TeamSpot(0.5, 0.5, ""), TeamSpot(1.5, 0.5, "red"), TeamSpot(2.5, 0.5, "blue"))
    assert things.flags == (TeamSpot(0.5, 1.5, "red"), TeamSpot(1.5, 1.5, "blue"))
    assert things.things == (ThingSpot(2.5, 1.5, "health"),)


def test_a_legend_adds_symbols_and_redefines_them():
    things = layout("Sé*", **{"S": "solid", "é": "spawn", "*": "star"})
    assert things.tiles.tolist() == [[SOLID, AIR, AIR]]
    assert things.spawns == (TeamSpot(1.5, 0.5, ""),)
    assert things.things == (ThingSpot(2.5, 0.5, "star"),)


def test_a_legend_may_name_symbols_that_the_map_does_not_use():
    assert layout("#", **{"$": "deadly", "##": "deadly"}).tiles.tolist() == [[SOLID]]


def test_an_unknown_symbol_is_refused_with_its_row_counted_from_the_top():
    with pytest.raises(UserError, match=r"^row 2 of the map has the unknown symbol '\?'"):
        layout("...\n.?.\n...\n###")


def test_unknown_symbols_can_be_read_as_a_kind_of_ground():
    tiles = layout_of(symbol_grid("?.\n?"), {".": "air"}, unknown="solid").tiles
    assert tiles.tolist() == [[SOLID, AIR], [SOLID, AIR]]


def blank(width, height):
    return "\n".join(["." * width] * height)


@pytest.mark.parametrize(("width", "height"), [(600, 250), (1, 600)])
def test_a_map_may_be_as_large_as_the_limit(width, height):
    assert layout(blank(width, height)).tiles.shape == (height, width)


@pytest.mark.parametrize(("width", "height"), [(601, 1), (1, 601), (600, 251)])
def test_a_larger_map_is_refused(width, height):
    with pytest.raises(UserError, match=f"the map is {width}x{height}; the limit is 600 tiles a side and 150,000 in"):
        layout(blank(width, height))


def test_a_map_holds_a_thousand_things_and_no_more():
    thousand = ("+" * 100 + "\n") * 10
    assert len(layout(thousand).things) == 1000
    with pytest.raises(UserError, match="over 1000 spawns, flags and pickups"):
        layout(thousand + "S")


def test_a_tile_takes_one_byte():
    assert layout("#").tiles.dtype == np.uint8
