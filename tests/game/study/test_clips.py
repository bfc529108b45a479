"""Clips for Spot the bot."""

from collections import Counter
from random import Random

import pytest

from components.events import Hurt
from game.content.provenance import UsedMod
from game.content.untrusted import Inspector
from game.replay.reader import Replay
from game.study.clips import LENGTH, Clip, draw_clips
from tests.rigs.judges import record_mixed_match
from tests.rigs.replays import record


@pytest.fixture(scope="module")
def replay(tmp_path_factory):
    return record_mixed_match(tmp_path_factory.mktemp("replays") / "mixed.gdreplay")


def truth(clip):
    return clip.vote("Judge", "none", "bot", "")


def test_a_clip_shows_the_same_play_with_nothing_left_of_who_played(replay):
    real = Replay(replay)
    clip = Clip(Replay(replay), LENGTH, 0, Random(1))
    hurts = 0
    for frame in range(LENGTH):
        shown = clip[frame]
        was = real[LENGTH + frame]
        assert Inspector(clip.rules).passes_snapshot(shown)
        assert not any(word in repr(shown) for word in ("Ada", "Ace", "'ace'", "ummy", "#123456"))
        if 0 in was.fighters:
            motion = shown.fighters[clip.subject].motion
            assert motion.position == was.fighters[0].motion.position
            assert motion.vx == was.fighters[0].motion.vx
            assert motion.vy == was.fighters[0].motion.vy
        for event, original in zip(shown.events, was.events, strict=True):
            if isinstance(event, Hurt):
                hurts += 1
                assert (event.player == clip.subject) == (original.player == 0)
                assert (event.by == clip.subject) == (original.by == 0)
    assert hurts
    assert len({Clip(real, 0, 0, Random(seed)).subject for seed in range(20)}) > 8


def test_people_and_bots_come_about_as_often_and_a_dummy_never(replay):
    models = Counter(truth(clip).model for seed in range(10) for clip in draw_clips([replay], (), 8, Random(seed)))
    assert models.keys() == {"human", "ace"}
    assert models.total() == 40
    assert 13 <= models["human"] <= 27


def test_no_stretch_is_shown_twice(replay):
    first = [truth(clip).match for clip in draw_clips([replay], (), 3, Random(0))]
    rest = [truth(clip).match for clip in draw_clips([replay], first, 8, Random(0))]
    assert sorted(first + rest) == [f"mixed at {seconds} s" for seconds in (0, 15, 30, 45)]


def test_there_is_no_round_without_both_kinds_and_bad_replays_are_passed_over(replay, tmp_path):
    own_view = record_mixed_match(tmp_path / "own.gdreplay", viewer=0, partial=True)
    (tmp_path / "bad.gdreplay").write_bytes(b"oops")
    others = [own_view, tmp_path / "bad.gdreplay", record(tmp_path / "short.gdreplay")]
    assert draw_clips(others, (), 8, Random(0)) == []
    votes = [truth(clip) for clip in draw_clips([*others, replay], (), 8, Random(3))]
    assert {vote.player for vote in votes if vote.replay == own_view.name} == {"Ada"}


@pytest.mark.parametrize(
    ("mods", "named"), [([UsedMod("nerf", "mod", "0a1b2c3d", ())], "nerf (mod 0a1b2c3d)"), ([], "none"), (None, "")]
)
def test_a_vote_on_a_clip_names_the_mods_of_its_replay(tmp_path, mods, named):
    replay = Replay(record_mixed_match(tmp_path / "mixed.gdreplay", mods=mods))
    assert truth(Clip(replay, 0, 0, Random(0))).mods == named
