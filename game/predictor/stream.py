"""The predictor for other programs: one JSON object a line in, one out."""

import json
from collections.abc import Callable, Iterator
from typing import IO, Any

from components.errors import UserError
from systems.ai.prediction.predictor import MAX_SYMBOLS, Move, Predictor

MAX_LINE_BYTES = 4096
FEWEST_SYMBOLS = 2
USAGE = 'send {"start": K} for a new player, or {"choice": N} with an optional "opponent" and "outcome"'


class Conversation:
    """A line that is refused changes nothing."""

    def __init__(self, model: Callable[[int], Predictor]) -> None:
        self._model = model
        self._predictor: Predictor | None = None

    def answers(self, source: IO[bytes]) -> Iterator[dict[str, int | str]]:
        while line := source.readline(MAX_LINE_BYTES + 1):
            if len(line) > MAX_LINE_BYTES:
                _skip_rest_of_line(line, source)
                yield {"error": f"the line is over the limit of {MAX_LINE_BYTES} bytes"}
            elif line.strip():
                try:
                    yield {"guess": self._guess_after(_parse(line))}
                except UserError as error:
                    yield {"error": str(error)}

    def _guess_after(self, message: dict[str, Any]) -> int:
        if message.keys() == {"start"}:
            self._predictor = self._model(_whole_number(message, "start", FEWEST_SYMBOLS, MAX_SYMBOLS))
        elif "choice" not in message or message.keys() - set(Move._fields):
            raise UserError(f"unexpected keys {sorted(message)}; {USAGE}")
        elif self._predictor is None:
            raise UserError('no player yet; send {"start": K} first, with the number of symbols')
        else:
            self._predictor.learn(_move(message, self._predictor.symbols))
        return self._predictor.guess()


def _skip_rest_of_line(part: bytes, source: IO[bytes]) -> None:
    while part and not part.endswith(b"\n"):
        part = source.readline(MAX_LINE_BYTES)


def _parse(line: bytes) -> dict[str, Any]:
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        raise UserError(f"the line is not JSON; {USAGE}") from None
    if not isinstance(message, dict):
        raise UserError(f"the line is not a JSON object; {USAGE}")
    return {key.strip().lower(): value for key, value in message.items() if value is not None}


def _move(message: dict[str, Any], symbols: int) -> Move:
    outcome: Any = str(message["outcome"]).strip().lower() if "outcome" in message else None
    if outcome not in ("w", "l", "t", None):
        raise UserError('"outcome" must be "w", "l" or "t"')
    opponent = _whole_number(message, "opponent", 0, symbols - 1) if "opponent" in message else None
    choice = _whole_number(message, "choice", 0, symbols - 1)
    return Move(choice, opponent, outcome)


def _whole_number(message: dict[str, Any], key: str, low: int, high: int) -> int:
    value = message[key]
    # Many engines have one kind of number, and write 1 as 1.0.
    if isinstance(value, bool) or value not in range(low, high + 1):
        raise UserError(f'"{key}" must be a whole number from {low} to {high}, not {json.dumps(value)}')
    return int(value)
