"""The themes, pictures and sounds that travel with a match: from a server to its players, and in replays."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

import msgspec

from game.common.reading import MEBIBYTE
from game.content.assets import MAX_ASSET_BYTES, sound_seconds
from game.content.kinds import KINDS
from game.content.zip_names import is_plain_name, is_visible

LOOKS = ("themes", "decorations", "sprites", "sounds")  # kinds that change no result

MAX_LOOKS_BYTES = 16 * MEBIBYTE
MAX_OF_EACH_LOOK = 128  # so many of the largest pictures still fit one texture
MAX_LOOKS = len(LOOKS) * MAX_OF_EACH_LOOK
MAX_SOUNDS_SECONDS = 300  # all together, since they are held decoded
MAX_YAML_BYTES = 32 << 10
LONGEST_LOOK_NAME = 120


class LookFile(msgspec.Struct, frozen=True, array_like=True):
    """What a file is known by before its bytes have come."""

    name: Annotated[str, msgspec.Meta(max_length=LONGEST_LOOK_NAME)]  # such as `sprites/maul.png`
    size: Annotated[int, msgspec.Meta(ge=1, le=MAX_ASSET_BYTES)]
    digest: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{64}\Z")]

    @classmethod
    def of(cls, name: str, data: bytes) -> "LookFile":
        return cls(name, len(data), hashlib.sha256(data).hexdigest())

    def matches(self, data: bytes) -> bool:
        return LookFile.of(self.name, data) == self


@dataclass(frozen=True, eq=False)
class Looks:
    files: Mapping[str, bytes] = field(default_factory=dict)  # by name
    left_out: tuple[str, ...] = ()  # for being past a limit

    @cached_property
    def listing(self) -> tuple[LookFile, ...]:
        return tuple(LookFile.of(name, data) for name, data in self.files.items())


NO_LOOKS = Looks()


def kind_of_look(name: str) -> str:
    """Or nothing, for a name that is not one file in the folder of a look."""
    kind, _, file = name.partition("/")
    is_one_file = "/" not in file and file.isprintable() and is_plain_name(file) and is_visible(file)
    fits = kind in LOOKS and len(name) <= LONGEST_LOOK_NAME and file.endswith(KINDS[kind].suffixes[0])
    return kind if is_one_file and fits else ""


class LooksRoom:
    """What is left under the limits, as files are added."""

    def __init__(self) -> None:
        self._names: set[str] = set()
        self._counts: Counter[str] = Counter()
        self._bytes = 0
        self._seconds = 0.0

    def admits(self, name: str, size: int, seconds: float = 0) -> bool:
        """If it does, the file takes its room."""
        kind = kind_of_look(name)
        if not kind or name in self._names or (KINDS[kind].spec and size > MAX_YAML_BYTES):
            return False
        if self._counts[kind] == MAX_OF_EACH_LOOK or self._bytes + size > MAX_LOOKS_BYTES:
            return False
        if self._seconds + seconds > MAX_SOUNDS_SECONDS:
            return False
        self._names.add(name)
        self._counts[kind] += 1
        self._bytes += size
        self._seconds += seconds
        return True


def is_within_limits(listing: Iterable[LookFile]) -> bool:
    """As far as names and sizes tell."""
    room = LooksRoom()
    return all(room.admits(file.name, file.size) for file in listing)


def within_limits(files: Iterable[tuple[str, bytes]]) -> Looks:
    """The earlier ones have first call on the room."""
    room = LooksRoom()
    kept = {}
    left_out = []
    for name, data in files:
        seconds = sound_seconds(data) if kind_of_look(name) == "sounds" else 0
        if room.admits(name, len(data), seconds):
            kept[name] = data
        else:
            left_out.append(name)
    return Looks(kept, tuple(left_out))
