"""A study's figures as tables and lines for people to read, in the terminal or on the page."""

from collections.abc import Sequence

from game.common.text import plural
from game.study.figures import StudyFigures
from game.study.shares import Share

Table = tuple[list[str], Sequence[Sequence[object]]]  # the headings, and the rows

ONE_JUDGE = "There is one judge, so these figures describe that judge and no one else."


def summary(figures: StudyFigures) -> str:
    votes = plural(sum(share.votes for share in figures.models.values()), "vote")
    if len(figures.judges) == 1:
        return f"{votes}. {ONE_JUDGE}"
    return f"{votes} from {len(figures.judges)} judges."


def models(figures: StudyFigures) -> Table:
    rows = [
        [model, _range(share), _count(share), f"{share.effective_votes:.0f}"] for model, share in figures.models.items()
    ]
    return ["Model", "Humanness (95%)", "Votes for human", "Effective votes"], rows


def players(figures: StudyFigures) -> Table:
    rows = [[player, model, _range(share), _count(share)] for (player, model), share in figures.players.items()]
    return ["Player", "Model", "Humanness (95%)", "Votes for human"], rows


def matches(figures: StudyFigures, with_players: bool = False) -> Table:
    headings = ["Match", "People (95%)", "Bots (95%)"]
    if with_players:
        headings.append("Votes for human")
    rows = []
    for name, match in figures.matches.items():
        row = [name, _range(match.people), _range(match.bots)]
        if with_players:
            counts = [f"{player}: {share.yes}/{share.votes}" for (player, _), share in match.players.items()]
            row.append("; ".join(counts))
        rows.append(row)
    return headings, rows


def judges(figures: StudyFigures) -> Table:
    rows = [
        [
            name,
            judge.experience or "-",
            _range(judge.accuracy),
            _count(judge.accuracy),
            judge.matches,
            f"{judge.mean:.1%}",
            "-" if judge.sd is None else f"{judge.sd:.1%}",
        ]
        for name, judge in figures.judges.items()
    ]
    return ["Judge", "Experience", "Accuracy (95%)", "Right", "Matches", "Mean a match", "SD"], rows


def _range(share: Share | None) -> str:
    return f"{share.value:.1%} ({share.low:.0%} to {share.high:.0%})" if share else "-"


def _count(share: Share) -> str:
    return f"{share.yes} of {share.votes}"
