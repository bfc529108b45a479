"""What a download holds and may replace. A build takes minutes, and ends by trying itself."""

import subprocess
import sys
from pathlib import Path

import pytest

from components.errors import UserError
from tools.package.contents import ROOT, libraries, other_modules, own_files, own_modules
from tools.package.destination import check_destination, mark_as_built
from tools.package.licences import INSIDE_SKIA, licences_of

BUILT = ("godash", "_internal/data/é map.yaml", "licences/numba/LICENSE")


def folder_of(tmp_path, *names):
    folder = tmp_path / "godash"
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("as it was")
    return folder


def test_it_holds_what_is_found_as_the_game_runs():
    assert {"tools.commands.tournament", "components.world.zone", "game.client.scene.presenters"} <= set(own_modules())
    assert {Path("data/models/movement.npz"), Path("systems/movement/legs.py")} <= set(own_files())


def test_it_leaves_out_the_scripts_that_need_a_checkout():
    assert not [module for module in own_modules() if module.startswith(("tools.assets", "tools.package", "tests"))]


def test_it_takes_the_libraries_of_its_libraries_and_no_development_tool():
    assert {"numba", "llvmlite", "pydantic-core"} <= libraries().keys()
    assert {"pytest", "pygame", "pettingzoo"} <= set(other_modules())
    assert not {"yaml", "PIL", "llvmlite", "game"} & set(other_modules())


def test_every_library_has_a_licence_to_ship():
    assert [name for name, library in libraries().items() if not licences_of(library)] == []


def test_the_list_of_what_skia_holds_is_for_the_release_that_ships():
    skia = libraries()["skia-python"]
    listed = INSIDE_SKIA.read_text("utf-8")
    assert f"skia-python {skia.version.partition('.')[0]}\n" in listed


def test_an_earlier_build_is_replaced(tmp_path):
    folder = folder_of(tmp_path, *BUILT)
    mark_as_built(folder)
    assert check_destination(folder, force=False) is None


@pytest.mark.parametrize("name", ["notes.txt", "_internal/data/mine.yaml", "_internal/data/é map.yaml"])
def test_a_build_with_a_file_added_or_changed_needs_force(tmp_path, name):
    folder = folder_of(tmp_path, *BUILT)
    mark_as_built(folder)
    (folder / name).write_text("my work")
    with pytest.raises(UserError, match="--force"):
        check_destination(folder, force=False)


@pytest.mark.parametrize("names", [["notes"], ["godash"], ["godash/mine.py", "licences/mine.txt"]])
def test_anything_else_needs_force(tmp_path, names):
    folder = folder_of(tmp_path, *names)
    with pytest.raises(UserError, match="--force"):
        check_destination(folder, force=False)
    check_destination(folder, force=True)


def test_not_even_force_replaces_the_source():
    with pytest.raises(UserError, match="source"):
        check_destination(ROOT, force=True)


@pytest.mark.posix
def test_nor_the_source_by_another_name(tmp_path):
    (tmp_path / "other").symlink_to(ROOT.parent)
    with pytest.raises(UserError, match="source"):
        check_destination(tmp_path / "other" / ROOT.name, force=True)


def test_the_program_stands_in_for_python_when_the_game_starts_a_module():
    words = [sys.executable, "-m", "tools.package.start", "-P", "-m", "json.tool", "--compact"]
    assert subprocess.run(words, cwd=ROOT, input=b"[1, 2]", capture_output=True).stdout.strip() == b"[1,2]"
