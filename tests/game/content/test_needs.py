"""A mod's `mod.yaml`, and what follows from the mods that it needs."""

import pytest

from game.content import load_content
from game.content.checker import Checker
from game.content.manifest import manifest_of, save_details, version_order
from game.content.mods import mods_folder, switch_mod
from tests.rigs.zips import write_folder, write_zip

pytestmark = pytest.mark.usefixtures("_no_search_for_breakage")

BASE = {"mod.yaml": "name: Big Guns\nversion: 1.10", "weapons/gun.yaml": "damage: 10\nammo: 3"}
PATCH = {"weapons/gun.yaml": "extends: gun\ndamage: 20"}


def add_on(manifest, folder=None):
    return write_folder((folder or mods_folder()) / "add_on", PATCH | {"mod.yaml": manifest})


def said_of(*paths):
    checker = Checker()
    checker.check(*paths)
    about_manifests = [problem for problem in checker.problems if problem.place.file.endswith("mod.yaml")]
    return [f"{problem.place.line}: {problem.text}" for problem in about_manifests]


@pytest.fixture
def base():
    return write_zip(mods_folder() / "download (1).zip", BASE)


@pytest.mark.parametrize("needs", ["big guns", "[Big_Guns]", "\n  - big-guns >= 1.9", "[download (1)]"])
def test_a_mod_is_loaded_after_the_one_that_it_needs(base, needs):
    mod = add_on(f"needs: {needs}")
    content = load_content()
    assert content.library.mods == (base, mod)
    assert content.get("weapons", "gun").damage == 20
    assert said_of(mod) == []


def test_that_holds_for_a_mod_given_for_one_run_too(tmp_path):
    mod = add_on("needs: big guns")
    base = write_zip(tmp_path / "a.zip", BASE)
    assert load_content([base]).library.mods == (base, mod)


def test_mods_that_are_checked_together_meet_each_others_needs(tmp_path):
    mod = add_on("needs: big guns", tmp_path / "mods")
    base = write_zip(tmp_path / "mods/z.zip", BASE)
    assert said_of(mod, base) == []
    assert said_of(tmp_path / "mods") == []


@pytest.mark.parametrize(
    ("manifest", "said"),
    [
        ("needs:\n- big guns\n- moat", "3: this needs the mod `moat`, which is not installed; put it in the mods"),
        ("needs: big gun", "1: this needs the mod `big gun`, which is not installed; did you mean `Big Guns`?"),
        ("needs: big guns >= 2", "1: this needs `big guns` 2 or later, and download (1).zip is version 1.10"),
        ("needs: big guns > 2", "1: give a mod's name, or a name and its least version"),
        ("author: Ann", "1: this mod does not work without `Big Guns`; add that to `needs`"),
        ("version: soon", "1: a version is numbers"),
        ("auther: Ann", "1: unknown key `auther`; did you mean `author`?"),
        ("format: 2", "1: this release reads `format: 1`"),
    ],
)
def test_check_says_what_is_wrong(base, manifest, said):
    [problem] = said_of(add_on(manifest))
    assert problem.startswith(said)


def test_a_need_that_is_off_is_told_of_as_the_game_loads(base, caplog):
    add_on("needs: big guns")
    switch_mod(base, on=False)
    load_content()
    assert "this needs the mod `big guns`, which is off" in caplog.text


def test_mods_that_need_each_other_still_load_and_are_told_so():
    write_zip(mods_folder() / "base.zip", BASE | {"mod.yaml": "needs: add_on"})
    mod = add_on("needs: base")
    assert len(load_content().library.mods) == 2
    assert said_of(mod)[0].startswith("1: `base` needs this mod in turn")


def test_versions_are_compared_by_their_numbers():
    assert sorted(["1.10", "v1.9", "2", "1.9.1-beta"], key=version_order) == ["v1.9", "1.9.1-beta", "1.10", "2"]
    assert version_order("1.0") == version_order("1")


def test_saving_details_keeps_the_rest_of_the_manifest():
    mod = add_on("# Mine\r\nVersion: 1  # for now\r\nneeds: [moat]\r\n".encode("utf-16"))
    save_details(mod, {"version": "1.10", "author": "Åsa: no"})
    assert manifest_of(mod).credit == "1.10, by Åsa: no"
    assert "# for now" in (mod / "mod.yaml").read_text("utf-8")
