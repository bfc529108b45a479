"""Home folders and outputs that cannot be written, and names that the file system keeps in another encoding."""

import pytest

from game.content.mods import mods_folder
from game.content.starters import new_mod
from game.net.identity import own_identity
from game.replay.recorder import Recorder
from tests.arena import rules_for


def test_a_server_with_nowhere_to_keep_its_certificate_still_runs_and_says_so(home, caplog):
    home.write_text("not a folder")
    assert own_identity().fingerprint and "identity.pem" in caplog.text


def test_a_recording_that_cannot_begin_fails_before_the_match(tmp_path):
    with pytest.raises(OSError, match=tmp_path.name), Recorder(tmp_path, rules_for("S\n#")):
        pytest.fail("the match began")


def test_a_new_mod_can_be_tried_again_after_a_full_disk_left_its_folders():
    (mods_folder() / "guns" / "maps").mkdir(parents=True)
    assert len(new_mod(mods_folder() / "guns")) == 3
