"""The figures in docs/bots.md: `python -m tools.measure.navigation maps|odd [MAP...]`."""

import argparse
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from components.config import Rules
from components.specs.bot import BotSpec
from components.specs.map import MapSpec
from components.units import Point
from game.common.graphs import graph_for
from game.content import Content, load_content
from game.headless.trips import Traveller, Trip, draw_trips
from game.loading.warm_up import warm_up
from systems.layout import read_layout
from tests.rigs.generated_maps import KINDS, generated_map
from tests.rigs.reach_oracle import reachable_items

TUNINGS: dict[str, dict[str, float]] = {
    "standard": {},
    "gravity x0.6": {"gravity": 23.4},
    "gravity x1.5": {"gravity": 58.5},
    "no air jump": {"air_jumps": 0},
    "half hook": {"hook_length": 5.95},
}
SPAWNS_JUDGED = 2


def travel(rules: Rules, bot: BotSpec, pairs: Sequence[tuple[Point, Point]]) -> list[Trip]:
    with Traveller(rules, graph_for(rules, cache=False), bot) as traveller:
        return [traveller.travel(start, goal, seed) for seed, (start, goal) in enumerate(pairs)]


def time_ratio(quick: list[Trip], slow: list[Trip]) -> float:
    """Over the trips on which both arrived."""
    both = [(one, other) for one, other in zip(quick, slow, strict=True) if one.arrived and other.arrived]
    quick_seconds = sum(one.seconds for one, _ in both)
    slow_seconds = sum(other.seconds for _, other in both)
    return float(np.divide(quick_seconds, slow_seconds))


def map_rows(content: Content, maps: Sequence[str], trips: int) -> Iterator[list[str]]:
    runner = content.bot("runner")
    legs_only = runner.moves.model_copy(update={"forbid": ("hook", "dash")})
    walker = runner.model_copy(update={"moves": legs_only})
    yield ["Map", "Size", "Arrived", "Mean trip, s", "Time against no hook or dash"]
    for name in maps:
        rules = content.rules(name)
        layout = read_layout(rules.map)
        pairs = draw_trips(layout, trips, seed=0)
        quick = travel(rules, runner, pairs)
        slow = travel(rules, walker, pairs)
        times = [trip.seconds for trip in quick if trip.arrived]
        yield [
            Path(name).stem,
            f"{layout.width}x{layout.height}",
            f"{len(times)} of {len(pairs)}",
            f"{np.mean(times):.1f}",
            f"{time_ratio(quick, slow):.2f}",
        ]


def possible_trips(rules: Rules, most: int) -> list[tuple[Point, Point]]:
    """A sample of those that the oracle can make."""
    layout = read_layout(rules.map)
    chance = random.Random(0)
    pairs = []
    for spawn in chance.sample(layout.spawns, min(SPAWNS_JUDGED, len(layout.spawns))):
        goals = reachable_items(layout, rules.tuning, spawn.position)
        pairs += [(spawn.position, goal) for goal in sorted(goals)]
    return chance.sample(pairs, min(most, len(pairs)))


def arrivals(content: Content, specs: list[MapSpec], tuning_changes: dict[str, float], trips: int) -> str:
    made = []
    for spec in specs:
        rules = content.rules(spec)
        tuning = rules.tuning.model_copy(update=tuning_changes)
        rules = rules.model_copy(update={"tuning": tuning})
        made += travel(rules, content.bot("runner"), possible_trips(rules, trips))
    return f"{sum(trip.arrived for trip in made)} of {len(made)}"


def odd_rows(content: Content, maps: Sequence[str], seeds: range, trips: int) -> Iterator[list[str]]:
    if maps:
        groups = {Path(name).stem: [content.map(name)] for name in maps}
    else:
        groups = {kind: [generated_map(kind, seed) for seed in seeds] for kind in KINDS}
    yield ["Maps", *TUNINGS]
    for label, specs in groups.items():
        cells = [arrivals(content, specs, changes, trips) for changes in TUNINGS.values()]
        yield [label, *cells]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=("maps", "odd"), help="odd: under changed tunings")
    parser.add_argument("maps", nargs="*", help="for odd, generated ones by default")
    parser.add_argument("--trips", type=int, default=200)
    parser.add_argument("--seeds", type=int, nargs=2, default=(100, 106), metavar=("FROM", "TO"))
    args = parser.parse_intermixed_args()
    content = load_content()
    warm_up()
    if args.table == "maps":
        rows = map_rows(content, args.maps or content.arenas(), args.trips)
    else:
        rows = odd_rows(content, args.maps, range(*args.seeds), args.trips)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
