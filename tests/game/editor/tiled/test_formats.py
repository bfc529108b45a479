import base64
import gzip
import json
import os
import struct
import zlib

import pytest

from components.errors import UserError
from tests.rigs.tiled import box, layer, listed, objects, tiled, tileset

IDS = [0, 0, 0, 0, 0, 1, 1, 1 | 1 << 31, 1]
RAW = struct.pack("<9I", *IDS)
PICTURE = "... ..# ###"
FLOOR = layer("Ground", "...... ...... ...... 111111")


def encoded(raw):
    return base64.b64encode(raw).decode()


def tmx(data, more="", prologue=""):
    """As the oldest versions wrote it, with no ids and no counts."""
    return f"""{prologue}<map orientation="orthogonal" width="3" height="3" tilewidth="10" tileheight="10">
        <tileset firstgid="1" name="set" tilewidth="10" tileheight="10"><image source="set.png"/></tileset>
        <layer name="Ground" width="3" height="3">{data}</layer>{more}</map>"""


CSV = f'<data encoding="csv">\n{",".join(map(str, IDS))}\n</data>'


@pytest.mark.parametrize(
    "data",
    [
        CSV,
        "<data>" + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in IDS) + "</data>",
        f'<data encoding="base64">\n  {encoded(RAW)}\n</data>',
        f'<data encoding="base64" compression="zlib">{encoded(zlib.compress(RAW))}</data>',
        f'<data encoding="base64" compression="gzip">{encoded(gzip.compress(RAW))}</data>',
        f'<data encoding="base64"><chunk x="0" y="0" width="3" height="3">{encoded(RAW)}</chunk></data>',
    ],
    ids=["csv", "elements", "base64", "zlib", "gzip", "chunk"],
)
def test_every_encoding_of_xml_gives_the_same_map(imported, data):
    assert imported(tmx(data)) == PICTURE


def test_json_in_base64_needs_no_compression_key(imported):
    assert imported(tiled(layer("Ground", "... ... ...", encoding="base64", data=encoded(RAW)))) == PICTURE


@pytest.mark.parametrize(
    "more",
    [
        '<imagelayer name="Picture"/>',
        '<properties><property name="tint" type="color" value=""/><property name="note">a\nb</property></properties>',
        '<objectgroup><object/></objectgroup><group/><layer name="Empty"/>',
        "<editorsettings><export/></editorsettings><novelty/>",
        '<tileset firstgid="50" source="never used.tsx"/>',
    ],
)
def test_what_is_empty_unknown_or_unused_is_no_obstacle(imported, more):
    assert imported(tmx(CSV, more)) == PICTURE


def test_the_doctype_of_old_versions_is_passed_over(imported):
    assert imported(tmx(CSV, prologue='<!DOCTYPE map SYSTEM "map.dtd">')) == PICTURE


def test_old_json_has_tables_where_new_has_lists(imported):
    old = tileset() | {"tiles": {"1": {"type": "spikes"}}, "tileproperties": {"2": {"godash": "unhookable"}}}
    assert imported(tiled(layer("Ground", "... 123"), tilesets=[old])) == "... #^X"


@pytest.mark.parametrize(
    ("alignment", "x", "y"),
    [
        ("unspecified", 1, 2),
        ("topleft", 1, 1),
        ("top", 2.5, 1),
        ("topright", 4, 1),
        ("left", 1, 1.5),
        ("center", 2.5, 1.5),
        ("right", 4, 1.5),
        ("bottom", 2.5, 2),
        ("bottomright", 4, 2),
    ],
)
def test_a_tile_object_is_placed_by_its_tilesets_alignment(imported, alignment, x, y):
    text = tiled(FLOOR, objects("Walls", box(x, y, 3, 1, gid=1)), tilesets=[tileset(objectalignment=alignment)])
    assert imported(text) == "...... .###.. ...... ######"


def test_offsets_of_group_layer_and_tileset_add_up(imported):
    group = {"type": "group", "offsetx": 10, "layers": [objects("Walls", {"gid": 1, "y": 30}, offsety=-10)]}
    text = tiled(FLOOR, group, tilesets=[tileset(tileoffset={"x": 20})])
    assert imported(text) == "...... ...#.. ...... ..####"


def test_a_tile_of_several_cells_reaches_up_and_right(imported):
    text = tiled(layer("Ground", "..... ..... 1..1."), tilesets=[tileset(tilewidth=20, tileheight=20)])
    assert imported(text) == "..... ##.## ##.##"


def test_a_template_has_a_tileset_of_its_own_and_yields_to_the_object(imported, tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "set.tsj").write_text(json.dumps(tileset({"image": "art\\gem.png"})))
    (tmp_path / "parts" / "gem.tx").write_text(
        '<template><tileset firstgid="7" source="../set.tsj"/><object gid="7" width="10" height="10"/></template>'
    )
    gem = {"template": "parts\\gem.tx", "y": 30}
    assert imported(tiled(FLOOR, objects("Things", gem, gem | {"x": 20, "type": "heart"}))).split()[2] == "a.+..."


def nested(depth):
    group = FLOOR
    for _ in range(depth):
        group = {"type": "group", "layers": [group]}
    return group


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (tiled(nested(33)), "nested over 32 deep"),
        ('{"layers": ' + "[" * 100_000, "nested too deeply"),
        (tmx(CSV, "<group>" * 5000 + "</group>" * 5000), "nested too deeply"),
        (tmx(CSV, prologue='<!DOCTYPE map [<!ENTITY a "b">]>'), "XML entities"),
        (tiled(FLOOR | {"chunks": [{}] * 300_000}), "over 300,000 entries"),
        (tmx(CSV, "<a/>" * 300_000), "over 300,000 entries"),
        (tiled(FLOOR, *[{}] * 1000), "over 1,000 layers"),
        (tiled(objects("Walls", {"polygon": [{}] * 100_000})), "over 100,000 objects"),
        (tiled(objects("Walls", *[box(0, 0, 300, 300)] * 40), width=600, height=250), "over 3,000,000 tiles under"),
        (tiled(FLOOR, tilesets=[tileset(tilewidth=10**7, tileheight=10**7)]), "over 3,000,000 tiles under"),
        (tiled(FLOOR, tilesets=[{"source": "\\\\host\\share\\set.tsx"}]), "on another computer"),
        (tiled(FLOOR, tilesets=[{"source": os.devnull}]), "no such file"),
        (tiled(FLOOR, objects("Things", {"template": "gone.tx"})), "gone.tx"),
        (tiled(FLOOR, objects("Things", {"x": "left"})), "the layer `Things`: objects.0.x"),
        (tmx('<data encoding="csv">1,2</data>'), "there are 2, and it is 3x3"),
        (tiled(FLOOR, width=0), "it is 0x4"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_its_cause(imported, text, cause):
    with pytest.raises(UserError, match=cause):
        imported(text)


def test_tilesets_count_toward_the_limit_on_size(imported, tmp_path):
    (tmp_path / "set.tsj").write_text("{}" + " " * (9 << 20))
    with pytest.raises(UserError, match="16 MiB"):
        imported(tiled(FLOOR, tilesets=[{"source": "set.tsj"}], properties=listed(note=" " * (8 << 20))))
