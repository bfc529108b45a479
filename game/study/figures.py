"""What a study found: humanness by model, player and match, and how well each judge did."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.study.messages import EXPERIENCE, Score
from game.study.shares import Share, accuracy, humanness
from game.study.vote import HUMAN, Vote, grouped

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
    return StudyFigures(
        models=_by_model(votes),
        players=_by_player(votes),
        matches=_by_match(votes),
        judges=_by_judge(votes),
        comments=[vote for vote in _people_first(votes) if vote.comment],
    )


def scores(votes: Sequence[Vote]) -> tuple[Score, ...]:
    """What the game itself shows."""
    models = _by_model(votes)
    return tuple(Score(model, share.value, share.low, share.high, share.votes) for model, share in models.items())


def _people_first(votes: Sequence[Vote]) -> list[Vote]:
    return sorted(votes, key=lambda vote: (vote.model != HUMAN, vote.model.casefold(), vote.player.casefold()))


def _by_model(votes: Sequence[Vote]) -> dict[str, Share]:
    models = grouped(_people_first(votes), lambda vote: vote.model)
    return {model: humanness(cast) for model, cast in models.items()}


def _by_player(votes: Sequence[Vote]) -> Players:
    players = grouped(_people_first(votes), lambda vote: (vote.player, vote.model))
    return {player: humanness(cast) for player, cast in players.items()}


def _by_match(votes: Sequence[Vote]) -> dict[str, MatchFigures]:
    matches = grouped(votes, lambda vote: vote.match)
    return {match: _match(cast) for match, cast in matches.items()}


def _by_judge(votes: Sequence[Vote]) -> dict[str, JudgeFigures]:
    judges = {judge: _judge(cast) for judge, cast in grouped(votes, lambda vote: vote.judge).items()}
    order = sorted(judges, key=lambda judge: (_rank(judges[judge].experience), judge.casefold()))
    return {judge: judges[judge] for judge in order}


def _rank(experience: str) -> int:
    """What is none of the known levels comes last."""
    levels = list(EXPERIENCE)
    return levels.index(experience) if experience in levels else len(levels)


def _match(votes: Sequence[Vote]) -> MatchFigures:
    on_people = [vote for vote in votes if vote.model == HUMAN]
    on_bots = [vote for vote in votes if vote.model != HUMAN]
    return MatchFigures(
        people=humanness(on_people) if on_people else None,
        bots=humanness(on_bots) if on_bots else None,
        players=_by_player(votes),
    )


def _judge(votes: Sequence[Vote]) -> JudgeFigures:
    ballots = grouped(votes, lambda vote: vote.match).values()
    accuracies = [statistics.fmean(vote.right for vote in ballot) for ballot in ballots]
    last_stated = next((vote.experience for vote in reversed(votes) if vote.experience), "")
    return JudgeFigures(
        experience=last_stated,
        accuracy=accuracy(votes),
        matches=len(ballots),
        mean=statistics.fmean(accuracies),
        sd=statistics.stdev(accuracies) if len(ballots) > 1 else None,
    )
