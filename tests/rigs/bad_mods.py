"""Mods whose every file is sound alone, and which break the game's own content. The culprit is the last file."""

from game.common.paths import DATA
from game.content.mods import mods_folder
from game.content.rules import MAX_OF_A_KIND

FLAGLESS = "tiles: |\n  .S.\n  ###\n"


def room_for(kind):
    """How many more the limit allows, beside the game's own."""
    return MAX_OF_A_KIND - len(list((DATA / kind).glob("*.yaml")))


def many(kind, stem, count, text):
    return {f"{kind}/{stem}{number:03}.yaml": text for number in range(count)}


BREAKERS = {
    "flags in every mode": {"modes/dm.yaml": "extends: dm\nteams: true\ngoal: captures"},
    "by way of a mode of its own": {
        "modes/base.yaml": "teams: true\ngoal: captures",
        "modes/dm.yaml": "extends: base",
    },
    "no teams for flags": {"modes/tdm.yaml": "extends: tdm\nteams: false"},
    "no flags on the flag map": {"maps/ramparts.yaml": FLAGLESS},
    "flags that the legend hides": {"maps/ramparts.yaml": "extends: ramparts\nlegend: {R: air, B: air}"},
    "one weapon too many": many("weapons", "gun", room_for("weapons") + 1, "damage: 1"),
    "one pickup too many": many("pickups", "snack", room_for("pickups") + 1, "health: 1"),
    "a tree without the nodes that others patch": {"brains/survivor.yaml": "nodes: {root: {do: explore}}"},
    "a machine in place of the tree": {"brains/survivor.yaml": "states: {roam: {do: explore}}"},
    "a tree in place of the machine": {"brains/thesis.yaml": "nodes: {root: {do: explore}}"},
}


def install(name, files):
    folder = mods_folder() / name
    for file, content in files.items():
        path = folder / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
