"""The figures in docs/bots.md: python -m tools.measure.bots MEASURE [--maps NAME|PATH ...]"""

import argparse
import math
from collections import Counter
from collections.abc import Callable
from itertools import cycle, islice, pairwise

from components.config import MatchConfig, Seat
from components.events import Fired
from components.ladder import LADDER
from components.snapshot import FighterView, Snapshot
from components.units import TICK, ticks
from game.content import Content, load_content
from game.headless.simulation import simulate
from game.match import Match
from systems.arena import Arena
from tests.rigs.simple_players import Camper, Forager
from tests.rigs.walker import Walker
from tools.match_options import bot_seats
from tools.measure.matches import timed_match, total

SCRIPTS: dict[str, Callable[[int, Arena, int], Forager | Walker]] = {
    "Walker": lambda player, _, seed: Walker(player, seed),
    "Forager": Forager,
    "Camper": Camper,
}
LONG_STAND = ticks(1.5)
BESIDE = 8.0  # tiles
STANDING = 1.0  # tiles a second


def crowd(content: Content, bots: list[str], count: int, teams: bool) -> tuple[Seat, ...]:
    """The bots take the seats in turn."""
    return bot_seats(list(islice(cycle(bots), count)), content, teams)


def duel(config: MatchConfig, seed: int) -> Snapshot:
    """The last snapshot. A seat with no bot is played by the script of its name."""
    with Match(config, seed) as match:
        scripts = [
            SCRIPTS[seat.name](player, match.arena, seed) for player, seat in enumerate(config.seats) if not seat.spec
        ]
        while match.snapshot.phase != "over":
            match.step({script.player: script.act(match.snapshot) for script in scripts})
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


def scripts(content: Content, args: argparse.Namespace) -> None:
    for bot in args.bots or ["regular", "veteran", "ace"]:
        for script in ("Forager", "Camper"):
            print_duels(content, args, Seat(script), content.seat(bot))


class IdleStands:
    """Counts the times that a fighter stands long beside an enemy, with nothing between them, and does not fire."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._ticks: Counter[int] = Counter()
        self.count = 0

    def watch(self, snapshot: Snapshot) -> None:
        shooters = {event.player for event in snapshot.events if isinstance(event, Fired)}
        for player, fighter in snapshot.fighters.items():
            is_standing = math.hypot(fighter.motion.vx, fighter.motion.vy) < STANDING
            is_idle = is_standing and player not in shooters and self._is_beside_enemy(fighter, snapshot)
            self._ticks[player] = self._ticks[player] + 1 if is_idle else 0
            self.count += self._ticks[player] == LONG_STAND

    def _is_beside_enemy(self, me: FighterView, snapshot: Snapshot) -> bool:
        here = me.motion.position
        others = (other for other in snapshot.fighters.values() if other is not me)
        places = (other.motion.position for other in others if not me.team or other.team != me.team)
        return any(
            math.dist(here, there) < BESIDE and self._arena.physics.clear_line(*here, *there) for there in places
        )


def pace(content: Content, args: argparse.Namespace) -> None:
    """How lively a match is, and who gets its kills."""
    seats = crowd(content, args.bots or ["casual"], args.fighters, content.mode(args.mode).teams)
    minutes = args.matches * args.seconds / 60
    for map in args.maps:
        config = timed_match(content, map, args.mode, seats, args.seconds, score_limit=0)
        kills: Counter[str] = Counter()
        deaths = 0
        idle_stands = 0
        for number in range(args.matches):
            with Match(config, args.seed + number) as match:
                stands = IdleStands(match.arena)
                while match.snapshot.phase != "over":
                    stands.watch(match.step())
                for line in match.snapshot.players.values():
                    kills[line.bot] += line.kills
                    deaths += line.deaths
                idle_stands += stands.count
        print(
            f"{map}: a minute, {kills.total() / minutes:.1f} kills, {deaths / minutes:.1f} deaths,",
            f"{idle_stands / minutes / args.fighters:.2f} idle stands each; kills {dict(kills)}",
        )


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


MEASURES = {"ladder": ladder, "walker": walker, "scripts": scripts, "pace": pace, "soak": soak, "flags": flags}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--maps", nargs="+", default=["belfry", "grove"])
    parser.add_argument("--mode", default="dm", help="for pace")
    parser.add_argument("--bots", nargs="+")
    parser.add_argument("--fighters", type=int, default=8)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    MEASURES[args.measure](load_content(), args)


if __name__ == "__main__":
    main()
