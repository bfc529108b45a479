"""What a map names and never places, and what it takes away from a mode."""

from collections.abc import Iterator

from components.specs.drill import DrillSpec
from components.specs.map import DEFAULT_LEGEND, MAP_OVERRIDES, MapSpec
from components.specs.mode import ModeSpec
from game.content.library import Library
from game.content.lint.parts import FilePart
from game.content.map_zones import unused_zones, zones_of
from game.content.problems import quoted
from game.content.references import Built
from systems.phrases.flaws import Flaw


def unplaced_symbols(part: FilePart, library: Library) -> Iterator[Flaw]:
    """Only of items, since a legend that is copied from map to map may well have tiles and decorations to spare."""
    map = part.spec
    placed = {meaning for symbol, meaning in (DEFAULT_LEGEND | map.legend).items() if symbol in map.tiles}
    items = {name for kind in ("pickups", "weapons", "things") for name in library.sources(kind)}
    for symbol, meaning in map.legend.items():
        if part.writes("legend", symbol) and meaning in items and meaning not in placed:
            text = f"no {quoted(symbol)} is among the tiles, so the map has no {quoted(meaning)}; place one"
            yield Flaw(("legend", symbol), f"{text}, or remove this")


def zones_of_no_mode(part: FilePart, library: Library) -> Iterator[Flaw]:
    if not part.spec.zones:
        return
    drill = part.file.spec if isinstance(part.file.spec, DrillSpec) else None
    for name, text in unused_zones(part.spec, zones_of([drill] if drill else modes_and_drills(library))):
        if part.writes("zones", name):
            yield Flaw(("zones", name), f"the drill has no zone {quoted(name)}; add it to `zones`" if drill else text)


def maps_for(mode: ModeSpec, library: Library) -> dict[str, MapSpec]:
    """Those that it may be played on, each under the words for it."""
    if isinstance(mode, DrillSpec):
        return {"its map": mode.map}
    return {f"the map {quoted(name)}": map.spec for name, map in library.working("maps").items()}


def modes_and_drills(library: Library) -> list[ModeSpec]:
    return [built.spec for kind in ("modes", "drills") for built in library.working(kind).values()]


def mode_gives_way(mode: Built, library: Library) -> Iterator[Flaw]:
    for key in MAP_OVERRIDES:
        if maps := [name for name, map in maps_for(mode.spec, library).items() if _overrides(map, mode, key)]:
            text = f"on {maps[0]}, this gives way to the map's own {quoted(key)}"
            yield Flaw((key,), f"{text}; add `outranks_maps: true`, or `false` if that is meant")


def map_overrides_mode(map: Built, library: Library) -> Iterator[Flaw]:
    """A mode in the same mod has the warning itself."""
    modes = {name: mode for name, mode in library.working("modes").items() if mode.source.mod != map.source.mod}
    for key in MAP_OVERRIDES:
        if overridden := [name for name, mode in modes.items() if _overrides(map.spec, mode, key)]:
            text = f"this takes the place of the {quoted(key)} of the mode {quoted(overridden[0])}"
            yield Flaw((key,), f"{text}; give that mode `outranks_maps: true`, or `false` if this is meant")


def _overrides(map: MapSpec, mode: Built, key: str) -> bool:
    """Whether the map undoes a figure that a mod chose for the mode, with no word on which should win."""
    if mode.source.is_built_in or "outranks_maps" in mode.spec.model_fields_set:
        return False
    return mode.spec.differs_in(key) and getattr(map, key) not in (None, getattr(mode.spec, key))
