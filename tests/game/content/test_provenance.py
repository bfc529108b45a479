"""A result names what shaped it, and nothing else."""

import pytest

from game.content import load_content
from game.content.provenance import mods_line, mods_used
from systems.ai.brains.library import condition, library

YARD = "legend: {z: dart}\ntiles: |\n  ........\n  .S..z.S.\n  ########"


def used(content, map="grove", bots=("ace", "rookie"), **options):
    return mods_used(content, [map], "dm", bots, **options)


def names(content, **match):
    return [mod.name for mod in used(content, **match)]


def test_the_games_own_data_is_no_mod(content):
    assert mods_line(used(content)) == "Mods: none"


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("bots/ace.yaml", "extends: ace\nvariation: 0"),
        ("hands/ace.yaml", "extends: ace\ntremor: 6"),
        ("brains/survivor.yaml", "extends: survivor\nname: Other"),
        ("tuning/default.yaml", "extends: default\ngravity: 30"),
        ("modes/dm.yaml", "extends: dm\nhealth: 5"),
        ("maps/grove.yaml", "extends: grove\nhealth: 5"),
        ("weapons/laser.yaml", "extends: laser\ndamage: 1"),
        ("pickups/health.yaml", "extends: health\nrespawn: 1"),
    ],
)
def test_a_mod_that_patches_any_part_of_the_match_is_named_with_its_file(mod, file, text):
    mod.write(file, text)
    [named] = used(mod.content)
    assert named.name == "mod"
    assert named.kind == "mod"
    assert named.files == (file,)


def test_an_installed_mod_is_named_until_it_is_switched_off(new_mod, home):
    new_mod("home/mods/nerf").write("bots/ace.yaml", "extends: rookie")
    assert names(load_content()) == ["nerf"]
    (home / "mods.yaml").write_text("disabled: [nerf]")
    assert names(load_content()) == []


def test_a_mod_with_no_part_in_the_match_is_not_named_though_its_files_were_read(mod):
    mod.write("bots/stranger.yaml", "extends: ace")
    mod.write("weapons/dart.yaml", "damage: 3")
    mod.write("maps/yard.yaml", YARD)
    content = mod.content
    content.all("bots")
    assert names(content) == []


def test_a_weapon_counts_where_it_can_be_had(mod, tmp_path):
    mod.write("weapons/dart.yaml", "damage: 3")
    (tmp_path / "yard.yaml").write_text(YARD)
    assert names(mod.content, map=tmp_path / "yard.yaml") == ["mod", "yard.yaml"]
    assert names(mod.content, all_weapons=True) == ["mod"]


def test_a_mod_that_only_redirects_a_parent_is_named(new_mod):
    first = new_mod("first")
    first.write("bots/middle.yaml", "extends: rookie")
    second = new_mod("second")
    second.write("bots/mine.yaml", "extends: middle")
    assert names(load_content([first.folder, second.folder]), bots=["mine"]) == ["first", "second"]


def test_a_patch_that_is_broken_or_replaced_shapes_nothing(new_mod):
    replaced = new_mod("replaced")
    replaced.write("bots/ace.yaml", "extends: ace\nvariation: 0")
    winner = new_mod("winner")
    winner.write("bots/ace.yaml", "extends: rookie")
    broken = new_mod("broken")
    broken.write("bots/ace.yaml", "extends: ace\nvariation: lots")
    assert names(load_content([replaced.folder, winner.folder, broken.folder], quiet=True)) == ["winner"]


def test_the_digest_follows_the_text_but_not_its_line_ends(mod):
    def digest_of(text):
        mod.write("bots/ace.yaml", text)
        return used(mod.content)[0].digest

    first = digest_of(b"extends: ace\nvariation: 0\n")
    assert digest_of(b"extends: ace\r\nvariation: 0\r\n") == first
    assert digest_of(b"extends: ace\nvariation: 2\n") != first


def test_a_mod_given_as_the_current_folder_has_its_name(mod, monkeypatch):
    mod.write("bots/ace.yaml", "extends: rookie")
    monkeypatch.chdir(mod.folder)
    assert names(load_content(["."])) == ["mod"]


def test_a_name_cannot_steer_the_terminal(new_mod):
    mod = new_mod("red\x1b[31m")
    mod.write("bots/ace.yaml", "extends: rookie")
    assert mods_line(used(mod.content)).startswith(r"Mods: red\x1b[31m (mod ")


def test_a_plugin_is_named_if_a_bot_uses_its_words(mod, monkeypatch):
    def lucky(mind):
        """Always."""
        return True

    lucky.__module__ = "godash_luck.words"
    monkeypatch.setitem(library().conditions, "lucky", None)  # so that it is taken out again
    condition(lucky)
    mod.write("bots/gambler.yaml", "extends: ace\ntree: {nodes: {heal: {when: not Lucky}}}")
    assert names(mod.content, bots=["gambler"]) == ["mod", "godash_luck"]
    assert names(mod.content, bots=["ace"]) == []


@pytest.mark.parametrize(
    ("action", "file", "text"),
    [
        ("effect(speed)", "effects/speed.yaml", "extends: speed\ndamage_dealt: 2"),
        ("add_bots(boar)", "bots/boar.yaml", "extends: ace"),
        ("arm(rocket)", "weapons/rocket.yaml", "extends: rocket\ndamage: 1"),
        ("make(core)", "things/core.yaml", "extends: core\nname: Heart"),
    ],
)
def test_a_mod_counts_where_a_rule_names_what_it_changes(mod, tmp_path, action, file, text):
    mod.write(file, text)
    mode = tmp_path / "odd.yaml"
    mode.write_text(f"extends: dm\nrules:\n  odd:\n    each: kill\n    do: {action}")
    assert [each.name for each in mods_used(mod.content, ["grove"], mode, ["ace"])] == ["mod", "odd.yaml"]
    assert names(mod.content) == []
