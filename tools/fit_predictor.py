"""Fits the prior of the `best` predictor: `python -m tools.fit_predictor CHOICES.txt`.

The file has a line `## name symbols` before each data set, then one person a line: their choices as digits and,
where there was an opponent, that one's choices and the outcomes as w, l or t.
"""

import argparse
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from systems.ai.prediction.best import PRIOR_FILE, Prior
from systems.ai.prediction.evidence import Evidence, softmax
from systems.ai.prediction.predictor import Floats, Move, Outcome

HIDDEN = 64
EPOCHS = 10
BATCH = 256
RATE = 0.003
WARM_UP_STEPS = 100
WEIGHT_DECAY = 0.2
DROPOUT = 0.3
SCRIPTS = 360
SCRIPT_LENGTH = 48
ALONE_LENGTH = 60

Choices = NDArray[np.int64]


class RecordedPerson(NamedTuple):
    group: str
    symbols: int
    moves: list[Move]


class Lessons(NamedTuple):
    """What was known before each move, and what was then chosen."""

    evidence: Floats  # [move, symbol, feature]
    choices: Choices

    @property
    def symbols(self) -> int:
        _, symbols, _ = self.evidence.shape
        return symbols


def read_people(path: Path) -> Iterator[RecordedPerson]:
    group = ""
    symbols = 2
    for line in path.read_text("utf-8-sig").splitlines():
        match line.split():
            case [] | ["#", *_]:
                pass
            case ["##", name, count, *_]:
                group = name
                symbols = int(count)
            case [choices]:
                yield RecordedPerson(group, symbols, [Move(int(choice)) for choice in choices])
            case columns:
                rounds = zip(*columns, strict=True)
                moves = [Move(int(own), int(other), cast(Outcome, outcome)) for own, other, outcome in rounds]
                yield RecordedPerson(group, symbols, moves)


def scripted_people(seed: int = 0) -> Iterator[RecordedPerson]:
    """Players with plain habits that change, or with none, so that the prior also fits more symbols and short runs."""
    rng = np.random.default_rng(seed)
    for number in range(SCRIPTS):
        symbols = int(rng.choice([2, 3, 3, 4, 5, 7]))
        opponent = rng.integers(symbols, size=SCRIPT_LENGTH)
        choices = _changing_habits(symbols, rng, in_patterns=number % 4 == 3)
        has_opponent = number % 7 == 0
        answers_opponent = has_opponent and number % 2 == 1
        if answers_opponent:
            choices = (np.roll(opponent, 1) + rng.integers(symbols)) % symbols
        choices = _with_slips(choices, symbols, rng)
        rounds = zip(choices.tolist(), opponent.tolist(), strict=True)
        moves = [Move(own, other if has_opponent else None) for own, other in rounds]
        yield RecordedPerson("script", symbols, moves)


def _changing_habits(symbols: int, rng: np.random.Generator, in_patterns: bool) -> Choices:
    """Spells that each repeat one choice, or a short pattern of them."""
    spells = []
    for _ in range(SCRIPT_LENGTH):
        pattern_length = int(rng.integers(2, 8))
        period = pattern_length if in_patterns else 1
        repeated = rng.integers(symbols, size=period)
        length = rng.integers(8 * period, 48 + 8 * period)
        spells.append(np.resize(repeated, length))
    return np.concatenate(spells)[:SCRIPT_LENGTH]


def _with_slips(choices: Choices, symbols: int, rng: np.random.Generator) -> Choices:
    """None, some or all of the choices become random."""
    slips = rng.random(len(choices)) < rng.choice([0, 0.1, 0.3, 1])
    return np.where(slips, rng.integers(symbols, size=len(choices)), choices)


def lessons_from(person: RecordedPerson) -> list[Lessons]:
    """A person who had an opponent is also seen for a while without, since callers need not give one."""
    runs = [person.moves]
    if person.moves[0].outcome:
        runs.append([Move(move.choice) for move in person.moves[:ALONE_LENGTH]])
    return [_lessons_of_run(moves, person.symbols) for moves in runs]


