import pytest

from components.errors import UserError
from game.replay import library
from game.replay.reader import Replay
from tests.replays import brawl, record


def play(frames=150):
    rules, snapshots = brawl()
    with library.Recording(rules, viewer=0) as recording:
        for snapshot in snapshots[:frames]:
            recording.add(snapshot)
    return recording


def test_the_last_twenty_are_kept_with_the_starred_and_the_users_own_files():
    starred, oldest = play().path, play().path
    library.star(starred)
    own = record(library.folder() / "my best game.gdreplay")
    latest = [play().path for _ in range(20)]
    assert set(library.saved()) == {starred, own, *latest}
    assert library.saved()[0] == latest[-1] and not oldest.exists()


def test_a_match_restarted_at_once_pushes_nothing_out():
    assert not play(frames=60).worth_keeping
    assert library.saved() == []


def test_an_import_is_copied_once_and_starred(tmp_path):
    source = record(tmp_path / "from a friend.bin")
    copy = library.import_replay(source)
    assert library.import_replay(source) == library.import_replay(copy) == copy
    assert library.saved() == [copy] and library.is_starred(copy)
    assert len(Replay(copy)) == 600 and source.exists()


def test_what_is_not_a_replay_is_not_imported(tmp_path):
    (tmp_path / "notes.gdreplay").write_text("hello")
    with pytest.raises(UserError, match="not a Go Dash replay"):
        library.import_replay(tmp_path / "notes.gdreplay")
    assert library.saved() == []


def test_deleting_takes_the_star_too():
    path = play().path
    library.star(path)
    library.delete(path)
    assert list(library.folder().iterdir()) == []


def test_a_home_that_cannot_be_written_does_not_stop_the_match(home):
    home.write_text("a file where the folder should be")
    recording = play()
    assert isinstance(recording.problem, OSError) and not recording.worth_keeping
