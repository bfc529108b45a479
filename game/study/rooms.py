"""Runs that share a votes file at one time each take a room, and play and resume only that room's matches."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import IO

from game.study.plan import PlanSpec
from game.study.schedule import remaining
from game.study.vote import LIVE, Vote, grouped
from game.study.votes import votes_so_far

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

FIRST_ROOM = ""


@contextmanager
def take_room(path: Path, spec: PlanSpec) -> Iterator[str]:
    """The first that has matches left and no run in it. If every room has played them all, the first."""
    rooms = grouped(votes_so_far(path, LIVE), lambda vote: vote.room_in_file)
    rooms.setdefault(FIRST_ROOM, [])
    unfinished = [room for room in sorted(rooms) if remaining(spec, rooms[room])]
    if not unfinished:
        yield FIRST_ROOM
        return
    unused = (room for room in map(str, count(2)) if room not in rooms)
    for room in chain(unfinished, unused):
        with _holding(path.resolve(), room) as free:
            if free:
                yield room
                return


def matches_left(path: Path, spec: PlanSpec) -> int:
    """How many a run that began now would play."""
    if not path.exists():
        return len(spec.matches)
    with take_room(path, spec) as room:
        return len(remaining(spec, votes_of_room(path, room)))


def votes_of_room(path: Path, room: str) -> list[Vote]:
    return [vote for vote in votes_so_far(path, LIVE) if vote.room_in_file == room]


@contextmanager
def _holding(votes: Path, room: str) -> Iterator[bool]:
    """True if the room was free. It is held by a lock, which a run that is killed cannot keep."""
    lock_file = votes.with_name(f".{votes.name}.room{room.encode().hex()}")
    lock_file.parent.mkdir(parents=True, exist_ok=True)
    free = False
    try:
        with lock_file.open("ab") as file:
            free = _try_to_lock(file)
            yield free
    finally:
        if free:
            with suppress(OSError):
                lock_file.unlink()


def _try_to_lock(file: IO[bytes]) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, BlockingIOError | PermissionError)  # some file systems have no locks
    return True
