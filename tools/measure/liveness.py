"""Whether matches stay alive: every bot on every map, alone, in a duel, against an idle player and in a crowd.

`python -m tools.measure.liveness [--maps NAME|PATH ...]` gives a table, and lists the worst matches.
"""

import argparse
import json
import math
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import cycle, islice
from operator import attrgetter
from pathlib import Path
from random import Random
from statistics import median_high
from typing import NamedTuple

from components.events import Died, FlagChanged
from components.snapshot import Snapshot
from components.units import TICK
from game.content import load_content
from game.content.rules import suits
from game.headless.simulation import simulate
from systems.objectives import objective_of
from tools.match_options import bot_seats
from tools.measure.matches import timed_match, total
from tools.workers import in_parallel

IDLE = "dummy"
DUMMIES = (IDLE, "moving_dummy")
CROWD = 8
LINE_UPS: dict[str, Callable[[str], tuple[str, ...]]] = {
    "alone": lambda bot: (bot,),
    "idle": lambda bot: (bot, IDLE),
    "duel": lambda bot: (bot, bot),
    "crowd": lambda bot: (bot,) * CROWD,
}
MIXED = "mixed"  # crowds that share out all the bots
WORST_SHOWN = 8

content = cache(load_content)  # once in each worker


class PlannedMatch(NamedTuple):
    map: str
    mode: str
    line_up: str
    bots: tuple[str, ...]
    seed: int
    seconds: float

    @property
    def options(self) -> str:
        """For `godash sim`."""
        return f"--map {self.map} --mode {self.mode} --bots {','.join(self.bots)} --seed {self.seed}"


class Liveness(NamedTuple):
    """Shares and spells are the worst fighter's. All but the shares and counts are in seconds."""

    plan: PlannedMatch
    stuck: float
    spell: float
    waiting: float
    stand_off: float
    recalls: int
    lull: float
    kills: int
    captures: int
    unforced: int


class LongestRun:
    """The longest run of ticks in which something held."""

    def __init__(self, holds: Callable[[Snapshot], bool]) -> None:
        self._holds = holds
        self._run = 0
        self.seconds = 0.0

    def watch(self, snapshot: Snapshot) -> None:
        self._run = self._run + 1 if self._holds(snapshot) else 0
        self.seconds = max(self.seconds, self._run * TICK)


def both_flags_away(snapshot: Snapshot) -> bool:
    return bool(snapshot.flags) and all(flag.state != "home" for flag in snapshot.flags)


def nobody_scores(snapshot: Snapshot) -> bool:
    for event in snapshot.events:
        if isinstance(event, Died) and event.by != event.player:
            return False
        if isinstance(event, FlagChanged) and event.news == "captured":
            return False
    return True


def play(plan: PlannedMatch) -> Liveness:
    teams = content().rules(plan.map, plan.mode).mode.teams
    seats = bot_seats(plan.bots, content(), teams)
    config = timed_match(content(), plan.map, plan.mode, seats, plan.seconds, score_limit=0)
    stand_off = LongestRun(both_flags_away)
    lull = LongestRun(nobody_scores)
    recalls = set()

    def note_recalls(snapshot: Snapshot) -> None:
        if any(isinstance(event, FlagChanged) and event.news == "recalled" for event in snapshot.events):
            recalls.add(snapshot.tick)

    result = simulate(config, plan.seed, [stand_off.watch, lull.watch, note_recalls])
    players = result["players"]
    bots = [player for player in players if player["bot"] != IDLE] or players
    return Liveness(
        plan,
        stuck=max(bot["stuck_seconds"] for bot in bots) / plan.seconds,
        spell=max(bot["longest_stuck_seconds"] for bot in bots),
        waiting=max(bot["waiting_seconds"] for bot in bots) / plan.seconds,
        stand_off=stand_off.seconds,
        recalls=len(recalls),
        lull=lull.seconds if len(players) > 1 else 0.0,
        kills=total("kills", [result]),
        captures=total("captures", [result]),
        unforced=sum(bot["self_deaths"] for bot in bots),
    )


def line_ups(names: Sequence[str], bots: list[str], chance: Random) -> Iterator[tuple[str, tuple[str, ...]]]:
    for name in names:
        if name == MIXED:
            shuffled = cycle(chance.sample(bots, len(bots)))
            for _ in range(math.ceil(len(bots) / CROWD)):
                yield name, tuple(islice(shuffled, CROWD))
        else:
            for bot in bots:
                yield name, LINE_UPS[name](bot)


def planned_matches(args: argparse.Namespace) -> Iterator[PlannedMatch]:
    chance = Random(args.seed)
    bots = args.bots or [name for name in content().names("bots") if name not in DUMMIES]
    for map_name in args.maps or content().arenas():
        for mode in args.modes:
            if suits(objective_of(content().mode(mode)), content().map(map_name)):
                for name, seated in line_ups(args.line_ups, bots, chance):
                    yield PlannedMatch(map_name, mode, name, seated, chance.randrange(10**6), args.seconds)


def print_table(findings: list[Liveness]) -> None:
    groups = defaultdict(list)
    for finding in findings:
        groups[finding.plan.mode, finding.plan.line_up].append(finding)
    print("| Mode | Line-up | Matches | Stuck | Spell, s | Stand-off, s | Recalls | Lull, s | Median lull |")
    for (mode, line_up), group in groups.items():
        stuck = max(finding.stuck for finding in group)
        spell = max(finding.spell for finding in group)
        stand_off = max(finding.stand_off for finding in group)
        lull = max(finding.lull for finding in group)
        recalls = sum(finding.recalls for finding in group)
        median = median_high(finding.lull for finding in group)
        print(
            f"| {mode} | {line_up} | {len(group)} | {stuck:.2%} | {spell:.1f} | {stand_off:.0f} | {recalls}",
            f"| {lull:.0f} | {median:.0f} |",
        )


def print_worst(findings: list[Liveness]) -> None:
    print("\n`godash sim` with --seconds and these options repeats a match, up to its score limit.")
    for figure in ("stuck", "spell", "waiting", "stand_off", "recalls", "lull", "unforced"):
        print(f"\nMost {figure}:")
        worst_first = sorted(findings, key=attrgetter(figure), reverse=True)
        for finding in worst_first[:WORST_SHOWN]:
            print(f"{getattr(finding, figure):8.3f}  {finding.plan.options}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--maps", nargs="+", help="all that are installed, by default")
    parser.add_argument("--bots", nargs="+", help="all but the dummies, by default")
    parser.add_argument("--modes", nargs="+", default=["dm", "ctf"])
    parser.add_argument("--line-ups", nargs="+", choices=[*LINE_UPS, MIXED], default=[*LINE_UPS, MIXED])
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sample", type=int, help="play only so many of the matches, drawn by the seed")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--log", type=Path, help="a file to which each match is added as a line of JSON")
    args = parser.parse_args()
    chosen = list(planned_matches(args))
    if args.sample:
        drawn = set(Random(args.seed).sample(chosen, min(args.sample, len(chosen))))
        chosen = [plan for plan in chosen if plan in drawn]
    findings = []
    with in_parallel(play, dict(enumerate(chosen)), args.jobs) as results:
        for _, finding in results:
            findings.append(finding)
            if args.log:
                with args.log.open("a", encoding="utf-8") as log:
                    print(json.dumps(finding._asdict()), file=log)
    print_table(findings)
    print_worst(findings)


if __name__ == "__main__":
    main()
