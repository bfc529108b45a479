"""What is said and heard of rounds, results and the scoreboard."""

import pytest

from components.scoreboard import PlayerView, RoundView
from components.snapshot import Snapshot
from components.things import NO_THINGS
from game.client.audio.mode_cues import mode_cues
from game.client.play.hud.outcomes import verdict
from game.client.play.hud.scoreboard import columns_of
from game.client.play.hud.standing import ranked

LINES = (
    PlayerView(0, "Ann", "blue", "", points=2),
    PlayerView(1, "Bob", "blue", "", points=5),
    PlayerView(15, "Raider", "red", "", points=9, extra=True),
)
PLAYING = Snapshot(1, "playing", 0, {line.player: line for line in LINES}, {}, (), NO_THINGS, {}, (), ())


@pytest.mark.parametrize(
    ("mode", "winners", "own", "words"),
    [
        ("waves", (0, 1), 0, "Victory!"),
        ("waves", (0, 1), None, "Victory for the defenders"),
        ("waves", (15,), 0, "Defeat"),
        ("waves", (), 0, "Defeat"),
        ("infection", (1,), 0, "Bob wins"),
        ("infection", (), 0, "Draw"),
        ("tdm", (1,), None, "Blue wins"),
    ],
)
def test_the_verdict_follows_from_who_is_ranked(content, mode, winners, own, words):
    text, _ = verdict(PLAYING._replace(phase="over", winners=winners), content.mode(mode), own)
    assert text == words


def test_the_bots_that_rules_bring_in_have_no_rank():
    assert [line.name for line in ranked(PLAYING)] == ["Bob", "Ann"]


@pytest.mark.parametrize(
    ("mode", "headings"),
    [
        ("dm", ["Kills", "Deaths", "Accuracy"]),
        ("ctf", ["Captures", "Kills", "Deaths", "Accuracy"]),
        ("race", ["Points", "Best time"]),
        ("waves", ["Points", "Lives", "Kills", "Deaths", "Accuracy"]),
    ],
)
def test_the_scoreboards_columns_come_from_the_mode(content, mode, headings):
    assert list(columns_of(PLAYING, content.mode(mode))) == headings


def with_ann(**figures):
    return PLAYING._replace(players=PLAYING.players | {0: LINES[0]._replace(**figures)})


@pytest.mark.parametrize(
    ("after", "sounds"),
    [
        (PLAYING._replace(round=RoundView(resumes_at=99, winners=(0,))), ["round_won"]),
        (PLAYING._replace(round=RoundView(resumes_at=99, winners=(1,))), ["round_lost"]),
        (with_ann(team="red"), ["new_role"]),
        (with_ann(checkpoint=1, points=3), ["checkpoint"]),
        (with_ann(points=3), ["point"]),
        (with_ann(points=3, kills=1), []),
    ],
)
def test_a_modes_moments_are_heard(content, after, sounds):
    assert [cue.sound for cue in mode_cues(PLAYING, after, content.mode("dm"), 0)] == sounds
