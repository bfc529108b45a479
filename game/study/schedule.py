"""Who plays next. Each match is drawn only when it is due, from what the votes so far leave to be played."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from components.config import Seat
from game.study.plan import PlanSpec
from game.study.vote import Vote


def remaining(spec: PlanSpec, votes: Sequence[Vote]) -> list[int]:
    """The mixes still to play. A match counts as played once it has a vote that says its mix."""
    mix_of_match = {vote.match: vote.people for vote in votes}
    played = Counter(mix_of_match.values())
    left = Counter(spec.matches)
    for mix in left:
        left[mix] -= played[str(mix)]
    return list(left.elements())


def choose_people(names: Sequence[str], mix: int, votes: Sequence[Vote], chance: Random) -> list[str]:
    """Turns are taken within each mix. Evening them out over all mixes would hint at the mix from one's own turns."""
    ballots = {(vote.match, vote.judge.casefold()) for vote in votes if vote.people == str(mix)}
    turns = Counter(judge for _, judge in ballots)
    queue = sorted(names, key=lambda name: (turns[name.casefold()], chance.random()))
    return queue[:mix]


def choose_bots(bots: Sequence[Seat], count: int, votes: Sequence[Vote], judges: int, chance: Random) -> list[Seat]:
    """Each seat goes to the model with the fewest votes, so that all end with about as many."""
    received = Counter(vote.model.casefold() for vote in votes)
    chosen = []
    for _ in range(count):
        seat = min(bots, key=lambda seat: (received[seat.bot.casefold()], chance.random()))
        received[seat.bot.casefold()] += judges
        chosen.append(seat)
    return chosen
