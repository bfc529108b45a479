"""What the mods screen says of one mod: its problems, and what it holds."""

from pathlib import Path
from typing import NamedTuple

from game.client.ui import style
from game.client.ui.glyphs import wrapped
from game.client.ui.style import Rgba
from game.common.text import printable
from game.content.problems import Problem, briefly
from game.content.survey import ModSurvey

_MOST_PROBLEMS = 40
_MOST_NAMES = 60  # of each kind
_LEFT_OUT = "Whatever needs these files is left out until they are mended, or the mod is off."


class ReportLine(NamedTuple):
    text: str
    colour: Rgba = style.TEXT


def mod_report(mod: Path, found: ModSurvey, width: float) -> list[ReportLine]:
    """Wrapped to `width`."""
    problems = _problems(mod, found) or [ReportLine("No problems in its files.", style.GOOD)]
    contents = [_listed(kind, names) for kind, names in found.holds.items()]
    contents = contents or [ReportLine("It holds nothing yet.", style.MUTED)]
    lines = []
    for paragraph in (*problems, ReportLine(""), *contents):
        for text in wrapped(paragraph.text, style.SMALL, "plain", width) or [""]:
            lines.append(ReportLine(text, paragraph.colour))
    return lines


def _problems(mod: Path, found: ModSurvey) -> list[ReportLine]:
    lines = []
    if found.errors:
        lines.append(ReportLine(_LEFT_OUT))
    for problem in found.problems[:_MOST_PROBLEMS]:
        lines.append(ReportLine(briefly(problem, mod), _colour_of(problem)))
    if len(found.problems) > _MOST_PROBLEMS:
        lines.append(ReportLine("Run `godash check` for the rest.", style.MUTED))
    return lines


def _colour_of(problem: Problem) -> Rgba:
    if problem.warning:
        return style.ACCENT
    return style.MUTED if problem.knock_on else style.BAD


def _listed(kind: str, names: list[str]) -> ReportLine:
    text = f"{kind.capitalize()}: {', '.join(names[:_MOST_NAMES])}"
    if len(names) > _MOST_NAMES:
        text += f" and {len(names) - _MOST_NAMES} more"
    return ReportLine(printable(text))
