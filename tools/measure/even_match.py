"""Share of the kills that stand-in players end an Even match with: `python -m tools.measure.even_match`."""

import argparse
from dataclasses import replace
from statistics import mean
from typing import NamedTuple

from tqdm import tqdm

from components.config import MatchConfig
from components.ladder import LADDER
from game.coaching.even_match import EvenMatch
from game.coaching.levels import RUNGS, level_words
from game.content import Content, load_content
from game.match import Match
from tools.reports.text_table import text_table


class EvenMatchResult(NamedTuple):
    share: float  # the stand-in's kills, out of its own and the average bot's
    level: float  # that it was rated at


def play(content: Content, map: str, tier: str, seed: int, seconds: float = 300, bots: int = 1) -> EvenMatchResult:
    rules = content.rules(map, "dm").with_mode(countdown=0, time_limit=seconds, sudden_death=False)
    stand_in = replace(content.seat(tier), bot="")
    opponents = [content.seat("casual")] * bots
    with Match(MatchConfig(rules, (stand_in, *opponents)), seed) as match:
        even = EvenMatch(match, 0, [content.bot(rung) for rung in RUNGS])
        while match.snapshot.phase != "over":
            even.after_step(match.step())
        own, *others = (line.kills for line in match.snapshot.players.values())
    return EvenMatchResult(own / (own + mean(others) or 1), even.level)


def summary(results: list[EvenMatchResult]) -> list[str]:
    shares = [result.share for result in results]
    even = sum(0.4 <= share <= 0.6 for share in shares)
    return [
        f"{mean(shares):.0%}",
        f"{min(shares):.0%} to {max(shares):.0%}",
        f"{even} of {len(shares)}",
        level_words(mean(result.level for result in results)),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--maps", nargs="+", default=["belfry", "grove"])
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--bots", type=int, default=1)
    args = parser.parse_args()
    content = load_content()
    rows = []
    for tier in tqdm(LADDER[:-1]):
        results = [play(content, map, tier, seed, bots=args.bots) for map in args.maps for seed in range(args.seeds)]
        rows.append([tier, *summary(results)])
    print(text_table(["Stand-in", "Mean share", "Range", "Within 40-60%", "Mean level found"], rows))


if __name__ == "__main__":
    main()
