"""Learning a move and guessing the next, on random choices."""

import json
import time

import numpy as np

from systems.ai.prediction.best import BestPredictor
from systems.ai.prediction.predictor import Move
from tools.bench.figures import Figure, Findings
from tools.bench.run import BenchRun, python


def figures(run: BenchRun) -> Findings:
    chance = np.random.default_rng(run.seed)
    count = run.count(2000)
    for symbols in (2, 10, 256):
        predictor = BestPredictor(symbols)
        moves = chance.integers(symbols, size=(count, 2)).tolist()
        began = time.thread_time()
        for move in moves:
            predictor.learn(Move(*move))
            predictor.guess()
        yield Figure(f"best, {symbols} symbols: a move", 1000 * (time.thread_time() - began) / count, "ms", at_most=1)
    lines = [{"start": 3}, *({"choice": choice} for choice in chance.integers(3, size=count).tolist())]
    feed = "".join(f"{json.dumps(line)}\n" for line in lines).encode()
    yield Figure(
        f"The whole `predict stream`, {count:,} moves", python("-m", "tools", "predict", "stream", feed=feed)[0], "s"
    )
