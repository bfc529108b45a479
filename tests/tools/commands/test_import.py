import base64
import json
import struct
import zlib
from importlib.util import find_spec
from pathlib import Path

import pytest

from game.content import load_content
from systems.layout import read_layout
from tools.cli import main

SHIPPED = Path(find_spec("arcade").origin).parent / "resources" / "assets" / "tiled_maps"
TMX = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" tiledversion="1.10" orientation="orthogonal" renderorder="right-down" width="4" height="3"
     tilewidth="16" tileheight="16" infinite="0" nextlayerid="3" nextobjectid="2">
 <tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="2" columns="2">
  <tile id="1"><properties><property name="godash" value="Unhookable"/></properties></tile>
 </tileset>
 <layer id="1" name="Ground" width="4" height="3"><data encoding="base64" compression="zlib">{}</data></layer>
 <objectgroup id="2" name="Things"><object id="1" name="PlayerStart" x="24" y="32"><point/></object></objectgroup>
</map>"""


def packed(ids):
    return base64.b64encode(zlib.compress(struct.pack(f"<{len(ids)}I", *ids))).decode()


def layer(name, *rows, **more):
    ids = [int(digit) for row in rows for digit in row]
    shape = {"width": len(rows[0]), "height": len(rows), "data": ids} if rows else {}
    return {"type": "tilelayer", "name": name, "opacity": 1, "visible": True, "x": 0, "y": 0} | shape | more


def objects(name, *things):
    plain = {"id": 1, "name": "", "width": 0, "height": 0, "rotation": 0, "visible": True}
    return layer(name, type="objectgroup", draworder="topdown", objects=[plain | thing for thing in things])


def tiled(*layers, **more):
    sizes = {"width": 4, "height": 3, "tilewidth": 10, "tileheight": 10, "nextobjectid": 1, "version": "1.10"}
    return json.dumps(
        {"orientation": "orthogonal", "renderorder": "right-down", "tilesets": [], "layers": layers} | sizes | more
    )


FLOOR = layer("Platforms", "0000", "0000", "1111")


@pytest.fixture
def source(tmp_path):
    return tmp_path / "My level.tmj"


@pytest.fixture
def imported(source):
    def run(text, *options):
        source.write_text(text, encoding="utf-8-sig", newline="\r\n")
        assert main(["import", str(source), *options]) == 0
        return load_content().map("my_level").tiles.split()

    return run


def test_every_map_that_arcade_ships_imports_and_is_playable():
    maps = [file for file in SHIPPED.glob("*.json") if "layers" in json.loads(file.read_bytes())]
    assert len(maps) >= 10
    assert [main(["import", str(file)]) for file in maps] == [0] * len(maps)
    content = load_content()
    assert all(content.rules(file.stem) for file in maps)
    assert {*"#=^+S"} <= set(content.map("level_1").tiles)


def test_a_tmx_file_with_packed_and_flipped_tiles(imported):
    flipped = 1 << 31
    ids = [0] * 8 + [1, 1, 2, 2 | flipped]
    assert imported(TMX.format(packed(ids))) == ["....", ".S..", "##XX"]


def test_layers_mean_what_their_names_say_unless_an_option_says_otherwise(imported):
    text = tiled(
        layer("Background", "1111", "1111", "1111"),
        FLOOR,
        layer("Water", "0000", "0011", "0000"),
        layer("Sketch", "1100", "0000", "0000", visible=False),
        layer("One-way", "0001", "0000", "0000"),
    )
    assert imported(text, "--layer", "water=deadly") == ["...=", "SS^^", "####"]


def test_a_hidden_collision_layer_makes_the_others_mere_pictures(imported):
    pictures = layer("Tiles", "1111", "1111", "1111")
    collisions = layer("Collisions", "0000", "0000", "1001", visible=False)
    assert imported(tiled(pictures, collisions)) == ["....", "S..S", "#..#"]


def test_objects_give_ground_and_places(imported):
    ground = objects("Walls", {"x": 0, "y": 20, "width": 40, "height": 10})
    ledge = objects("Things", {"type": "platform", "x": 20, "y": 0, "width": 20, "height": 2})
    names = ["Red flag", "red_spawn", "BlueSpawn", "flag blue"]
    points = [{"name": name, "x": 5 + 10 * column, "y": 20, "point": True} for column, name in enumerate(names)]
    places = objects("Places", *points)
    assert imported(tiled(ground, ledge, places)) == ["..==", "RrbB", "####"]


def test_an_infinite_map_is_cut_to_what_is_drawn_and_scaled(imported):
    chunks = [{"x": x, "y": -2, "width": 2, "height": 2, "data": [0, 0, 1, 0]} for x in (-2, 0)]
    spawn = objects("Spawns", {"x": -15, "y": -15, "point": True})
    group = layer("All", type="group", layers=[layer("Ground", chunks=chunks, width=4, height=2), spawn])
    assert imported(tiled(group, infinite=True), "--scale", "2") == ["......", ".S....", "##..##", "##..##"]


def test_a_lone_flag_is_left_out_and_it_says_so(imported, capsys):
    assert "R" not in "".join(imported(tiled(FLOOR, objects("Red flag", {"x": 15, "y": 15}))))
    assert "flags were left out" in capsys.readouterr().out


def test_nothing_is_replaced_without_force(imported, source):
    imported(tiled(FLOOR))
    assert main(["import", str(source)]) == 1
    assert main(["import", str(source), "--force", "--out", str(source)]) == 1
    assert main(["import", str(source), "--force"]) == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "cannot be read as a Tiled map"),
        ("[1]", "cannot be read as a Tiled map"),
        ("<map>", "cannot be read as a Tiled map"),
        ("{}", "it lacks"),
        ('{"type": "tileset"}', "this is a tileset"),
        (tiled(FLOOR, orientation="isometric"), "only orthogonal"),
        (tiled(FLOOR, width=100_000), "the limit is 600"),
        (tiled(FLOOR, tilewidth=0), "damaged"),
        (tiled(FLOOR | {"data": [1] * 7}), "damaged"),
        (tiled(FLOOR, tilesets=[{"firstgid": 1, "source": "gone.tsx"}]), "gone.tsx"),
        (tiled(layer("Sky", "1111", "1111", "1111")), "--layer"),
        (tiled(FLOOR | {"properties": [{"name": "godash", "type": "string", "value": "soild"}]}), "`solid`"),
        (tiled(FLOOR | {"encoding": "base64", "compression": "zstd", "data": ""}), "CSV or zlib"),
        (TMX.format(base64.b64encode(zlib.compress(bytes(13_000_000))).decode()), "3,000,000"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_gets_one_line_that_names_the_cause(source, capsys, home, text, cause):
    source.write_text(text)
    assert main(["import", str(source)]) == 1
    message = capsys.readouterr().err
    assert cause in message
    assert message.count("\n") == 1
    assert not home.exists()


def rectangle(name, x, y, width=10, height=20):
    return {"name": name, "x": x, "y": y, "width": width, "height": height}


def test_named_rectangles_become_zones_in_the_order_of_their_numbers(imported):
    shapes = rectangle("Checkpoint 10", 0, 0), rectangle("checkpoint2", 30, 0), rectangle("Hill", 10, 10, 900, 10)
    imported(tiled(FLOOR, objects("Triggers", *shapes, rectangle("", 0, 0))), "--scale", "2")
    assert read_layout(load_content().map("my_level")).zones == {
        "checkpoint": ((7, 4, 1, 2), (1, 4, 1, 2)),
        "hill": ((5, 3, 3, 1),),
    }


def test_where_shapes_are_the_only_ground_a_zone_is_known_by_its_layer(imported):
    rows = imported(
        tiled(objects("Shapes", rectangle("Slab", 0, 20, 40, 10)), objects("Zones", rectangle("hill", 10, 0)))
    )
    assert rows[-1] == "####"
    assert list(load_content().map("my_level").zones) == ["hill"]


def test_a_layer_can_be_a_special_kind_of_tile(imported):
    imported(tiled(FLOOR, layer("Pond", "0000", "0110", "0000")), "--layer", "Pond=water")
    assert read_layout(load_content().map("my_level")).terrain.kind_at(1, 1).name == "water"
