"""The sections of a study's page."""

from collections.abc import Iterator, Mapping

from game.study.figures import StudyFigures
from game.study.shares import Share
from game.study.vote import HUMAN, Vote
from tools.reports.charts import interval_chart
from tools.reports.page import Html, table, tag
from tools.study import tables

READING = (
    "Compare each bot with the people, not with 100%. Ranges that do not overlap show a difference; ranges that "
    "overlap do not show that there is none."
)
JUDGES = "Tossing a coin is right half of the time. In brackets: how much each says they have played such games."
AXIS = (0, 0.25, 0.5, 0.75, 1)
MOST_CHARTED = 40
LONGEST_LABEL = 22
KEPT_AT_EACH_END = 10  # characters of a longer one


def models(figures: StudyFigures) -> Iterator[Html]:
    yield tag("h3", "Humanness by model")
    yield _chart(figures.models)
    yield tag("p", READING)
    yield table(*tables.models(figures))


def judges(figures: StudyFigures) -> Iterator[Html]:
    accuracies = {}
    for name, judge in figures.judges.items():
        label = f"{name} ({judge.experience})" if judge.experience else name
        accuracies[label] = judge.accuracy
    yield tag("h3", "How often each judge was right")
    yield tag("p", JUDGES)
    yield _chart(accuracies)
    yield table(*tables.judges(figures))


def comments(figures: StudyFigures) -> Iterator[Html]:
    if figures.comments:
        yield tag("h3", "What gave them away")
        yield tag("ul", *map(_comment, figures.comments))


def players(figures: StudyFigures) -> Iterator[Html]:
    yield tag("h3", "Humanness by player")
    yield _chart({_who(player, model): share for (player, model), share in figures.players.items()})
    yield table(*tables.players(figures))


def matches(figures: StudyFigures) -> Iterator[Html]:
    yield tag("h3", "Humanness by match")
    yield table(*tables.matches(figures, with_players=True))


def _comment(vote: Vote) -> Html:
    verdict = f"— {vote.judge} took {_who(vote.player, vote.model)} for a {vote.vote}"
    return tag("li", f"“{vote.comment}” ", tag("small", verdict))


def _who(player: str, model: str) -> str:
    if player.startswith(model):
        return player
    kind = "person" if model == HUMAN else model
    return f"{player} ({kind})"


def _chart(shares: Mapping[str, Share]) -> Html:
    """Nothing, where it would be too long to take in or its labels too alike: a table follows each."""
    rows = {_shortened(label): (share.value, share.low, share.high) for label, share in shares.items()}
    labels_clash = len(rows) < len(shares)
    if labels_clash or len(rows) > MOST_CHARTED:
        return Html()
    return interval_chart(rows, ".0%", AXIS)


def _shortened(label: str) -> str:
    if len(label) <= LONGEST_LABEL:
        return label
    return f"{label[:KEPT_AT_EACH_END]}…{label[-KEPT_AT_EACH_END:]}"
