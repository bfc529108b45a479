"""The matches of a round robin, and what is kept of each."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations
from random import Random

from components.config import MatchConfig, Rules, Seat
from components.events import Did, Died, Fired, Hurt
from components.units import TEAMS
from game.headless.simulation import headless
from game.match import Match
from game.navigation import graph_for
from tools.reports.heat_map import Counts, count_places
from tools.workers import worker_pool

SCOREBOARD = ("kills", "deaths", "self_deaths", "captures", "shots", "hits")
SAMPLE_EVERY = 5  # ticks between the places noted for heat maps


@dataclass(frozen=True, slots=True)
class Bout:
    """Seats alternate between the two sides."""

    map: str
    sides: tuple[str, str]
    config: MatchConfig
    seed: int


@dataclass(slots=True)
class Tally:
    """What one bot did. `counts` holds the scoreboard's columns, each feat, `damage`, `alive` and `airborne`."""

    counts: Counter[str] = field(default_factory=Counter)
    shots: Counter[str] = field(default_factory=Counter)  # by weapon


@dataclass(frozen=True, slots=True)
class Outcome:
    bout: Bout
    winner: str | None
    tallies: tuple[Tally, Tally]
    presence: tuple[Counts, Counts]
    deaths: Counts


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
                bouts.append(Bout(name, sides, headless(MatchConfig(rules, tuple(seats * size))), luck))
    return bouts


def play(bout: Bout) -> Outcome:
    tallies = Tally(), Tally()
    places: tuple[list[float], list[float]] = [], []
    deaths = []
    with Match(bout.config, bout.seed) as match:
        snapshot, layout = match.snapshot, match.arena.layout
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
                    places[player % 2].extend(fighter.motion[:2])
                    counts = tallies[player % 2].counts
                    counts["alive"] += SAMPLE_EVERY
                    counts["airborne"] += 0 if fighter.motion.on_ground else SAMPLE_EVERY
    for player, line in snapshot.players.items():
        tallies[player % 2].counts.update({column: getattr(line, column) for column in SCOREBOARD})
    winner = bout.sides[snapshot.winners[0] % 2] if snapshot.winners else None
    presence = count_places(layout, places[0]), count_places(layout, places[1])
    return Outcome(bout, winner, tallies, presence, count_places(layout, deaths))


def play_all(bouts: list[Bout], jobs: int) -> Iterator[Outcome]:
    """In the order given, so that the results do not depend on the number of processes."""
    if jobs == 1:
        yield from map(play, bouts)
        return
    for rules in {bout.map: bout.config.rules for bout in bouts}.values():
        graph_for(rules)  # once here, for the workers to find in the cache
    with worker_pool(jobs) as pool:
        # Not pool.map, which cancels as it is left: Python 3.11 fails on a cancelled job whose worker is then killed.
        jobs_left = deque(pool.submit(play, bout) for bout in bouts)
        while jobs_left:
            yield jobs_left.popleft().result()
