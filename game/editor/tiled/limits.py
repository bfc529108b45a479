"""How much an import takes on."""

from components.errors import UserError
from game.common.reading import MEBIBYTE

MAX_FILE_BYTES = 16 * MEBIBYTE  # a map with its tilesets and templates
MAX_LAYERS = 1000
MAX_GROUP_DEPTH = 32
MAX_LAYER_TILES = 3_000_000  # unpacked; and again, covered by shapes and by tiles larger than the grid
MAX_ENTRIES = 300_000  # all that its files describe: layers, chunks, objects, corners, tilesets' tiles, properties
MAX_PIECES = 100_000  # objects, their corners, and the different tiles of each layer


class ImportAllowance:
    def __init__(self, limit: int, what: str) -> None:
        self.left = limit
        self._refusal = f"it has over {limit:,} {what} in all; remove some"

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise UserError(self._refusal)
