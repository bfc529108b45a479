"""Checks a map as its file has it: the legend, the rows, and the ways in which YAML loses parts of both."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from components.specs.decoration import DECORATION, decoration_in
from components.specs.map import DEFAULT_LEGEND
from components.specs.tile import TileSpec
from components.suggestions import nearest, suggestion
from game.content.kinds import KINDS
from game.content.map_checks import BUILT_IN_MEANINGS, MAX_SYMBOL_FAULTS, Legend, RowAndColumn, tile_faults
from game.content.map_comments import comments_in
from game.content.map_tile_kinds import MapTileKinds
from game.content.map_zones import with_zones_spelt_out
from game.content.nodes import Node
from game.content.problems import Place, Problem, quoted, refusal
from game.content.references import References
from game.content.spelling import as_key, as_name
from game.content.syntax_hints import ROW_INDENT

MAX_SYMBOLS = 200
_HASH_AS_KEY = re.compile(r"\s*# *: *\S")
_TOP_LEVEL_KEY = re.compile(r"[^\s#]")
_ONE_WORD_COMMENT = re.compile(r"# \w+$")


def check_map(node: Node, references: References, problems: list[Problem]) -> Node:
    """Gives the map back with its legend in standard spelling, and with each kind of tile that it names spelt out."""
    node = with_zones_spelt_out(node, problems)
    kinds = MapTileKinds(node, references)
    legend = dict(DEFAULT_LEGEND)
    written = node.children().get("legend")
    if written and len(written.children()) > MAX_SYMBOLS:
        raise refusal(written.label, f"the legend has over {MAX_SYMBOLS} symbols; remove some")
    if written and isinstance(written.value, dict):
        checked = _check_legend(written, kinds, references, problems)
        node = node.with_entries({"legend": checked})
        legend |= {symbol: str(meaning.value) for symbol, meaning in checked.value.items()}
    if "tiles" in node.children():
        node = node.with_entries({"tiles": _check_tiles(node.value["tiles"], legend, kinds.specs(), problems)})
    problems.extend(islice(kinds.idle_kinds(legend.values()), MAX_SYMBOL_FAULTS))
    return kinds.written_into(node)


def place_of_tile(tiles: Node, tile: RowAndColumn | None) -> Place:
    """Where in the file a tile is written. With none, the place of the key `tiles`."""
    if tile is None:
        return tiles.label
    if not tiles.is_block:
        return tiles.place
    rows = tiles.value.splitlines()
    blank_rows_above = next((index for index, text in enumerate(rows) if text.strip()), 0)
    row = blank_rows_above + tile.row
    line = tiles.place.line + row + 1
    indent = len(tiles.lines[line - 1]) - len(rows[row])
    return Place(tiles.place.file, line, indent + tile.column + 1)


def _check_legend(legend: Node, kinds: MapTileKinds, references: References, problems: list[Problem]) -> Node:
    entries = {}
    for symbol, meaning in legend.value.items():
        if len(symbol) != 1:
            text = f"a symbol is one character, which {quoted(symbol)} is not; shorten it"
            problems.append(Problem(meaning.label, text))
        entries[symbol] = _check_meaning(meaning, kinds, references, problems)
    problems.extend(islice(_entries_lost_to_comments(legend), MAX_SYMBOL_FAULTS))
    return legend.holding(entries)


def _check_meaning(meaning: Node, kinds: MapTileKinds, references: References, problems: list[Problem]) -> Node:
    if not isinstance(meaning.value, str):
        return meaning
    word = DEFAULT_LEGEND.get(meaning.value, meaning.value)  # one symbol may stand for another
    if as_key(word) in BUILT_IN_MEANINGS:
        return meaning.holding(as_key(word))
    item = meaning.holding(as_name(word))
    if tile := kinds.take(item):
        return tile
    if references.look_up_item(item):
        return item
    decorations = references.names_of("decorations")
    if decoration_in(item.value) or item.value in decorations:
        return _check_decoration(item, references)
    ground = [*BUILT_IN_MEANINGS, *kinds.names()]
    everything = [*ground, *references.item_names(), *decorations]
    cure = suggestion(item.value, everything if nearest(item.value, everything) else ground, most_shown=20)
    if as_key(word).startswith("zone"):
        cure = "a zone is marked under a key of its own, as in `zones: {hill: H}`"
    problems.append(Problem(item.place, f"{quoted(item.value)} is no ground, spawn, flag, pickup or thing; {cure}"))
    return item


def _check_decoration(meaning: Node, references: References) -> Node:
    """Its name alone serves, unless something else has that name."""
    name = meaning.holding(meaning.value.removeprefix(DECORATION).strip())
    built = references.look_up(name, KINDS["decorations"])
    return meaning.holding(DECORATION + (built.source.name if built else name.value))


def _entries_lost_to_comments(legend: Node) -> Iterator[Problem]:
    for number, line in legend.lines_after(legend.label.line):
        if _HASH_AS_KEY.match(line):
            place = Place(legend.place.file, number, line.index("#") + 1)
            yield Problem(place, '`#` starts a comment, so this entry is lost; write "#" in quotes')
        elif _TOP_LEVEL_KEY.match(line):
            return


def _check_tiles(tiles: Node, legend: Legend, kinds: Mapping[str, TileSpec], problems: list[Problem]) -> Node:
    lost_rows = _lost_rows(tiles, legend)
    if lost_rows:
        # Where the rows were written as a list, the faults of its items are beside the point.
        items = {item.place for item in tiles.children().values()}
        problems[:] = [problem for problem in problems if problem.place not in items]
        problems.append(lost_rows)
        return tiles.holding("")
    if isinstance(tiles.value, str):
        problems.extend(_row_problems(tiles, legend, kinds))
    return tiles


def _row_problems(tiles: Node, legend: Legend, kinds: Mapping[str, TileSpec]) -> Iterator[Problem]:
    """The letters of a comment are not each reported as an unknown symbol."""
    comments = list(islice(comments_in(tiles.value, legend), MAX_SYMBOL_FAULTS))
    for comment in comments:
        text = f"{quoted(comment.text)} is read as tiles, since no comment can stand among them; move it above `tiles`"
        yield Problem(place_of_tile(tiles, comment.tile), text, warning=comment.is_all_symbols)
    if all(comment.is_all_symbols for comment in comments):
        for fault in tile_faults(tiles.value, legend, kinds):
            yield Problem(place_of_tile(tiles, fault.tile), fault.text)


def _lost_rows(tiles: Node, legend: Legend) -> Problem | None:
    """Only `|` keeps every row, and even then YAML takes a `#` row that is indented too little for a comment."""
    if tiles.is_quoted and "\n" in tiles.value:
        return None
    if not tiles.is_block:
        return Problem(tiles.label, "YAML joins or drops rows written this way; write `tiles: |` and indent them below")
    last_line = tiles.place.line + len(tiles.value.rstrip().splitlines())
    for number, line in tiles.lines_after(last_line):
        if _is_row_taken_for_comment(line.strip(), legend):
            return Problem(Place(tiles.place.file, number, line.index("#") + 1), ROW_INDENT)
        if line.strip():
            break
    return None


def _is_row_taken_for_comment(text: str, legend: Legend) -> bool:
    return text.startswith("#") and set(text) <= legend.keys() and not _ONE_WORD_COMMENT.match(text)
