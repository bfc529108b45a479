"""The weights of the network that bots move by: numpy's arrays in a zip, with nothing pickled."""

from functools import cache
from pathlib import Path

import numpy as np

from components.errors import UserError
from game.common.files import replacing
from game.common.paths import MODELS
from systems.ai.imitation.network import LAYER_SHAPES, STYLE_SIZE, Weights

SHIPPED = MODELS / "movement.npz"
FORMAT = 1


@cache
def read_weights(path: Path = SHIPPED) -> Weights:
    try:
        with np.load(path, allow_pickle=False) as file:
            version = file["format"].item()
            tables = {name: np.asarray_chkfinite(file[name], np.float32) for name in Weights._fields}
        shapes = LAYER_SHAPES | {"styles": (len(tables["styles"]), STYLE_SIZE)}
    except Exception as error:  # zipfile and numpy between them raise a dozen kinds for a damaged file
        raise UserError(f"{path} cannot be read ({error}); install the game again") from error
    if version != FORMAT or any(tables[name].shape != shape for name, shape in shapes.items()):
        raise UserError(f"{path} is for another version of Go Dash; train it again, or install the game again")
    return Weights(**tables)


def write_weights(path: Path, weights: Weights) -> None:
    tables = {name: table.astype(np.float16) for name, table in weights._asdict().items()}
    with replacing(path) as file:
        np.savez_compressed(file, allow_pickle=False, format=FORMAT, **tables)