def _lessons_of_run(moves: list[Move], symbols: int) -> Lessons:
    evidence = Evidence(symbols)
    tables = []
    for move in moves:
        tables.append(evidence.table.T)
        evidence.learn(move)
    choices = [move.choice for move in moves]
    return Lessons(np.array(tables, np.float16), np.array(choices))


class AdamW:
    """Moves one array of weights, in place."""

    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._mean = np.zeros_like(weights)
        self._square = np.zeros_like(weights)

    def step(self, gradient: Floats, rate: float) -> None:
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.01 * (gradient**2 - self._square)
        self._weights -= rate * (self._mean / (np.sqrt(self._square) + 1e-6) + WEIGHT_DECAY * self._weights)


def fit(lessons: Sequence[Lessons], seed: int = 0) -> Prior:
    """Minimises the log loss with AdamW and dropout, at a rate that falls to nothing."""
    rng = np.random.default_rng(seed)
    pools = _pooled_by_symbols(lessons)
    _, _, features = pools[0].evidence.shape
    prior = _random_prior(features, rng)
    optimisers = [AdamW(weights) for weights in prior]
    batches = list(_batches(pools, rng))
    for step, number in enumerate(rng.permutation(len(batches))):
        pool, rows = batches[number]
        batch = Lessons(pool.evidence[rows].astype(np.float32), pool.choices[rows])
        rate = RATE * min(step / WARM_UP_STEPS, 1 - step / len(batches))
        for optimiser, gradient in zip(optimisers, _gradients(prior, batch, rng), strict=True):
            optimiser.step(gradient, rate)
    return prior


def _pooled_by_symbols(lessons: Sequence[Lessons]) -> list[Lessons]:
    """Only lessons with the same number of symbols can share a batch."""
    pools = []
    for symbols in sorted({part.symbols for part in lessons}):
        alike = [part for part in lessons if part.symbols == symbols]
        evidence = np.concatenate([part.evidence for part in alike])
        choices = np.concatenate([part.choices for part in alike])
        pools.append(Lessons(evidence, choices))
    return pools


def _random_prior(features: int, rng: np.random.Generator) -> Prior:
    def weights(spread: float, *shape: int) -> Floats:
        return rng.normal(0, spread, shape).astype(np.float32)

    return Prior(
        hidden=weights(0.1, features, HIDDEN),
        bias=weights(0, HIDDEN),
        output=weights(0.01, features + HIDDEN),
    )


def _batches(pools: list[Lessons], rng: np.random.Generator) -> Iterator[tuple[Lessons, NDArray[np.int64]]]:
    """Each is a pool, and some of its rows."""
    for _ in range(EPOCHS):
        for pool in pools:
            size = len(pool.choices)
            for rows in np.array_split(rng.permutation(size), math.ceil(size / BATCH)):
                yield pool, rows


def _gradients(prior: Prior, batch: Lessons, rng: np.random.Generator) -> tuple[Floats, Floats, Floats]:
    """In the order of the prior's fields."""
    size, symbols, features = batch.evidence.shape
    evidence = batch.evidence.reshape(-1, features)
    survives = rng.random((size, HIDDEN)) >= DROPOUT
    kept = (survives / np.float32(1 - DROPOUT)).repeat(symbols, axis=0)
    units = prior.units(evidence)
    units[:, features:] *= kept
    errors = softmax((units @ prior.output).reshape(size, symbols))
    errors[np.arange(size), batch.choices] -= 1
    errors = errors.ravel() / size
    active = units[:, features:] > 0
    hidden_errors = errors[:, None] * prior.output[features:] * kept * active
    return evidence.T @ hidden_errors, hidden_errors.sum(axis=0), errors @ units


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("choices", type=Path)
    args = parser.parse_args()
    people = [*read_people(args.choices), *scripted_people()]
    prior = fit([part for person in people for part in lessons_from(person)])
    np.savez_compressed(PRIOR_FILE, hidden=prior.hidden, bias=prior.bias, output=prior.output)


if __name__ == "__main__":
    main()
