import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from components.errors import UserError
from game.replay import library
from game.replay.reader import Replay
from game.replay.shelves import GB
from tests.rigs.fuzzing import SAMPLES
from tests.rigs.replays import brawl, record


def play(frames=150, **options):
    rules, snapshots = brawl()
    with library.Recording(rules, viewer=0, **options) as recording:
        for snapshot in (snapshots * 3)[:frames]:
            recording.add(snapshot)
    return recording


def grown(path, gigabytes):
    """With a hole, which takes no room on the disk."""
    os.truncate(path, int(gigabytes * GB))
    return path


def test_matches_are_not_counted_but_weighed():
    played = [play().path for _ in range(25)]
    assert set(library.saved()) == set(played)


def test_past_the_budget_the_oldest_match_goes_and_the_player_is_told():
    told = []
    _oldest, *rest = [grown(play().path, 0.7) for _ in range(3)]
    latest = play(tell=told.append).path
    assert set(library.saved()) == {*rest, latest}
    assert told == ["Replays of matches passed 2 GB, so the oldest was deleted. Star any that you want to keep."]


def test_the_starred_and_the_users_own_files_stay_and_take_no_room():
    first = play().path
    library.star(starred := grown(play().path, 3))
    own = grown(record(library.folder() / "my best game.gdreplay"), 3)
    latest = [play().path for _ in range(2)]
    assert set(library.saved()) == {first, starred, own, *latest}


def test_a_recording_that_is_starred_from_the_start_needs_no_room():
    matches = [grown(play().path, 1.5) for _ in range(2)]
    starred = play(starred=True).path
    assert set(library.saved()) == {*matches, starred}
    assert library.is_starred(starred)


def test_scraps_push_out_only_scraps():
    match = grown(play().path, 1.99)
    long_practice = play(frames=1500, free=True).path
    scraps = [play(free=True).path for _ in range(22)]
    assert set(library.saved()) == {match, long_practice, *scraps[2:]}


def test_free_practice_pushes_out_only_free_practice():
    match = grown(play().path, 1.99)
    _oldest, second = [grown(play(frames=1500, free=True).path, 0.3) for _ in range(2)]
    latest = play(frames=1500, free=True).path
    assert set(library.saved()) == {match, second, latest}


def test_replays_of_the_first_release_are_kept_as_matches():
    library.folder().mkdir(parents=True)
    old = [library.folder() / f"202612{day:02}-120000-000000-abcdef.gdreplay" for day in range(1, 21)]
    for path in old:
        shutil.copy(SAMPLES / "replay-1.gdreplay", path)
    for free in (True, False) * 21:
        play(free=free)
    assert set(old) <= set(library.saved())


@pytest.fixture
def other_server():
    """A process that has recorded two seconds, and is recording still."""
    script = (
        "from game.replay.library import *; from tests.rigs.fuzzing import SAMPLES\n"
        "sample = Replay(SAMPLES / 'replay-1.gdreplay')\n"
        "recording = Recording(sample.rules_at(0))\n"
        "for _ in range(100): recording.add(sample[0])\n"
        "recording.__enter__(); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=Path(__file__).parents[3], **pipes) as process:
        process.stdout.readline()
        yield process
        process.kill()


def test_a_match_that_another_process_is_recording_is_never_deleted(other_server):
    (recording,) = library.saved()
    for _ in range(3):
        grown(play().path, 1.5)
    with pytest.raises(UserError, match="still being recorded"):
        library.delete(recording)
    assert recording.exists()


def test_a_killed_recording_keeps_what_was_played(other_server):
    other_server.kill()
    other_server.wait()
    (killed,) = library.saved()
    play()
    assert len(Replay(killed)) == 100


def test_a_match_restarted_at_once_pushes_nothing_out():
    assert not play(frames=60).worth_keeping
    assert library.saved() == []


def test_an_import_is_copied_once_and_starred(tmp_path):
    source = record(tmp_path / "from a friend.bin")
    copy = library.import_replay(source)
    assert library.import_replay(source) == library.import_replay(copy) == copy
    assert library.saved() == [copy]
    assert library.is_starred(copy)
    assert len(Replay(copy)) == 600
    assert source.exists()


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
    assert isinstance(recording.problem, OSError)
    assert not recording.worth_keeping
