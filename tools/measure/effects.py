"""What bots make of effects: python -m tools.measure.effects duels|trips [--maps NAME|PATH ...]"""

import argparse
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

from components.config import MatchConfig, Rules
from components.events import PickedUp
from components.snapshot import Snapshot
from game.common.graphs import graph_for
from game.content import Content, load_content
from game.headless.simulation import headless, simulate
from game.headless.trips import Traveller, draw_trips
from systems.layout import read_layout

POWER_UPS = {"7": "speed", "8": "damage", "9": "shield"}


def with_power_ups(rules: Rules, seed: int) -> Rules:
    """One of each, in place of three of the map's pickups, chosen by chance."""
    rows = [list(row) for row in rules.map.tiles.splitlines()]
    spots = random.Random(seed).sample(read_layout(rules.map).things, len(POWER_UPS))
    for symbol, spot in zip(POWER_UPS, spots, strict=True):
        rows[-1 - int(spot.y)][int(spot.x)] = symbol
    changes = {"tiles": "\n".join(map("".join, rows)), "legend": rules.map.legend | POWER_UPS}
    return rules.model_copy(update={"map": rules.map.model_copy(update=changes)})


def duels(content: Content, args: argparse.Namespace) -> None:
    """The bot against itself with `power_ups: 0`. They swap seats after each match."""
    keen = content.seat(args.bot)
    assert keen.spec
    tactics = keen.spec.tactics.model_copy(update={"power_ups": 0})
    careless = replace(keen, spec=keen.spec.model_copy(update={"tactics": tactics}))
    for map in args.maps:
        rules = with_power_ups(content.rules(map).with_mode(time_limit=args.seconds), args.seed)
        tallies: list[Counter[str]] = [Counter(), Counter()]
        for number in range(args.matches):
            order = -1 if number % 2 else 1
            _duel(headless(MatchConfig(rules, (keen, careless)[::order])), args.seed + number, tallies[::order])
        figures = (f"{name} {tallies[0][name]}-{tallies[1][name]}" for name in ("wins", "kills", "power-ups"))
        print(f"{map}: {', '.join(figures)}", flush=True)


def _duel(config: MatchConfig, seed: int, tallies: list[Counter[str]]) -> None:
    def count_power_ups(snapshot: Snapshot) -> None:
        for event in snapshot.events:
            if isinstance(event, PickedUp) and event.kind in POWER_UPS.values():
                tallies[event.player]["power-ups"] += 1

    result = simulate(config, seed, [count_power_ups])
    for player, tally in enumerate(tallies):
        tally["kills"] += result["players"][player]["kills"]
        tally["wins"] += list(result["winners"]) == [player]


def trips(content: Content, args: argparse.Namespace) -> None:
    """Those that `godash nav` draws, with no effect and under each."""
    for effect in ("", *args.effects):
        made = []
        for map in args.maps:
            rules = content.rules(map)
            graph = graph_for(rules)
            with Traveller(rules, graph, content.bot(args.bot), effect=effect) as traveller:
                for number, (start, goal) in enumerate(draw_trips(graph.layout, args.trips, args.seed)):
                    made.append(traveller.travel(start, goal, args.seed + number))
        seconds = [trip.seconds for trip in made if trip.arrived]
        mean = sum(seconds) / max(len(seconds), 1)
        print(f"{effect or 'no effect'}: {len(seconds)} of {len(made)} arrived, in {mean:.2f} s", flush=True)


MEASURES = {"duels": duels, "trips": trips}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--maps", nargs="+", default=["belfry", "grove"])
    parser.add_argument("--mod", type=Path, action="append", default=[])
    parser.add_argument("--bot", default="regular")
    parser.add_argument("--effects", nargs="+", default=["speed", "slow"])
    parser.add_argument("--matches", type=int, default=20, help="on each map")
    parser.add_argument("--trips", type=int, default=50, help="on each map")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    MEASURES[args.measure](load_content(args.mod), args)


if __name__ == "__main__":
    main()
