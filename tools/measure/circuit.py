"""How each tier fares in the player's place at each stage of the circuit: `python -m tools.measure.circuit`."""

import argparse
from dataclasses import replace
from statistics import mean

from components.config import MatchConfig
from game.circuit.stages import CupStage, StageResult, in_order, own_team, result_of, stages_of
from game.coaching.levels import at_level
from game.content import Content, load_content
from game.match import Match
from tools.reports.text_table import text_table


def play(content: Content, stage: CupStage, stand_in: str, seed: int) -> StageResult:
    """The stand-in is its own clone. A tie at the end is no win, since sudden death between weak bots can be long."""
    rules = content.rules(stage.spec.map, stage.spec.mode)
    rules = rules.with_mode(countdown=0, sudden_death=False, **stage.limits(rules))
    own = replace(content.seat(stand_in, own_team(rules)), bot="")
    seats = (content.seat(bot, team) for bot, team in stage.line_up(rules, stand_in))
    bots = (at_level(seat, content, stage.levels.get(seat.bot)) for seat in seats)
    with Match(MatchConfig(rules, (own, *bots)), seed) as match:
        while match.snapshot.phase != "over":
            match.step()
        return result_of(stage, rules, match.snapshot, 0)


def wins_in(results: list[StageResult]) -> int:
    return sum(bool(result.stars) for result in results)


def summary(results: list[StageResult]) -> str:
    ours = mean(result.ours for result in results)
    theirs = mean(result.theirs for result in results)
    return f"{wins_in(results)}/{len(results)} ({ours:.1f}-{theirs:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", nargs="+", default=["casual", "regular", "veteran", "ace"])
    parser.add_argument("--cups", nargs="+", help="default: all")
    parser.add_argument("--matches", type=int, default=2)
    parser.add_argument("--seed", type=int, default=70)
    args = parser.parse_args()
    content = load_content()
    seeds = range(args.seed, args.seed + args.matches)
    cups = in_order(content.all("cups"))
    for name in args.cups or cups:
        rows = []
        wins = dict.fromkeys(args.players, 0)
        stages = stages_of(name, cups[name])
        for stage in stages:
            results = {player: [play(content, stage, player, seed) for seed in seeds] for player in wins}
            rows.append([stage.key, *map(summary, results.values())])
            for player in wins:
                wins[player] += wins_in(results[player])
        rows.append([name, *(f"{count} of {len(stages) * len(seeds)}" for count in wins.values())])
        print(text_table(["Won (mean score)", *wins], rows), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
