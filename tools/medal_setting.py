"""Plays drills with each tier and each cheap trick, writes the medals, and tells what came of it."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from components.config import Seat
from components.specs.drill import MEDAL_TIERS
from game.common.text import printable
from game.content import Content
from game.drills.drill import Drill
from game.drills.medals import check_can_be_written, medals_from, write_medals
from game.drills.runs import score_of_run
from game.drills.tricks import IDLE, TRICKS
from tools.progress import progress_bar, warm_up_visibly
from tools.reports.text_table import text_table
from tools.workers import in_parallel

Scores = dict[str, list[int]]  # by tier or trick


class DrillRun(NamedTuple):
    drill: Drill
    seat: Seat  # a tier's; or one with no bot, which is named after its trick
    seed: int


def set_medals(drills: Sequence[Drill], content: Content, runs: int, first_seed: int, as_json: bool) -> None:
    for drill in drills:
        check_can_be_written(drill)
    own = content.without_mods()  # so that a medal means the same in every drill
    tiers = [own.seat(tier) for tier in MEDAL_TIERS.values()]
    seats = [(seat, first_seed + run) for seat in tiers for run in range(runs)]
    seats += [(Seat(trick), first_seed) for trick in TRICKS]
    found = scores_of([DrillRun(drill, seat, seed) for drill in drills for seat, seed in seats])
    report = {}
    rows = []
    for drill in drills:
        scores = found[drill.name]
        medals = medals_from(scores, floor=max(scores[IDLE]))
        write_medals(drill, medals)
        report[drill.name] = {"medals": medals, "scores": scores}
        rows.append([drill.name, *map(medals.get, MEDAL_TIERS), best_trick(scores)])
        for warning in _warnings(scores, medals):
            print(printable(f"{drill.path}: warning: {warning}"), file=sys.stderr)
    print(json.dumps(report) if as_json else text_table(["drill", *MEDAL_TIERS, "best trick"], rows))


def scores_of(runs: Sequence[DrillRun]) -> dict[str, Scores]:
    """By drill. Every core is used."""
    warm_up_visibly()
    with (
        progress_bar("Playing", len(runs), "run") as bar,
        in_parallel(_play, dict(enumerate(runs)), os.cpu_count() or 1) as results,
    ):
        by_number = {}
        for number, score in results:
            by_number[number] = score
            bar.update()
    found: dict[str, Scores] = {}
    for number, (drill, seat, _) in enumerate(runs):
        found.setdefault(drill.name, {}).setdefault(seat.bot or seat.name, []).append(by_number[number])
    return found


def _play(run: DrillRun) -> int:
    return score_of_run(run.drill, run.seat, run.seed, None if run.seat.spec else TRICKS[run.seat.name])


def best_trick(scores: Scores) -> int:
    return max(max(scores[trick]) for trick in TRICKS)


def _warnings(scores: Scores, medals: dict[str, int]) -> Iterator[str]:
    tiers = list(MEDAL_TIERS.values())
    if median(scores[tiers[-1]]) <= max(scores[IDLE]):
        yield f"`{tiers[-1]}` does no better than {IDLE}, so the medals mean little; see that bots can score"
        return
    for lower, higher in pairwise(tiers):
        if median(scores[higher]) < median(scores[lower]):
            yield f"`{higher}` scores less than `{lower}`, so its medal was put just above; try more --runs"
    for trick in TRICKS:
        if medals and max(scores[trick]) >= min(medals.values()):
            yield f"{trick} scores {max(scores[trick])}, which earns a medal; make misses cost, or targets harder"
