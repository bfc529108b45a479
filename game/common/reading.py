"""Reading users' files, which may be of any size."""

from pathlib import Path

from components.errors import UserError

MEBIBYTE = 1 << 20
MEGABYTE = 1_000_000


def read_start(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


def read_limited(path: Path, limit: int) -> bytes:
    """The whole file, or a UserError if it has more bytes than `limit`."""
    raw = read_start(path, limit + 1)
    if len(raw) > limit:
        raise UserError(f"{path}: {over_the_limit(limit)}")
    return raw


def over_the_limit(limit: int) -> str:
    size = f"{limit // MEBIBYTE} MiB" if limit % MEBIBYTE == 0 else f"{limit // MEGABYTE} MB"
    return f"the file is over the limit of {size}"
