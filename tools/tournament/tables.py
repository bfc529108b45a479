"""A tournament's figures as tables, for the terminal and the page."""

from collections.abc import Sequence

from game.common.intervals import Estimate
from systems.objectives import objective_of
from tools.tournament.standings import MOVES, BotStanding, Standings, WinRecord

Table = tuple[list[str], Sequence[Sequence[object]]]  # the headings, and the rows
Ranking = Sequence[BotStanding]


def all_tables(standings: Standings, ranking: Ranking) -> dict[str, Table]:
    """By title."""
    bots = [line.bot for line in ranking]
    return {
        "Standings": _overall(ranking),
        "Head to head": _head_to_head(standings, bots),
        "By map": _by_map(standings, bots),
        "Fighting": _fighting(ranking, objective_of(standings.bouts[0].config.rules.mode).scores),
        "Moves a minute": _moves(ranking),
        "Shots by weapon": _weapons(ranking),
    }


def _overall(ranking: Ranking) -> Table:
    rows = [
        [line.bot, _range(line.rating, ".0f"), _range(line.win_rate, ".0%"), _record(line.record)] for line in ranking
    ]
    return ["Bot", "Rating (95%)", "Wins (95%)", "Won-drawn-lost"], rows


def _head_to_head(standings: Standings, bots: list[str]) -> Table:
    rows = []
    for bot in bots:
        records = ["" if other == bot else _record(standings.record(bot, against=other)) for other in bots]
        rows.append([bot, *records])
    return ["Bot", *bots], rows


def _by_map(standings: Standings, bots: list[str]) -> Table:
    maps = list(dict.fromkeys(bout.map for bout in standings.bouts))
    rows = []
    for bot in bots:
        records = [_record(standings.record(bot, on=name)) for name in maps]
        rows.append([bot, *records])
    return ["Bot", *maps], rows


def _fighting(ranking: Ranking, scores: str) -> Table:
    columns = ["kills", "deaths", "self_deaths", "damage", "shots"]
    if any(line.totals["captures"] for line in ranking):
        columns.insert(0, "captures")
    if scores not in columns:
        columns.insert(0, scores)
    rows = []
    for line in ranking:
        totals = [line.totals[column] for column in columns]
        rows.append([line.bot, *totals, f"{line.accuracy:.0%}"])
    return ["Bot", *map(_heading, columns), "Accuracy"], rows


def _moves(ranking: Ranking) -> Table:
    rows = []
    for line in ranking:
        rates = [f"{line.per_minute[move]:.1f}" for move in MOVES]
        rows.append([line.bot, *rates, f"{line.air_share:.0%}"])
    return ["Bot", *map(_heading, MOVES), "Time in the air"], rows


def _weapons(ranking: Ranking) -> Table:
    weapons = sorted({weapon for line in ranking for weapon in line.shots_by_weapon})
    rows = []
    for line in ranking:
        shots = [line.shots_by_weapon.get(weapon, 0) for weapon in weapons]
        rows.append([line.bot, *shots])
    return ["Bot", *weapons], rows


def _record(record: WinRecord) -> str:
    return f"{record.wins}-{record.draws}-{record.losses}"


def _range(estimate: Estimate, form: str) -> str:
    return f"{estimate.value:{form}} ({estimate.low:{form}} to {estimate.high:{form}})"


def _heading(name: str) -> str:
    return name.replace("_", " ").capitalize()
