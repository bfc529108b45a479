"""The predictor paper's two files: the training log and the weights."""

import json
from pathlib import Path
from typing import Annotated, TypeVar

import numpy as np
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from components.errors import UserError
from game.common.files import write_atomically
from game.common.outputs import OutputKind, head_of
from game.common.reading import MEGABYTE, read_limited
from systems.ai.prediction.network import HIDDEN, INPUTS, NeuralNetwork
from systems.ai.prediction.predictor import Floats

MAX_FILE_BYTES = 20 * MEGABYTE

Lane = Annotated[int, Field(ge=0, le=1)]
Weight = Annotated[float, Field(ge=-1e9, le=1e9)]
Record = TypeVar("Record")


def _exactly(count: int) -> object:
    return Field(min_length=count, max_length=count, fail_fast=True)


class TrainingLog(BaseModel):
    inputs: list[Annotated[list[Lane], _exactly(INPUTS)]] = Field(fail_fast=True)
    outputs: list[Annotated[list[Lane], _exactly(1)]] = Field(fail_fast=True)


class WeightsFile(BaseModel):
    syn0: Annotated[list[Annotated[list[Weight], _exactly(HIDDEN)]], _exactly(INPUTS)]
    syn1: Annotated[list[Annotated[list[Weight], _exactly(1)]], _exactly(HIDDEN)]


def read_log(path: Path) -> tuple[Floats, Floats]:
    """The inputs and outputs of every record in the file."""
    shape = '[{"inputs": [[0,0,1,1], ...], "outputs": [[0], ...]}]'
    logs = _read(path, TypeAdapter(Annotated[list[TrainingLog], Field(fail_fast=True)]), shape)
    for log in logs:
        if len(log.inputs) != len(log.outputs):
            raise UserError(f"{path}: {len(log.inputs)} inputs but {len(log.outputs)} outputs; give one for each")
    inputs = [row for log in logs for row in log.inputs]
    outputs = [row for log in logs for row in log.outputs]
    if not inputs:
        raise UserError(f"{path}: the log holds no shots; it should look like {shape}")
    return np.array(inputs, float), np.array(outputs, float)


def read_weights(path: Path) -> NeuralNetwork:
    shape = f'{{"syn0": {INPUTS} rows of {HIDDEN} numbers, "syn1": {HIDDEN} rows of 1}}'
    [weights] = _read(path, TypeAdapter(Annotated[list[WeightsFile], _exactly(1)]), shape)
    return NeuralNetwork(np.array(weights.syn0), np.array(weights.syn1))


def write_weights(path: Path, network: NeuralNetwork) -> None:
    write_atomically(path, _weights_text(network))


def _weights_text(network: NeuralNetwork) -> str:
    return json.dumps({"syn0": network.syn0.tolist(), "syn1": network.syn1.tolist()}) + "\n"


def _is_as_trained(path: Path) -> bool:
    return head_of(path) == _weights_text(read_weights(path)).encode()


WEIGHTS = OutputKind("weights that `train` saved", _is_as_trained)


def _read(path: Path, records: TypeAdapter[list[Record]], shape: str) -> list[Record]:
    """A file holds a list of records, or one by itself. `shape` shows one, for messages."""
    raw = read_limited(path, MAX_FILE_BYTES)
    try:
        found = json.loads(raw)
        return records.validate_python(found if isinstance(found, list) else [found])
    except ValidationError as error:
        raise UserError(f"{path}: {_first_problem(error)}; the file should look like {shape}") from None
    except json.JSONDecodeError as error:
        raise UserError(f"{path}:{error.lineno}:{error.colno}: not JSON: {error.msg.lower()}") from None
    except (ValueError, RecursionError):
        raise UserError(f"{path}: not readable JSON; the file should look like {shape}") from None


def _first_problem(error: ValidationError) -> str:
    first = error.errors()[0]
    problem = "expected an object" if first["type"] == "model_type" else first["msg"].lower()
    within_record = first["loc"][1:]
    place = "".join(f"[{step}]" if isinstance(step, int) else step for step in within_record)
    return f"{place}: {problem}" if place else problem
