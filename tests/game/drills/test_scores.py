import shutil

import pytest

from game.content import load_content
from game.drills.drill import load_drill
from game.drills.medals import medals_from
from game.drills.scores import MOST_SCORES, DrillLog, DrillScores
from game.progress import ProgressStore
from tests.rigs.drills import HOP, write_drill
from tests.rigs.fuzzing import SAMPLES


def hop(text=HOP):
    write_drill(text)
    return load_drill(load_content(), "hop")


def test_the_best_and_its_pace_outlast_worse_runs_and_the_end_of_the_log():
    drill = hop()
    scores = DrillScores()
    scores.add(drill, 50, [20, 50])
    for _ in range(MOST_SCORES):
        log = scores.add(drill, 10, [10, 10])
    assert (log.best, log.best_pace, log.runs) == (50, [20, 50], MOST_SCORES + 1)
    assert log.scores == [10] * MOST_SCORES


@pytest.mark.parametrize(
    ("scores", "trend"),
    [([5], None), ([5, 9], (1, 4)), ([900, 10, 20, 5, 5], (2, -10)), ([900, *[10] * 5, *[30] * 5], (5, 20))],
)
def test_the_trend_sets_the_latest_runs_against_as_many_before(scores, trend):
    assert DrillLog(scores=scores).trend == trend


@pytest.mark.parametrize(
    ("old", "new", "best"),
    [
        ("name: Hop", "name: Skip\ntip: Press it.", 40),
        ("bronze: 20", "bronze: 25", 40),
        ("score(10)", "score(11)", None),
        (".b..", "..b.", None),
        ("order: 0", "tuning: {gravity: 20}", None),
    ],
)
def test_a_best_counts_until_the_play_is_changed(old, new, best):
    scores = DrillScores()
    scores.add(hop(), 40, [])
    assert scores.log_of(hop(HOP.replace(old, new))).best == best


def test_the_first_version_of_the_record_opens():
    store = ProgressStore("Zoë", pytest.fail)
    store.folder(DrillScores).mkdir(parents=True)
    shutil.copy(SAMPLES / "progress-drills-1.json", store.path(DrillScores))
    log = store.read(DrillScores).log_of(hop())
    assert (log.runs, log.best, log.best_pace, log.scores) == (3, 30, [10, 30], [10, 30, 20])


def test_a_medal_is_what_its_tier_reaches_in_three_runs_of_four():
    scores = {"casual": [40, 10, 30, 20], "regular": [50, 60, 70, 80], "veteran": [90] * 4, "ace": [0, 200, 200, 200]}
    assert medals_from(scores, floor=0) == {"bronze": 20, "silver": 60, "gold": 90, "platinum": 200}


def test_medals_rise_from_above_the_floor_even_where_the_tiers_do_not():
    scores = {"casual": [0], "regular": [100], "veteran": [90], "ace": [100]}
    assert medals_from(scores, floor=7) == {"bronze": 8, "silver": 100, "gold": 105, "platinum": 110}
