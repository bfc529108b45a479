"""Sends bots to the first hill and round the race on each map, and times them: `python -m tools.measure.zones`."""

import argparse
import math
from statistics import fmean

from tqdm import tqdm

from components.layout import Area, TeamSpot
from components.specs.map import MapSpec
from components.units import TEAMS, TICK, Point
from game.common.graphs import graph_for
from game.content import Content, load_content
from game.headless.trips import Traveller
from game.match import arena_for
from systems.arena import Arena
from tests.rigs.generated_maps import KINDS, generated_map
from tools.reports.text_table import text_table

HEADS = ("Map", "Arrived", "Hill: mean", "Soonest", "Latest", "Red - blue", "Course", "Course on foot")
GOAL_HEIGHT = 1.5  # so that it cannot be touched from under the floor
TRIES = 3  # a trip is called off after some seconds, and taken up again from there


def trip_into(traveller: Traveller, start: Point, area: Area, seed: int) -> tuple[float, Point]:
    """The seconds until the bot is in the box, or infinity, and where it is then."""
    floor = traveller.graph.layout.terrain.landing_rows[int(area.y), int(area.x)]
    goal = area.x, floor + GOAL_HEIGHT
    if not area.holds(*goal):  # under water, one comes to rest above the box
        goal = area.position
    seconds = 0.0
    for _ in range(TRIES):
        trip = traveller.travel(start, goal, seed)
        for tick, place in enumerate(trip.path):
            if area.holds(*place):
                return seconds + tick * TICK, place
        seconds += trip.seconds
        start = trip.path[-1]
    return math.inf, start


def course_seconds(traveller: Traveller, start: Point, course: tuple[Area, ...]) -> float:
    """Each leg begins at rest."""
    total = 0.0
    for seed, checkpoint in enumerate(course):
        seconds, start = trip_into(traveller, start, checkpoint, seed)
        total += seconds
    return total


def side_gap(times: dict[TeamSpot, float], arena: Arena) -> float:
    red, blue = (fmean(times[spawn] for spawn in arena.spawns[team]) for team in TEAMS)
    return red - blue


def map_row(content: Content, map: str | MapSpec, bot: str) -> list[str]:
    rules = content.rules(map, "tdm")
    graph = graph_for(rules)
    arena = Arena(rules)
    hill, *_ = arena_for(content.rules(map, "hill")).zones["hill"]
    checkpoints = arena_for(content.rules(map, "race")).zones["checkpoint"]
    spawns = arena.spawns[""]
    with Traveller(rules, graph, content.bot(bot)) as traveller:
        times = {spawn: trip_into(traveller, spawn.position, hill, seed=1)[0] for spawn in spawns}
        course = course_seconds(traveller, spawns[0].position, checkpoints)
    with Traveller(rules, graph, content.bot("classic")) as traveller:
        course_on_foot = course_seconds(traveller, spawns[0].position, checkpoints)
    arrivals = [seconds for seconds in times.values() if seconds < math.inf] or [math.inf]
    figures = fmean(arrivals), min(arrivals), max(arrivals), side_gap(times, arena), course, course_on_foot
    arrived = sum(seconds < math.inf for seconds in times.values())
    return [rules.map.name, f"{arrived}/{len(spawns)}", *(f"{seconds:.1f}" for seconds in figures)]


def main() -> None:
    content = load_content()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=content.arenas())
    parser.add_argument("--generated", type=int, nargs="*", default=[], metavar="SEED", help="adds maps of each kind")
    parser.add_argument("--bot", default="regular")
    args = parser.parse_args()
    maps = [*args.maps, *(generated_map(kind, seed) for kind in KINDS for seed in args.generated)]
    print(text_table(HEADS, [map_row(content, map, args.bot) for map in tqdm(maps, disable=None)]))


if __name__ == "__main__":
    main()
