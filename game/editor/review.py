"""What the checker and the bots make of a draft."""

from collections.abc import Sequence
from typing import NamedTuple

from components.config import Rules
from components.specs.map import MapSpec
from components.units import Point
from game.content.map_checks import tile_faults
from game.editor.draft import Draft
from game.editor.shapes import Cell, Mask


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


def review(draft: Draft, spec: MapSpec, figures: Rules) -> Review:
    """Slow, so it is for a worker."""
    from game.common.graphs import graph_for
    from game.content.map_advice import advice

    def remark(place: tuple[int, int] | None, text: str, error: bool) -> Remark:
        return Remark(text[0].upper() + text[1:], place and (place[1], draft.box.height - 1 - place[0]), error)

    remarks = [remark(place, text, True) for place, text in tile_faults(spec.tiles, draft.legend)]
    if not draft.layout.spawns or not set(spec.tiles) <= {"\n", *draft.legend}:
        return Review(draft, remarks)
    rules = figures.model_copy(update={"map": spec})
    graph = graph_for(rules, cache=False)
    remarks += [remark(place, text, False) for place, text in advice(graph, rules)]
    return Review(draft, remarks, graph.reachable, graph.spots, graph.dead_ends)
