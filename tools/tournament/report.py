"""A tournament's tables, for the terminal and as a page with heat maps."""

from collections.abc import Mapping
from typing import Any

from components.config import Rules
from systems.layout import read_layout
from tools.reports.charts import interval_chart
from tools.reports.heat_map import heat_map
from tools.reports.page import Html, figure, gallery, page, table, tag
from tools.reports.text_table import text_table
from tools.tournament.standings import MOVES, Standings

Lines = list[dict[str, Any]]
Table = tuple[list[str], list[list[object]]]

RATINGS_NOTE = (
    "Bradley-Terry ratings on the Elo scale, averaging 1500: a lead of 200 wins three matches in four. "
    "Bars are 95% intervals; where they overlap widely, play more rounds."
)
HEAT_NOTE = "Brighter is more. Rings are spawns, dots pickups, triangles flags, and green ground is deadly."


def as_text(standings: Standings) -> str:
    tables = _tables(standings, standings.lines())
    return "\n\n".join(f"{title}\n{text_table(*parts)}" for title, parts in tables.items())


def as_page(standings: Standings, maps: Mapping[str, Rules], summary: str) -> str:
    lines = standings.lines()
    chart = interval_chart({line["bot"]: tuple(line["rating"].values()) for line in lines})
    parts = [tag("p", summary), tag("h2", "Ratings"), chart, tag("p", RATINGS_NOTE)]
    for title, contents in _tables(standings, lines).items():
        parts += [tag("h2", title), table(*contents)]
    parts += [tag("h2", "Heat maps"), tag("p", HEAT_NOTE)]
    for name, rules in maps.items():
        parts += [tag("h3", name), _heat_maps(standings, lines, name, rules)]
    return page("Go Dash tournament", *parts)


def _heat_maps(standings: Standings, lines: Lines, name: str, rules: Rules) -> Html:
    layout = read_layout(rules.map)
    bots = [line["bot"] for line in lines]
    presence = [figure(heat_map(layout, standings.presence[name, bot]), f"Where {bot} goes") for bot in bots]
    return gallery([*presence, figure(heat_map(layout, standings.deaths[name], blur=3), "Where fighters die")])


def _tables(standings: Standings, lines: Lines) -> dict[str, Table]:
    def record(bot: str, **which: str) -> str:
        return "-".join(map(str, standings.record(bot, **which)))

    bots, maps = [line["bot"] for line in lines], list(standings.deaths)
    return {
        "Standings": (
            ["Bot", "Rating (95%)", "Wins (95%)", "Won-drawn-lost"],
            [
                [line["bot"], _range(line["rating"], ".0f"), _range(line["win_rate"], ".0%"), record(line["bot"])]
                for line in lines
            ],
        ),
        "Head to head": (
            ["Bot", *bots],
            [[bot, *("" if bot == other else record(bot, against=other) for other in bots)] for bot in bots],
        ),
        "By map": (["Bot", *maps], [[bot, *(record(bot, on=name) for name in maps)] for bot in bots]),
        "Fighting": _fighting(lines),
        "Moves a minute": (
            ["Bot", *map(_title, MOVES), "Time in the air"],
            [
                [line["bot"], *(f"{rate:.1f}" for rate in line["per_minute"].values()), f"{line['air_share']:.0%}"]
                for line in lines
            ],
        ),
        "Shots by weapon": _weapons(lines),
    }


def _fighting(lines: Lines) -> Table:
    columns = ["kills", "deaths", "self_deaths", "damage", "shots"]
    if any(line["captures"] for line in lines):
        columns.insert(0, "captures")
    rows = [[line["bot"], *(line[column] for column in columns), f"{line['accuracy']:.0%}"] for line in lines]
    return ["Bot", *map(_title, columns), "Accuracy"], rows


def _weapons(lines: Lines) -> Table:
    weapons = sorted({weapon for line in lines for weapon in line["shots_by_weapon"]})
    return ["Bot", *weapons], [[line["bot"], *(line["shots_by_weapon"].get(w, 0) for w in weapons)] for line in lines]


def _range(estimate: dict[str, float], form: str) -> str:
    return "{:{form}} ({:{form}} to {:{form}})".format(*estimate.values(), form=form)


def _title(name: str) -> str:
    return name.replace("_", " ").capitalize()
