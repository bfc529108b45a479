import random

import pytest

from game.predictor.mind_reader import Duel, LaneShot, tells


def played(lanes, model="best"):
    duel = Duel(model, len(lanes), seed=0)
    for lane in lanes:
        duel.fire(lane)
    return duel


@pytest.mark.parametrize("model", ["paper", "best"])
def test_the_block_is_placed_before_the_shot(model):
    past = [0, 1, 1, 0, 1, 0, 0, 0, 1, 1, 0]
    assert played([*past, 0], model).shots[-1].block == played([*past, 1], model).shots[-1].block


@pytest.mark.parametrize("model", ["paper", "best"])
def test_a_player_who_alternates_is_blocked_and_told_so(model):
    duel = played([0, 1] * 25, model)
    assert duel.over
    assert duel.accuracy(20)[-1] == 1
    assert duel.accuracy(50)[-1] == duel.blocked / 50
    [tell] = tells(duel.shots)
    assert tell.text == "You switched lanes"
    assert len(tell.followed) == 49
    assert len(tell.chances) == 49


def test_a_habit_after_blocks_is_named():
    rng = random.Random(1)
    shots = [LaneShot(0, 1)]
    for _ in range(99):
        last = shots[-1]
        lane = 1 - last.lane if last.blocked else rng.randrange(2)
        shots.append(LaneShot(lane, block=rng.randrange(2)))
    assert [tell.text for tell in tells(shots)] == ["After a block, you switched lanes"]


def test_a_coin_is_seldom_accused_of_a_pattern():
    rng = random.Random(2)
    games = [[LaneShot(rng.randrange(2), rng.randrange(2)) for _ in range(100)] for _ in range(60)]
    assert sum(bool(tells(shots)) for shots in games) <= 8
