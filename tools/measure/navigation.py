"""The figures in docs/bots.md: `python -m tools.measure.navigation maps|odd|tiles [MAP...]`."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from components.config import MatchConfig, Rules
from components.specs.bot import BotSpec
from components.specs.map import MapSpec
from components.specs.tile import TileSpec
from components.units import Point
from game.common.graphs import graph_for
from game.content import Content, load_content
from game.headless.simulation import headless, simulate
from game.headless.trips import Traveller, Trip, draw_trips
from game.loading.warm_up import warm_up
from systems.layout import read_layout
from tests.rigs.generated_maps import KINDS, generated_map
from tests.rigs.generated_tile_maps import TILE_MAPS, generated_tile_map
from tests.rigs.reach_oracle import reachable_items

TUNINGS: dict[str, dict[str, float]] = {
    "standard": {},
    "gravity x0.6": {"gravity": 23.4},
    "gravity x1.5": {"gravity": 58.5},
    "no air jump": {"air_jumps": 0},
    "half hook": {"hook_length": 5.95},
}
SPAWNS_JUDGED = 2
TILE_BOTS = ("regular", "casual", "veteran", "classic")
MATCH_SECONDS = 60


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


def items_without_tiles(content: Content, spec: MapSpec) -> int:
    """How many the graph still reaches once the pads and teleporters do nothing."""
    inert = {name: TileSpec() for name, kind in spec.tile_kinds.items() if kind.teleports or kind.launch_y}
    graph = graph_for(content.rules(spec.model_copy(update={"tile_kinds": spec.tile_kinds | inert})), cache=False)
    return sum(graph.reachable[int(y), int(x)] for x, y in graph.layout.item_positions)


def tile_figures(content: Content, spec: MapSpec, trips: int) -> Counter[str]:
    """Of the trips on one map, and of one match there between all the bots."""
    rules = content.rules(spec)
    layout = read_layout(spec)
    pairs = draw_trips(layout, trips, seed=0)
    figures = Counter(trips=len(pairs), items=len(layout.things), without=items_without_tiles(content, spec))
    for bot in TILE_BOTS:
        figures[bot] = sum(trip.arrived for trip in travel(rules, content.bot(bot), pairs))
    config = MatchConfig(rules.with_mode(time_limit=MATCH_SECONDS, score_limit=0), tuple(map(content.seat, TILE_BOTS)))
    for player in simulate(headless(config), seed=0)["players"]:
        figures.update(seconds=MATCH_SECONDS, stuck=player["stuck_seconds"], own_deaths=player["self_deaths"])
    return figures


def tile_rows(content: Content, kinds: Sequence[str], seeds: range, trips: int) -> Iterator[list[str]]:
    yield ["Maps", "Items without pads or gates", "Trips", *TILE_BOTS, "Time stuck", "Own deaths a minute"]
    for kind in kinds or TILE_MAPS:
        total: Counter[str] = Counter()
        for seed in seeds:
            total.update(tile_figures(content, generated_tile_map(kind, seed), trips))
        yield [
            kind,
            f"{total['without']} of {total['items']}",
            *(str(total[figure]) for figure in ("trips", *TILE_BOTS)),
            f"{total['stuck'] / total['seconds']:.1%}",
            f"{60 * total['own_deaths'] / total['seconds']:.2f}",
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=("maps", "odd", "tiles"), help="odd: changed tunings; tiles: pads and more")
    parser.add_argument("maps", nargs="*", help="for odd, generated ones by default; for tiles, kinds of generated map")
    parser.add_argument("--trips", type=int, default=200)
    parser.add_argument("--seeds", type=int, nargs=2, default=(100, 106), metavar=("FROM", "TO"))
    args = parser.parse_intermixed_args()
    content = load_content()
    warm_up()
    if args.table == "maps":
        rows = map_rows(content, args.maps or content.arenas(), args.trips)
    elif args.table == "tiles":
        rows = tile_rows(content, args.maps, range(*args.seeds), args.trips)
    else:
        rows = odd_rows(content, args.maps, range(*args.seeds), args.trips)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
