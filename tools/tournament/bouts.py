"""The matches of a round robin, and what is kept of each."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import combinations
from random import Random

from numpy.typing import ArrayLike

from components.config import MatchConfig, Rules, Seat
from components.events import Did, Died, Fired, Hurt
from components.layout import Layout
from components.units import TEAMS
from game.common.graphs import graph_for
from game.headless.simulation import headless
from game.match import Match
from tools.reports.heat_map import count_places
from tools.workers import in_parallel

SCOREBOARD = ("kills", "deaths", "self_deaths", "captures", "shots", "hits")
SAMPLE_EVERY = 5  # ticks between the places noted for heat maps

TileCounts = dict[int, int]  # by a tile's place in the flattened map


@dataclass(frozen=True, slots=True)
class Bout:
    """Seats alternate between the two sides."""

    map: str
    sides: tuple[str, str]
    config: MatchConfig
    seed: int
    turn: int  # the round, from 0


@dataclass(slots=True)
class BotRecord:
    """What one bot did. `counts` holds the scoreboard's columns, each feat, `damage`, `alive` and `airborne`."""

    counts: dict[str, int] = field(default_factory=Counter)
    shots: dict[str, int] = field(default_factory=Counter)  # by weapon


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None  # the side
    tallies: tuple[BotRecord, BotRecord]
    presence: tuple[TileCounts, TileCounts]
    deaths: TileCounts


def round_robin(bots: Mapping[str, Seat], maps: Mapping[str, Rules], rounds: int, size: int, seed: int) -> list[Bout]:
    """Each pair meets on each map once a round. They change ends every round, and play each seed from both."""
    bouts = []
    for name, rules in maps.items():
        for pair in combinations(bots, 2):
            for turn in range(rounds):
                sides = (pair[1], pair[0]) if turn % 2 else pair
                seats = [
                    replace(bots[bot], team=team if rules.mode.teams else "")
                    for bot, team in zip(sides, TEAMS, strict=True)
                ]
                luck = Random(f"{seed} {name} {turn // 2}").getrandbits(31)
                bouts.append(Bout(name, sides, headless(MatchConfig(rules, tuple(seats * size))), luck, turn))
    return bouts


def play(bout: Bout) -> Outcome:
    tallies = BotRecord(), BotRecord()
    places: tuple[list[float], list[float]] = [], []
    deaths = []
    with Match(bout.config, bout.seed) as match:
        snapshot = match.snapshot
        layout = match.arena.layout
        while snapshot.phase != "over":
            snapshot = match.step()
            for event in snapshot.events:
                if isinstance(event, Did):
                    tallies[event.player % 2].counts[event.feat] += 1
                elif isinstance(event, Fired):
                    tallies[event.player % 2].shots[event.weapon] += 1
                elif isinstance(event, Hurt) and event.by % 2 != event.player % 2:
                    tallies[event.by % 2].counts["damage"] += event.damage
                elif isinstance(event, Died):
                    deaths.append((event.x, event.y))
            if snapshot.tick % SAMPLE_EVERY == 0:
                for player, fighter in snapshot.fighters.items():
                    places[player % 2].extend(fighter.motion.position)
                    counts = tallies[player % 2].counts
                    counts["alive"] += SAMPLE_EVERY
                    counts["airborne"] += 0 if fighter.motion.on_ground else SAMPLE_EVERY
    for player, line in snapshot.players.items():
        for column in SCOREBOARD:
            tallies[player % 2].counts[column] += getattr(line, column)
    winner = snapshot.winners[0] % 2 if snapshot.winners else None
    presence = _by_tile(layout, places[0]), _by_tile(layout, places[1])
    return Outcome(winner, tallies, presence, _by_tile(layout, deaths))


def _by_tile(layout: Layout, places: ArrayLike) -> TileCounts:
    counts = count_places(layout, places).ravel()
    return {int(tile): int(counts[tile]) for tile in counts.nonzero()[0]}


@contextmanager
def playing(bouts: Mapping[int, Bout], jobs: int) -> Iterator[Iterator[tuple[int, Outcome]]]:
    """Gives each match as it ends. They go round by round, so that a part of them is still a fair tournament."""
    queue = dict(sorted(bouts.items(), key=lambda item: item[1].turn // 2))
    if min(jobs, len(queue)) <= 1:
        yield ((number, play(bout)) for number, bout in queue.items())
        return
    for rules in {bout.map: bout.config.rules for bout in queue.values()}.values():
        graph_for(rules)  # once here, for the workers to find in the cache
    with in_parallel(play, queue, jobs) as outcomes:
        yield outcomes
