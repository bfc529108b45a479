"""The drills that come with the game. `tools.measure.drills` plays them at full length, on more seeds."""

from dataclasses import replace
from math import radians

import pytest

from components.config import Seat
from components.habits import HABITS
from components.specs.drill import MEDAL_TIERS
from game.common.paths import DATA
from game.drills.drill import load_drill
from game.drills.runs import score_of_run
from game.drills.tricks import IDLE, TRICKS, hold_fire

NAMES = sorted(file.stem for file in (DATA / "drills").iterdir())


def shortened(drill, seconds):
    return replace(drill, rules=drill.rules.with_mode(time_limit=seconds))


def test_the_names_that_scripts_and_the_coach_rely_on_are_there():
    promised = {"flick", "track", "lead", "hook_shot", "dodge", "spikes", "dash_jump", "swing", "blast_jump", "lob"}
    assert promised | {habit.drill for habit in HABITS.values()} <= set(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_each_lasts_a_minute_and_has_measured_medals(content, name):
    spec = load_drill(content, name).spec
    assert spec.time_limit == 60
    assert list(spec.medals.scores) == list(MEDAL_TIERS)
    assert spec.medals.bronze > 10


@pytest.mark.parametrize("name", NAMES)
def test_ace_beats_casual_and_standing_still_scores_nothing(content, name):
    drill = shortened(load_drill(content, name), 20)
    assert score_of_run(drill, content.seat("ace"), 7) > score_of_run(drill, content.seat("casual"), 7)
    assert score_of_run(shortened(drill, 8), Seat("Idler"), 7, TRICKS[IDLE]) == 0


@pytest.mark.parametrize(("name", "degrees"), [("track", 40), ("track", 145), ("lead", 60), ("dodge", 56)])
def test_fire_held_where_the_targets_are_earns_no_medal(content, name, degrees):
    drill = load_drill(content, name)
    assert score_of_run(drill, Seat("Leaner"), 7, hold_fire(radians(degrees))) < drill.spec.medals.bronze
