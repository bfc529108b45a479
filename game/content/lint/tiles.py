"""Kinds of tile that would not do what their keys or their looks suggest."""

import math
from collections.abc import Iterator

from components.specs.drill import DrillSpec
from components.specs.movement import TuningSpec
from components.tiles import TileKind
from game.content.library import Library
from game.content.lint.figures import cut_short, tuning_figure
from game.content.lint.parts import FilePart
from systems.phrases.flaws import Flaw

LOWEST_THROW = 0.5  # tiles
_WHAT_ACTS = {
    "pad": "`launch_y: 30`",
    "gate": "`teleports: true`",
    "belt": "`carry: 6`",
    "ice": "`extends: ice`",
    "mud": "`tuning: {run_speed: 6}`",
}


def launch_flaws(part: FilePart, library: Library) -> Iterator[Flaw]:
    tile = part.spec
    tunings = _tunings_round(part, library)
    limit = max(tuning_figure("max_speed", tuning, library) for tuning in tunings)
    for key in ("launch_x", "launch_y"):
        if abs(getattr(tile, key)) > limit:
            yield Flaw((key,), f"{cut_short(key, limit)}; raise that in the `tuning` of the map")
    gravity = min(tuning_figure("gravity", tuning, library) for tuning in tunings)
    height = tile.launch_y**2 / (2 * gravity)
    if tile.launch_y > 0 and height < LOWEST_THROW and not tile.launch_x:
        cure = f"for {tile.launch_y:g} tiles, write {math.sqrt(2 * gravity * tile.launch_y):.0f}"
        yield Flaw(("launch_y",), f"`launch_y` is a speed, and throws a fighter only {height:.2f} tiles up; {cure}")


def idle_looks(part: FilePart, _library: Library) -> Iterator[Flaw]:
    tile = part.spec
    kind = TileKind.of(tile.name, tile)
    if kind.alters_movement or kind.kills:
        return
    if tile.look in _WHAT_ACTS:
        yield Flaw(("look",), f"`look` only draws it; to make it act so, add such as {_WHAT_ACTS[tile.look]}")
    elif not (kind.floor or kind.holds_hook or tile.look or "blocks" in tile.model_fields_set):
        yield Flaw((), "fighters pass through this as through air; add `blocks: true`, or `false` if that is meant")


def wall_with_no_floor(part: FilePart, _library: Library) -> Iterator[Flaw]:
    if part.spec.blocks and not part.spec.floor and part.writes("floor"):
        yield Flaw(("floor",), "every tile that `blocks` can be stood on; remove one of the two")


def _tunings_round(part: FilePart, library: Library) -> list[TuningSpec]:
    """Its own, and those of the maps that have it."""
    source = part.file.source
    whole = part.file.spec
    if source.kind == "tiles":
        holders = [map.spec for map in library.working("maps").values() if source.name in map.spec.tile_kinds]
    else:
        holders = [whole, whole.map] if isinstance(whole, DrillSpec) else [whole]
    return [holder.tuning for holder in (part.spec, *holders)]
