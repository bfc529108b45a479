"""A clone's file. Its first line has a checksum, by which one that was tuned by hand is never taken for an output."""

import zlib
from pathlib import Path
from typing import Any

from game.content import dump_yaml, read_yaml, write_yaml
from game.outputs import OutputKind

NOTE = "Written by `godash clone`. Change any figure as in another bot's file."


def write_clone(path: Path, bot: dict[str, Any]) -> None:
    write_yaml(path, bot, _note_for(dump_yaml(bot)))


def _note_for(body: str) -> str:
    return f"{NOTE} ({zlib.crc32(body.encode(errors='replace')):08x})"


def _is_untouched(path: Path) -> bool:
    """The first release wrote no checksum, so in its clones only a change of layout or a comment shows."""
    body = dump_yaml(read_yaml(path))
    text = path.read_text(encoding="utf-8", errors="replace")
    return text in (f"# {_note_for(body)}\n{body}", f"# {NOTE}\n{body}")


CLONE = OutputKind("an unedited clone", _is_untouched)
