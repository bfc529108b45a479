"""Folders that cannot be written, or that two copies share, and file names that are not Unicode."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.coaching.profiles import add_match, load_profile
from game.content import load_content
from game.content.mods import mods_folder
from game.content.starters import new_mod
from game.editor.document import Document
from game.net.identity import own_identity
from game.replay.reader import Replay
from game.replay.recorder import Recorder
from tests.rigs.arena import rules_for
from tools.cli import main


def test_a_server_with_nowhere_to_keep_its_certificate_still_runs_and_says_so(home, caplog):
    home.write_text("not a folder")
    assert own_identity().fingerprint
    assert "identity.pem" in caplog.text


def test_a_recording_that_cannot_begin_fails_before_the_match(tmp_path):
    with pytest.raises(OSError, match=tmp_path.name), Recorder(tmp_path, rules_for("S\n#")):
        pytest.fail("the match began")


def test_a_new_mod_can_be_tried_again_after_a_full_disk_left_its_folders():
    (mods_folder() / "guns" / "maps").mkdir(parents=True)
    assert len(new_mod(mods_folder() / "guns")) == 3


def test_two_copies_that_save_at_once_lose_nothing():
    with ThreadPoolExecutor(4) as copies:
        fingerprints = set(copies.map(lambda _: own_identity().fingerprint, range(4)))
        list(copies.map(lambda _: add_match("Zoë", {}, {}, None), range(12)))
    assert len(fingerprints) == 1
    assert load_profile("Zoë").matches == 12


def test_files_with_latin_1_names_can_be_played_recorded_and_edited(tmp_path):
    """As an old zip file leaves them."""
    map, bot, replay = (tmp_path / os.fsdecode(name) for name in (b"caf\xe9.yaml", b"zo\xeb.yaml", b"r"))
    map.write_text("tiles: |\n  .S..S.\n  ######\n")
    bot.write_text("extends: regular")
    assert main(["sim", "--map", str(map), "--bots", str(bot), "--seconds", "0.1", "--record", str(replay)]) == 0
    assert Replay(replay).header.map == "caf\ufffd"
    document = Document(load_content(), map)
    document.history.settle(document.draft.resized(9, 9))
    document.keep_unsaved()
    assert Document(load_content(), map).draft == document.draft
