"""What a study found: humanness by model, player and match, and how well each judge did."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.study.messages import EXPERIENCE, Score
from game.study.shares import Share, accuracy, grouped, humanness
from game.study.vote import HUMAN, Vote

Players = dict[tuple[str, str], Share]  # by player and model


class MatchFigures(NamedTuple):
    people: Share | None
    bots: Share | None
    players: Players


class JudgeFigures(NamedTuple):
    experience: str
    accuracy: Share
    matches: int
    mean: float  # of the accuracy in each match
    sd: float | None


@dataclass(frozen=True)
class StudyFigures:
    models: dict[str, Share]
    players: Players
    matches: dict[str, MatchFigures]
    judges: dict[str, JudgeFigures]
    comments: list[Vote]


def figures(votes: Sequence[Vote]) -> StudyFigures:
    """Matches are in the order played, judges in that of their experience, and people come before bots."""
    judges = [(judge, _judge(cast)) for judge, cast in grouped(votes, lambda vote: vote.judge).items()]
    ranks = {level: rank for rank, level in enumerate(EXPERIENCE)}
    return StudyFigures(
        by_model(votes),
        _by_player(votes),
        {match: _match(cast) for match, cast in grouped(votes, lambda vote: vote.match).items()},
        dict(sorted(judges, key=lambda it: (ranks.get(it[1].experience, len(ranks)), it[0].casefold()))),
        [vote for vote in _people_first(votes) if vote.comment],
    )


def by_model(votes: Sequence[Vote]) -> dict[str, Share]:
    return {model: humanness(cast) for model, cast in grouped(_people_first(votes), lambda vote: vote.model).items()}


def scores(votes: Sequence[Vote]) -> tuple[Score, ...]:
    """What the game itself shows."""
    return tuple(Score(model, it.value, it.low, it.high, it.votes) for model, it in by_model(votes).items())


def _people_first(votes: Sequence[Vote]) -> list[Vote]:
    return sorted(votes, key=lambda vote: (vote.model != HUMAN, vote.model.casefold(), vote.player.casefold()))


def _by_player(votes: Sequence[Vote]) -> Players:
    players = grouped(_people_first(votes), lambda vote: (vote.player, vote.model))
    return {player: humanness(cast) for player, cast in players.items()}


def _match(votes: Sequence[Vote]) -> MatchFigures:
    kinds = {kind: humanness(cast) for kind, cast in grouped(votes, lambda vote: vote.model == HUMAN).items()}
    return MatchFigures(kinds.get(True), kinds.get(False), _by_player(votes))


def _judge(votes: Sequence[Vote]) -> JudgeFigures:
    scores = [statistics.fmean(it.right for it in cast) for cast in grouped(votes, lambda vote: vote.match).values()]
    experience = next((vote.experience for vote in reversed(votes) if vote.experience), "")
    deviation = statistics.stdev(scores) if len(scores) > 1 else None
    return JudgeFigures(experience, accuracy(votes), len(scores), statistics.fmean(scores), deviation)
