import os

import pytest

from game.content import load_content, reloading
from game.content.reloading import Reloader

ROOM = "tiles: |\n  R.S.B\n  #####\n"


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(reloading, "SETTLE", 0)


def watching(content, map="room", mode="ctf"):
    reloader = Reloader(content, lambda fresh: fresh.rules(map, mode))
    reloader.look()
    return reloader


def after_a_look(reloader):
    reloader.look()
    offer = reloader.take()
    return offer.prepared if offer else None


@pytest.fixture
def reloader(mod):
    mod.write("maps/room.yaml", ROOM)
    mod.write("weapons/gun.yaml", "damage: 1")
    mod.write("weapons/long_broken.yaml", "damage: lots")
    return watching(mod.content)


def test_a_save_is_offered_once(mod, reloader):
    assert after_a_look(reloader) is None
    mod.write("weapons/gun.yaml", "damage: 22")
    assert after_a_look(reloader).weapons["gun"].damage == 22
    assert after_a_look(reloader) is None


def test_new_and_deleted_files_count_as_saves(mod, new_mod, reloader):
    patch = new_mod("home/mods/later").write("tuning/default.yaml", "gravity: 7")
    assert after_a_look(reloader).tuning.gravity == 7
    patch.unlink()
    assert after_a_look(reloader).tuning.gravity != 7


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("weapons/gun.yaml", "", "gun.yaml:1:1: the file is empty"),
        ("weapons/laser.yaml", "extends: laser\ndam", "laser.yaml:2:1"),
        ("maps/room.yaml", "tiles: |\n  .S.\n  ###", "has no flags"),
        ("sprites/laser.png", b"\x89PNG", "whole PNG"),
        ("modes/tdm.yaml", "extends: tdm\nteams: no", "two sides"),
    ],
)
def test_a_broken_save_is_held_back_until_it_is_mended(mod, reloader, name, text, cause):
    file = mod.folder / name
    before = file.read_bytes() if file.exists() else None
    mod.write(name, text)
    assert after_a_look(reloader) is None
    assert cause in str(reloader.error)
    mod.write("pickups/health.yaml", "health: 77")
    assert after_a_look(reloader) is None
    assert cause in str(reloader.error)
    if before:
        file.write_bytes(before)
    else:
        file.unlink()
    assert after_a_look(reloader).pickups["health"].health == 77
    assert reloader.error is None


def test_deleting_what_another_file_needs_is_held_back(mod):
    mod.write("weapons/gun.yaml", "damage: 1")
    mod.write("modes/dm.yaml", "extends: dm\nweapons: [gun]")
    reloader = watching(mod.content, "grove", "dm")
    (mod.folder / "weapons/gun.yaml").unlink()
    assert after_a_look(reloader) is None
    assert "no weapon named `gun`" in str(reloader.error)


def test_a_map_given_by_its_path_is_watched(tmp_path):
    file = tmp_path / "loose.yaml"
    file.write_text(ROOM)
    reloader = watching(load_content(), file)
    file.write_text(f"health: 5\n{ROOM}")
    assert after_a_look(reloader).mode.health == 5


def test_a_save_between_loading_and_watching_is_not_missed(mod):
    content = mod.content
    content.rules("grove", "dm")
    later = content.loaded_at + 10**9
    os.utime(mod.write("weapons/gun.yaml", "damage: 1"), ns=(later, later))
    assert "gun" in after_a_look(watching(content, "grove", "dm")).weapons
