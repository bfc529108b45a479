"""Who plays next. Each match is drawn only when it is due, from what the votes so far leave to be played."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from components.config import Seat
from game.study.plan import PlanSpec
from game.study.vote import Vote


def remaining(spec: PlanSpec, votes: Sequence[Vote]) -> list[int]:
    """The mixes still to play. A match counts as played once it has a vote that says its mix."""
    played = Counter({vote.match: vote.people for vote in votes}.values())
    return [mix for mix, count in Counter(spec.matches).items() for _ in range(count - played[str(mix)])]


def choose_people(names: Sequence[str], mix: int, votes: Sequence[Vote], chance: Random) -> list[str]:
    """Turns are taken within each mix. Evening them out over all mixes would hint at the mix from one's own turns."""
    ballots = {(vote.match, vote.judge.casefold()) for vote in votes if vote.people == str(mix)}
    turns = Counter(judge for _, judge in ballots)
    return sorted(names, key=lambda name: (turns[name.casefold()], chance.random()))[:mix]


def choose_bots(bots: Sequence[Seat], count: int, votes: Sequence[Vote], judges: int, chance: Random) -> list[Seat]:
    """Each seat goes to the model with the fewest votes, so that all end with about as many."""
    received = Counter(vote.model.casefold() for vote in votes)
    chosen = []
    for _ in range(count):
        chosen.append(min(bots, key=lambda bot: (received[bot.bot.casefold()], chance.random())))
        received[chosen[-1].bot.casefold()] += judges
    return chosen
