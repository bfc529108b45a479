"""The HUD with an objective that it has never heard of."""

import pytest

from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.things import NO_THINGS
from game.client.play.hud.standing import ranked
from systems.objectives import OBJECTIVES, Objective
from tests.rigs.arena import ROOM, rules_for


class MostShots(Objective):
    scores = "shots"
    columns = ("shots", "self_deaths")


@pytest.fixture
def most_shots(monkeypatch):
    monkeypatch.setitem(OBJECTIVES, "kills", MostShots)
    return MostShots(rules_for(ROOM).mode)


def test_players_are_ranked_by_the_figure_that_scores(most_shots):
    players = {0: PlayerView(0, "Killer", "", "", kills=9, shots=10), 1: PlayerView(1, "Shooter", "", "", shots=11)}
    snapshot = Snapshot(1, "playing", 0, players, {}, (), NO_THINGS, {}, (), ())
    assert [player.name for player in ranked(snapshot, most_shots)] == ["Shooter", "Killer"]


def test_the_scoreboard_has_the_objectives_columns(most_shots, driver, practise):
    practise(ROOM)
    driver.down("TAB")
    driver.frames(2)
    assert {"Shots", "Self deaths", "Accuracy"} <= set(driver.ui.texts)
    assert "Kills" not in driver.ui.texts


def test_the_score_beside_the_clock_is_the_figure_that_scores(most_shots, driver, practise):
    screen = practise(ROOM, score_limit=50)
    driver.down("MOUSE_LEFT")
    driver.until(lambda: screen.session.snapshot.players[0].shots == 7)
    assert "7" in driver.ui.texts
