import io

import pytest
from PIL import Image

from components.config import Rules
from components.errors import UserError
from game.common import paths
from game.content import load_content
from game.content.mods import ModChoices, choices_file, save_choices
from game.content.rules import playable

FLOOR = "tiles: |\n  .S.\n  ###\n"


def test_a_child_inherits_all_but_its_name(mod):
    laser = mod.content.get("weapon", "laser")
    spec = mod.read("weapons", "extends: laser\ndamage: 3")
    assert spec == laser.model_copy(update={"damage": 3, "name": "it", "description": ""})


def test_later_mods_win_and_each_patches_the_one_before(new_mod):
    first = new_mod("first")
    second = new_mod("second")
    first.write("weapons/laser.yaml", "extends: laser\ndamage: 1\nammo: 2")
    second.write("Weapons/Laser.YML", "extends: laser\ndamage: 3")
    laser = load_content([first.folder, second.folder]).get("weapons", "laser")
    assert laser.damage == 3
    assert laser.ammo == 2
    assert laser.behaviour == "beam"
    assert laser.name == "Laser"
    assert load_content([second.folder, first.folder]).get("weapons", "laser").damage == 1


def test_a_file_named_on_macos_is_found(mod):
    mod.write("weapons/e\u0301pe\u0301e.yaml", "damage: 1")
    assert mod.read("weapons", "extends: Épée").damage == 1


def test_a_file_that_does_not_extend_its_own_name_replaces_it(mod):
    mod.write("weapons/laser.yaml", "damage: 1")
    assert mod.content.get("weapons", "laser").behaviour == "bullet"


def test_a_patch_reaches_what_extends_the_patched_file(mod):
    mod.write("modes/dm.yaml", "extends: dm\nhealth: 7")
    assert mod.content.mode("ctf").health == 7


def test_mappings_merge_and_lists_replace(mod):
    mod.write("modes/base.yaml", "weapons: [blaster, laser]\ntuning: {gravity: 10, dashes: 2}")
    mode = mod.read("modes", "extends: base\nweapons: [scatter]\ntuning: {gravity: 20}")
    assert mode.weapons == ("scatter",)
    assert mode.tuning.gravity == 20
    assert mode.tuning.dashes == 2


def test_states_and_nodes_are_patched_singly(mod):
    mod.write("brains/two.yaml", "states: {a: {do: explore, exits: {b: enemy_in_view}}, b: {do: fight}}")
    mod.write(
        "brains/twig.yaml", "nodes: {root: {selector: [a, b]}, a: {when: enemy_in_view, do: fight}, b: {do: explore}}"
    )
    mod.write("bots/base.yaml", "fsm: two\ntree: twig")
    bot = mod.read("bots", "extends: base\nfsm: {states: {b: {do: shoot}}}\ntree: {nodes: {a: {when: null}}}")
    assert bot.fsm.states["a"].do == ("explore",)
    assert bot.fsm.states["b"].do == ("shoot",)
    assert list(bot.tree.nodes) == ["root", "a", "b"]
    assert bot.tree.nodes["a"].when is None
    assert bot.tree.nodes["a"].do == ("fight",)


def test_a_named_part_replaces_the_inherited_one_and_a_mapping_changes_it(mod):
    mod.write("hands/shaky.yaml", "tremor: 9")
    shaky = mod.content.get("hands", "shaky")
    ace = mod.content.bot("ace").hands
    assert mod.read("bots", "extends: ace\nhands: shaky").hands == shaky
    assert mod.read("bots", "extends: ace\nhands: {tremor: 9}").hands == ace.model_copy(update={"tremor": 9})
    assert mod.read("bots", "hands: {extends: shaky, fluffs: 0}").hands == shaky.model_copy(update={"fluffs": 0})
    assert mod.read("bots", "name: Bare").tree == mod.content.get("brains", "survivor")


