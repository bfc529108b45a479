"""How stand-in players fare over a run of quick matches, from a new profile: `python -m tools.measure.quick_play`."""

import argparse
from dataclasses import replace
from random import Random
from statistics import mean
from typing import NamedTuple

from components.config import MatchConfig, Seat
from game.coaching.even_match import EvenMatch
from game.coaching.levels import FIRST_LEVEL, ladder_of
from game.coaching.rotation import QuickMatch, Rotation
from game.content import Content, load_content
from game.match import Match
from tests.rigs.walker import Walker
from tools.reports.text_table import text_table

WALKER = "walker"


class QuickResult(NamedTuple):
    won: bool
    kills: int
    best_rivals_kills: int
    level: float


def play(content: Content, dealt: QuickMatch, stand_in: str, level: float | None, seed: int) -> QuickResult:
    own = Seat("You") if stand_in == WALKER else replace(content.seat(stand_in), bot="")
    walker = Walker(0, seed)
    with Match(MatchConfig(content.rules(dealt.map, "dm"), (own, *map(content.seat, dealt.bots))), seed) as match:
        even = EvenMatch(match, 0, ladder_of(content), level, {bot: content.bot(bot) for bot in dealt.bots})
        while match.snapshot.phase != "over":
            even.after_step(match.step({0: walker.act(match.snapshot)} if stand_in == WALKER else {}))
        points, *others = (line.points for line in match.snapshot.players.values())
        return QuickResult(0 in match.snapshot.winners, points, max(others), even.level)


def run_of_matches(content: Content, stand_in: str, matches: int, seed: int) -> list[QuickResult]:
    dice = Random(seed)
    rotation = Rotation()
    results: list[QuickResult] = []
    for _ in range(matches):
        level = results[-1].level if results else None
        dealt = rotation.deal(content, dice, FIRST_LEVEL if level is None else level)
        results.append(play(content, dealt, stand_in, level, dice.getrandbits(31)))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", nargs="+", default=[WALKER, "casual", "ace"], help="bots, or walker")
    parser.add_argument("--matches", type=int, default=8)
    parser.add_argument("--seeds", type=int, nargs="+", default=[51, 52])
    args = parser.parse_args()
    content = load_content()
    rows = []
    for stand_in in args.players:
        runs = [run_of_matches(content, stand_in, args.matches, seed) for seed in args.seeds]
        results = [result for run in runs for result in run]
        rows.append(
            [
                stand_in,
                f"{sum(result.won for result in results)} of {len(results)}",
                f"{mean(result.kills for result in results):.1f}",
                f"{mean(result.best_rivals_kills for result in results):.1f}",
                " ".join(f"{mean(result.level for result in nth):.1f}" for nth in zip(*runs, strict=True)),
            ]
        )
    print(text_table(["Stand-in", "Won", "Kills", "Best rival's", "Level after each match"], rows))


if __name__ == "__main__":
    main()
