"""What makes a map unplayable."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from components.specs.decoration import decoration_in
from components.specs.map import (
    MAX_GATE_TILES,
    MAX_MAP_DECORATIONS,
    MAX_MAP_ITEMS,
    MAX_MAP_LEDGES,
    MAX_MAP_SIDE,
    MAX_MAP_TILES,
)
from components.specs.tile import TileSpec
from components.tiles import Gate, TileKinds
from systems.gates import gates_of, is_pair
from systems.layout import FLAGS, GROUND, SPAWNS, kinds_named_in, layout_of, map_rows, symbol_grid, teleporter_symbols

BUILT_IN_MEANINGS = (*GROUND, *SPAWNS, *FLAGS)
MAX_SYMBOL_FAULTS = 20

Legend = Mapping[str, str]


class RowAndColumn(NamedTuple):
    """A tile as it is written, counted from 0 at the top left."""

    row: int
    column: int


class MapFault(NamedTuple):
    tile: RowAndColumn | None  # none for a fault of the whole map
    text: str


def tile_faults(tiles: str, legend: Legend, tile_kinds: Mapping[str, TileSpec]) -> Iterator[MapFault]:
    rows = map_rows(tiles)
    width = max(map(len, rows))
    height = len(rows)
    if max(width, height) > MAX_MAP_SIDE or width * height > MAX_MAP_TILES:
        cure = f"keep to {MAX_MAP_SIDE} tiles a side and {MAX_MAP_TILES:,} in all"
        yield MapFault(None, f"the map is {width}x{height}; {cure}")
        return
    symbols = Counter("".join(rows))
    yield from _unknown_symbols(rows, symbols, legend)
    kinds = kinds_named_in(legend, tile_kinds)
    yield from _item_faults(symbols, legend, kinds)
    if width * height > MAX_MAP_LEDGES:  # a smaller map has no room for too many
        yield from _ledge_faults(tiles, legend, kinds)
    yield from _flag_faults(rows, symbols, legend)
    yield from _teleporter_faults(tiles, [symbol for symbol in teleporter_symbols(legend, kinds) if symbols[symbol]])


def _unknown_symbols(rows: Sequence[str], symbols: Counter[str], legend: Legend) -> Iterator[MapFault]:
    unknown = [symbol for symbol in symbols if symbol not in legend]
    for symbol in unknown[:MAX_SYMBOL_FAULTS]:
        times = f" ({symbols[symbol]} times)" if symbols[symbol] > 1 else ""
        text = f"unknown map symbol `{symbol}`{times}; {_cure_for_unknown(symbol, legend)}"
        yield MapFault(_first_use(symbol, rows), text)


def _cure_for_unknown(symbol: str, legend: Legend) -> str:
    if not symbol.isprintable():
        return "use `.` for air"
    if symbol.swapcase() in legend:
        return f"did you mean `{symbol.swapcase()}`? If not, add it to `legend`"
    return "add it to `legend`"


def _item_faults(symbols: Counter[str], legend: Legend, kinds: TileKinds) -> Iterator[MapFault]:
    meanings = _count_meanings(symbols, legend)
    if not any(meanings[spawn] for spawn in SPAWNS):
        yield MapFault(None, "the map has no spawn; put an `S` above some ground")
    decorations = sum(count for meaning, count in meanings.items() if decoration_in(meaning))
    if decorations > MAX_MAP_DECORATIONS:
        yield MapFault(None, f"the map has over {MAX_MAP_DECORATIONS:,} decorations; remove some")
    items = meanings.total() - decorations - sum(meanings[kind.name] for kind in kinds)
    if items > MAX_MAP_ITEMS:
        yield MapFault(None, f"the map has over {MAX_MAP_ITEMS} spawns, flags and pickups; remove some")


def _ledge_faults(tiles: str, legend: Legend, kinds: TileKinds) -> Iterator[MapFault]:
    ledges = _count_ledges(tiles, legend, kinds)
    if ledges > MAX_MAP_LEDGES:
        cure = f"join or remove some, to keep to {MAX_MAP_LEDGES:,}"
        yield MapFault(None, f"the map has {ledges:,} separate ledges; {cure}")


def _flag_faults(rows: Sequence[str], symbols: Counter[str], legend: Legend) -> Iterator[MapFault]:
    counts = _count_meanings(symbols, legend)
    symbol_for = {legend.get(symbol): symbol for symbol in symbols}
    for flag, other_flag in zip(FLAGS, reversed(FLAGS), strict=True):
        if not counts[flag]:
            continue
        tile = _first_use(symbol_for[flag], rows)
        team = FLAGS[flag]
        other_team = FLAGS[other_flag]
        if counts[flag] > 1:
            yield MapFault(tile, f"the map has {counts[flag]} {team} flags; keep one")
        if not counts[other_flag]:
            other_symbol = other_team[0].upper()
            yield MapFault(tile, f"a lone {team} flag; add a {other_team} one (`{other_symbol}`), or remove this")


def _teleporter_faults(tiles: str, symbols: Sequence[str]) -> Iterator[MapFault]:
    if not symbols:
        return
    grid = symbol_grid(tiles)
    for symbol in symbols:
        gates = gates_of(grid, symbol)
        if not is_pair(gates):
            yield MapFault(_first_use(symbol, map_rows(tiles)), f"the teleporter `{symbol}` {_unpaired(gates)}")


def _unpaired(gates: Sequence[Gate]) -> str:
    match gates:
        case []:
            return f"is too large; keep to two ends of {MAX_GATE_TILES} tiles each"
        case [only]:
            touching = " (tiles that touch make one end)" if len(only) > 1 else ""
            return f"has only one end{touching}; put the same symbol where it should lead"
        case [one, other]:
            return f"has ends of {len(one)} and {len(other)} tiles; make them the same size"
    return f"has {len(gates)} ends; keep two, and give each further pair its own symbol in `legend`"


def _first_use(symbol: str, rows: Sequence[str]) -> RowAndColumn:
    row = next(index for index, text in enumerate(rows) if symbol in text)
    return RowAndColumn(row, rows[row].index(symbol))


def _count_meanings(symbols: Counter[str], legend: Legend) -> Counter[str]:
    meanings: Counter[str] = Counter()
    for symbol, count in symbols.items():
        meanings[legend.get(symbol, "air")] += count
    return meanings


def _count_ledges(tiles: str, legend: Legend, kinds: TileKinds) -> int:
    names = {kind.name for kind in kinds}
    ground = {symbol: meaning for symbol, meaning in legend.items() if meaning in names}
    layout = layout_of(symbol_grid(tiles), ground, unknown="air", kinds=kinds)
    # Bots try their moves from pads and gates too.
    starts = layout.terrain.standing | layout.terrain.by_kind(lambda kind: kind.launches or kind.teleports)
    left_ends = starts.copy()
    left_ends[:, 1:] &= ~starts[:, :-1]
    return int(left_ends.sum())
