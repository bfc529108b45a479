"""Zones as a person marks them in a map's file."""

import pytest

from components.layout import Area
from components.specs.zone import ZoneSpec
from game.common.graphs import graph_for
from game.content import load_content
from systems.arena import Arena
from systems.layout import read_layout
from systems.zone_places import place_zones
from tools.cli import main

TILES = """tiles: |
  ....................
  ...H................
  ....+......2.....1..
  .S....H.............
  ####################
"""
HILL = Area(5, 2.5, 2, 1.5)
MARKS = "zones:\n  hill: H\n  checkpoint: [1, 2]\n"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "yard.yaml"


@pytest.fixture
def rules_of(file):
    def read(text):
        file.write_text(text + TILES)
        return load_content().rules(file)

    return read


@pytest.fixture
def checked(file, capsys):
    def check(zones):
        file.write_text(f"legend: {{H: air, 1: air, 2: air}}\nzones:\n  {zones}\n{TILES}")
        main(["check", str(file)])
        return "".join(capsys.readouterr())

    return check


def placed(rules, **zones):
    return place_zones(graph_for(rules, cache=False), Arena(rules).spawns, zones)


def test_a_symbol_at_two_corners_marks_the_box_round_them_and_what_is_inside_stays(rules_of):
    layout = read_layout(rules_of(MARKS).map)
    assert layout.zones["hill"] == (HILL,)
    assert [thing.kind for thing in layout.things] == ["health"]


@pytest.mark.parametrize(
    "written", ["Hill: H", "hill: [H]", "hill:\n    - 'H'", "hill: {X: 3, y: 1, width: 4, height: 3}"]
)
def test_a_zone_is_read_however_it_is_typed(rules_of, written):
    rules = rules_of(f"legend: {{H: air, 2: air}}\nZones:\n  {written}\n  checkpoint: 1\n")
    assert read_layout(rules.map).zones["hill"] == (HILL,)


def test_a_zones_symbol_can_stand_for_an_item_too(rules_of):
    layout = read_layout(rules_of(MARKS + "legend: {H: laser}\n").map)
    assert layout.zones["hill"] == (HILL,)
    assert [thing.kind for thing in layout.things].count("laser") == 2


def test_a_marked_zone_is_used_as_marked_and_the_others_are_placed_clear_of_it(rules_of):
    zones = placed(rules_of(MARKS), hill=ZoneSpec(count=3), ring=ZoneSpec(width=4, height=3))
    assert zones["hill"] == (HILL,)
    assert abs(zones["ring"][0].x - HILL.x) >= 4


def test_marks_of_one_tile_get_the_modes_size_and_keep_the_order_of_their_list(rules_of):
    zones = placed(rules_of(MARKS), checkpoint=ZoneSpec(width=3, height=2))
    assert zones["checkpoint"] == ((17.5, 3, 1.5, 1), (11.5, 3, 1.5, 1))


def test_moving_a_zone_keeps_what_bots_have_learnt_and_takes_effect(rules_of):
    before = rules_of(MARKS)
    after = rules_of("zones:\n  hill: [1, 2]\n  checkpoint: H\n")
    assert graph_for(before, cache=False).findings is graph_for(after, cache=False).findings
    assert placed(before, hill=ZoneSpec())["hill"] == (HILL,)
    assert len(placed(after, hill=ZoneSpec())["hill"]) == 2


def test_a_map_can_unmark_a_zone_that_it_inherits(rules_of, file):
    rules_of(MARKS)
    child = file.with_name("child.yaml")
    child.write_text("extends: yard\nzones: {hill: null}\n")
    maps = file.parent / "mod" / "maps"
    maps.mkdir(parents=True)
    for map in (file, child):
        map.rename(maps / map.name)
    assert list(read_layout(load_content([maps.parent]).map("child")).zones) == ["checkpoint"]


@pytest.mark.parametrize(
    ("zones", "said"),
    [
        ("hill: Q", "`Q` marks the zone `hill`, but is not among the tiles"),
        ("hil: H", "no mode has a zone named `hil`; did you mean `hill`?"),
        ("hill: HH", "`HH` cannot mark the zone `hill`; give one symbol"),
        ("hill: 1, 2", "a list such as `[1, 2, 3]`"),
        ("hill: S", "it stands for `spawn`, so choose another symbol"),
        ("hill: {x: 18, y: 1, width: 4, height: 3}", "is partly off the map, which is 20x5"),
        ("hill: {x: 3, y: 1, width: 0, height: 3}", "give 1 to 600 tiles"),
        ("hill: {x: 3, y: 1, widht: 4, height: 3}", "did you mean `width`?"),
        ("hill: {x: 3, y: 0, width: 4, height: 1}", "no route from a spawn reaches this box of the zone `hill`"),
        (f"hill: [{'H, ' * 17}]", "shorten it to 16 items"),
    ],
)
def test_check_names_the_mistake(checked, zones, said):
    assert said in checked(zones)
