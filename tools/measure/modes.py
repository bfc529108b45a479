"""Whether bots that read the rules beat those that only fight: python -m tools.measure.modes duel|tiers|cost|paths"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from PIL import Image, ImageDraw

from components.config import MatchConfig, Rules, Seat
from components.units import TEAMS, TICK, Point, ticks
from game.content import Content, load_content
from game.headless.simulation import headless, simulate
from game.match import Match
from systems.rules.rulebook import rulebook_of
from tools.measure.matches import Result

OBJECTIVE_MODES = ("survival", "hill", "infection", "freeze", "waves", "race", "ctf")
TIERS = ("rookie", "regular", "ace")
SCALE = 8  # pixels a tile
INKS = ("#e6194b", "#4363d8", "#f58231", "#3cb44b", "#911eb4", "#42d4f4", "#f032e6", "#9a6324")
LONGEST_STEP = 3  # tiles in a tick, beyond which a fighter was set down elsewhere


class Contest(NamedTuple):
    """Between two kinds of bot, in one match; or in one each, where all the players are on one side."""

    points: float  # of the first kind, for each fighter or side
    other_points: float
    rounds: int
    other_rounds: int
    seconds: float
    stuck: float  # share of the first kind's time


def only_fighting(seat: Seat) -> Seat:
    assert seat.spec
    tactics = seat.spec.tactics.model_copy(update={"objective": 0})
    return Seat(f"{seat.name} (fights)", bot=seat.bot, spec=seat.spec.model_copy(update={"tactics": tactics}))


def contest(rules: Rules, one: Seat, other: Seat, fighters: int, seed: int) -> Contest:
    """The seats are taken in turn, and by the other kind first with an odd seed."""
    if rules.mode.starting_side and rulebook_of(rules.mode).does("add_bots"):
        first, second = (_play(rules, [seat] * fighters, seed) for seat in (one, other))
        places = range(fighters)
        points, other_points = (_points(result, places) for result in (first, second))
        return Contest(points, other_points, first["rounds"], second["rounds"], *_liveliness(first, places))
    places = range(seed % 2, fighters, 2)
    result = _play(rules, [one if place in places else other for place in range(fighters)], seed)
    rest = [place for place in range(fighters) if place not in places]
    rounds = result["rounds"]
    return Contest(_points(result, places), _points(result, rest), rounds, rounds, *_liveliness(result, places))


def _play(rules: Rules, seats: Sequence[Seat], seed: int) -> Result:
    return simulate(headless(MatchConfig(rules, tuple(seats))), seed)


def _points(result: Result, places: Sequence[int]) -> float:
    players = [result["players"][place] for place in places]
    if result["score"]:
        return result["score"][TEAMS[places[0] % 2]]
    return mean(player["points"] for player in players)


def _liveliness(result: Result, places: Sequence[int]) -> tuple[float, float]:
    seconds = result["ticks"] * TICK
    return seconds, mean(result["players"][place]["stuck_seconds"] for place in places) / seconds


def report(title: str, contests: list[Contest]) -> None:
    won = sum(each.points > each.other_points for each in contests)
    lost = sum(each.points < each.other_points for each in contests)
    points, other_points, rounds, other_rounds, seconds, stuck = map(mean, zip(*contests, strict=True))
    print(
        f"{title}: won {won}, drew {len(contests) - won - lost}, lost {lost};",
        f"points {points:.1f} to {other_points:.1f}; rounds {rounds:.1f}, {other_rounds:.1f};",
        f"{seconds:.0f} s a match; stuck {stuck:.1%}",
        flush=True,
    )


def rules_in_turn(content: Content, mode: str, args: argparse.Namespace) -> Iterator[tuple[Rules, int]]:
    """For each match, with its seed. Each map that suits the mode has two running, so that seats are swapped."""
    needs_flags = content.mode(mode).flags
    maps = [map for map in args.maps if not needs_flags or {"R", "B"} <= set(content.map(map).tiles)]
    for number in range(args.matches):
        rules = content.rules(maps[number // 2 % len(maps)], mode)
        yield (rules.with_mode(time_limit=args.seconds) if args.seconds else rules), args.seed + number


def duel(content: Content, mode: str, args: argparse.Namespace) -> None:
    reader = content.seat(args.bot)
    matches = rules_in_turn(content, mode, args)
    report(mode, [contest(rules, reader, only_fighting(reader), args.fighters, seed) for rules, seed in matches])


def tiers(content: Content, mode: str, args: argparse.Namespace) -> None:
    for lower, higher in pairwise(TIERS):
        seats = content.seat(higher), content.seat(lower)
        contests = [contest(rules, *seats, args.fighters, seed) for rules, seed in rules_in_turn(content, mode, args)]
        report(f"{mode}, {higher} against {lower}", contests)


def cost(content: Content, mode: str, args: argparse.Namespace) -> None:
    seat = content.seat(args.bot)
    matches = rules_in_turn(content, mode, args)
    times = [_timed_against_dm(content, rules, (seat,) * args.fighters, seed) for rules, seed in matches]
    spent, spent_on_dm = map(sum, zip(*times, strict=True))
    singly = " ".join(f"{own / usual - 1:+.0%}" for own, usual in times)
    print(f"{mode}: {spent / spent_on_dm - 1:+.0%} a tick against dm; by match {singly}", flush=True)


def _timed_against_dm(content: Content, rules: Rules, seats: tuple[Seat, ...], seed: int) -> tuple[float, float]:
    """The CPU seconds of each. They are stepped by turns, a second at a time, and `dm` is kept to as many fighters."""
    plain = content.rules(rules.map, "dm").with_mode(time_limit=3600)
    with (
        Match(headless(MatchConfig(rules, seats)), seed) as match,
        Match(headless(MatchConfig(plain, seats)), seed) as deathmatch,
    ):
        spent = {match: 0.0, deathmatch: 0.0}
        turns = [match, deathmatch]
        while match.snapshot.phase != "over":
            _fill_to(deathmatch, len(match.snapshot.players), seats[0])
            for each in turns:
                began = time.process_time()
                for _ in range(ticks(1)):
                    each.step()
                spent[each] += time.process_time() - began
            turns.reverse()  # since the first to need a route works it out for both
        return spent[match], spent[deathmatch]


def _fill_to(match: Match, fighters: int, seat: Seat) -> None:
    while len(match.snapshot.players) < fighters:
        match.add_player(seat)
    while len(match.snapshot.players) > fighters:
        match.remove_player(max(match.snapshot.players))


def paths(content: Content, mode: str, args: argparse.Namespace) -> None:
    rules, seed = next(rules_in_turn(content, mode, args))
    trails: dict[int, list[Point]] = defaultdict(list)
    with Match(headless(MatchConfig(rules, (content.seat(args.bot),) * args.fighters)), seed) as match:
        while match.snapshot.phase != "over":
            for player, fighter in match.step().fighters.items():
                trails[player].append(fighter.motion.position)
        layout = match.arena.layout
        areas = [area for boxes in match.arena.zones.values() for area in boxes]
    picture = Image.fromarray(layout.terrain.open[::-1]).convert("RGB")
    picture = picture.resize((layout.width * SCALE, layout.height * SCALE), Image.Resampling.NEAREST)
    pen = ImageDraw.Draw(picture)

    def pixel(x: float, y: float) -> Point:
        return x * SCALE, (layout.height - y) * SCALE

    for x, y, half_width, half_height in areas:
        pen.rectangle((*pixel(x - half_width, y + half_height), *pixel(x + half_width, y - half_height)), "#ffe9a0")
    for player, trail in trails.items():
        for start, end in pairwise(trail):
            if abs(start[0] - end[0]) + abs(start[1] - end[1]) < LONGEST_STEP:
                pen.line((*pixel(*start), *pixel(*end)), INKS[player % len(INKS)])
    picture.save(args.out / f"{mode}.png")


def main() -> None:
    measures = {measure.__name__: measure for measure in (duel, tiers, cost, paths)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--modes", nargs="+", default=OBJECTIVE_MODES)
    parser.add_argument("--maps", nargs="+", default=["grove", "ramparts", "belfry", "divide"])
    parser.add_argument("--mod", type=Path, action="append", default=[])
    parser.add_argument("--bot", default="regular")
    parser.add_argument("--fighters", type=int, default=4)
    parser.add_argument("--matches", type=int, default=8)
    parser.add_argument("--seconds", type=float, default=0, help="in place of each mode's own time limit")
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--out", type=Path, default=Path(), help="the folder for pictures")
    args = parser.parse_args()
    content = load_content(args.mod)
    for mode in args.modes:
        measures[args.measure](content, mode, args)


if __name__ == "__main__":
    main()
