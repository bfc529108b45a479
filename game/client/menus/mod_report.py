"""What the mods screen says of one mod: its problems, and what it holds."""

from pathlib import Path
from typing import NamedTuple

from game.client.ui import style
from game.client.ui.lines import wrapped
from game.client.ui.style import Rgba
from game.common.text import printable
from game.content.manifest import Manifest, title_of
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
    contents = [_listed(kind.capitalize(), names) for kind, names in found.holds.items()]
    contents = contents or [ReportLine("It holds nothing yet.", style.MUTED)]
    clashes = [_listed(f"Wins over {title_of(other)} for", names, style.ACCENT) for other, names in found.hides.items()]
    lines = []
    for paragraph in (*_about(found.manifest), *problems, ReportLine(""), *contents, *clashes):
        for text in wrapped(paragraph.text, style.SMALL, "plain", width) or [""]:
            lines.append(ReportLine(text, paragraph.colour))
    return lines


def _about(manifest: Manifest) -> list[ReportLine]:
    needs = f"Needs {', '.join(manifest.needs)}" if manifest.needs else ""
    lines = [ReportLine(manifest.credit)] if manifest.credit else []
    lines += [ReportLine(printable(text), style.MUTED) for text in (manifest.description, needs) if text]
    return [*lines, ReportLine("")] if lines else []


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


def _listed(heading: str, names: list[str], colour: Rgba = style.TEXT) -> ReportLine:
    text = f"{heading}: {', '.join(names[:_MOST_NAMES])}"
    if len(names) > _MOST_NAMES:
        text += f" and {len(names) - _MOST_NAMES} more"
    return ReportLine(printable(text), colour)
