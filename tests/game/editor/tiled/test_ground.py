import pytest

from components.errors import UserError
from tests.rigs.tiled import box, layer, listed, objects, tiled, tileset

FLOOR = layer("Ground", "...... ...... ...... 111111")
ONLY_FLOOR = "...... ...... ...... ######"
PLAIN_FLOOR = FLOOR | {"name": "Tile Layer 1"}
STRIP = "...... .222.. ...... ......"
WITH_STRIP = "...... .###.. ...... ######"
FULL = "222222 222222 222222 222222"
SHAPE = {"objectgroup": {"objects": [box(0, 0)]}}


@pytest.mark.parametrize(
    "name", ["Items", "Enemies", "shading", "light", "castledeco", "Back Layer 2", "FG", "no collision", "wallDecor"]
)
def test_a_layer_named_for_something_else_is_not_ground(imported, name):
    assert imported(tiled(PLAIN_FLOOR, layer(name, STRIP))) == ONLY_FLOOR


@pytest.mark.parametrize(
    "sign",
    [
        {"opacity": 0.5},
        {"visible": False},
        {"parallaxx": 0.5},
        {"properties": listed(parallax="0.6")},
        {"properties": listed(collides=False)},
        {"class": "scenery"},
    ],
    ids=str,
)
def test_a_layer_that_is_for_show_is_not_ground(imported, sign):
    assert imported(tiled(PLAIN_FLOOR, layer("More", STRIP, **sign))) == ONLY_FLOOR


@pytest.mark.parametrize("name", ["Tile Layer 2", "Cloud blocks"])
def test_ledges_in_another_layer_are_ground_too(imported, name):
    assert imported(tiled(FLOOR, layer(name, STRIP))) == WITH_STRIP


def test_unnamed_tiles_that_stand_on_named_ground_are_scenery(imported):
    assert imported(tiled(FLOOR, layer("Baum", "...... .22... .22..2 ......"))) == ONLY_FLOOR


def test_unnamed_tiles_are_ground_if_the_ground_uses_them(imported):
    assert imported(tiled(FLOOR, layer("Mehr", "...... .11... .11... ......"))) == "...... .##... .##... ######"


def test_unnamed_tiles_under_named_platforms_are_ground_and_the_platforms_one_way(imported):
    assert imported(tiled(PLAIN_FLOOR, layer("Platforms", STRIP))) == "...... .===.. ...... ######"


def test_platforms_that_are_the_only_ground_are_solid(imported):
    assert imported(tiled(FLOOR | {"name": "Platforms"})) == ONLY_FLOOR


@pytest.mark.parametrize(("backdrop", "ground"), [("Layer 1", "Layer 2"), ("Floor", "Walls"), ("Map", "Foreground")])
def test_a_layer_that_fills_the_map_is_behind_the_ground(imported, backdrop, ground):
    assert imported(tiled(layer(backdrop, FULL), FLOOR | {"name": ground})) == ONLY_FLOOR


def test_scenery_does_not_replace_ground_that_fills_the_map(imported):
    text = tiled(layer("Ground", FULL), layer("Foreground", STRIP), layer("Top", STRIP, opacity=0.5))
    assert imported(text).split()[-4:] == ["######"] * 4


def test_a_wall_with_the_doors_in_it_is_behind_the_play(imported):
    doors = objects("Nodes", box(1, 2, type="door"), box(4, 2, type="door"))
    room = objects("floorspace", box(0, 3, 6))
    assert imported(tiled(layer("Walls", "...... 222222 222222 ......"), doors, room)) == ONLY_FLOOR


def test_sky_in_the_same_layer_as_the_ground_is_air(imported):
    assert imported(tiled(layer("Map", "222222 211122 222222 111111"))) == WITH_STRIP


def test_a_collision_layer_makes_pictures_of_walls_and_floors(imported):
    assert imported(tiled(layer("wall", STRIP), FLOOR | {"name": "Foreground collisions"})) == ONLY_FLOOR


def test_a_layer_with_tileds_default_name_means_what_its_group_does(imported):
    group = {"type": "group", "name": "Collisions", "layers": [objects("Object Layer 1", box(0, 3, 6))]}
    assert imported(tiled(layer("Tiles", STRIP), group)) == ONLY_FLOOR


def test_an_empty_collision_layer_says_nothing(imported):
    assert imported(tiled(FLOOR, objects("Collisions"))) == ONLY_FLOOR


def test_shapes_that_trace_the_ground_replace_its_picture(imported):
    picture = layer("floor", "...... ..1... ..1... 111111")
    assert imported(tiled(picture, objects("wall", box(0, 3, 6)))) == ONLY_FLOOR


def test_shapes_that_only_fence_the_map_leave_its_ground(imported):
    assert imported(tiled(FLOOR, objects("Walls", box(0, 0, 1, 4)))) == "#..... #..... #..... ######"


@pytest.mark.parametrize(
    "mark",
    [{"properties": listed(collides=True)}, {"properties": listed(blocked="")}, {"type": "solid"}, SHAPE],
    ids=str,
)
@pytest.mark.parametrize("name", ["Ground", "World"])
def test_where_some_tiles_are_marked_as_colliding_the_rest_are_not_ground(imported, mark, name):
    assert imported(tiled(layer(name, "...... ...... .2..2. 111111"), tilesets=[tileset(mark)])) == ONLY_FLOOR


def test_a_few_tiles_with_collision_shapes_say_nothing_of_the_rest(imported):
    text = tiled(layer("Ground", "...... .222.. ...... 111111"), tilesets=[tileset({}, SHAPE)])
    assert imported(text) == WITH_STRIP


def test_pictures_beside_static_bodies_are_not_ground(imported):
    body = box(0, 4, 6, gid=1, properties=listed(bodyType="static"))
    assert imported(tiled(objects("ground", body, box(2, 3, 1, 2, gid=2)))) == ONLY_FLOOR


@pytest.mark.parametrize(
    "thing",
    [{"gid": 1}, {"name": "floor lamp"}, {"type": "IceBat"}, {"type": "ferry", "name": "bridge"}, {"name": "Statue"}],
    ids=str,
)
def test_an_unknown_object_is_never_solid(imported, thing):
    with pytest.raises(UserError, match="say which of `Stuff` is, with --layer"):
        imported(tiled(objects("Stuff", box(0, 3, 6) | thing)))


def test_bare_shapes_are_ground_only_where_there_is_no_other(imported):
    shapes = objects("Object Layer 1", box(0, 3, 6), box(1, 1, 3))
    assert imported(tiled(shapes)) == WITH_STRIP
    assert imported(tiled(FLOOR, shapes)) == ONLY_FLOOR


def test_a_shape_round_the_whole_map_is_a_room(imported):
    assert imported(tiled(objects("Collisions", box(0, 0, 6, 4)))) == "###### #....# #....# ######"


def test_a_shape_far_wider_than_the_map_is_cut_to_it(imported):
    assert imported(tiled(objects("Collisions", box(-5000, 3, 10_000)))) == ONLY_FLOOR


@pytest.mark.parametrize("ledge", [box(1, 0.8, 3, 0.1), box(1, 1.2, 0, 0, polyline=[{}, {"x": 30}]), box(1, 1, 3, 2)])
def test_a_one_way_shape_becomes_the_row_nearest_to_its_top(imported, ledge):
    assert imported(tiled(FLOOR, objects("Things", ledge | {"type": "platform"}))) == "...... .===.. ...... ######"
