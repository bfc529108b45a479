"""Scores the predictors on recorded people, cross-validated by person: `python -m tools.measure.predictor FILE`."""

import argparse
from pathlib import Path
from statistics import mean

import numpy as np
from tqdm import tqdm

from systems.ai.prediction.best import BestPredictor
from systems.ai.prediction.network import PaperPredictor
from systems.ai.prediction.predictor import Move
from tests.rigs.predictor_trials import CONCEPT_TEST, accuracy, concept_test
from tools.fit_predictor import RecordedPerson, fit, lessons_from, read_people, scripted_people
from tools.reports.text_table import text_table

FOLDS = 5


class OverlappingPaper(PaperPredictor):
    """A harder baseline: the paper's network, given five times the training rows that the paper gives it."""

    stride = 1


def assign_folds(people: list[RecordedPerson]) -> list[int]:
    """Two who played each other stay on the same side of the split."""
    games: dict[frozenset[object], int] = {}
    folds = []
    for person in people:
        choices = tuple(move.choice for move in person.moves)
        opponents = tuple(move.opponent for move in person.moves)
        game_number = games.setdefault(frozenset((choices, opponents)), len(games))
        folds.append(game_number % FOLDS)
    return folds


def held_out_accuracies(people: list[RecordedPerson]) -> list[float]:
    """Of `best`, each with a prior that was fitted without that person."""
    lessons = [lessons_from(person) for person in tqdm(people, "evidence")]
    scripted = [part for person in scripted_people() for part in lessons_from(person)]
    folds = assign_folds(people)
    priors = []
    for held_out in tqdm(range(FOLDS), "fitting"):
        training = list(scripted)
        for parts, fold in zip(lessons, folds, strict=True):
            if fold != held_out:
                training += parts
        priors.append(fit(training))
    return [
        accuracy(BestPredictor(person.symbols, priors[fold]), person.moves)
        for person, fold in zip(people, folds, strict=True)
    ]


def paper_accuracies(model: type[PaperPredictor], people: list[RecordedPerson]) -> list[float]:
    return [accuracy(model(person.symbols), person.moves) for person in tqdm(people, model.__name__)]


def print_people(people: list[RecordedPerson]) -> None:
    columns = {
        "paper": paper_accuracies(PaperPredictor, people),
        "paper, overlapping": paper_accuracies(OverlappingPaper, people),
        "best": held_out_accuracies(people),
    }
    rows = []
    for group in dict.fromkeys(person.group for person in people):
        members = [number for number, person in enumerate(people) if person.group == group]
        row = [group, str(len(members))]
        for accuracies in columns.values():
            row.append(f"{mean(accuracies[member] for member in members):.1f}")
        rows.append(row)
    print(text_table(["Set", "People", *columns], rows))


def print_random_play() -> None:
    rng = np.random.default_rng(0)
    for symbols in (2, 3, 10, 256):
        pairs = rng.integers(symbols, size=(10_000, 2)).tolist()
        moves = [Move(choice, opponent) for choice, opponent in pairs]
        score = accuracy(BestPredictor(symbols), moves)
        print(f"random, {symbols} symbols: {score:.1f}% (chance {100 / symbols:.1f}%)")


def print_concept_test() -> None:
    tests = [concept_test(seed) for seed in tqdm(range(100), "concept test")]
    repeats = [number for number, shots in enumerate(CONCEPT_TEST) if shots in CONCEPT_TEST[:number]]
    missed = sum(not right[number] for right in tests for number in repeats)
    print(f"concept test, 100 seeds: {mean(map(sum, tests)):.2f} of 10; {missed} repeats missed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("choices", type=Path, help="in the format that tools.fit_predictor reads")
    args = parser.parse_args()
    print_people(list(read_people(args.choices)))
    print_random_play()
    print_concept_test()


if __name__ == "__main__":
    main()
