import pytest

from components.errors import UserError
from components.specs.map import MAX_MAP_ITEMS
from tests.rigs.tiled import box, layer, listed, objects, tiled, tileset

FLOOR = layer("Ground", "...... ...... ...... 111111")


def standing(picture):
    return picture.split()[2]


@pytest.mark.parametrize(
    ("thing", "symbol"),
    [
        ({"name": "player"}, "S"),
        ({"class": "hero"}, "S"),
        ({"name": "enemy spawn"}, "."),
        ({"type": "spawn", "properties": listed(enemytype="bat")}, "."),
        ({"type": "spawn", "properties": listed(nodeType="consumable")}, "."),
        ({"type": "spawn", "properties": listed(nodeType="player")}, "S"),
        ({"type": "coin"}, "+"),
        ({"type": "crate"}, "c"),
        ({"type": "pickup", "name": "armor"}, "a"),
        ({"type": "door", "name": "start"}, "."),
        ({"type": "killing_floor"}, "^"),
        ({"type": "liquid"}, "~"),
        ({"type": "liquid", "properties": listed(death="true")}, "^"),
        ({"name": "water bottle"}, "."),
        ({"name": "Trampoline"}, "J"),
        ({"name": "IceBlock"}, "I"),
        ({"name": "conveyor", "properties": listed(speed=-2)}, "<"),
        ({"name": "Conveyor belt", "properties": listed(direction="Right")}, ">"),
        ({"name": "conveyor"}, "#"),
        ({"name": "lift", "properties": listed(isOneWay=True)}, "="),
        ({"name": "wall_left", "properties": listed(sensor=True)}, "."),
    ],
    ids=str,
)
def test_an_object_means_what_its_names_and_properties_say(imported, thing, symbol):
    assert standing(imported(tiled(FLOOR, objects("Objects", box(2, 2) | thing)))) == f"..{symbol}..."


def test_in_a_layer_of_spawns_with_a_player_the_others_are_not_spawns(imported):
    spawns = objects("Spawnpoints", box(0, 2, type="Player"), box(2, 2, type="Fruit"))
    assert standing(imported(tiled(FLOOR, spawns))) == "S....."


def test_tiles_of_a_collision_layer_may_say_their_kind_in_a_property(imported):
    kinds = tileset(*({"properties": listed(type=kind)} for kind in ("collision", "jump_through", "level_end")))
    assert imported(tiled(layer("Collision", "... .23 111"), tilesets=[kinds])) == "... .=. ###"


def test_water_goes_behind_the_ground(imported):
    text = tiled(layer("Ground", "...... ...... 11..11 111111"), objects("Water", box(0, 2, 6, 2)))
    assert imported(text) == "...... ...... ##~~## ######"


def test_a_picture_of_ice_only_coats_what_collides(imported):
    text = tiled(FLOOR | {"name": "Collision"}, layer("Ice", "...... ...... .22... .22..."))
    assert imported(text) == "...... ...... ...... #II###"


def test_what_is_sunk_in_the_ground_is_lifted_out(imported):
    sunk = objects("Things", box(0, 3, name="start"), box(2, 3, name="spring"))
    assert imported(tiled(FLOOR, sunk)) == "...... ...... S.J... ######"


def portal(x, **more):
    return box(x, 1, 1, 2, type="portal") | more


@pytest.mark.parametrize(
    "portals",
    [
        [portal(0, name="A"), portal(1, name="B"), portal(4, name="a"), portal(5, name="B")],
        [portal(0, id=1, properties=listed(target=3)), portal(1, id=2), portal(4, id=3), portal(5, id=4)],
        [portal(0, name="up", properties=listed(to="down")), portal(1), portal(4, name="down"), portal(5)],
    ],
)
def test_teleporters_are_paired_by_name_or_link(imported, portals):
    imported(tiled(FLOOR, objects("Things", *portals)))
    assert imported.draft.layout.terrain.exits == {(0, 1): (4, 1), (4, 1): (0, 1), (1, 1): (5, 1), (5, 1): (1, 1)}


def test_two_patches_of_teleporting_tiles_are_a_pair(imported):
    assert standing(imported(tiled(FLOOR, layer("Teleporters", "...... 2..... 2....2 ......")))) == "1....1"


