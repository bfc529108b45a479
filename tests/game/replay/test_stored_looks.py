"""A replay of an online match is shown with the looks that the match had."""

import pytest

from game.content.assets import asset_bytes
from game.content.looks import Looks
from game.content.looks_store import keep
from game.replay.reader import Replay
from game.replay.recorder import Recorder
from tests.rigs.replays import brawl
from tests.rigs.zips import noisy_picture, picture

LOOKS = Looks({"sprites/large.png": noisy_picture(40), "sprites/small.png": picture()})


@pytest.fixture
def replay(tmp_path, monkeypatch):
    monkeypatch.setattr("game.replay.stored_looks.MAX_CARRIED", 1000)
    rules, snapshots = brawl()
    with Recorder(tmp_path / "a.gdreplay", rules) as recorder:
        recorder.add(snapshots[0])
        recorder.add_looks(LOOKS)
        recorder.add(snapshots[1])
    return Replay(tmp_path / "a.gdreplay")


def test_it_carries_the_smallest(replay, content):
    assert [source.name for source in replay.shown_with(content).looks_laid_over] == ["small"]


def test_it_finds_the_rest_among_the_downloads(replay, content):
    keep(LOOKS)
    shown = replay.shown_with(content)
    assert asset_bytes(shown.asset("sprites", "large")) == LOOKS.files["sprites/large.png"]
