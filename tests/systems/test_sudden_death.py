import pytest

from game.content import load_content
from tests.rigs.arena import DrawnMatch

PITCH = """
    ####################
    #..................#
    #.R..r........b..B.#
    ####################
"""


def phase(scene):
    return scene.match.snapshot.phase


@pytest.mark.parametrize(("name", "seconds"), [("dm", 60), ("tdm", 60), ("ctf", 120)])
def test_a_tie_that_no_one_breaks_is_a_draw(name, seconds):
    mode = load_content().rules("divide", name).mode
    scene = DrawnMatch(PITCH, **mode.model_dump(exclude={"tuning"}) | {"time_limit": 1, "countdown": 0})
    scene.until(lambda: phase(scene) == "sudden_death")
    assert scene.until(lambda: phase(scene) == "over", seconds=130) == pytest.approx(seconds)
    assert scene.match.snapshot.winners == ()


def test_the_clock_counts_sudden_death_down_and_stops_at_nothing():
    scene = DrawnMatch(PITCH, time_limit=1, sudden_death_time=3)
    scene.until(lambda: phase(scene) == "sudden_death")
    assert scene.match.snapshot.clock == 150
    scene.wait(1)
    assert scene.match.snapshot.clock == 100
    scene.wait(5)
    assert scene.match.snapshot.clock == 0


def test_a_kill_in_the_last_tick_still_wins():
    scene = DrawnMatch(PITCH, time_limit=1, sudden_death_time=1, weapons=["laser"], health=50)
    scene.until(lambda: phase(scene) == "sudden_death")
    scene.wait(0.98)
    scene.fighter.tap("fire")
    scene.wait()
    assert scene.match.snapshot.winners == (0,)


def test_a_tie_at_the_score_limit_ends_with_no_clock_too():
    scene = DrawnMatch(PITCH, time_limit=0, score_limit=1, sudden_death_time=5, weapons=["laser"], health=50)
    left, right = scene.fighters
    left.point_at(right).tap("fire")
    right.point_at(left).tap("fire")
    scene.wait()
    assert phase(scene) == "sudden_death"
    assert scene.until(lambda: phase(scene) == "over") == pytest.approx(5)
