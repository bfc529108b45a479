"""Packing a mod in the window, and dropping one on it."""

import pytest

from game.client.menus.mods import ModsScreen
from game.client.menus.pack_form import packs_folder
from game.client.practice.training_room.menu import TrainingMenuScreen
from game.content import load_content
from game.content.manifest import manifest_of
from game.content.mods import mods_folder, personal_mod, switch_mod
from tests.rigs.zips import CASTLE, ROOM, write_folder, write_zip, zipped

FILES = "text/uri-list"


@pytest.fixture
def screen(app, driver):
    return driver.show(TrainingMenuScreen(app))


@pytest.fixture
def drop(app, driver, screen):
    def drop_files(*files):
        app.drop(list(files))
        driver.frames()

    return drop_files


def installed():
    return sorted(mod.name for mod in mods_folder().glob("*"))


def castle(version):
    return CASTLE | {"mod.yaml": f"name: Castle\nauthor: Ann\nversion: {version}"}


@pytest.mark.linux
@pytest.mark.parametrize("types", [[FILES], ["text/plain", "STRING", "TEXT", FILES]])
def test_a_zip_and_a_map_dragged_from_a_file_manager_can_be_chosen_at_once(driver, screen, tmp_path, types):
    from tests.rigs.dragging import Drag

    files = write_zip(tmp_path / "château (1).zip", CASTLE), write_folder(tmp_path, {"den.yaml": ROOM}) / "den.yaml"
    assert Drag(driver).drop(types, "".join(f"{file.as_uri()}\r\n" for file in files))
    assert installed() == ["château (1).zip", "den.yaml"]
    assert {"keep", "den"} <= screen.picker.maps.keys()


@pytest.mark.linux
def test_dragged_text_is_declined(driver, screen):
    from tests.rigs.dragging import Drag

    assert not Drag(driver).drop(["text/plain"], "Hello")


def test_a_dropped_mod_wins_over_those_that_were_there(app, drop, tmp_path):
    write_folder(personal_mod(), {"weapons/maul.yaml": "damage: 1"})
    drop(write_zip(tmp_path / "castle.zip", CASTLE))
    assert app.content.get("weapons", "maul").damage == 61


def test_dropping_it_again_only_switches_it_on(app, drop, tmp_path):
    switch_mod(write_zip(mods_folder() / "castle.zip", CASTLE), on=False)
    drop(write_zip(tmp_path / "again.zip", CASTLE))
    assert installed() == ["castle.zip"]
    assert "keep" in app.content.names("maps")


@pytest.mark.parametrize(
    ("name", "answer", "versions"),
    [
        ("castle-2.zip", "Replace", ["2"]),
        ("castle.zip", "Replace", ["2"]),
        ("castle.zip", "Keep both", ["1", "2"]),
        ("castle.zip", "Cancel", ["1"]),
    ],
)
def test_another_version_replaces_the_first_only_if_the_player_says_so(driver, drop, tmp_path, name, answer, versions):
    write_zip(mods_folder() / "castle.zip", castle(1))
    drop(write_zip(tmp_path / name, castle(2)))
    driver.click(answer)
    assert [manifest_of(mod).version for mod in load_content().library.mods] == versions


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.zip", zipped(CASTLE)[:500], "not a whole zip"),
        ("a.zip", zipped(CASTLE, method=0).replace(b"damage: 61", b"damage: 62"), "maul.yaml: the zip is damaged"),
        ("a.yaml", b"hello: there", "this is no map"),
        ("a.jpg", b"x", "Drop a mod's .zip"),
    ],
    ids=["cut", "spoilt", "no map", "no mod"],
)
def test_what_is_of_no_use_is_refused_with_its_cause(driver, drop, tmp_path, name, data, cause):
    drop(write_zip(tmp_path / name, data))
    assert cause in driver.top.text
    assert installed() == []


def test_a_need_that_is_not_met_is_told_of(driver, drop, tmp_path):
    drop(write_zip(tmp_path / "a.zip", CASTLE | {"mod.yaml": "needs: moat"}))
    assert "this needs the mod `moat`" in driver.text


def test_the_mods_screen_packs_a_mod_and_remembers_its_details(app, driver):
    mod = write_folder(mods_folder() / "castle", CASTLE)
    driver.show(ModsScreen(app))
    driver.until(lambda: "Pack" in driver.widgets)
    driver.click("Pack")
    driver.type(" kit")
    driver.press("ENTER")
    driver.until(lambda: "Packed" in driver.ui.texts)
    assert manifest_of(packs_folder() / "castle_kit-1.0.zip").credit == "castle kit 1.0, by Player"
    assert manifest_of(mod).credit == "castle kit 1.0, by Player"
