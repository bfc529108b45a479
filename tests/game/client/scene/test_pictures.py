import numpy as np
import pytest

from components.specs.map import MapSpec
from components.specs.weapon import WeaponSpec
from game.client.scene import pictures
from game.client.scene.colours import rgb
from systems.layout import read_layout


@pytest.mark.parametrize(("tiles", "size"), [("S", (100, 100)), ("#" * 600, (200, 1)), ("#\n" * 600, (1, 100))])
def test_pictures_of_a_map_keep_its_shape_inside_the_box(content, tiles, size):
    layout = read_layout(MapSpec(tiles=tiles))
    assert pictures.minimap(layout, (200, 100)).size == size
    assert pictures.map_preview(layout, content.theme("ember"), (200, 100)).size == size


def test_a_preview_is_the_right_way_up(content):
    layout = read_layout(MapSpec(tiles="....\n....\n..XX\n..XX"))
    theme = content.theme("meadow")
    preview = pictures.map_preview(layout, theme, (80, 80)).convert("RGB")
    assert preview.getpixel((60, 60)) == rgb(theme.ground.unhookable)
    alpha = np.array(pictures.minimap(layout, (80, 80)).getchannel("A"))
    assert alpha[60, 60] == 150
    assert alpha[20, 60] == 0
    assert alpha[60, 20] == 0


def test_icons_fall_back_sensibly(content):
    rules = content.rules("grove")
    assert pictures.weapon_icon(content, WeaponSpec(sprite="no"), 40) == pictures.icon(content, "blaster", 40)
    assert pictures.thing_icon(content, rules, "laser", 40) == pictures.icon(content, "laser", 40)
    assert pictures.thing_icon(content, rules, "no", 40) == pictures.icon(content, "placeholder", 40)


def test_every_kind_of_thing_has_an_icon(content):
    rules = content.rules("grove")
    assert pictures.thing_icon(content, rules, "crate", 40) == pictures.icon(content, "crate", 40)
    assert pictures.thing_icon(content, rules, "red_flag", 40) == pictures.flag_icon(content, "red", 40)


def silhouette(picture):
    return np.array(picture.resize((64, 64)).getchannel("A")) > 128


def test_the_two_teams_flags_differ_in_shape(content):
    red = silhouette(pictures.flag_icon(content, "red", 64))
    blue = silhouette(pictures.flag_icon(content, "blue", 64))
    assert (red ^ blue).sum() > 100


def test_the_two_teams_portraits_differ_in_shape(content):
    red = silhouette(pictures.portrait(content, (9, 9, 9), "red", 64))
    blue = silhouette(pictures.portrait(content, (9, 9, 9), "blue", 64))
    assert (red ^ blue).sum() > 100
