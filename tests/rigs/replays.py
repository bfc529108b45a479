"""Recorded matches for tests."""

from functools import cache

from components.config import MatchConfig, Seat
from components.units import ticks
from game.match import Match
from game.replay.recorder import Recorder
from tests.rigs.arena import rules_for
from tools.bench.roamer import Roamer

ARENA = """
    ##############################
    #............................#
    #............................#
    #......====........====......#
    #............................#
    #............................#
    #.r.R..s..g...+a...l...s.B.b.#
    ##############################
"""


@cache
def brawl(seconds=12):
    """The rules and every snapshot of a flag match between four players who use everything."""
    rules = rules_for(ARENA, teams=True, goal="captures", time_limit=seconds, sudden_death=False, health=40)
    rules = rules.model_copy(update={"map": rules.map.model_copy(update={"name": "Box"})})
    hands = [Roamer(seed) for seed in range(4)]
    with Match(MatchConfig(rules, tuple(map(Seat, ("Ada", "Bo", "Cy", "Di")))), 1) as match:
        return rules, [
            match.step({player: hand(match.snapshot, player) for player, hand in enumerate(hands)})
            for _ in range(ticks(seconds))
        ]


def record(path, rules=None, snapshots=None, **options):
    with Recorder(path, rules or brawl()[0], **options) as recorder:
        for snapshot in brawl()[1] if snapshots is None else snapshots:
            recorder.add(snapshot)
    return path
