"""Keys that would do nothing are either made to work, or warned of."""

import json

import pytest

from components.specs.base import Spec
from game.content.kinds import KINDS, spec_kinds
from game.content.lint import warnings_for
from game.content.schemas import schema_of
from game.content.spec_shapes import shape_of

TILES = "tiles: |\n  .S.\n  ###\n"
PADDED = "tiles: |\n  .Sp\n  ###\nlegend: {p: pad}\n"


@pytest.mark.parametrize(
    ("kind", "text", "advice"),
    [
        ("weapons", "{extends: grenade, bounces: 3}", "`bounces` has no effect here"),
        ("weapons", "{blast_damage: 70}", "where `blast_radius` is above 0"),
        ("weapons", "{blast_radius: 3}", "add `blast_damage`"),
        ("weapons", "{extends: laser, speed: 200}", "`speed` has no effect"),
        ("weapons", "{range: 9, lifetime: 2}", "`range` has no effect"),
        ("weapons", "{click_delay: 2}", "no longer than `delay`"),
        ("weapons", "{extends: blaster, delay: 0.3}", "clicking still fires every 0.14 s"),
        ("weapons", "{pellets: 6}", "fly as one"),
        ("weapons", "{speed: 2, lifetime: 0.1}", "goes only 0.2 tiles"),
        ("weapons", "{damage: 0}", "does nothing to what it hits"),
        ("weapons", "{extends: mine, leaves: crate}", "`crate` to explode, which it never does"),
        ("bots", "{extends: regular, senses: {shape: rectangle, radius: 50}}", "`radius` has no effect"),
        ("bots", "{extends: regular, mirror: {delay: 1}}", "add `brain: mirror`"),
        ("bots", "{extends: regular, learning: {trust: 1}}", "`learning` has no effect"),
        ("bots", "{extends: classic, tactics: {dodge: 1}}", "where its brain uses `dodge`"),
        ("bots", "{extends: regular, lines: {kill: 'Bye, {name}'}}", "only `{other}` is filled in"),
        ("bots", "{extends: regular, moves: {hook: 0}}", "write `forbid: [hook]`"),
        ("bots", "{extends: veteran, moves: {dash: 0}}", "write `forbid: [dash]`"),
        ("moves", "{extends: regular, dash: 0}", "write `forbid: [dash]`"),
        ("bots", "{extends: toad, moves: {tug: 0.4}}", "`moves.tug` has no effect"),
        ("bots", "{extends: classic, moves: {dash: -0.5}}", "`moves.forbid` allows the dash"),
        ("bots", "{extends: runner, hands: {roving: 0.9}}", "`hands.flick_time` is above 0"),
        ("bots", "{extends: classic, tactics: {blast_jumps: 1}}", "`tactics.blast_jumps` has no effect"),
        ("bots", "{extends: regular, hands: {pauses: 0, pause_time: 1}}", "`pause_time` has no effect"),
        ("pickups", "{health: 5, seconds: 30}", "is `respawn`"),
        ("bots", "{extends: regular, senses: {reaction: 0.01, turn: 0.3}}", "lower `turn` too"),
        ("bots", "{extends: parrot, mirror: {time_limit: 0}}", "never copies"),
        ("pickups", "{health: 200}", "past full health"),
        ("pickups", "{sprite: coin}", "gives nothing"),
        ("things", "components: {body: {knockback: 2}}", "shots pass through"),
        ("things", "components: {proximity: {}}", "only vanishes"),
        ("tiles", "{kills: true, tuning: {run_speed: 5}}", "`tuning` has no effect"),
        ("tiles", "{launch_y: 120}", "cut short by `max_speed`"),
        ("tiles", "{floor: true, launch_y: 3}", "for 3 tiles, write 15"),
        ("tiles", "{blocks: true, look: ice}", "`look` only draws it"),
        ("tiles", "{name: Brick, sprite: bricks}", "add `blocks: true`"),
        ("tiles", "{blocks: true, floor: false}", "can be stood on"),
        ("pickups", "{armour: 150}", "raise `max_armour`"),
        ("effects", "{tuning: {air_jumps: 1}}", "1 changes nothing"),
        ("tuning", "{dashes: 0, dash_speed: 50}", "where `dashes` is above 0"),
        ("themes", "{weather: {fall: 3}}", "add such as `specks: 60`"),
        ("themes", "{layers: [{shape: peaks}, {shape: hills, light: white}]}", "`light` has no effect"),
        ("themes", "{tile_tops: {solid: crate}}", "add `solid` to `tiles` too"),
        ("decorations", "{sprite: lantern, place: air, stem: chain}", "`place` is not `air`"),
        ("maps", TILES + "tuning: {jump_speed: 2}", "not a factor"),
        ("maps", PADDED + "tile_kinds: {pad: {launch_y: 120}}", "cut short by `max_speed`"),
        ("maps", PADDED + "tile_kinds: {pad: {floor: true, tuning: {run_speed: 2}}}", "not a factor"),
        ("maps", TILES + "zones: {hil: {x: 0, y: 1, width: 1, height: 1}}", "did you mean `hill`?"),
        ("maps", TILES + "legend: {z: rocket}", "no `z` is among the tiles"),
        ("maps", TILES + "  # glass\n", "`# glass` is read as tiles"),
    ],
)
def test_what_would_do_nothing_is_a_warning(mod, kind, text, advice):
    [warning] = mod.warnings(kind, text)
    assert advice in warning


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("weapons", "{extends: grenade, behaviour: bullet}"),
        ("weapons", "{behaviour: beam, gravity: 0, blast_damage: 0}"),
        ("weapons", "{extends: blaster, delay: 0.1}"),
        ("weapons", "{damage: 0, knockback: 30}"),
        ("bots", "{extends: classic, tactics: {dodge: 0}}"),
        ("bots", "{extends: regular, tree: adaptive, learning: {memory: 5}}"),
        ("moves", "{extends: regular, hook: 0, flight: 1}"),
        ("tiles", "{blocks: false, sprite: bricks}"),
        ("tiles", "{look: liquid}"),
        ("tiles", "{extends: ice, look: ice}"),
        ("maps", PADDED + "tile_kinds: {pad: {launch_y: 120}}\ntuning: {max_speed: 130}"),
        ("maps", "tiles: |\n  # S  sag #\n  # sgl\n  ##########\n"),
    ],
)
def test_what_is_inherited_or_asks_for_nothing_is_no_warning(mod, kind, text):
    assert mod.warnings(kind, text) == []


