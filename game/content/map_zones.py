"""Reads and checks the zones that a map marks."""

from collections.abc import Collection, Iterable, Iterator

from components.errors import UserError
from components.specs.map import DEFAULT_LEGEND, MapSpec
from components.specs.mode import ModeSpec
from components.specs.zone import ZoneSpec
from components.specs.zone_marks import ZoneBoxSpec
from components.suggestions import suggestion
from game.content.conform import conform
from game.content.nodes import Node
from game.content.problems import Problem, quoted
from game.content.spec_shapes import shape_of
from game.content.spelling import as_key
from systems.layout import Symbols, symbol_grid
from systems.phrases.flaws import Flaw
from systems.zone_marks import marked_box


def with_zones_spelt_out(node: Node, problems: list[Problem]) -> Node:
    """Each zone becomes a list under its standard name, and a symbol that only a zone names becomes air."""
    written = node.children().get("zones")
    if not (written and isinstance(written.value, dict)):
        return node
    zones = {as_key(name): _as_list(marks, problems) for name, marks in written.value.items()}
    node = node.with_entries({"zones": written.holding(zones)})
    legend = node.children().get("legend") or written.holding({})
    if not isinstance(legend.value, dict):
        return node
    symbols = [mark for marks in zones.values() for mark in marks.value if _is_symbol(mark)]
    as_air = {mark.value: mark.holding("air") for mark in symbols if mark.value not in DEFAULT_LEGEND | legend.value}
    return node.with_entries({"legend": legend.with_entries(as_air)}) if as_air else node


def _as_list(marks: Node, problems: list[Problem]) -> Node:
    """A lone mark was read with no knowledge of what it is, so `1` became a number."""
    match marks.value:
        case list():
            return marks
        case None:
            return marks.holding([])
        case dict():
            return marks.holding([conform(marks, shape_of(ZoneBoxSpec), problems)])
    return marks.holding([marks.holding(str(marks.value))])


def _is_symbol(mark: Node) -> bool:
    return isinstance(mark.value, str) and len(mark.value) == 1


def zone_faults(map: MapSpec) -> Iterator[Flaw]:
    if not map.zones:
        return
    try:
        grid = symbol_grid(map.tiles)
    except UserError:  # the map is too large, which is reported with its tiles
        return
    for name, marks in map.zones.items():
        zone = f"the zone {quoted(name)}"
        for index, mark in enumerate(marks):
            route = "zones", name, index
            if isinstance(mark, ZoneBoxSpec):
                yield from (Flaw(route, f"a box of {zone} {text}", warning=True) for text in _box_faults(mark, grid))
            elif len(mark) != 1:
                cure = (
                    "give one symbol, a list such as `[1, 2, 3]`, or a box such as `{x: 4, y: 1, width: 8, height: 6}`"
                )
                yield Flaw(route, f"{quoted(mark)} cannot mark {zone}; {cure}")
            elif not marked_box(grid, mark):
                yield Flaw(
                    route,
                    f"{quoted(mark)} marks {zone}, but is not among the tiles; put it at two corners",
                    warning=True,
                )
            elif mark in DEFAULT_LEGEND and mark not in map.legend:
                cure = f"it stands for {quoted(DEFAULT_LEGEND[mark])}, so choose another symbol"
                yield Flaw(route, f"{zone} is drawn round every {quoted(mark)} on the map; {cure}", warning=True)


def _box_faults(box: ZoneBoxSpec, grid: Symbols) -> Iterator[str]:
    on_map = marked_box(grid, box)
    height, width = grid.shape
    if on_map != box:
        yield f"is {'partly' if on_map else 'wholly'} off the map, which is {width}x{height}; move it"


def zones_of(modes: Iterable[ModeSpec]) -> dict[str, ZoneSpec]:
    """All that any of them asks for, under the names by which a map marks them."""
    return {as_key(name): zone for mode in modes for name, zone in mode.zones.items() if zone}


def unused_zones(map: MapSpec, asked_for: Collection[str]) -> Iterator[tuple[str, str]]:
    """The name of each, and a warning."""
    for name, marks in map.zones.items():
        if marks and name not in asked_for:
            yield name, f"no mode has a zone named {quoted(name)}; {suggestion(name, asked_for)}"
