"""Send a bot on trips across a map, and draw the graph of its moves."""

import argparse
import io
import json
import statistics
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from components.errors import UserError
from components.units import Point
from game.common.files import write_atomically
from game.common.graphs import graph_for
from game.common.outputs import Output, check_outputs
from game.content import load_content
from game.headless.trace import tracing
from game.headless.trips import Traveller, Trip, draw_trips
from systems.ai.navigation.graph import NavGraph
from tools.match_outputs import NAV_PICTURE, TRACE, files_read
from tools.options import add_force_option, add_mod_option, add_seed_option, between
from tools.progress import progress_bar, warm_up_visibly
from tools.reports.nav_picture import nav_picture

MOST_TRIPS = 100_000
FAILURES_LISTED = 10


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help="a map's name or path")
    parser.add_argument("--bot", default="runner", help="whose moves and hands (default: runner)")
    parser.add_argument("--trips", type=between(int, 0, MOST_TRIPS), default=200, metavar="N", help="default: 200")
    add_seed_option(parser, default=0)
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")
    parser.add_argument("--trace", type=Path, metavar="FILE", help="write every tick as CSV")
    parser.add_argument("--png", type=Path, metavar="FILE", help="draw the graph, the trips and what is out of reach")
    add_force_option(parser)
    add_mod_option(parser)


def run(args: argparse.Namespace) -> None:
    content = load_content(args.mod)
    rules = content.rules(args.map)
    seat = content.seat(args.bot)
    check_outputs([Output(args.trace, TRACE), Output(args.png, NAV_PICTURE)], files_read(content), args.force)
    warm_up_visibly()
    began = time.perf_counter()
    graph = graph_for(rules, cache=False)
    build_seconds = time.perf_counter() - began
    pairs = draw_trips(graph.layout, args.trips, args.seed)
    if args.trips and not pairs and not args.png:
        raise UserError(f"{args.map}: trips end at pickups and flags, and this map has none; put a + on it")
    with Traveller(rules, graph, content.bot(args.bot), seat.bot) as traveller:
        trips = _travel(traveller, pairs, args.seed, args.trace)
    if args.png:
        picture = io.BytesIO()
        nav_picture(graph, trips).save(picture, "PNG")
        write_atomically(args.png, picture.getvalue())
    if args.json:
        print(json.dumps(_as_json(graph, build_seconds, trips)))
    else:
        print(f"Built {len(graph.nodes)} nodes and {len(graph.edges)} edges in {build_seconds:.2f} s.")
        _print_trips(trips)


def _travel(traveller: Traveller, pairs: list[tuple[Point, Point]], seed: int, trace_file: Path | None) -> list[Trip]:
    trips = []
    with ExitStack() as stack:
        trace = stack.enter_context(tracing(trace_file)) if trace_file else None
        bar = stack.enter_context(progress_bar("Travelling", len(pairs), "trip"))
        for index, (start, goal) in enumerate(pairs):
            watch = partial(trace.add, life=index) if trace else None
            trip_seed = (seed * MOST_TRIPS + index) % 2**31
            trips.append(traveller.travel(start, goal, trip_seed, watch))
            bar.update()
    return trips


def _as_json(graph: NavGraph, build_seconds: float, trips: list[Trip]) -> dict[str, object]:
    return {
        "build_seconds": round(build_seconds, 4),
        "nodes": len(graph.nodes),
        "edges": len(graph.edges),
        "trips": [
            {"from": trip.start, "to": trip.goal, "arrived": trip.arrived, "seconds": trip.seconds} for trip in trips
        ],
    }


def _print_trips(trips: list[Trip]) -> None:
    times = [trip.seconds for trip in trips if trip.arrived]
    average = f", in {statistics.mean(times):.1f} s on average" if times else ""
    print(f"{len(times)} of {len(trips)} trips arrived{average}.")
    failures = [trip for trip in trips if not trip.arrived]
    for trip in failures[:FAILURES_LISTED]:
        print(f"  not from {trip.start} to {trip.goal}")