def test_the_map_overrides_the_mode_which_overrides_the_tuning(mod):
    mod.write("tuning/default.yaml", "extends: default\ngravity: 10\ndashes: 2\nair_jumps: 3")
    mod.write("modes/m.yaml", "health: 50\ntuning: {gravity: 20, dashes: 4}")
    mod.write("maps/m.yaml", "health: 60\nweapons: [Laser]\ntuning: {gravity: 30}\n" + FLOOR)
    rules = mod.content.rules("m", "m")
    assert rules.tuning.gravity == 30
    assert rules.tuning.dashes == 4
    assert rules.tuning.air_jumps == 3
    assert rules.mode.health == 60
    assert rules.mode.weapons == ("laser",)


def test_a_legend_may_name_a_weapon_that_has_no_pickup(mod):
    mod.write("weapons/zap.yaml", "damage: 1")
    mod.write("maps/m.yaml", "legend: {z: Zap}\ntiles: |\n  zS\n  ##")
    assert mod.content.rules("m", "dm").pickups["zap"].weapon == "zap"


def test_flags_are_needed_only_for_captures(mod):
    mod.write("maps/m.yaml", FLOOR)
    assert mod.content.rules("m", "tdm").mode.teams
    with pytest.raises(UserError, match="has no flags"):
        mod.content.rules("m", "ctf")


def test_a_broken_file_disables_only_itself_and_what_needs_it(mod, caplog):
    mod.write("weapons/bad.yaml", "damage: lots")
    mod.write("weapons/child.yaml", "extends: bad")
    mod.write("weapons/good.yaml", "damage: 1")
    mod.write("maps/needy.yaml", "weapons: [child]\n" + FLOOR)
    content = load_content([mod.folder])
    weapons = content.rules("grove", "dm").weapons
    assert "good" in weapons
    assert "bad" not in weapons
    assert "child" not in weapons
    assert "needy" not in content.names("maps")
    assert "bad.yaml:1:9" in caplog.text
    assert "needy.yaml is left out" in caplog.text
    with pytest.raises(UserError, match=r"bad.yaml:1:9(.|\n)*needs the weapon `child`"):
        content.map("needy")


def test_a_broken_patch_leaves_the_earlier_version_and_says_so(mod):
    mod.write("weapons/blaster.yaml", "extends: blaster\ndamage: lots")
    content = mod.content
    assert content.rules("grove", "dm").weapons["blaster"].damage == 10
    assert [problem.place.line for problem in content.problems] == [2]


def test_a_cycle_is_named(mod):
    mod.write("bots/a.yaml", "name: A\nextends: it")
    assert mod.problems("bots", "extends: a") == [
        "1:10: `extends` goes round in a cycle (it -> a -> it); make one of them extend something else"
    ]


@pytest.mark.parametrize("first", ["dm", "ctf"])
def test_a_cycle_through_the_games_own_files_costs_only_the_mods(mod, first):
    mod.write("modes/dm.yaml", "extends: ctf")
    content = mod.content
    content.mode(first)
    assert not content.mode("dm").teams
    assert content.mode("ctf").teams
    [problem] = content.problems
    assert "cycle (dm -> ctf -> tdm -> dm)" in problem.text


def test_a_missing_parent_is_the_only_complaint(mod):
    assert mod.problems("maps", "extends: grov") == ["1:10: there is no map named `grov`; did you mean `grove`?"]


def test_a_file_given_without_its_mod_says_what_it_lacks(mod):
    mod.write("bots/base.yaml", "extends: ace")
    with pytest.raises(UserError, match="give `--mod "):
        load_content().bot(mod.write("bots/child.yaml", "extends: base"))


def test_a_very_long_chain_is_refused(mod):
    for number in range(200):
        mod.write(f"weapons/w{number}.yaml", f"extends: w{number + 1}")
    assert any("shorten the chain" in problem for problem in mod.problems("weapons", "extends: w0"))


@pytest.mark.parametrize("line", ["extends: ../../secret", "extends: {secret}", "sprite: ../../secret.png"])
def test_a_name_is_never_a_path(mod, tmp_path, line):
    for suffix in ("yaml", "png"):
        (tmp_path / f"secret.{suffix}").write_text("damage: 77")
    (problem,) = mod.problems("weapons", line.format(secret=tmp_path / "secret.yaml"))
    assert "there is no" in problem


