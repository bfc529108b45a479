"""Bots stand in for the recorded people, who are not part of the project."""

from functools import cache

import numpy as np
import pytest

from components.config import MatchConfig, Seat
from game.headless.simulation import simulate
from systems.ai.imitation.inputs import BODY, INPUTS
from systems.ai.imitation.network import HOOK, JUMP
from systems.layout import read_layout
from tests.rigs.arena import rules_for
from tests.rigs.bots import bot_spec, hall
from tools.imitation.bot_recordings import StepRecorder
from tools.imitation.lessons import lessons_from
from tools.imitation.recordings import RecordedMatch, mirrored, nearest_enemies, without_held_out
from tools.imitation.windows import CHANNELS, WINDOW, windows_of

ROW = "..S.......+.....S.......S.."


@cache
def recording():
    rules = rules_for(hall(ROW), time_limit=12, sudden_death=False, countdown=0)
    config = MatchConfig(rules, (Seat("Bot", spec=bot_spec("veteran")),) * 3)
    recorder = StepRecorder(config)
    simulate(config, 1, [recorder.add])
    return RecordedMatch("", "dm", 3, False, read_layout(rules.map).terrain, recorder.rows())


def test_a_mirrored_lesson_has_the_other_key_and_the_same_hook():
    lessons = lessons_from([recording()], np.random.default_rng(0))
    assert lessons.inputs.shape[1] == INPUTS
    assert np.isfinite(lessons.inputs).all()
    plain = lessons.choices[~lessons.is_mirrored]
    mirror = lessons.choices[lessons.is_mirrored]
    assert np.array_equal(plain % JUMP, 2 - mirror % JUMP)
    assert np.array_equal(plain // HOOK, mirror // HOOK)
    assert lessons.inputs[:, BODY].sum() == pytest.approx(0, abs=0.01)


def test_mirroring_twice_changes_nothing():
    rows = recording().rows
    assert np.array_equal(mirrored(mirrored(rows, len(ROW)), len(ROW)), rows)


def test_whoever_is_held_out_gives_no_lesson():
    lessons = lessons_from([without_held_out(recording())], np.random.default_rng(0))
    assert set(lessons.players) == {0, 1}


def test_the_nearest_enemy_is_another_fighter_in_the_same_tick():
    rows = recording().rows
    for row, nearest in zip(rows[::20], nearest_enemies(rows, 99, 99)[::20], strict=True):
        others = np.flatnonzero((rows["tick"] == row["tick"]) & (rows["player"] != row["player"]))
        gaps = np.hypot(rows["x"][others] - row["x"], rows["y"][others] - row["y"])
        assert nearest == (others[gaps.argmin()] if len(others) else -1)


def test_a_spell_of_windows_is_one_fighters():
    windows = windows_of([recording().rows, recording().rows])
    assert windows.signals.shape[1:] == (len(CHANNELS), WINDOW)
    assert len(set(zip(windows.spells, windows.players, strict=True))) == len(set(windows.spells)) == 6
