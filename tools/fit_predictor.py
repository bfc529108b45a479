"""Fits the prior of the `best` predictor: `python -m tools.fit_predictor CHOICES.txt`.

The file has a line `## name symbols` before each data set, then one person a line: their choices as digits and,
where there was an opponent, that one's choices and the outcomes as w, l or t.
"""

import argparse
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
WEIGHT_DECAY = 0.2
DROPOUT = 0.3
SCRIPTS = 360
SCRIPT_LENGTH = 48
ALONE_LENGTH = 60


class RecordedPerson(NamedTuple):
    group: str
    symbols: int
    moves: list[Move]


class Lessons(NamedTuple):
    evidence: Floats  # [move, symbol, feature]
    choices: NDArray[np.int64]


def read_people(path: Path) -> Iterator[RecordedPerson]:
    group = ""
    symbols = 2
    for words in filter(None, map(str.split, path.read_text("utf-8-sig").splitlines())):
        if words[0] == "##":
            group = words[1]
            symbols = int(words[2])
        elif len(words) == 1:
            yield RecordedPerson(group, symbols, [Move(int(choice)) for choice in words[0]])
        elif words[0] != "#":
            rounds = zip(*words, strict=True)
            yield RecordedPerson(
                group, symbols, [Move(int(a), int(b), cast(Outcome, outcome)) for a, b, outcome in rounds]
            )


def scripted_people(seed: int = 0) -> Iterator[RecordedPerson]:
    """Players with plain habits that change, or with none, so that the prior also fits more symbols and short runs."""
    rng = np.random.default_rng(seed)
    for number in range(SCRIPTS):
        symbols = int(rng.choice([2, 3, 3, 4, 5, 7]))
        opponent = rng.integers(symbols, size=SCRIPT_LENGTH)
        spells = []
        for _ in range(SCRIPT_LENGTH):
            period = (1, 1, 1, int(rng.integers(2, 8)))[number % 4]
            spells.append(np.resize(rng.integers(symbols, size=period), rng.integers(8 * period, 48 + 8 * period)))
        choices = np.concatenate(spells)[:SCRIPT_LENGTH]
        opposed = number % 7 == 0
        if opposed and number % 2:
            choices = (np.roll(opponent, 1) + rng.integers(symbols)) % symbols
        slips = rng.random(SCRIPT_LENGTH) < rng.choice([0, 0.1, 0.3, 1])
        choices = np.where(slips, rng.integers(symbols, size=SCRIPT_LENGTH), choices)
        moves = [Move(int(a), int(b) if opposed else None) for a, b in zip(choices, opponent, strict=True)]
        yield RecordedPerson("script", symbols, moves)


def lessons_from(person: RecordedPerson) -> list[Lessons]:
    """A person who had an opponent is also seen for a while without, since callers need not give one."""
    runs = [person.moves]
    if person.moves[0].outcome:
        runs.append([Move(move.choice) for move in person.moves[:ALONE_LENGTH]])
    lessons = []
    for moves in runs:
        evidence = Evidence(person.symbols)
        tables = []
        for move in moves:
            tables.append(evidence.table.T)
            evidence.learn(move)
        lessons.append(Lessons(np.array(tables, np.float16), np.array([move.choice for move in moves])))
    return lessons


def fit(lessons: Sequence[Lessons], seed: int = 0) -> Prior:
    """Minimises the log loss with AdamW and dropout, at a rate that falls to nothing."""
    rng = np.random.default_rng(seed)
    pools = []
    for symbols in sorted({part.evidence.shape[1] for part in lessons}):
        alike = [part for part in lessons if part.evidence.shape[1] == symbols]
        pools.append(Lessons(*map(np.concatenate, zip(*alike, strict=True))))
    features = pools[0].evidence.shape[2]
    shapes = (((features, HIDDEN), 0.1), ((HIDDEN,), 0), ((features + HIDDEN,), 0.01))
    prior = Prior(*(rng.normal(0, spread, shape).astype(np.float32) for shape, spread in shapes))
    means = [np.zeros_like(part) for part in prior]
    squares = [np.zeros_like(part) for part in prior]
    batches = [
        (pool, rows)
        for pool in pools * EPOCHS
        for rows in np.array_split(rng.permutation(len(pool.choices)), -(-len(pool.choices) // BATCH))
    ]
    for step, number in enumerate(rng.permutation(len(batches))):
        pool, rows = batches[number]
        gradients = _gradients(prior, Lessons(pool.evidence[rows].astype(np.float32), pool.choices[rows]), rng)
        rate = RATE * min(step / 100, 1 - step / len(batches))
        for part, gradient, mean, square in zip(prior, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            part -= rate * (mean / (np.sqrt(square) + 1e-6) + WEIGHT_DECAY * part)
    return prior


def _gradients(prior: Prior, batch: Lessons, rng: np.random.Generator) -> tuple[Floats, Floats, Floats]:
    size, symbols, features = batch.evidence.shape
    evidence = batch.evidence.reshape(-1, features)
    kept = ((rng.random((size, HIDDEN)) >= DROPOUT) / np.float32(1 - DROPOUT)).repeat(symbols, axis=0)
    units = prior.units(evidence)
    units[:, features:] *= kept
    errors = softmax((units @ prior.output).reshape(size, symbols))
    errors[np.arange(size), batch.choices] -= 1
    errors = errors.ravel() / size
    hidden_errors = errors[:, None] * prior.output[features:] * kept * (units[:, features:] > 0)
    return evidence.T @ hidden_errors, hidden_errors.sum(axis=0), errors @ units


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("choices", type=Path)
    people = [*read_people(parser.parse_args().choices), *scripted_people()]
    prior = fit([part for person in people for part in lessons_from(person)])
    np.savez_compressed(PRIOR_FILE, hidden=prior.hidden, bias=prior.bias, output=prior.output)


if __name__ == "__main__":
    main()
