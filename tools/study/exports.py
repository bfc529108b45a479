"""A study's figures for other programs: as JSON, and as the rows of a CSV file."""

from collections.abc import Iterator
from typing import Any

from game.common.text import not_a_formula
from game.study.figures import JudgeFigures, MatchFigures, Players, StudyFigures
from game.study.shares import Share

SHARE_COLUMNS = ("source", "figure", "match", "name", "model", *Share._fields)
COLUMNS = (*SHARE_COLUMNS, "experience", "matches", "mean", "sd", "mods")
COMMENT_FIELDS = ("match", "judge", "player", "model", "vote", "comment")
DECIMALS = 4


def figures_json(figures: StudyFigures) -> dict[str, Any]:
    return {
        "humanness": {model: share._asdict() for model, share in figures.models.items()},
        "players": _players_json(figures.players),
        "matches": [_match_json(name, match) for name, match in figures.matches.items()],
        "judges": {name: _judge_json(judge) for name, judge in figures.judges.items()},
        "comments": [{field: getattr(vote, field) for field in COMMENT_FIELDS} for vote in figures.comments],
    }


def csv_rows(figures: StudyFigures) -> Iterator[dict[str, object]]:
    """One for each share, by column."""
    for model, share in figures.models.items():
        yield _row("model", share, model=model)
    for (player, model), share in figures.players.items():
        yield _row("player", share, name=player, model=model)
    for name, match in figures.matches.items():
        if match.people:
            yield _row("match", match.people, match=name, name="people")
        if match.bots:
            yield _row("match", match.bots, match=name, name="bots")
        for (player, model), share in match.players.items():
            yield _row("player in match", share, match=name, name=player, model=model)
    for name, judge in figures.judges.items():
        record = {"experience": judge.experience, "matches": judge.matches, "mean": judge.mean, "sd": judge.sd}
        yield _row("judge", judge.accuracy, name=name, **record)


def csv_cell(value: object) -> object:
    if isinstance(value, str):
        return not_a_formula(value)
    if isinstance(value, float):
        return round(value, DECIMALS)
    return value


def _row(figure: str, share: Share, **cells: object) -> dict[str, object]:
    return {"figure": figure, **share._asdict(), **cells}


def _players_json(players: Players) -> list[dict[str, Any]]:
    return [{"player": player, "model": model, **share._asdict()} for (player, model), share in players.items()]


def _match_json(name: str, match: MatchFigures) -> dict[str, Any]:
    return {
        "match": name,
        "people": match.people._asdict() if match.people else None,
        "bots": match.bots._asdict() if match.bots else None,
        "players": _players_json(match.players),
    }


def _judge_json(judge: JudgeFigures) -> dict[str, Any]:
    return {**judge._asdict(), "accuracy": judge.accuracy._asdict()}
