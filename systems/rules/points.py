"""Points, for fighters and their sides."""

from collections.abc import Sequence

from components.specs.rule import LARGEST_COUNT
from components.units import Team
from systems.rules.board import Board


def ranking_points(board: Board, player: int) -> int:
    line = board.line(player)
    return board.team_score(line.team) if board.rules.mode.scores_sides else line.points


def award(board: Board, players: Sequence[int], points: float) -> None:
    """To each of them, and once to each of their sides."""
    for player in players:
        board.write_line(player, points=_plus(board.line(player).points, points))
    award_sides(board, players, points)


def award_sides(board: Board, players: Sequence[int], points: float) -> None:
    for team in dict.fromkeys(board.line(player).team for player in players):
        award_team(board, team, points)


def award_team(board: Board, team: Team, points: float) -> None:
    if board.rules.mode.scores_sides:
        board.write_team_score(team, _plus(board.team_score(team), points))


def _plus(points: int, more: float) -> int:
    return min(max(points + round(more), -LARGEST_COUNT), LARGEST_COUNT)
