"""Studies whose votes are drawn from a formula, to try the arithmetic. They say nothing about any bot."""

from collections.abc import Iterator
from random import Random
from statistics import NormalDist, fmean
from typing import NamedTuple

from game.common.intervals import wilson
from game.study.shares import humanness
from game.study.vote import BOT, HUMAN, Vote

BOT_MODEL = "model"
TRUTH = {HUMAN: 0.7, BOT_MODEL: 0.35}  # the share of votes that say "human", as the thesis found
GROUP_SIZE = 4
PEOPLE_IN_EACH_MATCH = (4, 3, 2, 1) * 3  # the thesis's plan; bots take the other seats


class Dependence(NamedTuple):
    """How much of the variance behind a vote is due to the judge, and how much to the fighter."""

    judge: float
    fighter: float


class JudgedFighter(NamedTuple):
    name: str
    model: str
    oddness: float


DEPENDENCE = {"none": Dependence(0.0, 0.0), "moderate": Dependence(0.1, 0.2), "strong": Dependence(0.25, 0.35)}


def votes_of_group(group: int, dependence: Dependence, chance: Random) -> Iterator[Vote]:
    """A vote says "human" when the judge's suspicion, the fighter's oddness and noise add up to under a threshold."""
    judge_spread = dependence.judge**0.5
    fighter_spread = dependence.fighter**0.5
    noise_spread = (1 - sum(dependence)) ** 0.5
    people = [f"{group}.{number}" for number in range(GROUP_SIZE)]
    suspicion = {name: chance.gauss(0, judge_spread) for name in people}
    oddness = {name: chance.gauss(0, fighter_spread) for name in people}
    for match, count in enumerate(PEOPLE_IN_EACH_MATCH):
        seated = chance.sample(people, count)
        fighters = [JudgedFighter(name, HUMAN, oddness[name]) for name in seated]
        for number in range(GROUP_SIZE - count):
            fighters.append(JudgedFighter(f"bot {number}", BOT_MODEL, chance.gauss(0, fighter_spread)))
        for judge in seated:
            for fighter in fighters:
                if fighter.name != judge:
                    doubt = suspicion[judge] + fighter.oddness + chance.gauss(0, noise_spread)
                    verdict = HUMAN if doubt < NormalDist().inv_cdf(TRUTH[fighter.model]) else BOT
                    yield Vote(f"{group}.{match}", judge, fighter.name, fighter.model, verdict)


def _how_intervals_fared(votes: list[Vote]) -> dict[str, float]:
    shares = {}
    covered = []
    covered_if_independent = []
    for model, truth in TRUTH.items():
        share = humanness([vote for vote in votes if vote.model == model])
        independent = wilson(share.value, share.votes)
        shares[model] = share
        covered.append(share.low <= truth <= share.high)
        covered_if_independent.append(independent.low <= truth <= independent.high)
    bot = shares[BOT_MODEL]
    return {
        "covered": fmean(covered),
        "if independent": fmean(covered_if_independent),
        "bot's margin": (bot.high - bot.low) / 2,
        "told apart": bot.high < shares[HUMAN].low,
    }


def trials(groups: int, dependence: Dependence, count: int) -> dict[str, float]:
    """The means over `count` studies, each of so many groups of judges."""
    chance = Random(0)
    rows = []
    for _ in range(count):
        votes = [vote for group in range(groups) for vote in votes_of_group(group, dependence, chance)]
        rows.append(_how_intervals_fared(votes))
    return {name: fmean(row[name] for row in rows) for name in rows[0]}
