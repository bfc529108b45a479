import json
import re

import pytest

from game.common import paths
from game.content import load_content
from game.content.mods import mods_folder
from game.content.starters import STARTERS


@pytest.fixture
def status_of(godash):
    def run(*words):
        status, _ = godash(*words)
        return status

    return run


@pytest.fixture
def output_of(godash):
    def run(*words):
        _, out = godash(*words)
        return out

    return run


def test_check_lists_each_problem_of_a_mod_once_with_its_place(godash, mod):
    gun = mod.write("weapons/gun.yaml", "damge: 1\nspeed: 900")
    mod.write("weapons/child.yaml", "extends: gun")
    brain = mod.write("brains/b.yaml", "states:\n  a: {do: explor}\n  lost: {do: wait}")
    status, out = godash("check", mod.folder)
    assert status == 1
    assert [line.split(": ")[0] for line in out.splitlines()] == [
        f"{brain}:2:11",
        f"{gun}:1:1",
        f"{gun}:2:8",
        f"{gun.with_stem('child')}:1:10",
        f"{brain}:3:3",
    ]
    assert "did you mean `explore`?" in out
    assert "warning: `lost` cannot be reached" in out


def test_warnings_fail_only_a_strict_check(status_of, output_of, mod):
    mod.write("brains/b.yaml", "states: {a: {do: wait}, lost: {do: wait}}")
    assert status_of("check", mod.folder) == 0
    assert status_of("check", mod.folder, "--strict") == 1
    assert json.loads(output_of("check", mod.folder, "--json"))["warnings"] == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("extends: ace\nsenses: {reactoin: 1}", "did you mean `reaction`?"),
        ("extends: laser\ndamge: 1", "did you mean `damage`?"),
        ("name: Mine\ntiles: |\n  ###", "no spawn"),
        ("brain: survivor", "write `tree: survivor`"),
        ("extends: ace\nfsm: classic", "add `brain: fsm`"),
        ("tactics: {weapons: {lazer: 2}}", "did you mean `laser`?"),
        ("goal: captures", "add `teams: true`"),
        ("name: What", "give --kind"),
    ],
)
def test_check_tells_a_loose_files_kind_from_its_keys(output_of, tmp_path, text, cause):
    (tmp_path / "loose.yaml").write_text(text)
    (line,) = output_of("check", tmp_path / "loose.yaml").splitlines()
    assert re.match(r".*loose.yaml:\d+:\d+: ", line)
    assert cause in line


def test_one_file_is_checked_with_the_rest_of_its_mod(godash, mod, monkeypatch):
    mod.write("bots/base.yaml", "extends: ace")
    monkeypatch.chdir(mod.write("bots/child.yaml", "extends: base").parent)
    assert godash("check", "child.yaml") == (0, "")
    assert godash("check", ".") == (0, "")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("weapon/gun.yaml", "did you mean `weapons`?"),
        ("gun.yaml", "move it into"),
        ("weapons/gun.yaml.txt", "a weapon is a .yaml file"),
        ("sounds/bang.ogg", "a sound is a .wav file"),
        ("weapons/fine.yml", "this hides `fine.yaml`"),
    ],
)
def test_check_points_out_files_that_the_game_would_pass_over(output_of, mod, name, cause):
    for each in ("weapons/fine.yaml", "README.md", name):
        mod.write(each, "damage: 1")
    (line,) = output_of("check", mod.folder).splitlines()
    assert cause in line


def test_check_fails_on_a_path_with_nothing_to_check(status_of, tmp_path):
    assert status_of("check", tmp_path) == 1
    assert status_of("check", tmp_path / "none.yaml") == 1


def test_show_gives_each_value_with_its_file(output_of, mod):
    file = mod.write("bots/mine.yaml", "extends: ace\nhands:\n  tremor: 7")
    values = json.loads(output_of("show", "bot", "mine", "--mod", mod.folder, "--json"))
    assert values["hands.tremor"] == {"value": 7, "from": f"{file}:3:3"}
    assert values["hands.flick_time"]["from"].startswith(str(paths.DATA / "hands" / "ace.yaml"))
    assert re.search(rf"hands.tremor: 7 +# {re.escape(str(file))}:3\n", output_of("show", "bot", file))
    weapon = mod.write("weapons/w.yaml", "ammo: 1")
    assert re.search(r"recoil: 0 +# default\n", output_of("show", "weapon", weapon))


def test_list_names_everything_and_the_mod_it_is_from(output_of, mod):
    mod.write("weapons/gun.yaml", "description: Goes bang.")
    assert re.search(r"weapons: blaster, .*gun \(mod\)", output_of("list", "--mod", mod.folder))
    assert re.search(r"gun \(mod\) +Goes bang", output_of("list", "weapon", "--mod", mod.folder))
    assert "health_below(share=" in output_of("list", "conditions")


@pytest.mark.parametrize("noun", STARTERS)
def test_new_writes_a_start_with_nothing_to_mend(godash, status_of, noun):
    assert status_of("new", noun, "Big One") == 0
    assert load_content().get(noun, "big_one").name == "Big one"
    assert godash("check", "mine", "--strict") == (0, "")


def test_a_new_mod_is_on_at_once_and_points_editors_to_its_schemas(godash):
    godash("new", "mod", "fun")
    content = load_content()
    assert "fun_weapon" in content.rules("fun_map", "ctf").weapons
    bot = content.library.find("bots", "fun_bot").source.path
    [schema_path] = re.findall(r"\$schema=(\S+)", bot.read_text())
    schema = json.loads((bot.parent / schema_path).read_text(encoding="utf-8"))
    assert {"extends", "tactics"} <= schema["properties"].keys()


def test_new_with_a_name_of_the_games_own_patches_it(godash):
    before = load_content().bot("ace")
    godash("new", "bot", "ace")
    content = load_content()
    assert content.bot("ace") == before
    assert content.library.find("bots", "ace").source.path.is_relative_to(mods_folder())


def test_new_overwrites_nothing_and_stays_in_the_mod(status_of, mod):
    file = mod.write("maps/Mine.yml", "precious")
    assert status_of("new", "map", "mine", "--mod", mod.folder) == 1
    assert status_of("new", "mod", mod.folder) == 1
    assert status_of("new", "map", "../out", "--mod", mod.folder) == 1
    assert [path for path in mod.folder.parent.rglob("*") if path.is_file()] == [file]
    assert file.read_text() == "precious"
