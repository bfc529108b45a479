"""Sends bots across each map, lets them fight on it, and draws where they went: `python -m tools.measure.maps`."""

import argparse
from pathlib import Path

import numpy as np
from PIL import Image
from tqdm import tqdm

from components.layout import Layout
from components.snapshot import Snapshot
from components.units import TEAMS, Point
from game.common.graphs import graph_for
from game.content import Content, load_content
from game.headless.simulation import simulate
from game.headless.trips import Traveller, draw_trips
from systems.layout import read_layout
from tools.match_options import bot_seats
from tools.measure.matches import Result, timed_match, total
from tools.reports.heat_map import Counts, count_places, heat_map
from tools.reports.text_table import text_table

HEADS = ("Map", "runner", "classic", "Kills a minute", "Own deaths", "Stuck", "Air used", "Captures")


def trips_arrived(content: Content, name: str, bot: str, count: int) -> str:
    rules = content.rules(name)
    graph = graph_for(rules)
    pairs = draw_trips(graph.layout, count, seed=0)
    with Traveller(rules, graph, content.bot(bot)) as traveller:
        trips = [traveller.travel(start, goal, seed) for seed, (start, goal) in enumerate(pairs)]
    return f"{sum(trip.arrived for trip in trips)}/{count}"


def save_heat_map(layout: Layout, counts: Counts, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = heat_map(layout, counts).quantize(128, Image.Quantize.MAXCOVERAGE)
    picture.save(path, optimize=True)


def captures(results: list[Result]) -> str:
    by_team = [sum(result["score"][team] for result in results) for team in TEAMS]
    return " - ".join(map(str, by_team))


def match_cells(content: Content, name: str, args: argparse.Namespace) -> list[str]:
    layout = read_layout(content.map(name))
    mode = "ctf" if layout.flags else "dm"
    seats = bot_seats([args.bot] * args.fighters, content, content.mode(mode).teams)
    config = timed_match(content, name, mode, seats, args.seconds, score_limit=0)
    places: list[Point] = []

    def watch(snapshot: Snapshot) -> None:
        places.extend(fighter.motion.position for fighter in snapshot.fighters.values())

    results = [simulate(config, seed, [watch]) for seed in range(args.matches)]
    counts = count_places(layout, places)
    if args.pictures:
        save_heat_map(layout, counts, args.pictures / f"heat-{Path(name).stem}.png")
    seconds = args.matches * args.seconds
    return [
        f"{total('kills', results) * 60 / seconds:.1f}",
        f"{total('self_deaths', results) / max(1, total('deaths', results)):.0%}",
        f"{total('stuck_seconds', results) / args.fighters / seconds:.1%}",
        f"{np.mean(counts[layout.terrain.open] > 0):.0%}",
        captures(results) if layout.flags else "",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", help="default: all the arenas")
    parser.add_argument("--trips", type=int, default=200)
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=200)
    parser.add_argument("--bot", default="regular")
    parser.add_argument("--fighters", type=int, default=6)
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="where to put heat maps")
    args = parser.parse_args()
    content = load_content()
    rows = []
    for name in tqdm(args.maps or content.arenas(), disable=None):
        arrivals = [trips_arrived(content, name, bot, args.trips) for bot in ("runner", "classic")]
        rows.append([name, *arrivals, *match_cells(content, name, args)])
    print(text_table(HEADS, rows))


if __name__ == "__main__":
    main()
