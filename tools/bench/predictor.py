"""Learning a move and guessing the next, on random choices."""

import json
import time

import numpy as np

from systems.ai.prediction.best import BestPredictor
from systems.ai.prediction.predictor import Move
from tools.bench.figures import Figure, Findings
from tools.bench.run import BenchRun
from tools.bench.timed_commands import time_python


def _milliseconds_a_move(symbols: int, count: int, chance: np.random.Generator) -> float:
    predictor = BestPredictor(symbols)
    pairs = chance.integers(symbols, size=(count, 2)).tolist()
    began = time.thread_time()
    for choice, opponent in pairs:
        predictor.learn(Move(choice, opponent))
        predictor.guess()
    return 1000 * (time.thread_time() - began) / count


def _stream_seconds(symbols: int, count: int, chance: np.random.Generator) -> float:
    messages = [{"start": symbols}]
    messages += [{"choice": choice} for choice in chance.integers(symbols, size=count).tolist()]
    feed = "".join(f"{json.dumps(message)}\n" for message in messages)
    return time_python("-m", "tools", "predict", "stream", feed=feed.encode()).seconds


def figures(run: BenchRun) -> Findings:
    chance = np.random.default_rng(run.seed)
    count = run.count(2000)
    for symbols in (2, 10, 256):
        yield Figure(f"best, {symbols} symbols: a move", _milliseconds_a_move(symbols, count, chance), "ms")
    yield Figure(f"The whole `predict stream`, {count:,} moves", _stream_seconds(3, count, chance), "s")