def test_a_warning_is_at_its_key(mod):
    assert mod.warnings("weapons", "damage: 5\narc: 90")[0].startswith("2:1: `arc`")


def test_a_parents_fault_is_not_its_childs(mod):
    mod.write("weapons/parent.yaml", "{pellets: 6, arc: 90}")
    assert mod.warnings("weapons", "{extends: parent, damage: 5}") == []


def test_nor_is_a_grandparents(mod):
    mod.write("maps/first.yaml", TILES + "tuning: {jump_speed: 2}")
    mod.write("maps/second.yaml", "extends: first")
    assert mod.warnings("maps", "{extends: second, tuning: {gravity: 20}}") == []


def test_nor_is_a_tiles_fault_that_of_a_map_that_has_it(mod):
    mod.write("tiles/pad.yaml", "launch_y: 120")
    assert mod.warnings("maps", PADDED) == []


def test_a_picture_with_a_weapons_name_is_pointed_out(mod):
    mod.write("sprites/it.png", mod.content.asset("sprites", "laser").read_bytes())
    [warning] = mod.warnings("weapons", "damage: 5")
    assert "add `sprite: it`" in warning


@pytest.mark.parametrize(("user", "warnings"), [("damage: 5", 1), ("sprite: lazer", 0)])
def test_a_picture_that_nearly_has_the_name_of_one_of_the_games_is_pointed_out_unless_used(mod, user, warnings):
    mod.write("weapons/gun.yaml", user)
    path = mod.write("sprites/lazer.png", mod.content.asset("sprites", "laser").read_bytes())
    library = mod.content.library
    assert len(warnings_for(library.find("sprites", path), library)) == warnings


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("{extends: blaster, delay: 2}", "click_delay", None),
        ("{extends: blaster, delay: 2, click_delay: 1}", "click_delay", 1),
        ("{extends: blaster, delay: 0.3}", "click_delay", 0.14),
        ("{speed: 20, range: 6}", "lifetime", 0.3),
        ("{range: 2}", "lifetime", 0.02),
        ("{range: 2}", "speed", 100),
        ("{extends: scatter, range: 43}", "lifetime", 0.5),
        ("{extends: laser, behaviour: bullet}", "lifetime", 1),
        ("{extends: laser, range: 5}", "range", 5),
        ("{extends: hammer, range: 4}", "reach", 4),
        ("{Color: Light Blue}", "colour", "#add8e6"),
        ("{colour: '#f80'}", "colour", "#ff8800"),
        ("{colour: 102030}", "colour", "#102030"),
        ("{behavior: beam}", "behaviour", "beam"),
    ],
)
def test_a_weapon_is_what_its_file_plainly_means(mod, text, key, value):
    assert getattr(mod.read("weapons", text), key) == value


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("{extends: regular, senses: {radius: 40}}", "circle"),
        ("{extends: classic, senses: {width: 40}}", "rectangle"),
        ("{extends: regular, senses: {radius: 40, width: 40}}", "rectangle"),
    ],
)
def test_the_size_of_a_view_tells_its_shape(mod, text, shape):
    assert mod.read("bots", text).senses.shape == shape


