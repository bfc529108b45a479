"""What the checker and the bots make of a draft."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from components.config import Rules
from components.errors import UserError
from components.layout import Area
from components.specs.map import MapSpec
from components.tiles import Mask
from components.units import Point
from game.common.tasks import Report
from game.content import Content
from game.content.map_checks import MapFault, tile_faults
from game.content.map_zones import unused_zones, zone_faults
from game.editor.draft import Draft
from game.editor.shapes import Cell
from game.editor.trial import TrialModes


class Remark(NamedTuple):
    text: str
    cell: Cell | None
    error: bool  # the map cannot be played until it is mended


class Review(NamedTuple):
    draft: Draft
    remarks: list[Remark]
    reachable: Mask | None = None  # unknown while there is no spawn to start from
    footholds: Sequence[Point] = ()
    dead_ends: Sequence[Point] = ()
    placed_zones: Mapping[str, tuple[Area, ...]] = MappingProxyType({})  # in the trial's mode


def review(draft: Draft, spec: MapSpec, figures: Rules, modes: TrialModes, report: Report) -> Review:
    """Slow, so it is for a worker."""
    # These load numba, which the editor should not wait for as it opens.
    from game.common.graphs import graph_for_draft
    from game.content.map_advice import advice

    errors = [_remark(fault, draft, error=True) for fault in tile_faults(spec.tiles, draft.legend, draft.tile_kinds)]
    unknown_symbols = set(spec.tiles) - {"\n", *draft.legend}
    if unknown_symbols or not draft.layout.spawns:
        return Review(draft, errors)
    rules = figures.model_copy(update={"map": spec})
    graph = graph_for_draft(rules, report)
    warnings = [_remark(fault, draft, error=False) for fault in advice(graph, rules)]
    about_zones = [flaw.message for flaw in zone_faults(spec)]
    about_zones += [text for _, text in unused_zones(spec, modes.zones)]
    warnings += [_remark(MapFault(None, text), draft, error=False) for text in about_zones]
    return Review(draft, errors + warnings, graph.reachable, graph.spots, graph.dead_ends)


def placed_zones(content: Content, spec: MapSpec, mode: str, report: Report) -> Mapping[str, tuple[Area, ...]]:
    """Where a match in that mode would have its zones. Slow, as `review` is."""
    from game.common.graphs import graph_for_draft
    from game.match import arena_for

    if not content.mode(mode).zones:
        return {}
    try:
        rules = content.rules(spec, mode)
    except UserError:  # the review says why it cannot be played
        return {}
    graph_for_draft(rules, report)  # so that the arena finds it in memory, and no draft is kept on disk
    return arena_for(rules).zones


def _remark(fault: MapFault, draft: Draft, error: bool) -> Remark:
    sentence = fault.text[0].upper() + fault.text[1:]
    if fault.tile is None:
        return Remark(sentence, None, error)
    cell = fault.tile.column, draft.box.height - 1 - fault.tile.row
    return Remark(sentence, cell, error)
