import json
import re

import pytest

from game.content import load_content

YARD = "legend: {c: box}\ntiles: |\n  .S..c..S.\n  #########\n"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("box", "components: {helth: {}}", "unknown key `helth`; did you mean `health`?"),
        ("box", "components: {health: {points: 0}}", "`points` is `0`, which is out of range"),
        ("box", "components: {drops: {thing: health}}", "`drops` would never act; add `gives` or `health`"),
        (
            "box",
            "components: {health: {}, drops: {thing: armor}}",
            "is no pickup, weapon or thing; did you mean `armour`?",
        ),
        ("box", "components: {health: {}, drops: {}}", "`thing` is missing"),
        ("box", "components: {health: {}, drops: {thing: red_flag}}", "a flag cannot be dropped"),
        ("box", "components: {gives: {weapon: lazer}}", "did you mean `laser`?"),
        ("box", "components: {flag: {team: red}}", "only `red_flag` and `blue_flag` can be flags"),
        ("red_flag", "components: {flag: {team: blue}}", "`red_flag` must have `flag: {team: red}`"),
        ("red_flag", "extends: red_flag\ncomponents: {health: {}}", "`health` cannot go with `flag`"),
    ],
)
def test_a_thing_that_cannot_work_is_refused_with_the_cause(godash, mod, name, text, message):
    mod.write(f"things/{name}.yaml", text)
    status, printed = godash("check", mod.folder)
    assert status == 1
    assert message in printed


def test_a_thing_may_be_typed_loosely(mod):
    mod.write("things/box.yaml", "\ufeffComponents:\r\n  Body:\r\n  HEALTH:\r\n  drops: {Thing: ' Laser '}\r\n")
    components = load_content([mod.folder]).get("things", "box").components
    assert components.body.knockback == 1
    assert components.health.points == 30
    assert components.drops.thing == "laser"


def test_an_inherited_component_is_patched_or_removed_singly(mod):
    mod.write("things/box.yaml", "extends: crate\ncomponents: {body: null, drops: {lasts: 3}}")
    components = load_content([mod.folder]).get("things", "box").components
    assert components.body is None
    assert (components.drops.thing, components.drops.lasts) == ("health", 3)


def test_a_thing_may_drop_itself_or_a_weapon_that_has_no_pickup_file(godash, mod):
    mod.write("weapons/zap.yaml", "damage: 3")
    mod.write("things/box.yaml", "components: {health: {}, drops: {thing: zap}}")
    mod.write("things/onion.yaml", "components: {health: {}, drops: {thing: onion}}")
    assert godash("check", mod.folder, "--strict") == (0, "")
    assert load_content([mod.folder]).rules("grove").thing_kind("zap").components.gives.weapon == "zap"


def test_a_thing_whose_drop_is_broken_costs_only_the_maps_that_use_it(mod):
    mod.write("pickups/tonic.yaml", "health: lots")
    mod.write("things/box.yaml", "components: {health: {}, drops: {thing: tonic}}")
    assert "box" not in load_content([mod.folder], quiet=True).rules("grove").things


def test_a_mods_pickup_keeps_a_name_that_one_of_the_games_things_has(mod):
    mod.write("pickups/crate.yaml", "armour: 50")
    assert load_content([mod.folder]).rules("grove").thing_kind("crate").components.gives.armour == 50


def test_sim_plays_a_map_with_a_thing_and_names_its_mod(godash, mod):
    mod.write("things/box.yaml", "extends: crate")
    yard = mod.folder.parent / "yard.yaml"
    yard.write_text(YARD)
    status, printed = godash("sim", "--mod", mod.folder, "--map", yard, "--seconds", 5, "--json")
    assert status == 0
    assert [used["name"] for used in json.loads(printed)["mods"]] == [mod.folder.name, "yard.yaml"]


def test_a_fault_made_by_removing_an_inherited_component_is_laid_at_the_file_that_removed_it(godash, mod):
    mod.write("things/prop.yaml", "extends: crate\ncomponents: {health: null}")
    _, printed = godash("check", mod.folder)
    assert re.search(r"prop.yaml.*`drops` would never act", printed)


@pytest.mark.parametrize("name", ["health", "laser", "solid"])
def test_a_thing_that_no_legend_could_name_is_warned_of(godash, mod, name):
    mod.write(f"things/{name}.yaml", "extends: crate")
    status, printed = godash("check", mod.folder)
    assert status == 0
    assert "no map can place this thing" in printed
