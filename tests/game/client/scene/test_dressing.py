"""Pads, gates, liquids, belts, tile pictures and a map's own decorations, as the window draws them."""

import itertools

import numpy as np
import pytest
from PIL import Image

from components.specs.map import MapSpec
from components.specs.theme import ThemeSpec
from components.specs.tile import TileSpec
from game.client.scene import Landscape, scenery_of
from game.content import load_content
from systems.layout import read_layout
from tests.rigs.arena import rules_for
from tools.reference import DOCS

BARE = ThemeSpec(sky={"colours": ("#404040", "#404040"), "sun_size": 0})
SKY = (64, 64, 64)
KINDS = {
    "J": TileSpec(launch_y=39, colour="#ffc83d"),
    "P": TileSpec(launch_x=39, colour="#ffc83d"),
    "T": TileSpec(blocks=True, launch_y=39),
    "1": TileSpec(teleports=True, colour="#c77dff"),
    "~": TileSpec(buoyancy=1.4, colour="#3d9be9"),
    "I": TileSpec(blocks=True, tuning={"ground_friction": 0.03}, colour="#bfeaff"),
    "M": TileSpec(blocks=True, tuning={"run_speed": 3}, colour="#8a5a34"),
    ">": TileSpec(blocks=True, carry=6, colour="#e0a030"),
    "<": TileSpec(blocks=True, carry=-6, colour="#e0a030"),
    "-": TileSpec(floor=True, carry=6, colour="#e0a030"),
    "W": TileSpec(push_x=60),
}
DECORATIONS = {"L": "decoration lantern", "o": "decoration barrel", "?": "decoration not_installed"}


def layout(*rows):
    """With air all round it. The first symbol of the last row is at (5, 5)."""
    padded = ["." * 20] * 6 + ["." * 5 + row for row in rows] + ["."] * 5
    legend = {symbol: symbol for symbol in KINDS} | DECORATIONS
    return read_layout(MapSpec(tiles="\n".join(padded), legend=legend, tile_kinds=KINDS))


@pytest.fixture
def show(screenshots):
    """Draws rows of tiles at a moment, in one landscape, as the editor would."""
    land = screenshots.keep(
        Landscape(screenshots.window, scenery_of(screenshots.content, layout("."), BARE, rules_for("S"), "low"))
    )
    screenshots.look_at(8, 7, 3)

    def show(*rows, time=0.0):
        land.update(layout(*rows))
        land.time = time
        return screenshots.picture(lambda: land.draw(screenshots.camera, 0))

    show.land = land
    return show


def is_sky(pixels):
    return (pixels == SKY).all()


def test_no_two_kinds_look_alike(show, screenshots):
    symbols = [*KINDS, *"#X=^."]
    views = [screenshots.around(show(symbol * 3), 6.5, 5.5, 1) for symbol in symbols]
    for (one, one_view), (other, other_view) in itertools.combinations(zip(symbols, views, strict=True), 2):
        assert (np.abs(one_view - other_view).max(axis=2) > 10).mean() > 0.03, (one, other)


@pytest.mark.parametrize("symbol", "JP~M><-W")
def test_a_tile_that_does_something_moves(show, symbol):
    rows = [symbol * 6] * 2
    assert (show(*rows) != show(*rows, time=0.3)).any()


@pytest.mark.parametrize(("symbol", "way"), [(">", 1), ("<", -1)])
def test_a_belts_arrows_run_the_way_it_carries(show, screenshots, symbol, way):
    before, after = (screenshots.around(show(symbol * 6, time=time), 8, 5.5, 1) for time in (0, 0.08))
    middle = len(before) // 2
    shifts = range(-12, 13)
    errors = [np.abs(np.roll(before[middle], shift, axis=0) - after[middle]).sum() for shift in shifts]
    assert np.sign(shifts[np.argmin(errors)]) == way


def test_a_pads_arrows_lie_the_way_it_throws(show, screenshots):
    assert not is_sky(screenshots.around(show("J"), 5.5, 6.5))
    assert is_sky(screenshots.around(show("J"), 6.5, 5.7))
    assert not is_sky(screenshots.around(show("P"), 6.5, 5.5))


