"""A study's figures for the terminal, and as JSON, CSV and a page. Live votes and votes on clips are never pooled."""

import csv
import io
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from game.common.outputs import OutputKind, head_of
from game.common.text import not_a_formula, plural
from game.study.figures import StudyFigures, figures
from game.study.shares import Share
from game.study.vote import CLIP, HUMAN, LIVE
from game.study.votes import VoteCount
from tools.reports.charts import interval_chart
from tools.reports.page import Html, page, page_kind, table, tag
from tools.reports.text_table import text_table
from tools.study.mods import ModsBehind

Table = tuple[list[str], list[list[object]]]

TITLES = {LIVE: "Live matches", CLIP: "Spot the bot"}
COLUMNS = (
    *("source", "figure", "match", "name", "model", "value", "low", "high", "yes", "votes", "effective_votes"),
    *("experience", "matches", "mean", "sd", "mods"),
)
PAGE_TITLE = "Go Dash Turing test"
NO_VOTES = "There are no votes yet."
METHOD = (
    "Humanness is the share of votes that said “human”. Ranges are 95% Wilson intervals, widened where votes from "
    "one judge or on one player agree more than chance would make them. “Effective votes” is how many "
    "independent ones would say as much."
)
READING = (
    "Compare each bot with the people, not with 100%. Ranges that do not overlap show a difference; ranges that "
    "overlap do not show that there is none."
)
JUDGES = "Tossing a coin is right half of the time. In brackets: how much each says they have played such games."
ONE_JUDGE = "There is one judge, so these figures describe that judge and no one else."
AXIS = 0, 0.25, 0.5, 0.75, 1
MOST_CHARTED = 40
LONGEST_LABEL = 22


def _is_table(path: Path) -> bool:
    return head_of(path).removeprefix("\ufeff".encode()).startswith(",".join(COLUMNS[:11]).encode())


PAGE = page_kind("an earlier report of a study", PAGE_TITLE)
TABLE = OutputKind("an earlier table of a study's figures", _is_table)


class StudyReport:
    def __init__(self, tally: VoteCount) -> None:
        by_source = {source: [vote for vote in tally.votes if vote.source == source] for source in TITLES}
        self._parts = {source: figures(votes) for source, votes in by_source.items()}
        self._mods = {source: ModsBehind(votes) for source, votes in by_source.items()}
        mixed = dict.fromkeys(note for mods in self._mods.values() for note in mods.notes())
        self.notes = [*tally.notes, *mixed]

    def as_json(self) -> dict[str, Any]:
        parts = {source: _plain(part) | {"mods": self._mods[source].as_json()} for source, part in self._parts.items()}
        return {**parts[LIVE], "clips": parts[CLIP], "notes": self.notes}

    def as_text(self) -> str:
        blocks = []
        for source, part, mods in self._with_votes():
            blocks.append(f"{TITLES[source]}: {_summary(part)}\nMods: {mods}")
            tables = [_models(part), _players(part), *[_matches(part)] * (source == LIVE), _judges(part)]
            blocks += (text_table(*contents) for contents in tables)
        return "\n\n".join([*(blocks or [NO_VOTES]), *self.notes])

    def as_csv(self) -> str:
        text = io.StringIO()
        rows = csv.DictWriter(text, COLUMNS, lineterminator="\n")
        rows.writeheader()
        for source, part, mods in self._with_votes():
            for row in _rows(part):
                cells = {"source": source, **row, "mods": mods}
                rows.writerow({key: _cell(value) for key, value in cells.items()})
        return text.getvalue()

    def as_page(self) -> str:
        parts = [piece for source, part, mods in self._with_votes() for piece in _section(source, part, mods)]
        about = [tag("h2", "About these figures"), *(tag("p", text) for text in (METHOD, *self.notes))]
        return page(PAGE_TITLE, *(parts or [tag("p", NO_VOTES)]), *about)

    def _with_votes(self) -> list[tuple[str, StudyFigures, str]]:
        """Each source that has any, with its figures and its mods."""
        return [(source, part, self._mods[source].as_text()) for source, part in self._parts.items() if part.models]


def _plain(part: StudyFigures) -> dict[str, Any]:
    def players(shares: Mapping[tuple[str, str], Share]) -> list[dict[str, Any]]:
        return [{"player": player, "model": model, **it._asdict()} for (player, model), it in shares.items()]

    return {
        "humanness": {model: share._asdict() for model, share in part.models.items()},
        "players": players(part.players),
        "matches": [
            {
                "match": match,
                "people": it.people and it.people._asdict(),
                "bots": it.bots and it.bots._asdict(),
                "players": players(it.players),
            }
            for match, it in part.matches.items()
        ],
        "judges": {judge: {**it._asdict(), "accuracy": it.accuracy._asdict()} for judge, it in part.judges.items()},
        "comments": [
            {field: getattr(vote, field) for field in ("match", "judge", "player", "model", "vote", "comment")}
            for vote in part.comments
        ],
    }


