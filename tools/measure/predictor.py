"""Scores the predictors on recorded people, cross-validated by person: `python -m tools.measure.predictor FILE`."""

import argparse
from pathlib import Path
from statistics import mean

import numpy as np
from tqdm import tqdm

from systems.ai.prediction.best import BestPredictor
from systems.ai.prediction.network import NeuralNetwork, PaperPredictor, lane
from systems.ai.prediction.predictor import Move, Predictor
from tools.fit_predictor import RecordedPerson, fit, lessons_from, read_people, scripted_people
from tools.reports.text_table import text_table

FOLDS = 5
CONCEPT_TEST = ("01011", "01000", "01011", "01111", "00000", "01111", "01000", "01111", "00000", "10000")


class OverlappingPaper(PaperPredictor):
    """A harder baseline: the paper's network, given five times the training rows that the paper gives it."""

    stride = 1


def accuracy(predictor: Predictor, moves: list[Move]) -> float:
    right = 0
    for move in moves:
        right += predictor.guess() == move.choice
        predictor.learn(move)
    return 100 * right / len(moves)


def concept_test(seed: int) -> list[bool]:
    """Whether each of the paper's rounds was guessed, before it joined the log and the network was retrained."""
    rounds = np.array([[float(shot) for shot in shots] for shots in CONCEPT_TEST])
    network = NeuralNetwork.random(seed)
    right = []
    for number, shots in enumerate(rounds):
        right.append(bool(lane(network.output(shots[:4])[0]) == shots[4]))
        network.train(rounds[: number + 1, :4], rounds[: number + 1, 4:])
    return right


def held_out_accuracies(people: list[RecordedPerson]) -> list[float]:
    lessons = [lessons_from(person) for person in tqdm(people, "evidence")]
    scripted = [part for person in scripted_people() for part in lessons_from(person)]
    # Two who played each other are listed together, and stay on the same side of the split.
    pairs: dict[frozenset[object], int] = {}
    folds = [pairs.setdefault(_both_sides(person), len(pairs)) % FOLDS for person in people]
    priors = [
        fit(scripted + [part for parts, own in zip(lessons, folds, strict=True) if own != fold for part in parts])
        for fold in tqdm(range(FOLDS), "fitting")
    ]
    return [accuracy(BestPredictor(p.symbols, priors[fold]), p.moves) for p, fold in zip(people, folds, strict=True)]


def _both_sides(person: RecordedPerson) -> frozenset[object]:
    choices, opponents, _ = zip(*person.moves, strict=True)
    return frozenset((choices, opponents))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("choices", type=Path, help="in the format that tools.fit_predictor reads")
    people = list(read_people(parser.parse_args().choices))
    best = held_out_accuracies(people)
    scores = [
        [accuracy(model(person.symbols), person.moves) for person in tqdm(people, model.__name__)]
        for model in (PaperPredictor, OverlappingPaper)
    ]
    rows = []
    for group in dict.fromkeys(person.group for person in people):
        members = [number for number, person in enumerate(people) if person.group == group]
        rows.append([group, str(len(members)), *(f"{mean(by[n] for n in members):.1f}" for by in (*scores, best))])
    print(text_table(["Set", "People", "paper", "paper, overlapping", "best"], rows))

    rng = np.random.default_rng(0)
    for symbols in (2, 3, 10, 256):
        moves = [Move(*pair) for pair in rng.integers(symbols, size=(10_000, 2)).tolist()]
        score = accuracy(BestPredictor(symbols), moves)
        print(f"random, {symbols} symbols: {score:.1f}% (chance {100 / symbols:.1f}%)")

    tests = [concept_test(seed) for seed in tqdm(range(100), "concept test")]
    repeats = [number for number, shots in enumerate(CONCEPT_TEST) if shots in CONCEPT_TEST[:number]]
    missed = sum(not right[number] for right in tests for number in repeats)
    print(f"concept test, 100 seeds: {mean(map(sum, tests)):.2f} of 10; {missed} repeats missed")


if __name__ == "__main__":
    main()
