"""What each meaning becomes in a mirror."""

from collections.abc import Mapping
from dataclasses import replace

from components.specs.tile import TileSpec
from components.tiles import TileKind

OTHER_TEAMS = {"red_spawn": "blue_spawn", "blue_spawn": "red_spawn", "red_flag": "blue_flag", "blue_flag": "red_flag"}


def turned_round(kind: TileKind) -> TileKind:
    return replace(kind, launch_x=-kind.launch_x, push_x=-kind.push_x, carry=-kind.carry)


def opposite_kinds(specs: Mapping[str, TileSpec]) -> dict[str, str]:
    """For each kind of tile that acts to one side, the kind that does the same to the other, if there is one."""
    effects = {name: replace(TileKind.of("", spec), spec=None) for name, spec in specs.items()}
    lopsided = {name: kind for name, kind in effects.items() if turned_round(kind) != kind}
    opposites: dict[str, str] = {}
    for name, kind in lopsided.items():
        wanted = turned_round(kind)
        opposites[name] = next((other for other, found in lopsided.items() if found == wanted), name)
    return opposites
