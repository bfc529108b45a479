import itertools
import wave
from typing import get_args

import numpy as np
import pytest

from components import events
from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.things import NO_THINGS
from game.client.audio import Audio
from game.client.audio.cues import clock_cues, event_cues
from game.client.audio.mixer import Mixer
from game.client.audio.stream import RATE
from game.content import load_content
from tests.rigs.arena import rules_for

PLAYERS = {0: PlayerView(0, "A", "red", ""), 1: PlayerView(1, "B", "blue", "")}
QUIET = Snapshot(1, "playing", 5000, PLAYERS, {}, (), NO_THINGS, {}, (), ())


class FakeSpeaker:
    """Stands in for the speaker."""

    def __init__(self, *mods):
        self.clips = []
        self.content = load_content(mods)
        self.audio = Audio(self.content, self)
        self.rules = self.content.rules("grove")

    def say(self, render):
        self.clips.append(render())

    def hear(self, *happenings):
        """Loudness at the left and right ear of a listener at the origin."""
        self.clips.clear()
        self.audio.take(QUIET._replace(events=happenings), self.rules, (0, 0), 0)
        return np.abs(self.clips[0]).max(axis=0, initial=0) if self.clips else np.zeros(2)


@pytest.fixture
def ear():
    return FakeSpeaker()


def shot(x, weapon="blaster"):
    return events.Fired(1, weapon, x, 0, 0)


def test_every_action_has_a_sound(ear):
    for event in (
        *(events.Did(1, feat, 0, 0) for feat in get_args(events.Feat)),
        *(shot(0, weapon) for weapon in (*ear.rules.weapons, "unheard_of")),
        *(events.Struck(weapon, 0, 0, 0, 1) for weapon in ("blaster", "grenade")),
        *(events.PickedUp(1, 0, kind, 0, 0) for kind in ear.rules.pickups),
        *(events.FlagChanged(team, news, 1, 500, 0) for news in get_args(events.FlagNews) for team in ("red", "blue")),
        events.Blasted(1, "grenade", 0, 0),
        events.Hurt(1, 1, "grenade", 5, 0, 0, 1, 0),
        events.Died(1, 1, "fall", 0, 0, 0),
        events.Spawned(1, 0, 0),
        events.ThingReturned(0, 0, 0),
        events.ThingHurt(16, 1, 10, 0, 0, 1, 0),
        events.ThingBroke(16, "crate", 0, 0),
    ):
        assert ear.hear(event).min() > 0.06, event


def test_a_thing_that_gives_health_sounds_like_health():
    rules = rules_for("S", things={"apple": {"gives": {"health": 5}}})
    eaten = QUIET._replace(events=(events.PickedUp(1, 16, "apple", 0, 0),))
    assert [cue.sound for cue in event_cues(eaten, rules, 0)] == ["health"]


def test_sounds_come_from_their_side_and_fade_with_distance(ear):
    near_left, near_right = ear.hear(shot(0))
    left, right = ear.hear(shot(-18))
    assert near_left == near_right
    assert left < near_left
    assert left > 1.5 * right
    assert right > 0
    assert not ear.hear(shot(60)).any()


def test_of_like_sounds_in_one_tick_the_loudest_is_heard(ear):
    assert ear.hear(shot(20), shot(0), shot(-20)) == pytest.approx(ear.hear(shot(0)), rel=0.1)


def test_no_kind_of_sound_is_left_out_of_a_crowded_tick(ear, monkeypatch):
    mixed = []
    monkeypatch.setattr(Mixer, "mix", lambda _, notes: mixed.extend(notes) or np.zeros((1, 2)))
    feats = get_args(events.Feat)
    ear.hear(*(events.Did(1, feat, 0, 0) for feat in feats))
    assert {note.sound for note in mixed} == set(feats)


def test_each_volume_turns_down_its_own_sounds(ear):
    news = events.FlagChanged("red", "taken", 1, 0, 0)
    ear.audio.set_volumes(1, effects=0, interface=1)
    assert ear.hear(news).all()
    assert not ear.hear(shot(0)).any()
    ear.audio.set_volumes(1, effects=1, interface=0)
    assert ear.hear(shot(0)).all()
    assert not ear.hear(news).any()
    ear.audio.set_volumes(0)
    assert not ear.hear(shot(0), news).any()


def test_news_is_told_from_the_viewers_side(ear):
    def heard(event, viewer):
        return [cue.sound for cue in event_cues(QUIET._replace(events=(event,)), ear.rules, viewer) if not cue.at]

    capture = events.FlagChanged("red", "captured", 1, 0, 0)
    hit = events.Hurt(1, 0, "blaster", 5, 0, 0, 1, 0)
    assert [heard(capture, viewer) for viewer in (0, 1, None)] == [["conceded"], ["capture"], ["capture"]]
    assert [heard(hit, viewer) for viewer in (0, 1, None)] == [["hit"], [], []]


@pytest.mark.parametrize(("viewer", "ending"), [(0, "win"), (1, "lose"), (None, "win")])
def test_a_match_is_counted_in_and_out(ear, viewer, ending):
    match = [QUIET._replace(phase="countdown", clock=clock) for clock in range(150, 0, -1)]
    match += [QUIET._replace(phase="playing", clock=clock) for clock in range(600, 0, -1)]
    match += [QUIET._replace(phase="sudden_death", clock=clock) for clock in range(900)]
    match += [QUIET._replace(phase="over", winners=(0,))] * 2
    heard = []
    for before, now in itertools.pairwise([None, *match]):
        heard += [cue.sound for cue in clock_cues(before, now, viewer)]
    assert heard == ["countdown"] * 3 + ["go"] + ["time_low"] * 10 + ["sudden_death", ending]
    assert set(heard) <= set(ear.content.names("sounds"))


def test_a_mods_sound_plays_at_its_own_pace(tmp_path):
    (tmp_path / "mod" / "sounds").mkdir(parents=True)
    with wave.open(str(tmp_path / "mod" / "sounds" / "click.wav"), "wb") as file:
        file.setparams((2, 2, 44100, 0, "NONE", ""))
        file.writeframes(np.full(2 * 22050, 4000, "<i2").tobytes())
    ear = FakeSpeaker(tmp_path / "mod")
    ear.audio.play("click")
    assert len(ear.clips[0]) == pytest.approx(RATE / 2, abs=1)
    assert ear.clips[0].mean() == pytest.approx(4000 / 32768, rel=0.01)
