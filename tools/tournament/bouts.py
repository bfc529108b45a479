"""The matches of a round robin, and the playing of them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random

from components.config import MatchConfig, Rules, Seat
from components.units import TEAMS
from game.common.graphs import graph_for
from game.headless.simulation import headless
from game.match import Match
from tools.tournament.outcome import Outcome, OutcomeBuilder
from tools.workers import in_parallel


@dataclass(frozen=True, slots=True)
class Bout:
    """One planned match. Seats alternate between the two sides."""

    map: str
    sides: tuple[str, str]
    config: MatchConfig
    seed: int
    round_pair: int  # from 0; two rounds play the same seeds, once from each end


def round_robin(bots: Mapping[str, Seat], maps: Mapping[str, Rules], rounds: int, size: int, seed: int) -> list[Bout]:
    """Each pair meets on each map once a round. They change ends every round, and play each seed from both."""
    bouts = []
    for name, rules in maps.items():
        for first, second in combinations(bots, 2):
            for number in range(rounds):
                round_pair, ends_changed = divmod(number, 2)
                sides = (second, first) if ends_changed else (first, second)
                config = _config(rules, [bots[bot] for bot in sides], size)
                match_seed = Random(f"{seed} {name} {round_pair}").getrandbits(31)
                bouts.append(Bout(name, sides, config, match_seed, round_pair))
    return bouts


def play(bout: Bout) -> Outcome:
    with Match(bout.config, bout.seed) as match:
        outcome = OutcomeBuilder(match.arena.layout, match.snapshot)
        while match.snapshot.phase != "over":
            outcome.add(match.step())
        return outcome.finish(match.snapshot)


@contextmanager
def playing(bouts: Mapping[int, Bout], jobs: int) -> Iterator[Iterator[tuple[int, Outcome]]]:
    """Gives each match as it ends. They go two rounds at a time, so that a part of them is still a fair tournament."""
    order = sorted(bouts, key=lambda number: bouts[number].round_pair)
    queue = {number: bouts[number] for number in order}
    if min(jobs, len(queue)) <= 1:
        yield ((number, play(bout)) for number, bout in queue.items())
        return
    maps = {bout.map: bout.config.rules for bout in queue.values()}
    for rules in maps.values():
        graph_for(rules)  # once here, for the workers to find in the cache
    with in_parallel(play, queue, jobs) as outcomes:
        yield outcomes


def _config(rules: Rules, sides: Sequence[Seat], size: int) -> MatchConfig:
    seats = [replace(seat, team=team if rules.mode.teams else "") for seat, team in zip(sides, TEAMS, strict=True)]
    return headless(MatchConfig(rules, tuple(seats * size)))
