"""What makes a map unplayable, and the ways in which YAML loses rows of one."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import islice

from components.specs.map import DEFAULT_LEGEND, MAX_MAP_ITEMS, MAX_MAP_LEDGES, MAX_MAP_SIDE, MAX_MAP_TILES
from game.content.conform import as_key, as_name
from game.content.nodes import Node
from game.content.problems import Place, Problem, quoted, refusal, suggestion
from game.content.syntax_hints import ROW_INDENT
from systems.layout import FLAGS, GROUND, SPAWNS, layout_of, map_rows, standing_places, symbol_grid

BUILT_IN_MEANINGS = (*GROUND, *SPAWNS, *FLAGS)
MAX_SYMBOLS = 200
MAX_SYMBOL_FAULTS = 20

Cell = tuple[int, int]  # row from the top, and column


def check_map(node: Node, problems: list[Problem], check_item: Callable[[Node], list[str] | None]) -> Node:
    """Gives the map back with its legend in standard spelling."""
    legend = dict(DEFAULT_LEGEND)
    written = node.children().get("legend")
    if written and len(written.children()) > MAX_SYMBOLS:
        raise refusal(written.label, f"the legend has over {MAX_SYMBOLS} symbols; remove some")
    if written and isinstance(written.value, dict):
        entries = {symbol: _meaning(symbol, entry, problems, check_item) for symbol, entry in written.value.items()}
        node = node.holding(node.value | {"legend": written.holding(entries)})
        legend |= {symbol: str(entry.value) for symbol, entry in entries.items()}
        problems += islice(_commented_legend_keys(written), MAX_SYMBOL_FAULTS)
    tiles = node.children().get("tiles")
    if tiles is None:
        return node
    if lost := _lost_rows(tiles, legend):
        rows = {row.place for row in tiles.children().values()}  # of a list, whose own faults are beside the point
        problems[:] = [*(problem for problem in problems if problem.place not in rows), lost]
        return node.holding(node.value | {"tiles": tiles.holding("")})
    if isinstance(tiles.value, str):
        faults = tile_faults(tiles.value, legend)
        problems += [Problem(place_of_cell(tiles, cell) if cell else tiles.label, text) for cell, text in faults]
    return node


def tile_faults(tiles: str, legend: Mapping[str, str]) -> Iterator[tuple[Cell | None, str]]:
    rows = map_rows(tiles)
    width, height = max(map(len, rows)), len(rows)
    if max(width, height) > MAX_MAP_SIDE or width * height > MAX_MAP_TILES:
        yield None, f"the map is {width}x{height}; keep to {MAX_MAP_SIDE} tiles a side and {MAX_MAP_TILES:,} in all"
        return
    symbols = Counter("".join(rows))

    def first(symbol: str) -> Cell:
        return next((index, row.index(symbol)) for index, row in enumerate(rows) if symbol in row)

    for symbol in islice((symbol for symbol in symbols if symbol not in legend), MAX_SYMBOL_FAULTS):
        times = f" ({symbols[symbol]} times)" if symbols[symbol] > 1 else ""
        cure = f"did you mean `{symbol.swapcase()}`? If not, add" if symbol.swapcase() in legend else "add"
        cure = f"{cure} it to `legend`" if symbol.isprintable() else "use `.` for air"
        yield first(symbol), f"unknown map symbol `{symbol}`{times}; {cure}"
    meanings: Counter[str] = Counter()
    example = {}
    for symbol, count in symbols.items():
        meanings[legend.get(symbol, "air")] += count
        example[legend.get(symbol, "air")] = symbol
    if not any(meanings[spawn] for spawn in SPAWNS):
        yield None, "the map has no spawn; put an `S` above some ground"
    if sum(count for meaning, count in meanings.items() if meaning not in GROUND) > MAX_MAP_ITEMS:
        yield None, f"the map has over {MAX_MAP_ITEMS} spawns, flags and pickups; remove some"
    if width * height > MAX_MAP_LEDGES and (ledges := _count_ledges(tiles, legend)) > MAX_MAP_LEDGES:
        yield None, f"the map has {ledges:,} separate ledges; join or remove some, to keep to {MAX_MAP_LEDGES:,}"
    for flag, other in zip(FLAGS, reversed(FLAGS), strict=True):
        if meanings[flag] > 1:
            yield first(example[flag]), f"the map has {meanings[flag]} {FLAGS[flag]} flags; keep one"
        if meanings[flag] and not meanings[other]:
            cure = f"add a {FLAGS[other]} one (`{FLAGS[other][0].upper()}`), or remove this"
            yield first(example[flag]), f"a lone {FLAGS[flag]} flag; {cure}"


def place_of_cell(tiles: Node, cell: Cell) -> Place:
    if tiles.style != "|":
        return tiles.place
    rows = tiles.value.splitlines()
    row = cell[0] + next((index for index, text in enumerate(rows) if text.strip()), 0)
    line = tiles.place.line + row + 1
    indent = len(tiles.lines[line - 1]) - len(rows[row])
    return Place(tiles.place.file, line, indent + cell[1] + 1)


def _count_ledges(tiles: str, legend: Mapping[str, str]) -> int:
    ground = {symbol: meaning for symbol, meaning in legend.items() if meaning in GROUND}
    standing = standing_places(layout_of(symbol_grid(tiles), ground, unknown="air").tiles)
    return int(standing[:, 0].sum() + (standing[:, 1:] > standing[:, :-1]).sum())


def _meaning(symbol: str, entry: Node, problems: list[Problem], check_item: Callable[[Node], list[str] | None]) -> Node:
    if len(symbol) != 1:
        problems.append(Problem(entry.label, f"a symbol is one character, which {quoted(symbol)} is not; shorten it"))
    if not isinstance(entry.value, str):
        return entry
    entry = entry.holding(DEFAULT_LEGEND.get(entry.value, entry.value))  # one symbol may stand for another
    if as_key(entry.value) in BUILT_IN_MEANINGS:
        return entry.holding(as_key(entry.value))
    entry = entry.holding(as_name(entry.value))
    if (items := check_item(entry)) is not None:
        cure = suggestion(entry.value, [*BUILT_IN_MEANINGS, *items])
        problems.append(Problem(entry.place, f"{quoted(entry.value)} is no ground, spawn, flag or pickup; {cure}"))
    return entry


def _commented_legend_keys(legend: Node) -> Iterator[Problem]:
    for number, line in enumerate(legend.lines[legend.label.line :], legend.label.line + 1):
        if re.match(r"\s*# *: *\S", line):
            place = Place(legend.place.file, number, line.index("#") + 1)
            yield Problem(place, '`#` starts a comment, so this entry is lost; write "#" in quotes')
        elif re.match(r"[^\s#]", line):
            return


def _lost_rows(tiles: Node, legend: Mapping[str, str]) -> Problem | None:
    """Only `|` keeps every row, and even then YAML takes a `#` row that is indented too little for a comment."""
    if tiles.style in ("'", '"') and "\n" in tiles.value:
        return None
    if tiles.style != "|":
        return Problem(tiles.label, "YAML joins or drops rows written this way; write `tiles: |` and indent them below")
    after = tiles.place.line + len(tiles.value.rstrip().splitlines())
    for number, line in enumerate(tiles.lines[after:], after + 1):
        if row := line.strip():
            is_row = row.startswith("#") and set(row) <= legend.keys() and not re.match(r"# \w+$", row)
            return Problem(Place(tiles.place.file, number, line.index("#") + 1), ROW_INDENT) if is_row else None
    return None
