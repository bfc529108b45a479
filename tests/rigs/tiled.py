"""Small Tiled maps, in the shape of its JSON. Tiles are 10 pixels square."""

import json

from components.specs.tile import TileSpec
from game.editor.tiled.choices import ImportChoices
from game.editor.tiled.convert import convert
from game.editor.tiled.vocabulary import ImportVocabulary

TILES = {
    "water": TileSpec(buoyancy=1.4),
    "ice": TileSpec(blocks=True),
    "jump_pad": TileSpec(launch_y=39),
    "teleporter": TileSpec(teleports=True),
    "conveyor_left": TileSpec(blocks=True, carry=-6),
    "conveyor_right": TileSpec(blocks=True, carry=6),
}
VOCABULARY = ImportVocabulary(("health", "armour", "coin", "crate"), TILES, ("hill", "checkpoint"))
_DRAWN_AS = {"water": "~", "ice": "I", "jump_pad": "J", "conveyor_left": "<", "conveyor_right": ">", "crate": "c"}


def listed(**properties):
    return [{"name": name, "value": value} for name, value in properties.items()]


def layer(name, picture, **more):
    """Rows are parted by spaces. A digit is a tile's id, and a dot is none."""
    rows = picture.split()
    ids = [int(digit.replace(".", "0")) for row in rows for digit in row]
    return {"type": "tilelayer", "name": name, "width": len(rows[0]), "height": len(rows), "data": ids} | more


def objects(name, *things, **more):
    return {"type": "objectgroup", "name": name, "objects": things} | more


def box(x, y, width=1, height=1, **more):
    """In tiles."""
    return {"x": 10 * x, "y": 10 * y, "width": 10 * width, "height": 10 * height} | more


def tileset(*tiles, **more):
    """The first tile has the id 1 on the map."""
    numbered = [{"id": number} | tile for number, tile in enumerate(tiles)]
    return {"firstgid": 1, "name": "set", "tilewidth": 10, "tileheight": 10, "tiles": numbered} | more


def tiled(*layers, **more):
    """As large as its first layer of tiles, or else 6 by 4."""
    sized = next((layer for layer in layers if "width" in layer), {"width": 6, "height": 4})
    size = {"width": sized["width"], "height": sized["height"], "tilewidth": 10, "tileheight": 10}
    return json.dumps(size | {"layers": layers} | more)


class Importer:
    def __init__(self, folder):
        self.folder = folder

    def __call__(self, text, scale=1, **choices):
        """The picture of the import, without the spawns that were added to it."""
        path = self.folder / "level.tmx"
        path.write_text(text, encoding="utf-8")
        self.draft, notes = convert(path, VOCABULARY, ImportChoices(**choices), scale)
        self.report = "\n".join(notes)
        symbols = {symbol: _DRAWN_AS.get(meaning, symbol) for symbol, meaning in self.draft.legend.items()}
        if "since it had none" in self.report:
            symbols["S"] = "."
        return " ".join(self.draft.rows).translate(str.maketrans(symbols))
