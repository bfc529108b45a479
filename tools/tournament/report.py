"""A tournament's report: for the terminal, as JSON and as a page with heat maps."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from components.config import Rules
from components.layout import Layout
from game.content.provenance import UsedMod, mods_line
from game.match import arena_for
from tools.reports.charts import interval_chart
from tools.reports.heat_map import Counts, heat_map
from tools.reports.page import Html, figure, gallery, page, page_kind, table, tag
from tools.reports.text_table import text_table
from tools.tournament.outcome import TileCounts
from tools.tournament.standings import BotStanding, Standings
from tools.tournament.tables import all_tables

TITLE = "Go Dash tournament"
UNFINISHED_TITLE = "Go Dash tournament, unfinished"
PAGE = page_kind("an earlier tournament's report", TITLE, UNFINISHED_TITLE)
UNFINISHED_PAGE = page_kind("an unfinished tournament's report", UNFINISHED_TITLE)

RATINGS_NOTE = (
    "Bradley-Terry ratings on the Elo scale, averaging 1500: a lead of 200 wins three matches in four. "
    "Bars are 95% intervals; where they overlap widely, play more rounds."
)
HEAT_NOTE = (
    "Brighter is more. Rings are spawns, dots pickups and things, triangles flags and boxes zones. "
    "Green ground is deadly."
)
DEATHS_BLUR = 3  # there are few of them, so each is spread more widely


@dataclass(frozen=True)
class TournamentReport:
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
            "bots": [_standing_json(standing) for standing in self.standings.ranking()],
            "matches": [match._asdict() for match in self.standings.matches],
        }

    def as_text(self) -> str:
        blocks = ["\n".join(self._about())]
        for title, (headings, rows) in all_tables(self.standings, self.standings.ranking()).items():
            blocks.append(f"{title}\n{text_table(headings, rows)}")
        return "\n\n".join(blocks)

    def as_page(self) -> str:
        ranking = self.standings.ranking()
        chart = interval_chart({standing.bot: standing.rating for standing in ranking})
        parts = [tag("p", line) for line in self._about()]
        parts += [tag("h2", "Ratings"), chart, tag("p", RATINGS_NOTE)]
        for title, (headings, rows) in all_tables(self.standings, ranking).items():
            parts += [tag("h2", title), table(headings, rows)]
        parts += [tag("h2", "Heat maps"), tag("p", HEAT_NOTE)]
        for name in self.maps:
            parts += [tag("h3", name), self._heat_maps(name, ranking)]
        return page(UNFINISHED_TITLE if self.standings.unplayed else TITLE, *parts)

    def _about(self) -> Iterator[str]:
        yield self.summary
        yield mods_line(self.mods)
        if self.standings.unplayed:
            yield f"Unfinished: these figures are from {len(self.standings.matches)} of the matches."

    def _heat_maps(self, map_name: str, ranking: Sequence[BotStanding]) -> Html:
        arena = arena_for(self.maps[map_name])
        layout = arena.layout
        boxes = [box for zone in arena.zones.values() for box in zone]
        figures = []
        for standing in ranking:
            visits = _as_grid(layout, self.standings.presence[map_name, standing.bot])
            figures.append(figure(heat_map(layout, visits, boxes=boxes), f"Where {standing.bot} goes"))
        deaths = _as_grid(layout, self.standings.deaths[map_name])
        figures.append(figure(heat_map(layout, deaths, blur=DEATHS_BLUR, boxes=boxes), "Where fighters die"))
        return gallery(figures)


def _as_grid(layout: Layout, counts: TileCounts) -> Counts:
    grid = np.zeros(layout.tiles.shape)
    grid.put(list(counts), list(counts.values()))
    return grid


def _standing_json(standing: BotStanding) -> dict[str, Any]:
    return {
        "bot": standing.bot,
        "rating": standing.rating._asdict(),
        "win_rate": standing.win_rate._asdict(),
        **standing.record._asdict(),
        **standing.totals,
        "accuracy": standing.accuracy,
        "air_share": standing.air_share,
        "per_minute": standing.per_minute,
        "shots_by_weapon": standing.shots_by_weapon,
    }