@pytest.mark.posix
@pytest.mark.parametrize(("link", "target"), [("weapons/gun.yaml", "weapons/gun.yaml"), ("weapons", "weapons")])
def test_a_mod_cannot_link_outside_itself(mod, new_mod, link, target):
    outside = new_mod("outside")
    outside.write("weapons/gun.yaml", "password: 77")
    (mod.folder / link).parent.mkdir(exist_ok=True)
    (mod.folder / link).symlink_to(outside.folder / target)
    with pytest.raises(UserError, match="outside its mod") as caught:
        mod.content.get("weapons", "gun")
    assert "password" not in str(caught.value)


def png(size):
    buffer = io.BytesIO()
    Image.effect_noise(size, 50).save(buffer, "PNG")
    return buffer.getvalue()


def test_a_mod_replaces_pictures_and_sounds(mod):
    picture = mod.write("sprites/laser.png", png((8, 8)))
    sound = mod.write("sounds/laser.wav", (paths.DATA / "sounds/jump.wav").read_bytes())
    assert mod.content.asset("sprites", "laser") == picture
    assert mod.content.asset("sounds", "laser") == sound


@pytest.mark.parametrize(
    ("name", "raw", "cause"),
    [
        ("sprites/laser.png", png((64, 64))[:900], "whole PNG"),
        ("sprites/laser.png", png((2000, 1)), "too large"),
        ("sounds/laser.wav", b"OggS", "16-bit"),
        ("sounds/laser.wav", (paths.DATA / "sounds/jump.wav").read_bytes()[:500], "whole"),
    ],
    ids=["cut picture", "large picture", "ogg", "cut sound"],
)
def test_a_bad_picture_or_sound_leaves_the_games_own(mod, name, raw, cause):
    mod.write(name, raw)
    content = mod.content
    assert content.asset(name.split("/")[0], "laser") == paths.DATA / name
    assert cause in content.problems[0].text


def test_installed_mods_are_on_until_switched_off_and_keep_their_order(new_mod):
    for damage, name in enumerate("ab"):
        new_mod(f"home/mods/{name}").write("weapons/gun.yaml", f"damage: {damage}")
    assert load_content().get("weapons", "gun").damage == 1
    save_choices(ModChoices(order=("b", "a")))
    assert load_content().get("weapons", "gun").damage == 0
    choices_file().write_text("format: 1\norder: [b, a]\ndisabled: [a]\n")  # as the first release wrote it
    assert load_content().get("weapons", "gun").damage == 1
    assert load_content(["a"]).get("weapons", "gun").damage == 0


def test_a_missing_mod_is_an_error(tmp_path):
    with pytest.raises(UserError, match="no such mod"):
        load_content([tmp_path / "nowhere"])


def test_rules_survive_the_trip_as_data():
    rules = load_content().rules("ramparts", "ctf")
    assert playable(Rules.model_validate_json(rules.model_dump_json())) == rules


@pytest.mark.parametrize(
    ("part", "change", "cause"),
    [
        ("map", {"tiles": "###"}, "no spawn"),
        ("map", {"tiles": "S?"}, "unknown map symbol"),
        ("map", {"tiles": "S" + "." * 700}, "701x1"),
        ("map", {"tiles": "Sz", "legend": {"z": "cake"}}, "pickup or thing `cake`"),
        ("mode", {"weapons": ["sword"]}, "weapon `sword`"),
        ("mode", {"flags": True}, "two sides"),
        ("pickups", {"x": {"weapon": "sword"}}, "weapon `sword`"),
        ("weapons", {str(number): {} for number in range(300)}, "240 weapons"),
    ],
)
def test_unplayable_rules_from_elsewhere_are_refused(part, change, cause):
    data = load_content().rules("grove", "dm").model_dump(mode="json")
    data[part] |= change
    with pytest.raises(UserError, match=cause):
        playable(Rules.model_validate(data))
