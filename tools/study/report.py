"""A study's report for the terminal, and as JSON, CSV and a page. Live votes and votes on clips are never pooled."""

import codecs
import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from game.common.outputs import OutputKind, head_of
from game.study.counting import VoteCount
from game.study.figures import figures
from game.study.vote import CLIP, LIVE, Vote
from tools.reports.page import Html, page, page_kind, tag
from tools.reports.text_table import text_table
from tools.study import sections, tables
from tools.study.exports import COLUMNS, SHARE_COLUMNS, csv_cell, csv_rows, figures_json
from tools.study.mods import StudyMods

TITLES = {LIVE: "Live matches", CLIP: "Spot the bot"}
PAGE_TITLE = "Go Dash Turing test"
NO_VOTES = "There are no votes yet."
METHOD = (
    "Humanness is the share of votes that said “human”. Ranges are 95% Wilson intervals, widened where votes from "
    "one judge or on one player agree more than chance would make them. “Effective votes” is how many "
    "independent ones would say as much."
)


def _is_table(path: Path) -> bool:
    opening = head_of(path).removeprefix(codecs.BOM_UTF8)
    return opening.startswith(",".join(SHARE_COLUMNS).encode())


PAGE = page_kind("an earlier report of a study", PAGE_TITLE)
TABLE = OutputKind("an earlier table of a study's figures", _is_table)


class StudyReport:
    def __init__(self, count: VoteCount) -> None:
        self._live = _SourceReport(LIVE, count.votes)
        self._clips = _SourceReport(CLIP, count.votes)
        self._with_votes = [part for part in (self._live, self._clips) if part.figures.models]
        mod_notes = self._live.mods.notes() + self._clips.mods.notes()
        self.notes = [*count.notes, *dict.fromkeys(mod_notes)]

    def as_json(self) -> dict[str, Any]:
        return {**self._live.as_json(), "clips": self._clips.as_json(), "notes": self.notes}

    def as_text(self) -> str:
        blocks = [block for part in self._with_votes for block in part.text_blocks()] or [NO_VOTES]
        return "\n\n".join(blocks + self.notes)

    def as_csv(self) -> str:
        text = io.StringIO()
        writer = csv.DictWriter(text, COLUMNS, lineterminator="\n")
        writer.writeheader()
        for part in self._with_votes:
            writer.writerows(part.csv_rows())
        return text.getvalue()

    def as_page(self) -> str:
        body = [piece for part in self._with_votes for piece in part.page_pieces()] or [tag("p", NO_VOTES)]
        body.append(tag("h2", "About these figures"))
        body += [tag("p", text) for text in (METHOD, *self.notes)]
        return page(PAGE_TITLE, *body)


class _SourceReport:
    """The part of the report that is on live votes, or that is on clips."""

    def __init__(self, source: str, all_votes: Sequence[Vote]) -> None:
        votes = [vote for vote in all_votes if vote.source == source]
        self.source = source
        self.figures = figures(votes)
        self.mods = StudyMods(votes)

    def as_json(self) -> dict[str, Any]:
        return {**figures_json(self.figures), "mods": self.mods.as_json()}

    def text_blocks(self) -> Iterator[str]:
        yield f"{TITLES[self.source]}: {tables.summary(self.figures)}\nMods: {self.mods.as_text()}"
        yield text_table(*tables.models(self.figures))
        yield text_table(*tables.players(self.figures))
        if self.source == LIVE:
            yield text_table(*tables.matches(self.figures))
        yield text_table(*tables.judges(self.figures))

    def csv_rows(self) -> Iterator[dict[str, object]]:
        mods = self.mods.as_text()
        for row in csv_rows(self.figures):
            cells = {"source": self.source, **row, "mods": mods}
            yield {column: csv_cell(value) for column, value in cells.items()}

    def page_pieces(self) -> Iterator[Html]:
        yield tag("h2", TITLES[self.source])
        yield tag("p", tables.summary(self.figures))
        yield tag("p", f"Mods: {self.mods.as_text()}")
        yield from sections.models(self.figures)
        yield from sections.judges(self.figures)
        yield from sections.comments(self.figures)
        yield from sections.players(self.figures)
        if self.source == LIVE:
            yield from sections.matches(self.figures)