@pytest.mark.parametrize(
    ("kind", "name", "text"),
    [("weapons", "laser", "damage: 70"), ("bots", "ace", "chatter: 0"), ("modes", "ctf", "score_limit: 9")],
)
def test_a_few_keys_under_a_name_that_exists_are_told_to_extend_it(mod, kind, name, text):
    [warning] = mod.warnings(kind, text, name)
    assert f"add `extends: {name}`" in warning


@pytest.mark.parametrize(
    ("kind", "name", "text"),
    [
        ("weapons", "laser", "{extends: laser, damage: 70}"),
        ("weapons", "laser", "{name: Ray, behaviour: beam, damage: 70, delay: 1, ammo: 3}"),
        ("tuning", "default", "gravity: 20"),
    ],
)
def test_a_whole_replacement_or_one_that_loses_nothing_is_no_warning(mod, kind, name, text):
    assert mod.warnings(kind, text, name) == []


def specs_within(model, found):
    found.add(model)
    for field in model.model_fields.values():
        shape = shape_of(field.annotation)
        for option in (*shape.options, *shape.inside("*").options, *shape.inside(0).options):
            if isinstance(option, type) and issubclass(option, Spec) and option not in found:
                specs_within(option, found)
    return found


@pytest.mark.parametrize("kind", spec_kinds(), ids=lambda kind: kind.folder)
def test_every_proviso_is_of_a_real_key_and_is_in_the_schema(kind):
    schema = json.dumps(schema_of(kind), ensure_ascii=False)
    provisos = [proviso for spec in specs_within(kind.model, set()) for proviso in spec.applicability]
    assert [key for proviso in provisos for key in proviso.keys if proviso.note_for(key) not in schema] == []


def test_the_schema_strikes_out_a_key_that_the_file_rules_out():
    [rule] = [rule for rule in schema_of(KINDS["weapons"])["allOf"] if "arc" in rule["then"]["properties"]]
    assert rule["if"]["properties"] == {"behaviour": {"not": {"enum": ["swing"]}}}
