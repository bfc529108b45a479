"""`check` objects to whatever would spoil the game's own content, and names the file to blame."""

import os
import subprocess
import sys

import pytest

from game.common import paths
from game.common.tasks import ignore_progress
from game.content import load_content
from game.content.mods import ModChoices, choices_file, read_choices, save_choices, title_of
from game.content.survey import surveys
from tests.rigs.bad_mods import BREAKERS, FLAGLESS, install, many, room_for


@pytest.mark.parametrize("files", BREAKERS.values(), ids=BREAKERS)
def test_check_names_the_file_that_breaks_the_games_own(godash, files):
    folder = install("spoiler", files)
    status, out = godash("check", "spoiler", "--quick")
    (line,) = out.splitlines()
    assert status == 1
    last_file = folder / list(files)[-1]
    assert line.startswith(f"{last_file}:1:1: this breaks the game's own ")


@pytest.mark.parametrize("target", ["", "modes", "modes/dm.yaml"])
def test_it_is_found_in_a_mod_that_is_not_installed_however_that_is_named(godash, mod, target):
    mod.write("modes/dm.yaml", "extends: dm\nteams: true\ngoal: captures")
    status, out = godash("check", mod.folder / target, "--quick")
    assert status == 1
    assert "has no flags" in out


@pytest.mark.parametrize(
    "files",
    [
        many("weapons", "gun", room_for("weapons"), "damage: 1"),
        {"maps/divide.yaml": FLAGLESS},
        {"modes/tdm.yaml": "extends: tdm\ngoal: captures"},
        {"tuning/default.yaml": "extends: default\njump_speed: 0\nhook_length: 0"},
    ],
    ids=["weapons up to the limit", "a map that no mode relies on", "flags where the map follows", "no jumping"],
)
def test_a_bold_change_that_leaves_the_game_working_passes(godash, files):
    install("bold", files)
    assert godash("check", "bold", "--quick") == (0, "")


def errors_by_mod():
    mods = load_content(quiet=True).library.mods
    return {mod.name: found.errors for mod, found in surveys(mods, (), ignore_progress)}


def test_each_culprit_is_blamed_and_the_mods_beside_it_are_not():
    install("a", {"weapons/fine.yaml": "damage: 1"})
    install("b", BREAKERS["flags in every mode"])
    install("c", {"bots/fine.yaml": "extends: ace"})
    install("d", BREAKERS["a machine in place of the tree"])
    assert errors_by_mod() == {"a": 0, "b": 1, "c": 0, "d": 1}


def test_of_mods_that_are_too_much_together_the_one_that_crosses_the_limit_is_blamed():
    install("a", many("weapons", "gun", 120, "damage: 1"))
    install("b", many("weapons", "bow", 120, "damage: 1"))
    assert errors_by_mod() == {"a": 0, "b": 1}


def test_a_mod_that_a_later_one_mends_is_not_blamed():
    install("a", BREAKERS["flags in every mode"])
    install("b", {"modes/dm.yaml": "extends: dm\ngoal: kills"})
    assert errors_by_mod() == {"a": 0, "b": 0}


def test_an_unexpected_error_in_checking_a_mod_is_that_mods_problem(monkeypatch):
    install("a", {"sprites/odd.png": b""})
    install("b", {"weapons/fine.yaml": "damage: 1"})
    monkeypatch.setattr("game.content.building.asset_fault", lambda *_: 1 / 0)
    assert errors_by_mod() == {"a": 1, "b": 0}


@pytest.mark.linux
@pytest.mark.parametrize("name", ["null", "007", "a: b", " edge ", "no\xa0break", "line\nbreak", "caf\udce9", "[x]"])
def test_a_mod_can_be_switched_off_whatever_it_is_called(name):
    folder = install(name, {"weapons/gun.yaml": "damage: 1"})
    save_choices(ModChoices(order=(title_of(folder),), disabled=(title_of(folder),)))
    assert "gun" not in load_content().names("weapons")


def test_check_objects_to_a_broken_list_of_mods(godash, home):
    home.mkdir()
    choices_file().write_text("disabled: [a")
    status, out = godash("check", "--quick")
    assert status == 1
    assert out.startswith(f"{choices_file()}:")


def test_a_broken_list_of_mods_is_kept_when_a_new_one_is_saved(home):
    home.mkdir()
    choices_file().write_text("order: [a, b")
    save_choices(ModChoices(disabled=("a",)))
    assert read_choices().disabled == ("a",)
    assert (home / "mods.damaged-1.yaml").read_text() == "order: [a, b"


def test_check_objects_to_a_plugin_that_ends_the_program_as_it_is_imported(tmp_path):
    info = tmp_path / "quitter-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: quitter\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[godash.plugins]\nquitter = quitter\n")
    (tmp_path / "quitter.py").write_text("raise SystemExit(0)")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, paths.DATA.parent)))}
    done = subprocess.run([sys.executable, "-m", "tools", "check", "--quick"], env=environment, capture_output=True)
    assert done.returncode == 1
    assert b"The plug-in quitter (quitter) is left out" in done.stdout
