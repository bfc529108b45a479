"""How often a study's intervals hold the truth, and how wide they are: `python -m tools.measure.study`.

The votes are drawn from a formula to try the arithmetic. They are never saved, and say nothing about any bot.
"""

import argparse
from collections.abc import Iterator
from random import Random
from statistics import NormalDist, fmean

from game.common.intervals import wilson
from game.study.shares import humanness
from game.study.vote import BOT, HUMAN, Vote
from tools.reports.text_table import text_table

TRUTH = {HUMAN: 0.7, "model": 0.35}  # as the thesis found
# How much of the variance behind a vote is due to the judge, and how much to the fighter.
DEPENDENCE = {"none": (0.0, 0.0), "moderate": (0.1, 0.2), "strong": (0.25, 0.35)}


def sitting(group: int, dependence: tuple[float, float], chance: Random) -> Iterator[Vote]:
    """The thesis's plan, for four people. A vote says "human" when a sum of normal draws is under a threshold."""
    of_judge, of_fighter = (share**0.5 for share in dependence)
    rest = (1 - sum(dependence)) ** 0.5
    people = [f"{group}.{number}" for number in range(4)]
    leaning, seeming = ({name: chance.gauss(0, spread) for name in people} for spread in (of_judge, of_fighter))
    for match, mix in enumerate((4, 3, 2, 1) * 3):
        seated = chance.sample(people, mix)
        fighters = [(name, HUMAN, seeming[name]) for name in seated]
        fighters += [(f"bot {number}", "model", chance.gauss(0, of_fighter)) for number in range(4 - mix)]
        for judge in seated:
            for player, model, seems in fighters:
                if player != judge:
                    human = leaning[judge] + seems + chance.gauss(0, rest) < NormalDist().inv_cdf(TRUTH[model])
                    yield Vote(f"{group}.{match}", judge, player, model, HUMAN if human else BOT)


def trials(groups: int, dependence: tuple[float, float], count: int) -> dict[str, float]:
    chance = Random(0)
    rows = []
    for _ in range(count):
        votes = [vote for group in range(groups) for vote in sitting(group, dependence, chance)]
        shares = {model: humanness([vote for vote in votes if vote.model == model]) for model in TRUTH}
        plain = {model: wilson(share.value, share.votes) for model, share in shares.items()}
        rows.append(
            {
                "covered": fmean(shares[model].low <= truth <= shares[model].high for model, truth in TRUTH.items()),
                "if independent": fmean(low <= TRUTH[model] <= high for model, (_, low, high) in plain.items()),
                "bot's margin": (shares["model"].high - shares["model"].low) / 2,
                "told apart": shares["model"].high < shares[HUMAN].low,
            }
        )
    return {name: fmean(row[name] for row in rows) for name in rows[0]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    count = parser.parse_args().trials
    results = {(name, groups): trials(groups, it, count) for name, it in DEPENDENCE.items() for groups in (1, 2, 4, 8)}
    rows = [[name, 4 * n, 30 * n, *map("{:.0%}".format, it.values())] for (name, n), it in results.items()]
    print(text_table(["Dependence", "Judges", "Votes on the bot", *results["none", 1]], rows))


if __name__ == "__main__":
    main()
