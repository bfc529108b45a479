"""Words for who won a round or the match, and for what a player has become."""

from collections.abc import Sequence

from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.specs.mode import ModeSpec
from components.units import Team
from game.client.ui import style
from game.common.text import with_article
from systems.objectives import objective_of

ColouredWords = tuple[str, style.Rgba]


def verdict(snapshot: Snapshot, mode: ModeSpec, own: int | None) -> ColouredWords:
    """How a finished match went, as `own` would hear it."""
    winners = _lines_of(snapshot, snapshot.winners)
    if own in snapshot.winners:
        return "Victory!", style.ACCENT
    if is_defeat_for_all(snapshot, mode):
        return "Defeat", style.BAD
    if not winners:
        return "Draw", style.TEXT
    name, colour = _called(winners, mode)
    is_singular = name in (winners[0].name, winners[0].team.capitalize())
    return f"{name} wins" if is_singular else f"Victory for {name}", colour


def is_defeat_for_all(snapshot: Snapshot, mode: ModeSpec) -> bool:
    """The mode's own bots have won, or a rule has ended a match against them with no winner."""
    winners = _lines_of(snapshot, snapshot.winners)
    if winners:
        return all(line.extra for line in winners)
    objective = objective_of(mode)
    return objective.is_cooperative and objective.book.does("end_match")


def round_verdict(snapshot: Snapshot, mode: ModeSpec, own: int | None) -> ColouredWords:
    winners = _lines_of(snapshot, snapshot.round.winners)
    if not winners:
        return f"{mode.round_name} over", style.TEXT
    if own in snapshot.round.winners:
        return f"{mode.round_name} won!", style.ACCENT
    name, colour = _called(winners, mode)
    return f"{mode.round_name} to {name}", colour


def part_played(line: PlayerView, mode: ModeSpec) -> str:
    """The name of their role, or else of their side; "" with neither."""
    return mode.title_of(line.role) if line.role else mode.side_name(line.team)


def side_title(team: Team, mode: ModeSpec) -> str:
    """Such as "Red team", or the name that the mode gives the side."""
    name = mode.side_name(team)
    return f"{name} team" if name == team.capitalize() else name


def change_of_part(before: PlayerView, now: PlayerView, mode: ModeSpec) -> str:
    """Nothing, if their side and role are as they were."""
    if now.role != before.role and now.role not in ("", mode.role_of_side(now.team)):
        return f"You are {with_article(mode.title_of(now.role))}"
    if now.team and now.team != before.team:
        return f"You join {with_article(side_title(now.team, mode))}"
    if before.role and now.role != before.role:
        return f"You are no longer {with_article(mode.title_of(before.role))}"
    return ""


def _lines_of(snapshot: Snapshot, players: Sequence[int]) -> list[PlayerView]:
    return [snapshot.players[player] for player in players if player in snapshot.players]


def _called(winners: Sequence[PlayerView], mode: ModeSpec) -> ColouredWords:
    first = winners[0]
    if len(winners) == 1 and not mode.scores_sides:
        return first.name, style.TEAM[first.team]
    if first.team and all(line.team == first.team for line in winners):
        side = mode.side_name(first.team)
        return side if side == first.team.capitalize() else with_article(side), style.TEAM[first.team]
    if len(winners) == 2:
        return f"{first.name} and {winners[1].name}", style.TEXT
    return f"{len(winners)} fighters", style.TEXT
