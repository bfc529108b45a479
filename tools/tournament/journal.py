"""The finished matches of an unfinished tournament, kept on disk so that the same command can go on."""

import base64
import hashlib
import logging
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import msgspec

from game.common import paths
from game.common.clearing import Allowance, clear, clear_oldest, named_by_game
from game.common.crashes import explain
from tools.tournament.outcome import Outcome

CODE = ("components", "systems", "game", "tools/tournament")
LIBRARIES = ("esper", "numba", "numpy", "pymunk")
NAME = r"[0-9a-f]{32}\.matches"
KEPT = 20  # unfinished tournaments

log = logging.getLogger(__name__)


class Journal:
    """A line for each match, packed with a checksum. A line that a crash tore costs only its own match."""

    def __init__(self, facts: Iterable[object]) -> None:
        """`facts` are all that decides the results but the game's code. Under any others, nothing is found."""
        digest = hashlib.sha256(repr([*facts, sys.version, *map(version, LIBRARIES)]).encode())
        for file in _code_files():
            digest.update(file.read_bytes())
        self.path = paths.cache() / "tournaments" / f"{digest.hexdigest()[:32]}.matches"
        self.problem = ""  # why matches are not being kept

    def read(self) -> Iterator[tuple[int, Outcome]]:
        with suppress(OSError), self.path.open("rb") as file:
            for line in file:
                with suppress(ValueError, zlib.error, msgspec.DecodeError):
                    yield _unpacked(line)

    def add(self, number: int, outcome: Outcome) -> None:
        """Two runs of one tournament may both add, as their results are the same."""
        try:
            if not self.path.exists():
                self._make_room()
            with self.path.open("ab") as file:
                file.write(b"\n" + _packed(number, outcome))  # the break comes first, to end any torn line
        except OSError as error:
            if not self.problem:
                log.warning("If this run is stopped, it cannot be resumed: %s", explain(error))
            self.problem = explain(error)

    def discard(self) -> None:
        clear(self.path)

    def _make_room(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):  # another run has finished meanwhile
            others = sorted(named_by_game(self.path.parent, NAME), key=lambda path: path.stat().st_mtime)
            clear_oldest(others, Allowance(files=KEPT - 1))


def _packed(number: int, outcome: Outcome) -> bytes:
    record = msgspec.json.encode((number, outcome))
    return base64.b64encode(zlib.compress(record))


def _unpacked(line: bytes) -> tuple[int, Outcome]:
    record = zlib.decompress(base64.b64decode(line))
    return msgspec.json.decode(record, type=tuple[int, Outcome])


def _code_files() -> list[Path]:
    files = (file for folder in CODE for file in (paths.DATA.parent / folder).rglob("*"))
    return sorted(file for file in files if file.suffix in (".py", ".npz"))
