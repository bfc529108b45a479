"""Whether bots that read the rules beat those that only fight: python -m tools.measure.modes duel"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from components.config import MatchConfig, Rules, Seat
from components.units import TEAMS, TICK
from game.content import Content, load_content
from game.headless.simulation import headless, simulate
from systems.rules.rulebook import rulebook_of
from tools.measure.matches import Result

OBJECTIVE_MODES = ("survival", "hill", "infection", "freeze", "waves", "race", "ctf")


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["duel"])
    parser.add_argument("--modes", nargs="+", default=OBJECTIVE_MODES)
    parser.add_argument("--maps", nargs="+", default=["grove", "ramparts", "belfry", "divide"])
    parser.add_argument("--mod", type=Path, action="append", default=[])
    parser.add_argument("--bot", default="regular")
    parser.add_argument("--fighters", type=int, default=4)
    parser.add_argument("--matches", type=int, default=8)
    parser.add_argument("--seconds", type=float, default=0, help="in place of each mode's own time limit")
    parser.add_argument("--seed", type=int, default=100)
    args = parser.parse_args()
    content = load_content(args.mod)
    for mode in args.modes:
        duel(content, mode, args)


if __name__ == "__main__":
    main()
