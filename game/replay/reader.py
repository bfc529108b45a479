"""Opens a replay, and gives any of its frames without reading the others."""

import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import IO, Annotated, NamedTuple

import msgspec

from components.config import Rules
from components.errors import UserError
from components.layout import Layout
from components.snapshot import Snapshot
from components.things import NO_THINGS, Things
from components.units import TICK
from game.common.text import plain_text
from game.content import Content
from game.content.untrusted import MAX_NAME, Inspector, checked_rules, parse_rules, plain_player, read_rules
from game.replay import format_1
from game.replay.frames import Decoder
from game.replay.records import (
    FORMAT,
    MAX_FRAMES,
    MAX_MARKS,
    MAX_MOD_NAME,
    MAX_MODS,
    MAX_RECORDS,
    SIGNATURE,
    Header,
    Mark,
    Record,
    RecordKind,
    scan,
    unpack,
)
from game.replay.stored_looks import decode_looks
from systems.objectives import objective_of

_DAMAGE = (zlib.error, msgspec.MsgspecError, ValueError, RecursionError)
_FRAMES = msgspec.msgpack.Decoder(Annotated[list[msgspec.Raw], msgspec.Meta(max_length=0xFFFF)])
_YEAR_3000 = 32_503_680_000


class CutShort(UserError):
    """The replay holds nothing to watch."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path}: the replay was cut short before its first second")


class _OpenRules(NamedTuple):
    start: int  # the first frame for which they hold
    rules: Rules
    layout: Layout
    decoder: Decoder
    inspector: Inspector


class _OpenRecord(NamedTuple):
    start: int  # the number of its first frame
    frames: list[msgspec.Raw]
    first_things: Things


class Replay:
    """`replay[n]` is the snapshot of the nth recorded tick. Any damage is raised as a UserError.

    The file is opened for each read, so there is nothing to close and it can be deleted meanwhile.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._frames: list[Record] = []
        self._frame_starts: list[int] = []
        self._rules: list[Record] = []
        self._rule_starts: list[int] = []
        self._marks: list[Record] = []
        self._unseen: dict[int, Record] = {}  # by the start of the frames that it goes with
        self._looks: Record | None = None
        self._length = 0
        self._open_record: _OpenRecord | None = None
        self._open_rules: _OpenRules | None = None
        with self._open() as file:
            if file.read(len(SIGNATURE)) != SIGNATURE:
                raise self._error("this is not a Go Dash replay")
            records = scan(file, path.stat().st_size)
            self.header = self._read_header(file, next(records, None))
            self._index(records)
            self._drop_torn_end(file)
        if not self._length:
            raise CutShort(self.path)

    def __len__(self) -> int:
        return self._length

    @property
    def seconds(self) -> float:
        return self._length * TICK

    def __getitem__(self, frame: int) -> Snapshot:
        frame = range(self._length)[frame]
        in_force = self._rules_for(frame)
        try:
            record = self._record_with(frame, in_force.decoder)
            base = NO_THINGS if frame == record.start else record.first_things
            snapshot = in_force.decoder.decode(record.frames[frame - record.start], base)
        except _DAMAGE:
            raise self._damaged(frame) from None
        if not in_force.inspector.passes_snapshot(snapshot):
            raise self._damaged(frame)
        players = {number: plain_player(player) for number, player in snapshot.players.items()}
        if "points" not in self.header.fields.get("PlayerView", ()):
            objective = objective_of(in_force.rules.mode)
            players = {number: objective.with_points_from_tallies(player) for number, player in players.items()}
        return snapshot._replace(
            players=players,
            events=tuple(filter(in_force.inspector.passes_event, snapshot.events)),
        )

    def __iter__(self) -> Iterator[Snapshot]:
        return map(self.__getitem__, range(self._length))

    def rules_at(self, frame: int) -> Rules:
        """The same object for as long as the frames asked for share their rules."""
        return self._rules_for(range(self._length)[frame]).rules

    def layout_at(self, frame: int) -> Layout:
        return self._rules_for(range(self._length)[frame]).layout

    def frame_of(self, tick: int) -> int:
        """The first frame at or after that tick, or else the last."""
        return bisect_left(range(self._length - 1), tick, key=lambda frame: self[frame].tick)

    def unseen_at(self, frame: int) -> object:
        """As it was stored, for `checked_unseen`. None if it was not, or is damaged."""
        start = self._frame_starts[bisect_right(self._frame_starts, frame) - 1]
        if record := self._unseen.get(start):
            with self._open() as file, suppress(*_DAMAGE, IndexError):
                return msgspec.msgpack.decode(_FRAMES.decode(unpack(file, record))[frame - start])
        return None

    @cached_property
    def marks(self) -> list[Mark]:
        """The kills, captures and ends of rounds, in order."""
        marks: list[Mark] = []
        with self._open() as file, suppress(*_DAMAGE):
            for record in self._marks:
                found = msgspec.msgpack.decode(unpack(file, record), type=list[Mark])
                marks += found
                if not found or len(marks) > MAX_MARKS:
                    break
        return sorted(mark for mark in marks[:MAX_MARKS] if 0 <= mark.frame < self._length)

    def shown_with(self, content: Content) -> Content:
        """The content with the looks that the match had online. If their record is damaged, it plays without them."""
        if self._looks:
            with self._open() as file, suppress(*_DAMAGE):
                return content.with_looks(decode_looks(unpack(file, self._looks), content))
        return content

    def _read_header(self, file: IO[bytes], record: Record | None) -> Header:
        if record is None:
            raise CutShort(self.path)
        try:
            header = msgspec.json.decode(unpack(file, record), type=Header)
        except _DAMAGE:
            raise self._damaged(0) from None
        if header.format > FORMAT:
            raise self._error("the replay comes from a later release of Go Dash; update the game to watch it")
        return msgspec.structs.replace(
            header,
            started=min(max(header.started, 86400.0), _YEAR_3000),
            map=plain_text(header.map, MAX_NAME),
            mode=plain_text(header.mode, MAX_NAME),
            mods=header.mods and [plain_text(mod, MAX_MOD_NAME) for mod in header.mods[:MAX_MODS]],
        )

    def _index(self, records: Iterator[Record]) -> None:
        for record in islice(records, MAX_RECORDS):
            if record.kind == RecordKind.RULES:
                self._rules.append(record)
                self._rule_starts.append(self._length)
            elif record.kind == RecordKind.FRAMES and record.frames and self._rules:
                self._frames.append(record)
                self._frame_starts.append(self._length)
                self._length += record.frames
            elif record.kind == RecordKind.MARKS:
                self._marks.append(record)
            elif record.kind == RecordKind.UNSEEN and self._frames:
                self._unseen[self._frame_starts[-1]] = record
            elif record.kind == RecordKind.LOOKS:
                self._looks = record
        if self._length > MAX_FRAMES or next(records, None):
            raise self._error(f"a replay may hold at most 24 hours, in {MAX_RECORDS:,} records")

    def _drop_torn_end(self, file: IO[bytes]) -> None:
        """A crash can leave the last record its full length, but not its contents."""
        if self._frames:
            try:
                self._read_frames(file, self._frames[-1])
            except _DAMAGE:
                self._frames.pop()
                self._length = self._frame_starts.pop()

    def _read_frames(self, file: IO[bytes], record: Record) -> list[msgspec.Raw]:
        frames = _FRAMES.decode(unpack(file, record))
        if len(frames) != record.frames:
            raise ValueError("wrong number of frames")
        return frames

    def _record_with(self, frame: int, decoder: Decoder) -> _OpenRecord:
        at = bisect_right(self._frame_starts, frame) - 1
        start = self._frame_starts[at]
        if self._open_record is None or self._open_record.start != start:
            with self._open() as file:
                frames = self._read_frames(file, self._frames[at])
            self._open_record = _OpenRecord(start, frames, decoder.decode(frames[0], NO_THINGS).things)
        return self._open_record

    def _rules_for(self, frame: int) -> _OpenRules:
        at = bisect_right(self._rule_starts, frame) - 1
        start = self._rule_starts[at]
        if self._open_rules is None or self._open_rules.start != start:
            with self._open() as file:
                try:
                    self._open_rules = self._read_rules(start, unpack(file, self._rules[at]))
                except zlib.error:
                    raise self._damaged(frame) from None
                except UserError as error:
                    raise self._error(f"the replay's map or rules cannot be used: {error}") from None
        return self._open_rules

    def _read_rules(self, start: int, text: bytes) -> _OpenRules:
        fields = self.header.fields
        if self.header.format > 1:
            rules, layout = read_rules(text)
            decoder = Decoder(fields)
        else:
            rules, layout = checked_rules(format_1.upgraded_rules(parse_rules(text)))
            decoder = format_1.Format1Decoder(fields, rules, layout)
        return _OpenRules(start, rules, layout, decoder, Inspector(rules))

    def _open(self) -> IO[bytes]:
        try:
            return self.path.open("rb")
        except OSError as error:
            raise self._error(error.strerror or "it cannot be read") from None

    def _damaged(self, frame: int) -> UserError:
        minutes, seconds = divmod(int(frame * TICK), 60)
        return self._error(f"the replay is damaged at {minutes}:{seconds:02}")

    def _error(self, what: str) -> UserError:
        return UserError(f"{self.path}: {what}")
