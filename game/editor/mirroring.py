"""What each meaning becomes in a mirror."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from components.specs.decoration import decoration_in
from components.specs.tile import TileSpec
from components.tiles import TileKind

OTHER_TEAMS = {"red_spawn": "blue_spawn", "blue_spawn": "red_spawn", "red_flag": "blue_flag", "blue_flag": "red_flag"}


def other_teams(meanings: Collection[str]) -> dict[str, str]:
    """Spawns and flags change sides, and so do two of these decorations that are named `red_NAME` and `blue_NAME`."""
    decorations = {name: meaning for meaning in meanings if (name := decoration_in(meaning))}
    opposites = dict(OTHER_TEAMS)
    for name, red in decorations.items():
        if name.startswith("red_") and (blue := decorations.get("blue_" + name.removeprefix("red_"))):
            opposites |= {red: blue, blue: red}
    return opposites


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
