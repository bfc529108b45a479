"""How bots use melee, homing shots and mines: python -m tools.measure.weapons hammer|rocket|mines [--maps ...]"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from components.config import MatchConfig, Seat
from components.events import Died, Fired, Hurt, ThingBroke
from components.snapshot import Snapshot
from components.specs.map import DEFAULT_LEGEND
from components.units import TICK, ticks
from components.world.arsenal import ENDLESS, Arsenal
from components.world.proximity import Proximity
from components.world.thing import Thing
from game.content import Content, load_content
from game.headless.stillness import Stillness
from game.match import Match
from systems.players import part_of
from systems.sight import SCREEN, in_view
from tools.measure.matches import timed_match

SEEN_FOR = ticks(1)  # on its victim's screen, for a mine to count as seen
Tally = Counter[tuple[str, str]]  # by the seat's name, and what is counted


def unarmed_match(content: Content, map: str, seats: list[Seat], seconds: float, *weapons: str) -> MatchConfig:
    """With no weapons lying about."""
    config = timed_match(content, map, "dm", seats, seconds, weapons=weapons, score_limit=0)
    rules = config.rules
    legend = DEFAULT_LEGEND | rules.map.legend
    guns = {symbol: "air" for symbol, meaning in legend.items() if meaning in rules.weapons}
    bare = rules.map.model_copy(update={"legend": rules.map.legend | guns})
    return replace(config, rules=rules.model_copy(update={"map": bare}))


def seat_with(content: Content, bot: str, name: str, **tactics: float) -> Seat:
    spec = content.bot(bot)
    changed = spec.model_copy(update={"tactics": spec.tactics.model_copy(update=tactics)})
    return replace(content.seat(bot), name=name, spec=changed)


def played(config: MatchConfig, seed: int, tally: Tally) -> Iterator[Snapshot]:
    """A seat that is named after a weapon holds that alone."""
    with Match(config, seed) as match:
        stillness = Stillness(lambda player: (bot := match.bot(player)) is not None and bot.waiting)
        while match.snapshot.phase != "over":
            for player, seat in enumerate(config.seats):
                arsenal = part_of(player, Arsenal)
                if arsenal and seat.name in config.rules.weapons and seat.name != arsenal.weapon:
                    arsenal.weapon = seat.name
                    arsenal.ammo = {seat.name: ENDLESS}
            snapshot = match.step()
            stillness.watch(snapshot)
            _count_events(snapshot, tally)
            yield snapshot
    for player, seat in enumerate(config.seats):
        tally[seat.name, "seconds played"] += round(snapshot.tick * TICK)
        tally[seat.name, "seconds stuck"] += round(stillness.seconds(player, waiting=False))


def _count_events(snapshot: Snapshot, tally: Tally) -> None:
    names = {number: player.name for number, player in snapshot.players.items()}
    for event in snapshot.events:
        if isinstance(event, Fired):
            tally[names[event.player], f"fired {event.weapon}"] += 1
        elif isinstance(event, Hurt) and event.by != event.player:
            tally[names[event.player], f"damage taken from {event.weapon}"] += event.damage
        elif isinstance(event, Died) and event.by == event.player:
            tally[names[event.player], f"own deaths by {event.weapon}"] += 1
        elif isinstance(event, Died):
            tally[names[event.by], f"kills by {event.weapon}"] += 1
            tally[names[event.player], f"deaths by {event.weapon}"] += 1


def hammer(content: Content, map: str, args: argparse.Namespace, tally: Tally) -> None:
    seats = [seat_with(content, args.bot, weapon) for weapon in ("hammer", args.against)]
    for _ in played(unarmed_match(content, map, seats * args.pairs, args.seconds), args.seed, tally):
        pass


def rocket(content: Content, map: str, args: argparse.Namespace, tally: Tally) -> None:
    seats = [seat_with(content, args.bot, "dodging"), seat_with(content, args.bot, "never dodging", dodge=0)]
    config = unarmed_match(content, map, seats * args.pairs, args.seconds, "blaster", "rocket")
    for _ in played(config, args.seed, tally):
        pass


def mines(content: Content, map: str, args: argparse.Namespace, tally: Tally) -> None:
    seats = [seat_with(content, args.bot, "watchful"), seat_with(content, args.bot, "ignoring", watchfulness=0)]
    config = unarmed_match(content, map, seats * args.pairs, args.seconds, "blaster", "mine")
    in_sight: Counter[tuple[int, int]] = Counter()  # ticks, by player and mine
    last_blast = None
    for snapshot in played(config, args.seed, tally):
        for event in snapshot.events:
            if isinstance(event, ThingBroke):
                last_blast = event
            elif isinstance(event, Died) and event.weapon == "mine" and event.by != event.player and last_blast:
                was_seen = in_sight[event.player, last_blast.thing] >= SEEN_FOR
                tally[snapshot.players[event.player].name, "deaths on seen mines"] += was_seen
        for number in snapshot.things.of(Proximity):
            mine = snapshot.things.of(Thing)[number]
            for player, fighter in snapshot.fighters.items():
                in_sight[player, number] += in_view(SCREEN, mine.x - fighter.motion.x, mine.y - fighter.motion.y)


MEASURES = {"hammer": hammer, "rocket": rocket, "mines": mines}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--maps", nargs="+", default=["belfry", "grove"])
    parser.add_argument("--bot", default="regular")
    parser.add_argument("--against", default="blaster", help="the weapon that the hammer meets")
    parser.add_argument("--pairs", type=int, default=2, help="of the two kinds of fighter")
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    content = load_content()
    tally: Tally = Counter()
    for map in args.maps:
        MEASURES[args.measure](content, map, args, tally)
    for name in sorted({name for name, _ in tally}):
        print(f"{name}:", ", ".join(f"{what} {count}" for (who, what), count in sorted(tally.items()) if who == name))


if __name__ == "__main__":
    main()
