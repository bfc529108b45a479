"""The courses that come with the game."""

import pytest

from components.command import Command
from components.config import Seat
from game.common.graphs import graph_for
from game.content import load_content
from game.content.map_advice import advice
from game.content.rules import suits
from game.trials.pacers import run_to_the_end
from game.trials.run import TrialRun
from game.trials.trial import lay_out
from systems.objectives import objective_of

COURSES = {name: map for name, map in load_content().without_mods().all("maps").items() if map.course}


@pytest.fixture(scope="module", params=COURSES)
def name(request):
    """Of this scope, so that a course's tests follow each other while its graph is in memory."""
    return request.param


def test_there_is_one_of_each_level_and_no_two_look_alike():
    assert sorted(map.course for map in COURSES.values()) == [1, 2, 3, 4, 5]
    assert len({map.theme for map in COURSES.values()}) == 5


def test_they_are_offered_for_racing_alone(content):
    for map in COURSES.values():
        assert [key for key, mode in content.all("modes").items() if suits(objective_of(mode), map)] == ["race"]
    assert COURSES.keys().isdisjoint(content.arenas())


def test_a_course_draws_no_warning_and_a_bot_gets_round_it(content, name):
    rules = content.rules(name, "race")
    assert not list(advice(graph_for(rules), rules))
    with TrialRun(lay_out(rules), content.seat("runner")) as run:
        run_to_the_end(run)
        assert run.state == "finished"


def test_one_who_falls_comes_back_on_safe_ground_at_each_checkpoint(content, name):
    trial = lay_out(content.rules(name, "race"))
    with TrialRun(trial, Seat("You")) as run:
        for passed, (x, y, width, _) in enumerate(trial.checkpoints[:-1], 1):
            run.match.place(0, x + width / 2, y + 2)
            while run.deaths < passed:
                run.step(Command(respawn=True))
            for _ in range(100):
                run.step()
            motion = run.snapshot.fighters[0].motion
            assert motion.on_ground
            assert x <= motion.x <= x + width
