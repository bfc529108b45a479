"""An objective made up here changes the match with no line elsewhere."""

import pytest

from systems.objectives import OBJECTIVES, Objective
from tests.rigs.arena import DrawnMatch, field


class LastOneStanding(Objective):
    def respawn_wait(self, player):
        return None

    def points(self, player):
        return int(player.deaths == 0)

    def is_decided(self, players, score):
        return sum(map(self.points, players)) <= 1


@pytest.fixture
def scene(monkeypatch):
    monkeypatch.setitem(OBJECTIVES, "kills", LastOneStanding)
    return DrawnMatch(field(".S....S....S"), respawn_time=0.1)


def test_the_objective_says_who_respawns(scene):
    scene.fighter.fall_out()
    scene.wait(2)
    assert not scene.fighter.alive
    assert scene.snapshot.phase == "playing"


def test_the_objective_says_when_play_ends_and_who_has_won(scene):
    scene.fighters[0].fall_out()
    scene.fighters[2].fall_out()
    assert scene.snapshot.phase == "over"
    assert scene.snapshot.winners == (1,)
