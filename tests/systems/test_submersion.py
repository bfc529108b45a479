import pytest

from components.specs.map import MapSpec
from components.specs.tile import TileSpec
from game.editor.draft import Draft
from systems.layout import read_layout

KINDS = {"water": TileSpec(buoyancy=1.4), "pad": TileSpec(launch_y=30)}
LEGEND = {"~": "water", "J": "pad", "k": "decoration kelp"}


@pytest.mark.parametrize(
    ("rows", "kind"),
    [
        (["~k~"], "water"),
        (["~+~"], "water"),
        (["#kS+~"], "water"),
        ([".~.", "#k#"], "water"),
        (["~k."], "air"),
        (["#k#", "~~~"], "air"),
        (["JkJ"], "air"),
    ],
)
def test_what_is_placed_in_water_leaves_no_hole_in_it(rows, kind):
    layout = read_layout(MapSpec(tiles="\n".join(rows), legend=LEGEND, tile_kinds=KINDS))
    spot = (*layout.decorations, *layout.things)[0]
    assert layout.terrain.kind_at(spot.x, spot.y).name == kind


@pytest.mark.parametrize(("zones", "kind"), [({"hill": ("H",)}, "water"), ({}, "air")])
def test_water_closes_over_a_zones_mark_but_not_over_air(zones, kind):
    spec = MapSpec(tiles="~H~", legend=LEGEND | {"H": "air"}, tile_kinds=KINDS, zones=zones)
    assert read_layout(spec).terrain.kind_at(1.5, 0.5).name == kind
    assert Draft.of(spec).layout.terrain.kind_at(1.5, 0.5).name == kind