def test_water_closes_round_a_plank(show, screenshots):
    picture = show("~~~~~", "~~=~~", "~~~~~")
    assert (screenshots.around(picture, 7.5, 6.2) == screenshots.around(picture, 6.5, 6.2)).all()


def test_a_hanging_decoration_is_chained_to_the_ceiling(show, screenshots):
    picture = show("###", "...", "...", ".L.", "...")
    assert not is_sky(screenshots.around(picture, 6.5, 6.3))
    assert not is_sky(screenshots.around(picture, 6.5, 8.2, 0.1))
    assert is_sky(screenshots.around(picture, 7.2, 8.2, 0.1))


def test_a_decoration_that_is_not_installed_is_left_out(show):
    assert (show("o?o", "###") == show("o.o", "###")).all()


def test_a_theme_scatters_nothing_over_a_maps_own_decoration(screenshots):
    everywhere = {"sprite": "barrel", "colour": "#00ff00", "chance": 1}  # narrow, since wide ones are thinned out
    littered = BARE.model_copy(update={"decorations": ThemeSpec(decorations=[everywhere]).decorations})
    screenshots.look_at(8, 7, 3)
    views = []
    for theme in (BARE, littered):
        scenery = scenery_of(screenshots.content, layout("...o...", "#######"), theme, rules_for("S"), "default")
        land = Landscape(screenshots.window, scenery)
        screenshots.keep(land)
        views.append(screenshots.picture(lambda land=land: land.draw(screenshots.camera, 0)))
    bare, grown = views
    assert (bare != grown).any()
    assert (screenshots.around(bare, 8.5, 6.5, 0.1) == screenshots.around(grown, 8.5, 6.5, 0.1)).all()


def pictured(show, tmp_path, **keys):
    """With the sprites `red`, `green` and the clear `glass`."""
    (tmp_path / "mod/sprites").mkdir(parents=True)
    for name, colour in (("red", (200, 0, 0, 255)), ("green", (0, 200, 0, 255)), ("glass", (0, 0, 0, 0))):
        Image.new("RGBA", (16, 16), colour).save(tmp_path / f"mod/sprites/{name}.png")
    theme = BARE.model_copy(update=keys)
    show.land.show(scenery_of(load_content([tmp_path / "mod"]), layout("."), theme, rules_for("S"), "low"))


def test_a_themes_picture_fills_a_kind_and_another_its_top(show, screenshots, tmp_path):
    pictured(show, tmp_path, tiles={"solid": "red"}, tile_tops={"solid": "green"})
    picture = show("#X", "##")
    assert (screenshots.around(picture, 5.5, 6.5, 0.35) == (0, 200, 0)).all()
    assert (screenshots.around(picture, 5.5, 5.5, 0.35) == (200, 0, 0)).all()
    assert (screenshots.around(picture, 6.5, 5.5, 0.35) == (200, 0, 0)).all()


def test_the_sky_shows_through_a_clear_picture(show, screenshots, tmp_path):
    pictured(show, tmp_path, tiles={"solid": "glass"})
    assert is_sky(screenshots.around(show("###", "###", "###"), 6.5, 6.5, 1.5))


def test_a_kind_whose_picture_is_missing_is_drawn_as_usual(show, tmp_path):
    usual = show("###")
    pictured(show, tmp_path, tiles={"solid": "lost"})
    assert (show("###") == usual).all()


def test_the_dungeon_example_is_built_of_its_own_bricks(screenshots):
    content = load_content([DOCS / "examples/mods/dungeon"])
    rules = content.rules("keep")
    scenery = scenery_of(content, read_layout(rules.map), content.theme("dungeon"), rules, "default")
    land = Landscape(screenshots.window, scenery)
    screenshots.keep(land)
    screenshots.look_at(20, 0, 3)
    picture = screenshots.picture(lambda: land.draw(screenshots.camera, 0))
    assert tuple(screenshots.around(picture, 20.5, -1.2)[0, 0]) == (0x7B, 0x70, 0x98)
