"""Says what each layer of a Tiled map was taken for, and why."""

from collections import defaultdict
from collections.abc import Iterable

from game.common.text import plain_text, plural
from game.editor.shapes import Box
from game.editor.tiled.grids import within
from game.editor.tiled.layers import MapLayer
from game.editor.tiled.verdicts import GroundEvidence, MarkedCells
from game.editor.tiled.zones import label_in

HOW_TO_OVERRULE = (
    "To overrule any of this, import it again with --force and --layer NAME=MEANING, --object NAME=MEANING or "
    "--tile TILESET:ID=MEANING. A meaning is solid, platform, deadly, air, or any other that a map's legend takes."
)
_MOST_NAMES = 40
_MOST_TILES = 12  # a longer list would tell the reader nothing
_LONGEST_NAME = 60


def layer_lines(layers: list[MapLayer], marks: list[MarkedCells]) -> list[str]:
    outcomes: dict[MapLayer, dict[tuple[str, str], list[MarkedCells]]] = defaultdict(lambda: defaultdict(list))
    for mark in marks:
        outcomes[mark.layer][_outcome(mark), mark.verdict.why].append(mark)
    lines = []
    for layer in layers:
        groups = sorted(outcomes[layer].items(), key=_order)
        parts = [_part(*outcome, its_marks, is_whole_layer=len(groups) == 1) for outcome, its_marks in groups]
        if layer.lineage[0].image:
            parts.append("a picture, left out")
        if parts:
            lines.append(f"{plain_text(layer.name, _LONGEST_NAME) or 'A layer with no name'}: {'; '.join(parts)}")
    return lines


def off_map_lines(marks: list[MarkedCells], area: Box) -> list[str]:
    outside = sum(not len(within(mark.cells, area)) for mark in marks if mark.piece.shape and mark.meaning != "air")
    return [f"Left out {plural(outside, 'object')} beyond the map's edge; to keep them, enlarge it."] if outside else []


def _outcome(mark: MarkedCells) -> str:
    if mark.verdict.zone:
        return f"for the zone {label_in(mark.verdict.zone).zone}"
    return "left out" if mark.meaning == "air" else mark.meaning


def _order(entry: tuple[tuple[str, str], list[MarkedCells]]) -> tuple[bool, int]:
    (outcome, _), marks = entry
    return outcome == "left out", -_count(marks)


def _count(marks: list[MarkedCells]) -> int:
    """Tiles, or else objects."""
    return sum(1 if mark.piece.shape else len(mark.piece.cells) for mark in marks)


def _part(outcome: str, why: str, marks: list[MarkedCells], is_whole_layer: bool) -> str:
    first = marks[0]
    if first.piece.shape:
        names = "" if first.verdict.zone else _listed(mark.piece.title for mark in marks)
    else:
        # The tiles of a collision layer often differ in ways that only the other game knows.
        is_telling = not is_whole_layer or (first.has_evidence(GroundEvidence.COLLIDES) and len(marks) > 1)
        names = _listed(mark.piece.title for mark in marks) if is_telling and len(marks) <= _MOST_TILES else ""
    details = ": ".join(filter(None, [why, names]))
    return f"{_count(marks)} {outcome}" + (f" ({details})" if details else "")


def _listed(names: Iterable[str]) -> str:
    different = list(dict.fromkeys(plain_text(name, _LONGEST_NAME) for name in names if name))
    more = f" and {len(different) - _MOST_NAMES} more" if len(different) > _MOST_NAMES else ""
    return ", ".join(different[:_MOST_NAMES]) + more
