import shutil

import pytest

from game.content import load_content
from game.content.mods import mods_folder
from game.drills.drill import load_drill
from game.drills.medals import medals_from
from game.drills.scores import MOST_SCORES, DrillScores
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
    ("old", "new", "best"),
    [
        ("name: Hop", "name: Skip\ntip: Press it.", 40),
        ("bronze: 20", "bronze: 25", 40),
        ("score(10)", """[score(10), 'say("Up")']""", 40),
        ("map:\n", "map:\n  theme: frost\n", 40),
        ("map:\n", "map:\n  legend: {L: lantern}\n", 40),
        ("score(10)", "score(11)", None),
        ("time_limit: 2", "time_limit: 3", None),
        ("map:\n", "map:\n  health: 5\n", None),
        (".b..", "..b.", None),
        ("order: 0", "tuning: {gravity: 20}", None),
    ],
)
def test_a_best_counts_until_the_play_is_changed(old, new, best):
    scores = DrillScores()
    scores.add(hop(), 40, [])
    assert scores.log_of(hop(HOP.replace(old, new))).best == best


FURNISHED = """\
zones: {sky: {colour: red}}
counters: {hops: {show: true}}
rules:
  begin: {each: round_start, do: add_bots(dummy)}
  hop: {each: feat(jump), for: blue, do: [score, add(hops)]}
map:
  legend: {L: lantern, "~": water}
  tiles: |
    ............
    .b.~~.+...r.
    ############
"""


@pytest.mark.parametrize(("old", "new"), [("red}", "blue}"), ("show: true", "name: Hops, show: true"), (".b.", "Lb.")])
def test_what_is_only_seen_keeps_the_edition(old, new):
    assert hop(FURNISHED.replace(old, new)).edition == hop(FURNISHED).edition


@pytest.mark.parametrize(
    ("file", "change", "is_kept"),
    [
        ("tiles/water", "drag: 1", False),
        ("pickups/health", "health: 1", False),
        ("bots/dummy", "fsm: moving_dummy", False),
        ("weapons/blaster", "damage: 99", False),
        ("bots/dummy", "colour: navy", True),
        ("weapons/blaster", "colour: navy", True),
        ("weapons/laser", "damage: 99", True),
    ],
)
def test_a_mod_makes_another_edition_where_it_changes_what_is_in_play(file, change, is_kept):
    usual = hop(FURNISHED).edition
    path = mods_folder() / "other" / f"{file}.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(f"extends: {path.stem}\n{change}")
    assert (hop(FURNISHED).edition == usual) == is_kept


def sample(name):
    store = ProgressStore("Zoë", pytest.fail)
    store.folder(DrillScores).mkdir(parents=True)
    shutil.copy(SAMPLES / name, store.path(DrillScores))
    return store.read(DrillScores)


def test_the_first_version_of_the_record_opens():
    (log,) = sample("progress-drills-1.json").logs.values()
    assert (log.runs, log.best, log.best_pace, log.scores) == (3, 30, [10, 30], [10, 30, 20])


def test_a_sample_best_is_still_that_of_its_drill():
    """If this fails, `edition` has changed, and players would lose their scores."""
    assert sample("progress-drills-1-edition.json").log_of(hop()).best == 30


def test_a_medal_is_what_its_tier_reaches_in_three_runs_of_four():
    scores = {"casual": [40, 10, 30, 20], "regular": [50, 60, 70, 80], "veteran": [90] * 4, "ace": [0, 200, 200, 200]}
    assert medals_from(scores, floor=0) == {"bronze": 20, "silver": 60, "gold": 90, "platinum": 200}


def test_medals_rise_from_above_the_floor_even_where_the_tiers_do_not():
    scores = {"casual": [0], "regular": [100], "veteran": [90], "ace": [100]}
    assert medals_from(scores, floor=7) == {"bronze": 8, "silver": 100, "gold": 105, "platinum": 110}