def test_a_portal_to_another_level_is_left_out(imported):
    assert standing(imported(tiled(FLOOR, objects("Things", portal(0))))) == "......"
    assert "1 teleporter with no other end" in imported.report


def test_a_rectangle_is_a_zone_only_if_it_is_named_for_one(imported):
    shapes = box(0, 0, type="Checkpoint"), box(1, 0, name="leaf"), box(2, 0, name="Base", type="zone")
    imported(tiled(FLOOR, objects("Nodes", *shapes)))
    assert sorted(imported.draft.zones) == ["base", "checkpoint"]


def test_spawns_are_added_where_the_objects_are_and_not_in_hollow_rock(imported):
    outlines = layer("Collision", "..1....... ..1....... 1111111111")
    imported(tiled(outlines, objects("Nodes", box(0, 1, type="door"), box(1, 0, type="enemy"))))
    assert max(spawn.x for spawn in imported.draft.layout.spawns) < 2


def test_a_spawn_over_a_pit_is_replaced(imported):
    imported(tiled(layer("Ground", "...... ...... ...... ..1111"), objects("Things", box(0, 1, name="player"))))
    assert min(spawn.x for spawn in imported.draft.layout.spawns) > 2


def test_an_object_can_be_chosen_by_what_the_report_calls_it(imported):
    things = objects("Things", box(1, 2, type="Fruit", name="Kiwi"), box(2, 3, gid=2))
    text = tiled(FLOOR, things, tilesets=[tileset()])
    assert standing(imported(text, objects={"Fruit/Kiwi": "health", "set:1": "solid"})) == ".+#..."


def test_items_past_the_limit_are_thinned_out(imported):
    imported(tiled(layer("Ground", ("." * 200 + " ") * 7 + "1" * 200), layer("Coins", ("2" * 200 + " ") * 6)))
    layout = imported.draft.layout
    assert len(layout.things) + len(layout.spawns) == MAX_MAP_ITEMS


def test_the_report_says_what_each_layer_became_and_names_what_was_left_out(imported):
    things = objects("Things", box(0, 2, name="player"), box(1, 2, type="Fruit", name="Kiwi"), box(2, 3, gid=2))
    imported(tiled(FLOOR, layer("Hills", "222222 ...... ...... ......", parallaxx=0.5), things, tilesets=[tileset()]))
    assert imported.report.splitlines()[:3] == [
        "Ground: 6 solid (named as ground)",
        "Hills: 6 left out (it scrolls at another speed)",
        "Things: 1 spawn (by name or property: player); 2 left out (unknown: Fruit/Kiwi, set:1)",
    ]


def test_a_name_cannot_steer_the_terminal(imported):
    imported(tiled(FLOOR, objects("\x1b[2J", box(0, 0, name="\x1b[31m"))))
    assert "\x1b" not in imported.report


def test_an_object_or_a_tile_can_be_given_a_meaning_over_its_layers(imported):
    text = tiled(layer("A", "...... ...... ...... 112233"), objects("B", box(0, 2, name="Gold")), tilesets=[tileset()])
    choices = {"layers": {"a": "ice", "b": "air"}, "objects": {"gold": "armour"}, "tiles": {"Set:1-2": "platform"}}
    assert imported(text, **choices) == "...... ...... a..... II===="


def test_a_layer_that_is_given_as_ground_leaves_the_others_as_they_were(imported):
    text = tiled(FLOOR | {"name": "Sky"}, layer("Tiles", "...... ...... .22... ......"))
    assert imported(text, layers={"Sky": "solid"}) == "...... ...... .##... ######"


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"layers": {"Grund": "air"}}, "no layer named `grund`.*ground"),
        ({"objects": {"gild": "health"}}, "no object named `gild`.*gold"),
        ({"tiles": {"set:9": "air"}}, "does not use the tile `set:9`"),
        ({"tiles": {"grass": "air"}}, "as in terrain:7"),
    ],
)
def test_a_choice_that_fits_nothing_is_refused(imported, choices, cause):
    with pytest.raises(UserError, match=cause):
        imported(tiled(FLOOR, objects("B", box(0, 2, name="Gold")), tilesets=[tileset()]), **choices)
