"""The chance of an environment and of its copies."""

import multiprocessing
import os
import random
from itertools import count

import numpy as np

Lineage = tuple[int | str, ...]  # which copy it is, of which copy, of the environment that was given the seed


def _seed_of_copy(seed: int | None, lineage: Lineage) -> int | None:
    while lineage and lineage[-1] == 0:  # the first copy plays as its original does
        lineage = lineage[:-1]
    if seed is None or not lineage:
        return seed
    return random.Random(repr((seed, lineage))).getrandbits(63)


class Seeds:
    """Vector wrappers copy one environment many times. The copies must play different matches, the same each run."""

    def __init__(self, seed: int | None, lineage: Lineage = ()) -> None:
        self._lineage = lineage
        self._copies = count()
        self._made_in = os.getpid()
        self.restart(_seed_of_copy(seed, lineage))

    def restart(self, seed: int | None) -> None:
        self._matches = random.Random(seed)
        # Apart from the matches' own, so that what a wrapper draws changes none of them.
        self.generator = np.random.default_rng(None if seed is None else abs(seed))

    def next_match(self) -> int:
        return self._matches.getrandbits(31)

    def next_copy(self) -> Lineage:
        """Each forked process counts on from the same number, so its name is a part too."""
        lineage = self._lineage
        if os.getpid() != self._made_in:
            lineage += (multiprocessing.current_process().name,)
        return *lineage, next(self._copies)
