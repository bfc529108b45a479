"""Sends bots across each map, lets them fight on it, and draws where they went: `python -m tools.measure.maps`."""

import argparse
from pathlib import Path

import numpy as np
from PIL import Image
from tqdm import tqdm

from components.config import MatchConfig
from components.layout import DEADLY
from components.snapshot import Snapshot
from components.units import TEAMS, Point
from game.common.graphs import graph_for
from game.content import Content, load_content
from game.headless.simulation import headless, simulate
from game.headless.trips import Traveller, draw_trips
from systems.layout import read_layout
from tools.reports.heat_map import count_places, heat_map
from tools.reports.text_table import text_table

FIGHTERS = {"belfry": 2, "grove": 4, "drift": 4, "ramparts": 6, "divide": 6, "foundry": 16}
HEADS = ("Map", "runner", "classic", "Kills a minute", "Own deaths", "Stuck", "Air used", "Captures")


def trips_arrived(content: Content, name: str, bot: str, count: int) -> str:
    rules = content.rules(name)
    graph = graph_for(rules)
    with Traveller(rules, graph, content.bot(bot)) as traveller:
        pairs = draw_trips(graph.layout, count, seed=0)
        return f"{sum(traveller.travel(*pair, seed).arrived for seed, pair in enumerate(pairs))}/{count}"


def matches(content: Content, name: str, fighters: int, args: argparse.Namespace) -> list[str]:
    layout = read_layout(content.map(name))
    mode = content.mode("ctf" if layout.flags else "dm")
    rules = content.rules(name, mode.model_copy(update={"time_limit": args.seconds, "score_limit": 0}))
    seats = tuple(content.seat(args.bot, TEAMS[index % 2] if mode.teams else "") for index in range(fighters))
    places: list[Point] = []

    def watch(snapshot: Snapshot) -> None:
        places.extend(fighter.motion.position for fighter in snapshot.fighters.values())

    results = [simulate(headless(MatchConfig(rules, seats)), seed, [watch]) for seed in range(args.matches)]

    def total(figure: str) -> float:
        return sum(player[figure] for result in results for player in result["players"])

    counts = count_places(layout, places)
    seconds = args.matches * args.seconds
    if args.pictures:
        args.pictures.mkdir(parents=True, exist_ok=True)
        picture = heat_map(layout, counts).quantize(128, Image.Quantize.MAXCOVERAGE)
        picture.save(args.pictures / f"heat-{Path(name).stem}.png", optimize=True)
    return [
        f"{total('kills') * 60 / seconds:.1f}",
        f"{total('self_deaths') / max(1, total('deaths')):.0%}",
        f"{total('stuck_seconds') / fighters / seconds:.1%}",
        f"{np.mean(counts[layout.tiles < DEADLY] > 0):.0%}",
        " - ".join(str(sum(result["score"][team] for result in results)) for team in TEAMS) if layout.flags else "",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=list(FIGHTERS))
    parser.add_argument("--trips", type=int, default=200)
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=200)
    parser.add_argument("--bot", default="regular")
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="where to put heat maps")
    args = parser.parse_args()
    content = load_content()
    rows = [
        [
            name,
            *(trips_arrived(content, name, bot, args.trips) for bot in ("runner", "classic")),
            *matches(content, name, FIGHTERS.get(name, 6), args),
        ]
        for name in tqdm(args.maps, disable=None)
    ]
    print(text_table(HEADS, rows))


if __name__ == "__main__":
    main()
