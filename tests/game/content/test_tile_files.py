"""Kinds of tile in YAML, and maps that name them."""

import pytest

from components.errors import UserError
from game.content.provenance import mods_used
from game.content.untrusted import read_rules
from systems.layout import read_layout


def map_text(legend, row, more=""):
    return f"legend: {{{legend}}}\n{more}\ntiles: |\n  {row}\n  {'#' * len(row)}\n"


def kind_under(spec, column):
    return read_layout(spec).terrain.kind_at(column + 0.5, 1.5)


@pytest.mark.parametrize("spelling", ["jump_pad", "Jump Pad", "JUMP-PAD"])
def test_a_legend_names_a_kind_of_tile(mod, spelling):
    assert kind_under(mod.read("maps", map_text(f"j: {spelling}", "S.j")), 2).launch_y == 39


def test_a_mod_makes_its_own_kind_from_another(mod):
    mod.write("tiles/lava.yaml", "extends: water\nkills: true\n")
    lava = kind_under(mod.read("maps", map_text("v: lava", "S.v")), 2)
    assert lava.kills
    assert lava.floats


def test_a_tiles_tuning_can_be_a_file(mod):
    mod.write("tuning/moon.yaml", "gravity: 10\n")
    mod.write("tiles/moon_air.yaml", "tuning: moon\n")
    assert kind_under(mod.read("maps", map_text("m: moon_air", "S.m")), 2).tuning == {"gravity": 10}


def test_a_map_changes_one_figure_of_a_kind_for_itself(mod):
    spec = mod.read("maps", map_text("i: ice", "S.i", "tile_kinds: {Ice: {tuning: {run_drag: 1}}}"))
    assert kind_under(spec, 2).tuning == {"ground_friction": 0.035, "run_acceleration": 36, "run_drag": 1}


def test_a_kind_that_a_map_changes_may_be_typed_loosely(mod):
    spec = mod.read("maps", map_text("c: Conveyor Left", "S.c", "tile_kinds: {Conveyor Left: {carry: -9}}"))
    assert (kind_under(spec, 2).carry, kind_under(spec, 2).blocks) == (-9, True)


@pytest.mark.parametrize(
    ("kind", "warning"),
    [("jumppad", "no symbol in `legend` means `jumppad`"), ("solid", "`solid` cannot be changed")],
)
def test_a_kind_that_a_map_lists_in_vain_gets_a_warning(mod, godash, kind, warning):
    file = mod.write("maps/it.yaml", map_text("j: jump_pad", "S.j", f"tile_kinds: {{{kind}: {{launch_y: 50}}}}"))
    _, printed = godash("check", "--json", "--quick", file)
    assert warning in printed


def test_a_kind_of_tile_cannot_take_the_place_of_spawns(mod):
    spec = mod.read("maps", map_text("", "S.S", "tile_kinds: {spawn: {drag: 0.5}}"))
    assert len(read_layout(spec).spawns) == 2


def test_a_map_can_have_a_kind_that_is_in_no_file(mod):
    spec = mod.read("maps", map_text("w: wind", "S.w", "tile_kinds: {wind: {push_x: 50}}"))
    assert kind_under(spec, 2).push_x == 50


def test_a_mods_own_pickup_keeps_its_name(mod):
    mod.write("pickups/water.yaml", "health: 5\n")
    layout = read_layout(mod.read("maps", map_text("w: water", "S.w")))
    assert [thing.kind for thing in layout.things] == ["water"]


def test_a_map_gets_the_tile_of_that_name_by_listing_it(mod):
    mod.write("pickups/water.yaml", "health: 5\n")
    assert kind_under(mod.read("maps", map_text("w: water", "S.w", "tile_kinds: {water: {}}")), 2).floats


def test_a_tile_that_no_legend_could_name_gets_a_warning(mod, godash):
    mod.write("tiles/solid.yaml", "blocks: true\n")
    _, printed = godash("check", "--json", "--quick", mod.folder)
    assert "`solid` already means something else; rename this tile" in printed


def test_a_misspelt_kind_is_suggested(mod):
    (problem,) = mod.problems("maps", map_text("j: jump_pat", "S.j"))
    assert "did you mean `jump_pad`?" in problem


def test_a_wall_cannot_be_swum_in(mod):
    (problem,) = mod.problems("tiles", "blocks: true\nswim_speed: 3\n")
    assert "nothing can be inside a tile that `blocks`, so `swim_speed` would never act" in problem


@pytest.mark.parametrize(
    ("row", "trouble"),
    [
        ("S.1", "has only one end; put the same symbol where it should lead"),
        ("S.11", "has only one end (tiles that touch make one end); put the same symbol where it should lead"),
        ("S.1.1.1", "has 3 ends; keep two, and give each further pair its own symbol in `legend`"),
        ("S.11.1", "has ends of 2 and 1 tiles; make them the same size"),
        ("S." + "1" * 51 + "." + "1" * 51, "is too large; keep to two ends of 50 tiles each"),
    ],
    ids=["one", "touching", "three", "unequal", "huge"],
)
def test_a_teleporter_needs_two_like_ends(mod, row, trouble):
    assert mod.problems("maps", map_text("1: teleporter", row)) == [f"4:5: the teleporter `1` {trouble}"]


def test_rules_carry_their_kinds_to_one_who_lacks_the_mod(mod):
    mod.write("tiles/mud.yaml", "blocks: true\ntuning: {run_speed: 4}\n")
    rules = mod.content.rules(mod.write("maps/bog.yaml", map_text("m: mud", "S.m")))
    _, layout = read_rules(rules.model_dump_json().encode())
    assert layout.terrain.kind_at(2.5, 1.5).tuning == {"run_speed": 4}


@pytest.mark.parametrize(("honest", "forged"), [("Sj1.1", "Sj1.."), ('"launch_y":39.0', '"launch_y":1e9')])
def test_forged_rules_are_refused(mod, honest, forged):
    rules = mod.content.rules(mod.write("maps/it.yaml", map_text("1: teleporter, j: jump_pad", "Sj1.1")))
    with pytest.raises(UserError):
        read_rules(rules.model_dump_json().replace(honest, forged).encode())


def test_a_mod_that_patches_a_tile_has_a_part_in_the_result(mod, tmp_path):
    mod.write("tiles/ice.yaml", "extends: ice\nholds_hook: false\n")
    rink = tmp_path / "rink.yaml"
    rink.write_text(map_text("i: ice", "S.i"))
    assert mods_used(mod.content, [rink], "dm", [])[0].files == ("tiles/ice.yaml",)


@pytest.mark.parametrize(("meaning", "warnings"), [("teleporter", 0), ("air", 1)])
def test_check_knows_that_a_teleporter_leads_to_an_item(mod, godash, meaning, warnings):
    _, printed = godash("check", "--json", mod.write("maps/it.yaml", map_text(f"1: {meaning}", "S.1.X.1.+.")))
    assert printed.count("no route from a spawn reaches this `health`") == warnings


def test_check_finds_no_fault_with_spawns_that_only_a_teleporter_joins(mod, godash):
    status, _ = godash("check", "--strict", mod.write("maps/it.yaml", map_text("1: teleporter", ".S..1..X..1..S.")))
    assert status == 0
