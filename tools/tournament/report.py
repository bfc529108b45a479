"""A tournament's tables, for the terminal, as JSON and as a page with heat maps."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from components.config import Rules
from components.layout import Layout
from game.content.provenance import UsedMod, mods_line
from systems.layout import read_layout
from tools.reports.charts import interval_chart
from tools.reports.heat_map import Counts, heat_map
from tools.reports.page import Html, figure, gallery, page, page_kind, table, tag
from tools.reports.text_table import text_table
from tools.tournament.bouts import TileCounts
from tools.tournament.standings import MOVES, Standings

Lines = list[dict[str, Any]]
Table = tuple[list[str], list[list[object]]]

TITLE = "Go Dash tournament"
UNFINISHED_TITLE = "Go Dash tournament, unfinished"
PAGE = page_kind("an earlier tournament's report", TITLE, UNFINISHED_TITLE)
UNFINISHED_PAGE = page_kind("an unfinished tournament's report", UNFINISHED_TITLE)

RATINGS_NOTE = (
    "Bradley-Terry ratings on the Elo scale, averaging 1500: a lead of 200 wins three matches in four. "
    "Bars are 95% intervals; where they overlap widely, play more rounds."
)
HEAT_NOTE = "Brighter is more. Rings are spawns, dots pickups, triangles flags, and green ground is deadly."


@dataclass(frozen=True)
class Results:
    standings: Standings
    maps: Mapping[str, Rules]
    summary: str
    mods: Sequence[UsedMod]
    seed: int

    def as_json(self) -> dict[str, Any]:
        return {
            "seed": self.seed,
            "mods": [asdict(mod) for mod in self.mods],
            "unplayed": len(self.standings.unplayed),
            "bots": self.standings.lines(),
            "matches": self.standings.matches,
        }

    def as_text(self) -> str:
        tables = _tables(self.standings, self.standings.lines())
        blocks = [f"{title}\n{text_table(*parts)}" for title, parts in tables.items()]
        return "\n\n".join(["\n".join(self._about()), *blocks])

    def as_page(self) -> str:
        standings = self.standings
        lines = standings.lines()
        chart = interval_chart({line["bot"]: tuple(line["rating"].values()) for line in lines})
        parts = [tag("p", line) for line in self._about()]
        parts += [tag("h2", "Ratings"), chart, tag("p", RATINGS_NOTE)]
        for title, contents in _tables(standings, lines).items():
            parts += [tag("h2", title), table(*contents)]
        parts += [tag("h2", "Heat maps"), tag("p", HEAT_NOTE)]
        for name, rules in self.maps.items():
            parts += [tag("h3", name), _heat_maps(standings, lines, name, rules)]
        return page(UNFINISHED_TITLE if standings.unplayed else TITLE, *parts)

    def _about(self) -> Iterator[str]:
        yield self.summary
        yield mods_line(self.mods)
        if self.standings.unplayed:
            yield f"Unfinished: these figures are from {len(self.standings.matches)} of the matches."


def _heat_maps(standings: Standings, lines: Lines, name: str, rules: Rules) -> Html:
    layout = read_layout(rules.map)
    bots = [line["bot"] for line in lines]
    visits = {bot: _spread(layout, standings.presence[name, bot]) for bot in bots}
    presence = [figure(heat_map(layout, counts), f"Where {bot} goes") for bot, counts in visits.items()]
    deaths = heat_map(layout, _spread(layout, standings.deaths[name]), blur=3)
    return gallery([*presence, figure(deaths, "Where fighters die")])


def _spread(layout: Layout, counts: TileCounts) -> Counts:
    grid = np.zeros(layout.tiles.shape)
    grid.put(list(counts), list(counts.values()))
    return grid


def _tables(standings: Standings, lines: Lines) -> dict[str, Table]:
    def record(bot: str, **which: str) -> str:
        return "-".join(map(str, standings.record(bot, **which)))

    bots = [line["bot"] for line in lines]
    maps = list(standings.deaths)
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
