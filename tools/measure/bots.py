"""The figures in docs/bots.md: python -m tools.measure.bots ladder|walker|soak|flags [--maps NAME|PATH ...]"""

import argparse
import itertools
import math
from collections import deque
from collections.abc import Sequence
from random import Random

from components.command import Command, aim_steps, counted
from components.config import MatchConfig, Seat
from components.snapshot import Snapshot
from components.specs.bot import LADDER
from components.units import TEAMS, TICK, VIEW_HEIGHT, VIEW_WIDTH
from game.content import Content, load_content
from game.headless.simulation import headless, simulate
from game.match import Match


class Walker:
    """A scripted beginner: walks to and fro, hops when blocked, and holds fire at where an enemy was a moment ago."""

    def __init__(self, player: int, seed: int, error_degrees: float = 10, late_ticks: int = 10) -> None:
        self.player = player
        self.chance = Random(seed)
        self.error = math.radians(error_degrees)
        self.past: deque[Snapshot] = deque(maxlen=late_ticks + 1)
        self.command = Command(move=1)
        self.off = 0.0

    def act(self, snapshot: Snapshot) -> Command:
        self.past.append(snapshot)
        me = snapshot.fighters.get(self.player)
        last = self.command
        if me is None:
            return last
        if snapshot.tick % 10 == 0:
            self.off = self.chance.gauss(0, self.error)
        offsets = [
            (other.motion.x - me.motion.x, other.motion.y - me.motion.y)
            for other in self.past[0].fighters.values()
            if other.player != self.player
        ]
        seen = [(dx, dy) for dx, dy in offsets if abs(dx) <= VIEW_WIDTH / 2 and abs(dy) <= VIEW_HEIGHT / 2]
        self.command = Command(
            move=-last.move if self.chance.random() < TICK / 1.5 else last.move,
            jump=counted(last.jump, abs(me.motion.vx) < 0.1 and snapshot.tick % 50 < 25),
            fire=counted(last.fire, bool(seen)),
            aim=aim_steps(math.atan2(seen[0][1], seen[0][0]) + self.off) if seen else last.aim,
        )
        return self.command


def config_of(
    content: Content, map_name: str, mode: str, seats: Sequence[Seat], seconds: float, **changes: object
) -> MatchConfig:
    rules = content.rules(map_name, mode).with_mode(time_limit=seconds, **changes)
    return headless(MatchConfig(rules, tuple(seats)))


def seats_of(content: Content, bots: Sequence[str], count: int, teams: bool = False) -> list[Seat]:
    return [content.seat(bots[n % len(bots)], TEAMS[n % 2] if teams else "") for n in range(count)]


def duel(config: MatchConfig, seed: int) -> Snapshot:
    """A seat with no bot is the walker's."""
    walkers = [Walker(player, seed) for player, seat in enumerate(config.seats) if seat.spec is None]
    with Match(config, seed) as match:
        while match.snapshot.phase != "over":
            match.step({walker.player: walker.act(match.snapshot) for walker in walkers})
        return match.snapshot


def series(content: Content, args: argparse.Namespace, first: Seat, second: Seat) -> None:
    wins = [0, 0]
    kills = [0, 0]
    for game, map_name in zip(range(args.matches), itertools.cycle(args.maps)):
        swap = game // len(args.maps) % 2
        seats = (second, first) if swap else (first, second)
        end = duel(config_of(content, map_name, "dm", seats, args.seconds), args.seed + game)
        for side in (0, 1):
            wins[side] += end.winners == (side ^ swap,)
            kills[side] += end.players[side ^ swap].kills
    draws = args.matches - sum(wins)
    print(f"{first.name} v {second.name}: won {wins[0]}, lost {wins[1]}, drew {draws}; kills {kills[0]}-{kills[1]}")


def ladder(content: Content, args: argparse.Namespace) -> None:
    pairs = itertools.pairwise(args.bots) if args.bots else [*itertools.pairwise(LADDER), ("classic", "ace")]
    for lower, higher in pairs:
        series(content, args, content.seat(higher), content.seat(lower))


def walker(content: Content, args: argparse.Namespace) -> None:
    for bot in args.bots or ["rookie"]:
        series(content, args, Seat("Walker"), content.seat(bot))


def soak(content: Content, args: argparse.Namespace) -> None:
    for map_name in args.maps:
        seats = seats_of(content, args.bots or ["veteran"], args.fighters)
        result = simulate(config_of(content, map_name, "dm", seats, args.seconds), args.seed)
        total = {key: sum(player[key] for player in result["players"]) for key in _SUMMED}
        print(
            f"{map_name}: stuck {total['stuck_seconds'] / (result['ticks'] * TICK * len(seats)):.2%},",
            f"{total['self_deaths']} of {total['deaths']} deaths unforced,",
            f"{total['hits'] / max(total['shots'], 1):.0%} of {total['shots']} shots hit",
        )


_SUMMED = ("stuck_seconds", "self_deaths", "deaths", "hits", "shots")


def flags(content: Content, args: argparse.Namespace) -> None:
    for map_name in args.maps:
        config = config_of(
            content, map_name, "ctf", seats_of(content, args.bots or ["regular"], args.fighters, True), args.seconds
        )
        results = [simulate(config, args.seed + game) for game in range(args.matches)]
        scores = (f"{r['score']['red']}-{r['score']['blue']} in {r['ticks'] * TICK:.0f} s" for r in results)
        stuck = sum(player["stuck_seconds"] for result in results for player in result["players"])
        played = sum(result["ticks"] for result in results) * TICK * args.fighters
        print(f"{map_name}: {', '.join(scores)}; stuck {stuck / played:.2%}")


MEASURES = {measure.__name__: measure for measure in (ladder, walker, soak, flags)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--maps", nargs="+", default=["belfry", "grove"])
    parser.add_argument("--bots", nargs="+")
    parser.add_argument("--fighters", type=int, default=8)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    MEASURES[args.measure](load_content(), args)


if __name__ == "__main__":
    main()
