"""The player's replays: the last 20 matches, and any that they starred or imported."""

import hashlib
import re
import shutil
import uuid
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from components.config import Rules
from components.snapshot import Snapshot
from components.units import TICK_RATE
from game.files import replacing, write_atomically
from game.paths import home
from game.replay.reader import Replay
from game.replay.recorder import Recorder
from game.replay.records import SUFFIX

KEPT = 20
LEAST_PLAY = 3 * TICK_RATE  # a match restarted sooner would only push a real one out

# Only files named by the game are ever cleared away; one that the user renamed or put there stays.
_OUR_NAME = re.compile(r"\d{8}-\d{6}-\d{6}-[0-9a-f]{6}")


def folder() -> Path:
    return home() / "replays"


def saved() -> list[Path]:
    """Newest first."""
    times = {}
    for path in folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):  # another copy of the game may be clearing it away
            times[path] = path.stat().st_mtime
    return sorted(times, key=lambda path: (times[path], path.name), reverse=True)


def is_starred(path: Path) -> bool:
    return path.with_suffix(".star").exists()


def star(path: Path, starred: bool = True) -> None:
    if starred:
        write_atomically(path.with_suffix(".star"), "")
    else:
        path.with_suffix(".star").unlink(missing_ok=True)


def delete(path: Path) -> None:
    path.unlink(missing_ok=True)
    star(path, False)


def import_replay(source: Path) -> Path:
    """Copies a replay in and stars it. Importing the same one again adds nothing."""
    Replay(source)[-1]
    target = folder() / source.name
    if source.resolve() != target.resolve() or source.suffix != SUFFIX:
        with source.open("rb") as file:
            target = folder() / f"imported-{hashlib.file_digest(file, 'sha256').hexdigest()[:16]}{SUFFIX}"
            file.seek(0)
            with replacing(target) as copy:
                shutil.copyfileobj(file, copy)
    star(target)
    return target


class Recording(Recorder):
    """Records a match into the library. A disk that is full or read-only sets `problem`, and never stops the game."""

    def __init__(self, rules: Rules, viewer: int | None = None, partial: bool = False) -> None:
        name = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{uuid.uuid4().hex[:6]}{SUFFIX}"
        super().__init__(folder() / name, rules, viewer, partial)
        self._played = 0

    def add(self, snapshot: Snapshot) -> None:
        self._played += snapshot.phase != "countdown"
        super().add(snapshot)

    @property
    def worth_keeping(self) -> bool:
        return self._played >= LEAST_PLAY and not self.problem

    def close(self) -> None:
        with suppress(OSError):
            super().close()
        with suppress(OSError):
            if self._played < LEAST_PLAY and not is_starred(self.path):
                delete(self.path)
            passing = (path for path in saved() if _OUR_NAME.fullmatch(path.stem) and not is_starred(path))
            # The one just played stays even if the clock has been put back.
            for path in sorted(passing, key=lambda path: (path == self.path, path.name), reverse=True)[KEPT:]:
                delete(path)