def _rows(part: StudyFigures) -> Iterator[dict[str, object]]:
    for model, share in part.models.items():
        yield {"figure": "model", "model": model, **share._asdict()}
    for (player, model), share in part.players.items():
        yield {"figure": "player", "name": player, "model": model, **share._asdict()}
    for match, it in part.matches.items():
        for name, kind in (("people", it.people), ("bots", it.bots)):
            if kind:
                yield {"figure": "match", "match": match, "name": name, **kind._asdict()}
        for (player, model), share in it.players.items():
            yield {"figure": "player in match", "match": match, "name": player, "model": model, **share._asdict()}
    for judge, record in part.judges.items():
        more = {"experience": record.experience, "matches": record.matches, "mean": record.mean, "sd": record.sd}
        yield {"figure": "judge", "name": judge, **record.accuracy._asdict(), **more}


def _cell(value: object) -> object:
    return not_a_formula(value) if isinstance(value, str) else round(value, 4) if isinstance(value, float) else value


def _section(source: str, part: StudyFigures, mods: str) -> Iterator[Html]:
    def judge(name: str, experience: str) -> str:
        return f"{name} ({experience})" if experience else name

    yield from (tag("h2", TITLES[source]), tag("p", _summary(part)), tag("p", f"Mods: {mods}"))
    yield from (tag("h3", "Humanness by model"), _chart(part.models), tag("p", READING), table(*_models(part)))
    yield from (tag("h3", "How often each judge was right"), tag("p", JUDGES))
    yield _chart({judge(name, it.experience): it.accuracy for name, it in part.judges.items()})
    yield table(*_judges(part))
    if part.comments:
        yield tag("h3", "What gave them away")
        said = (
            tag(
                "li", f"“{it.comment}” ", tag("small", f"— {it.judge} took {_who(it.player, it.model)} for a {it.vote}")
            )
            for it in part.comments
        )
        yield tag("ul", *said)
    yield tag("h3", "Humanness by player")
    yield _chart({_who(*player): share for player, share in part.players.items()})
    yield table(*_players(part))
    if source == LIVE:
        yield from (tag("h3", "Humanness by match"), table(*_matches(part, with_players=True)))


def _who(player: str, model: str) -> str:
    return player if player.startswith(model) else f"{player} ({'person' if model == HUMAN else model})"


def _chart(shares: Mapping[str, Share]) -> Html:
    """Nothing, where it would be too long to take in or its labels too alike: a table follows each."""
    rows = {
        label if len(label) <= LONGEST_LABEL else f"{label[:10]}…{label[-10:]}": (it.value, it.low, it.high)
        for label, it in shares.items()
    }
    return interval_chart(rows, ".0%", AXIS) if len(shares) == len(rows) <= MOST_CHARTED else Html()


def _summary(part: StudyFigures) -> str:
    votes = sum(share.votes for share in part.models.values())
    return plural(votes, "vote") + (f". {ONE_JUDGE}" if len(part.judges) == 1 else f" from {len(part.judges)} judges.")


def _models(part: StudyFigures) -> Table:
    rows: list[list[object]] = [
        [model, _range(it), _count(it), f"{it.effective_votes:.0f}"] for model, it in part.models.items()
    ]
    return ["Model", "Humanness (95%)", "Votes for human", "Effective votes"], rows


def _players(part: StudyFigures) -> Table:
    rows: list[list[object]] = [[*player, _range(it), _count(it)] for player, it in part.players.items()]
    return ["Player", "Model", "Humanness (95%)", "Votes for human"], rows


def _matches(part: StudyFigures, with_players: bool = False) -> Table:
    rows: list[list[object]] = []
    for match, it in part.matches.items():
        each = "; ".join(f"{player}: {share.yes}/{share.votes}" for (player, _), share in it.players.items())
        rows.append([match, _range(it.people), _range(it.bots), *[each] * with_players])
    return ["Match", "People (95%)", "Bots (95%)", *["Votes for human"] * with_players], rows


def _judges(part: StudyFigures) -> Table:
    rows: list[list[object]] = [
        [
            *(judge, it.experience or "-", _range(it.accuracy), _count(it.accuracy), it.matches),
            *(f"{it.mean:.1%}", "-" if it.sd is None else f"{it.sd:.1%}"),
        ]
        for judge, it in part.judges.items()
    ]
    return ["Judge", "Experience", "Accuracy (95%)", "Right", "Matches", "Mean a match", "SD"], rows


def _range(share: Share | None) -> str:
    return f"{share.value:.1%} ({share.low:.0%} to {share.high:.0%})" if share else "-"


def _count(share: Share) -> str:
    return f"{share.yes} of {share.votes}"
