"""A clone's file. Its first line has a checksum, by which one that was tuned by hand is never taken for an output."""

import re
import zlib
from pathlib import Path
from typing import Any, NamedTuple

from game.common.outputs import OutputKind
from game.common.text import numbered_names
from game.content import Content, dump_yaml, read_yaml, write_yaml
from game.content.mods import personal_mod

NOTE = "Written by `godash clone`. Change any figure as in another bot's file."
LONGEST_NAME = 24


class Clone(NamedTuple):
    player: str
    extends: str
    settings: dict[str, Any]  # the rest of the bot's file


def save_clone(clone: Clone, content: Content, out: Path | None = None) -> Path:
    """Writes the bot to `out`, or else to a new file in the user's own mod, and returns where."""
    names = numbered_names(_name_of_clone(clone.player))
    name = next(name for name in names if not _is_taken(_personal_bot(name), content))
    path = out or _personal_bot(name)
    write_clone(path, {"extends": clone.extends, "name": name, **clone.settings})
    return path


def latest_clone(player: str, content: Content) -> str:
    """The name in the content of that player's clone with the highest number; "" if they have none."""
    pattern = re.compile(rf"{re.escape(_name_of_clone(player))}(?: (\d+))?", re.IGNORECASE)
    found = {name: pattern.fullmatch(bot.name) for name, bot in content.all("bots").items()}
    numbers = {name: int(match[1] or 1) for name, match in found.items() if match}
    return max(numbers, key=numbers.__getitem__, default="")


def _name_of_clone(player: str) -> str:
    return f"{player[:LONGEST_NAME]} clone"


def write_clone(path: Path, bot: dict[str, Any]) -> None:
    write_yaml(path, bot, _note_for(dump_yaml(bot)))


def _personal_bot(name: str) -> Path:
    stem = "_".join(re.findall(r"[a-z0-9]+", name.lower()))
    return personal_mod() / "bots" / f"{stem}.yaml"


def _is_taken(path: Path, content: Content) -> bool:
    return path.exists() or path.stem in content.names("bots")


def _note_for(body: str) -> str:
    checksum = zlib.crc32(body.encode(errors="replace"))
    return f"{NOTE} ({checksum:08x})"


def _is_untouched(path: Path) -> bool:
    body = dump_yaml(read_yaml(path))
    return path.read_text(encoding="utf-8", errors="replace") == f"# {_note_for(body)}\n{body}"


CLONE = OutputKind("a clone whose checksum shows it unedited", _is_untouched)
