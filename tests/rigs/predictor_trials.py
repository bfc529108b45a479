"""Ways to score a predictor."""

import numpy as np

from systems.ai.prediction.network import INPUTS, NeuralNetwork, lane
from systems.ai.prediction.predictor import Move, Predictor

# The paper's ten rounds: four shots, and the fifth that is to be guessed.
CONCEPT_TEST = ("01011", "01000", "01011", "01111", "00000", "01111", "01000", "01111", "00000", "10000")


def accuracy(predictor: Predictor, moves: list[Move]) -> float:
    """The percentage of the moves that it guesses before it learns them."""
    right = 0
    for move in moves:
        right += predictor.guess() == move.choice
        predictor.learn(move)
    return 100 * right / len(moves)


def concept_test(seed: int) -> list[bool]:
    """Whether each of the paper's rounds was guessed, before it joined the log and the network was retrained."""
    rounds = np.array([list(shots) for shots in CONCEPT_TEST], float)
    inputs, outputs = np.hsplit(rounds, [INPUTS])
    network = NeuralNetwork.random(seed)
    right = []
    for number in range(len(rounds)):
        guess = lane(network.output(inputs[number]).item())
        right.append(guess == outputs[number].item())
        network.train(inputs[: number + 1], outputs[: number + 1])
    return right
