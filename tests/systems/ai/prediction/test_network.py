import numpy as np
import pytest

from systems.ai.prediction.network import NeuralNetwork, PaperPredictor, lane
from systems.ai.prediction.predictor import Move
from tests.rigs.predictor_trials import CONCEPT_TEST, accuracy, concept_test


@pytest.mark.parametrize("seed", [0, 1])
def test_the_ambiguity_table_of_the_paper(seed):
    pattern = np.array([0.0, 1, 0, 1])
    shots = np.array([[0.0], [0], [1], [1], [1], [1]])
    network = NeuralNetwork.random(seed)
    guesses = []
    errors = []
    for rounds in range(1, 7):
        guesses.append(lane(network.output(pattern)[0]))
        errors.append(network.train(np.tile(pattern, (rounds, 1)), shots[:rounds]))
    assert [round(100 * error, 2) for error in errors[2:]] == [44.44, 50, 48, 44.44]
    assert guesses[1:] == [0, 0, 0, 0, 1]


@pytest.mark.parametrize("seed", [0, 1])
def test_the_concept_table_of_the_paper_has_every_repeat_right(seed):
    right = concept_test(seed)
    assert [right[number] for number, shots in enumerate(CONCEPT_TEST) if shots in CONCEPT_TEST[:number]] == [True] * 5


def test_a_long_log_trains_as_a_short_one_with_the_same_shares():
    inputs = np.array([[0.0, 1, 0, 1]] * 5 + [[1, 1, 0, 0]] * 5)
    outputs = np.array([[1.0]] * 4 + [[0]] * 6)
    short = NeuralNetwork.random(3)
    long = NeuralNetwork.random(3)
    error = short.train(inputs, outputs)
    assert long.train(np.tile(inputs, (500, 1)), np.tile(outputs, (500, 1))) == pytest.approx(error)
    assert long.output(inputs[0])[0] == pytest.approx(0.8, abs=0.01)


@pytest.mark.parametrize("cycle", [[0, 0, 1], [0, 2, 1, 1]])
def test_in_play_it_learns_a_cycle(cycle):
    predictor = PaperPredictor(max(cycle) + 1)
    moves = [Move(choice) for choice in cycle * 15]
    accuracy(predictor, moves)
    assert accuracy(predictor, moves) == 100
