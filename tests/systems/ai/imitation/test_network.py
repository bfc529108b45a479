import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.errors import UserError
from game.common.weights import read_weights, write_weights
from systems.ai.imitation.inputs import INPUTS
from systems.ai.imitation.network import AIM_LOGITS, GIVEN, STYLE_SIZE, draw, new_workings, weigh_turns
from systems.ai.imitation.recent import HALF_TURN
from systems.ai.imitation.turns import LEAST_TURN, STILL, TURN_WIDTH, TURNS, turn_bins


def layer(table, given):
    return given @ table[:-1] + table[-1]


@pytest.mark.parametrize("share_of_zeroes", [0, 0.6, 1])
def test_passing_over_zeroes_gives_the_same_sums(share_of_zeroes):
    weights = read_weights()
    chance = np.random.default_rng(1)
    workings = new_workings(weights.styles[3])
    workings.rows[GIVEN, :INPUTS] = chance.random(INPUTS) * (chance.random(INPUTS) >= share_of_zeroes)
    workings.cues[:] = chance.random(workings.cues.shape)
    first = layer(weights.first, workings.rows[GIVEN, : INPUTS + STYLE_SIZE]).clip(0)
    aim = layer(weights.aim, layer(weights.second, first).clip(0))
    weigh_turns(weights, workings)
    by_cue = aim[TURNS:][: len(workings.cues)]
    assert workings.rows[AIM_LOGITS, :TURNS] == pytest.approx(aim[:TURNS] + by_cue @ workings.cues, abs=0.01)


def test_choices_are_drawn_by_their_odds_and_a_barred_one_never():
    logits = np.array([-200, np.log(1), np.log(3), -200], np.float32)
    drawn = [draw(logits.copy(), chance)[0] for chance in np.arange(400) / 400]
    assert np.bincount(drawn, minlength=4) == pytest.approx([0, 100, 300, 0], abs=1)
    assert set(drawn) == {1, 2}


@given(st.integers(-HALF_TURN, HALF_TURN - 1))
def test_every_turn_lies_in_its_bin(turn):
    [index] = turn_bins(np.array([turn]))
    assert 0 <= turn - LEAST_TURN[index] < TURN_WIDTH[index]
    assert (index == STILL) == (turn == 0)


def test_weights_are_read_back_as_they_were_written(tmp_path):
    write_weights(tmp_path / "copy.npz", read_weights())
    for copy, table in zip(read_weights(tmp_path / "copy.npz"), read_weights(), strict=True):
        assert np.array_equal(copy, table)


def test_weights_of_another_shape_are_refused(tmp_path):
    write_weights(tmp_path / "narrow.npz", read_weights()._replace(keys=np.zeros((3, 3))))
    with pytest.raises(UserError, match="another version"):
        read_weights(tmp_path / "narrow.npz")


@pytest.mark.parametrize("damage", ["cut short", "pickled", "missing"])
def test_a_damaged_file_is_refused_and_nothing_is_unpickled(tmp_path, damage):
    path = tmp_path / "damaged.npz"
    if damage == "pickled":
        np.savez(path, format=np.array([print], object))
    elif damage == "cut short":
        write_weights(path, read_weights())
        path.write_bytes(path.read_bytes()[:5000])
    with pytest.raises(UserError, match=r"damaged\.npz"):
        read_weights(path)
