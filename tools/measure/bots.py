"""The figures in docs/bots.md: python -m tools.measure.bots ladder|walker|soak|flags [--maps NAME|PATH ...]"""

import argparse
from itertools import cycle, islice, pairwise

from components.config import MatchConfig, Seat
from components.snapshot import Snapshot
from components.specs.bot import LADDER
from components.units import TICK
from game.content import Content, load_content
from game.headless.simulation import simulate
from game.match import Match
from tests.rigs.walker import Walker
from tools.match_options import bot_seats
from tools.measure.matches import timed_match, total


def crowd(content: Content, bots: list[str], count: int, teams: bool) -> tuple[Seat, ...]:
    """The bots take the seats in turn."""
    return bot_seats(list(islice(cycle(bots), count)), content, teams)


def duel(config: MatchConfig, seed: int) -> Snapshot:
    """The last snapshot. A seat with no bot is the walker's."""
    walkers = [Walker(player, seed) for player, seat in enumerate(config.seats) if seat.spec is None]
    with Match(config, seed) as match:
        while match.snapshot.phase != "over":
            match.step({walker.player: walker.act(match.snapshot) for walker in walkers})
        return match.snapshot


def print_duels(content: Content, args: argparse.Namespace, challenger: Seat, rival: Seat) -> None:
    """They swap seats after each round of the maps."""
    won = 0
    lost = 0
    kills = 0
    rival_kills = 0
    for number in range(args.matches):
        round_number, map_index = divmod(number, len(args.maps))
        swapped = round_number % 2 == 1
        seats = (rival, challenger) if swapped else (challenger, rival)
        challenger_player = 1 if swapped else 0
        rival_player = 1 - challenger_player
        end = duel(timed_match(content, args.maps[map_index], "dm", seats, args.seconds), args.seed + number)
        won += end.winners == (challenger_player,)
        lost += end.winners == (rival_player,)
        kills += end.players[challenger_player].kills
        rival_kills += end.players[rival_player].kills
    drew = args.matches - won - lost
    print(f"{challenger.name} v {rival.name}: won {won}, lost {lost}, drew {drew}; kills {kills}-{rival_kills}")


def ladder(content: Content, args: argparse.Namespace) -> None:
    pairs = pairwise(args.bots) if args.bots else [*pairwise(LADDER), ("classic", "ace")]
    for lower, higher in pairs:
        print_duels(content, args, content.seat(higher), content.seat(lower))


def walker(content: Content, args: argparse.Namespace) -> None:
    for bot in args.bots or ["rookie"]:
        print_duels(content, args, Seat("Walker"), content.seat(bot))


def soak(content: Content, args: argparse.Namespace) -> None:
    seats = crowd(content, args.bots or ["veteran"], args.fighters, teams=False)
    for map in args.maps:
        result = simulate(timed_match(content, map, "dm", seats, args.seconds), args.seed)
        played = result["ticks"] * TICK * args.fighters
        shots = total("shots", [result])
        print(
            f"{map}: stuck {total('stuck_seconds', [result]) / played:.2%},",
            f"{total('self_deaths', [result])} of {total('deaths', [result])} deaths unforced,",
            f"{total('hits', [result]) / max(shots, 1):.0%} of {shots} shots hit",
        )


def flags(content: Content, args: argparse.Namespace) -> None:
    seats = crowd(content, args.bots or ["regular"], args.fighters, teams=True)
    for map in args.maps:
        config = timed_match(content, map, "ctf", seats, args.seconds)
        results = [simulate(config, args.seed + number) for number in range(args.matches)]
        scores = []
        for result in results:
            score = result["score"]
            scores.append(f"{score['red']}-{score['blue']} in {result['ticks'] * TICK:.0f} s")
        played = sum(result["ticks"] for result in results) * TICK * args.fighters
        print(f"{map}: {', '.join(scores)}; stuck {total('stuck_seconds', results) / played:.2%}")


MEASURES = {"ladder": ladder, "walker": walker, "soak": soak, "flags": flags}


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
