import zipfile

import pytest

from game.content import load_content
from game.content.manifest import manifest_of
from game.content.mods import mods_folder
from tests.rigs.zips import CASTLE, ROOM, write_folder, write_zip
from tools.cli import main

pytestmark = pytest.mark.usefixtures("_no_search_for_breakage")


@pytest.fixture
def castle(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_folder(tmp_path / "castle", CASTLE)


def pack(*words):
    return main(["pack", *map(str, words)])


def test_a_packed_mod_plays_as_its_folder_and_says_whose_it_is(castle, tmp_path):
    (castle / "mod.yaml").write_text("name: Old Castle\nauthor: Ann\nversion: 1.0")
    assert pack("castle", "--version", "1.10") == 0
    packed = tmp_path / "old_castle-1.10.zip"
    assert manifest_of(packed).credit == "Old Castle 1.10, by Ann"
    assert load_content([packed]).rules("keep") == load_content([castle]).rules("keep")


@pytest.mark.posix
def test_it_holds_content_and_notes_and_names_what_it_left_out(castle, tmp_path, capsys):
    write_folder(castle, {"README.md": "Hi", "art/maul.psd": "x", "run.py": "x", ".git/config": "x"})
    (tmp_path / "diary.txt").write_text("Private")
    (castle / "notes.txt").symlink_to(tmp_path / "diary.txt")
    pack("castle", "--out", "a.zip")
    assert set(zipfile.ZipFile("a.zip").namelist()) == {*CASTLE, "README.md", "mod.yaml"}
    left_out = [line for line in capsys.readouterr().out.splitlines() if line.startswith("Left out")]
    assert left_out == [f"Left out castle/{name}" for name in ("art", "notes.txt", "run.py")]


def test_the_same_mod_gives_the_same_bytes(castle, tmp_path):
    pack("castle", "--out", "a.zip")
    pack("a.zip", "--out", "b.zip")
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()


def test_the_mods_that_it_cannot_do_without_become_its_needs(castle, tmp_path):
    write_zip(mods_folder() / "kit (2).zip", CASTLE | {"mod.yaml": "name: Castle kit"})
    write_folder(mods_folder() / "tweaks", {"weapons/hammer.yaml": "extends: hammer\ndamage: 3"})
    write_folder(tmp_path, {"den.yaml": f"theme: gloom\nweapons: [hammer]\n{ROOM}"})
    assert pack("den.yaml") == 0
    assert manifest_of(tmp_path / "den.zip").needs == ("Castle kit",)


@pytest.mark.parametrize("files", [{"weapons/maul.yaml": "damage: lots"}, {"mod.yaml": "needs: moat"}])
def test_a_mod_with_an_error_is_not_packed(castle, tmp_path, files):
    write_folder(castle, files)
    assert pack("castle", "--out", "a.zip") == 1
    assert not (tmp_path / "a.zip").exists()


def test_a_mod_past_the_limit_is_not_packed(castle, tmp_path, monkeypatch):
    monkeypatch.setattr("game.content.mod_pack.MAX_UNPACKED", 500)
    assert pack("castle", "--out", "a.zip") == 1
    assert not (tmp_path / "a.zip").exists()


def test_an_earlier_pack_is_replaced_until_someone_has_changed_it(castle):
    pack("castle", "--out", "a.zip")
    assert pack("castle", "--out", "a.zip") == 0
    with zipfile.ZipFile("a.zip", "a") as archive:
        archive.writestr("maps/only_here.yaml", ROOM)
    assert pack("castle", "--out", "a.zip") == 1


@pytest.mark.parametrize("other", [b"My thesis", CASTLE], ids=["text", "a zip made by hand"])
def test_another_file_is_replaced_only_by_force(castle, tmp_path, other):
    before = write_zip(tmp_path / "a.zip", other).read_bytes()
    assert pack("castle", "--out", "a.zip") == 1
    assert (tmp_path / "a.zip").read_bytes() == before
    assert pack("castle", "--out", "a.zip", "--force") == 0


def test_a_mod_can_be_packed_from_inside_it_again_and_again(castle, monkeypatch):
    monkeypatch.chdir(castle)
    assert pack(".") == 0
    assert pack(".") == 0
    assert set(zipfile.ZipFile("castle.zip").namelist()) == {*CASTLE, "mod.yaml"}


def test_no_force_replaces_what_is_being_packed(castle, tmp_path):
    write_zip(tmp_path / "a.zip", CASTLE)
    assert pack("a.zip", "--out", "a.zip", "--force") == 1
    assert pack("castle", "--out", "castle/maps/keep.yaml", "--force") == 1
