"""Drops the edges that add nothing."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from systems.ai.navigation.plans import MOVE_KINDS, SPENDS
from systems.ai.navigation.sites import Sites
from systems.ai.navigation.survey import UNASSESSED
from systems.ai.navigation.topology import Indices, Marks
from systems.kernel import in_place_kernel, inner
from systems.movement.records import Records

Costs = NDArray[np.float32]

STANDARD_CHARGE = 0.1  # seconds, for each jump, drop, dash and hook
# An edge is dropped if two others do its work within this share of its time, plus these seconds.
DETOUR_SHARE = 1.12
DETOUR_SECONDS = 0.06
LEAST_SAVING = 0.001
COMBINATIONS = 1 << len(MOVE_KINDS)  # of kinds of move
ROUNDS = 3
DEADLY_RISK = 1  # seconds; only a slip that kills costs more
ABOVE_ANY_COST = 1000.0


def prune(edges: Records, sites: Sites, assess: Callable[[NDArray[np.int64]], Costs]) -> Records:
    """Risk is assessed only for the edges that are kept. A deadly one then makes room for a safer in the next round.

    `assess` gives the risks of the edges at some indices.
    """
    count = sites.grounds + sites.hangs
    best = np.full((count, COMBINATIONS), np.inf, np.float32)
    riskless = edges["seconds"] + np.float32(STANDARD_CHARGE) * sum(edges[kind] for kind in MOVE_KINDS)
    starts = np.r_[0, np.bincount(edges["source"], minlength=count).cumsum()].astype(np.int32)
    for _ in range(ROUNDS):
        costs = (riskless + np.maximum(edges["risk"], 0)).astype(np.float32)
        order = np.argsort(edges["source"] * ABOVE_ANY_COST + costs, kind="stable")
        keep = np.zeros(len(edges), np.bool_)
        uses = edges["uses"][order].astype(np.int32)
        _mark_needed(starts, edges["target"][order], costs[order], uses, sites.grounds, best, keep)
        kept = order[keep]
        new = kept[edges["risk"][kept] == UNASSESSED]
        risks = assess(new)
        edges["risk"][new] = risks
        if not (risks > DEADLY_RISK).any():
            break
    return edges.take(kept)


@inner
def _is_beaten(best: Costs, target: int, uses: int, cost: float) -> bool:
    """Whether some way to the target, by these kinds of move or fewer, is good enough to replace an edge."""
    subset = uses
    while best[target, subset] > cost:
        if subset == 0:
            return False
        subset = (subset - 1) & uses
    return True


@in_place_kernel
def _mark_needed(
    starts: Indices, targets: Indices, costs: Costs, uses: Indices, grounds: int, best: Costs, keep: Marks
) -> None:
    """Keeps each edge unless cheaper ones, of no kinds of move but its own, get there about as fast.

    Edges are sorted by source, then cost. `best[node, uses]` is the cost from which an edge there is needless.
    It is scratch, and comes and goes full of infinity.
    """
    for source in range(len(starts) - 1):
        for edge in range(starts[source], starts[source + 1]):
            via = targets[edge]
            keep[edge] = not _is_beaten(best, via, uses[edge], costs[edge])
            if not keep[edge]:
                continue
            best[via, uses[edge]] = 0
            hangs_spent = via >= grounds and uses[edge] & SPENDS != 0
            for onward in range(starts[via], starts[via + 1]):
                if hangs_spent and uses[onward] & SPENDS:
                    continue
                detour = (costs[edge] + costs[onward] - DETOUR_SECONDS) / DETOUR_SHARE
                # Each leg must be cheaper than the edge it replaces, or two edges could replace each other.
                bound = max(detour, costs[onward] + LEAST_SAVING)
                both = uses[edge] | uses[onward]
                best[targets[onward], both] = min(best[targets[onward], both], bound)
        for edge in range(starts[source], starts[source + 1]):
            if keep[edge]:
                via = targets[edge]
                best[via, uses[edge]] = np.inf
                for onward in range(starts[via], starts[via + 1]):
                    best[targets[onward], uses[edge] | uses[onward]] = np.inf
