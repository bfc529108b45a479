"""Writes a match to a file as it is played."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Self

import msgspec

from components.config import Rules
from components.events import Died, FlagChanged
from components.occurrence import NOBODY
from components.snapshot import Snapshot, UnseenRows
from components.things import NO_THINGS
from components.units import TICK_RATE
from game.common.files import growing
from game.content.looks import Looks
from game.content.provenance import UsedMod
from game.replay import frames
from game.replay.records import FORMAT, MAX_FRAMES, MAX_RECORD, SIGNATURE, Header, Highlight, Mark, RecordKind, pack
from game.replay.stored_looks import encode_looks

FRAMES_PER_RECORD = TICK_RATE  # so a crash loses at most a second
_NOTHING_UNSEEN = msgspec.Raw(msgspec.msgpack.encode(None))
_UNSEEN = msgspec.msgpack.Encoder(enc_hook=lambda value: list(value) if isinstance(value, deque) else value.item())


class Recorder:
    """Call `add` each tick and `change_rules` after a reload. Packing and the disk are left to a thread.

    A file that is at `path` already stays, unless the recording is closed with no error.
    """

    def __init__(
        self,
        path: Path,
        rules: Rules,
        viewer: int | None = None,
        partial: bool = False,
        mods: Sequence[UsedMod] | None = None,
    ) -> None:
        self.path = path
        self.frames = 0
        self.problem: OSError | None = None  # why writing stopped
        self._file: IO[bytes] | None = None
        self._opened = ExitStack()
        self._waiting: list[msgspec.Raw] = []
        self._unseen: list[msgspec.Raw] = []  # for each of those
        self._waiting_bytes = 0
        self._first_things = NO_THINGS  # of the frames that are waiting
        self._marks: list[Mark] = []
        self._was_round_on = False
        self._closed = False
        self._writer = ThreadPoolExecutor(1, "replay")
        named = None if mods is None else [str(mod) for mod in mods]
        header = Header(
            FORMAT, time.time(), rules.map.name, rules.mode.name, viewer, partial, frames.field_order(), named
        )
        self._later(self._open)
        self._write(RecordKind.HEADER, msgspec.json.encode(header))
        self.change_rules(rules)

    def add(self, snapshot: Snapshot, unseen: UnseenRows | None = None) -> None:
        """With the match's `unseen`, one who takes over from this frame finds its timers as they were."""
        if self._closed or self.frames >= MAX_FRAMES:
            return
        base = self._first_things if self._waiting else NO_THINGS
        frame = frames.encode(snapshot, base)
        if len(frame) > MAX_RECORD // 2:  # a mod that fills the air with tens of thousands of shots
            frame = frames.encode(snapshot._replace(projectiles=(), events=()), base)
        if not self._waiting:
            self._first_things = snapshot.things
        self._note_marks(snapshot)
        self._waiting.append(msgspec.Raw(frame))
        self._unseen.append(_stored(unseen))
        self._waiting_bytes += max(len(frame), len(self._unseen[-1]))
        self.frames += 1
        if len(self._waiting) == FRAMES_PER_RECORD or self._waiting_bytes > MAX_RECORD // 4:
            self._flush()

    def change_rules(self, rules: Rules) -> None:
        """The snapshots that follow are played on this map, with these figures."""
        if not self._closed:
            self._flush()
            self._write(RecordKind.RULES, rules.model_dump_json().encode())

    def add_looks(self, looks: Looks) -> None:
        """Those that came from a server, or that it sent."""
        if looks.files and not self._closed:
            self._write(RecordKind.LOOKS, encode_looks(looks))

    def close(self) -> None:
        """Waits until the file is whole, and raises the OSError if it could not be written."""
        self._finish(None)
        if self.problem:
            raise self.problem

    def __enter__(self) -> Self:
        """Raises at once, not after the match, if the file cannot be begun."""
        self._writer.submit(lambda: None).result()
        if self.problem:
            self.close()
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if error:
            self._finish(error)
        else:
            self.close()

    def _finish(self, interruption: BaseException | None) -> None:
        def close_file() -> None:
            error = interruption or self.problem
            self._opened.__exit__(type(error) if error else None, error, None)

        if not self._closed:
            self._flush()
            self._writer.submit(self._attempt, close_file)
            self._writer.shutdown()
            self._closed = True

    def _note_marks(self, snapshot: Snapshot) -> None:
        for event in snapshot.events:
            if isinstance(event, Died) and event.by != event.player:
                self._mark("kill", event.by, snapshot)
            elif isinstance(event, FlagChanged) and event.news == "captured" and event.by is not None:
                self._mark("capture", event.by, snapshot)
        if snapshot.round.has_ended and self._was_round_on:
            self._mark("round", next(iter(snapshot.round.winners), NOBODY), snapshot)
        self._was_round_on = not snapshot.round.has_ended

    def _mark(self, what: Highlight, player: int, snapshot: Snapshot) -> None:
        line = snapshot.players.get(player)
        self._marks.append(Mark(self.frames, what, player, line.team if line else ""))

    def _flush(self) -> None:
        if self._waiting:
            self._write(RecordKind.FRAMES, msgspec.msgpack.encode(self._waiting), len(self._waiting))
        if any(each is not _NOTHING_UNSEEN for each in self._unseen):
            self._write(RecordKind.UNSEEN, msgspec.msgpack.encode(self._unseen))
        if self._marks:
            self._write(RecordKind.MARKS, msgspec.msgpack.encode(self._marks))
        self._waiting = []
        self._unseen = []
        self._waiting_bytes = 0
        self._marks = []

    def _open(self) -> None:
        self._file = self._opened.enter_context(growing(self.path))
        self._file.write(SIGNATURE)

    def _write(self, kind: RecordKind, body: bytes, count: int = 0) -> None:
        def write() -> None:
            assert self._file
            self._file.write(pack(kind, body, count))
            self._file.flush()

        self._later(write)

    def _later(self, job: Callable[[], object]) -> None:
        self._writer.submit(lambda: None if self.problem else self._attempt(job))

    def _attempt(self, job: Callable[[], object]) -> None:
        try:
            job()
        except OSError as error:
            self.problem = self.problem or OSError(error.errno, error.strerror, str(self.path))


def _stored(unseen: UnseenRows | None) -> msgspec.Raw:
    packed = _UNSEEN.encode(unseen)
    return msgspec.Raw(packed) if unseen and len(packed) < MAX_RECORD // 2 else _NOTHING_UNSEEN
