"""Makes the names in a zip into places in a mod, whichever tool wrote them."""

import re
import stat
from collections.abc import Collection, Iterable
from contextlib import suppress
from zipfile import ZipInfo

from components.errors import UserError
from game.content.kinds import KINDS, YAML
from game.content.problems import quoted

MANIFEST = "mod.yaml"
LONGEST_NAME = 400  # letters, folders included

_IS_UTF_8 = 0x800  # a flag
_DRIVE = re.compile(r"[a-zA-Z]:")
_LEFT_BY_WINDOWS = ("thumbs.db", "desktop.ini")

NameParts = tuple[str, ...]


def is_visible(name: str) -> bool:
    """Editors and desktops keep their drafts, locks and thumbnails under the other names."""
    return not name.startswith((".", "#", "~", "__")) and name.lower() not in _LEFT_BY_WINDOWS


def is_plain_name(name: str) -> bool:
    """Whether every system takes it for one step further in."""
    return name != ".." and "\\" not in name and not _DRIVE.match(name)


def mod_in(entries: Iterable[ZipInfo]) -> dict[NameParts, ZipInfo]:
    """The files of the one mod among the entries, without the folders that are wrapped round it."""
    files = _visible_files(entries)
    root = _root_of_mod(files)
    if root is not None:
        return {parts[len(root) :]: entry for parts, entry in files.items() if parts[: len(root)] == root}
    maps = {("maps", *parts): entry for parts, entry in files.items() if _is_loose_yaml(parts)}
    if not maps:
        raise UserError("the zip holds no mod; a mod has folders such as maps/ and weapons/, with files in them")
    return maps


def _visible_files(entries: Iterable[ZipInfo]) -> dict[NameParts, ZipInfo]:
    files = {}
    for entry in entries:
        name = _spelled(entry)
        parts = _parts_of(name)
        if not parts or name.endswith("/") or not all(map(is_visible, parts)):
            continue
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise UserError(f"{quoted(name)} in the zip is a link; put a copy there instead")
        if parts in files:
            raise UserError(f"the zip holds {quoted(name)} twice; make it again")
        files[parts] = entry
    return files


def _spelled(entry: ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and PowerShell writes backslashes."""
    name = entry.filename
    if not entry.flag_bits & _IS_UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _parts_of(name: str) -> NameParts:
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    if len(name) > LONGEST_NAME:
        raise UserError(f"the name {quoted(name)} in the zip is over the limit of {LONGEST_NAME} letters")
    if parts and (name.startswith("/") or not all(map(is_plain_name, parts))):
        raise UserError(f"the name {quoted(name)} leads outside the zip; make it again from the mod's own folder")
    return parts


def _root_of_mod(files: Collection[NameParts]) -> NameParts | None:
    """The outermost folder that holds content. A mod that is called `maps` is told from its own maps/ by that."""
    content = set(filter(_is_content, files))
    holders = {parts[:-2] for parts in content}
    roots = {parts[:-2] for parts in content if parts[:-1] not in holders}
    roots |= {parts[:-1] for parts in files if parts[-1].lower() == MANIFEST and parts not in content}
    outermost = sorted(root for root in roots if not any(root[:end] in roots for end in range(len(root))))
    if len(outermost) > 1:
        first, second = (quoted("/".join(root)) for root in outermost[:2])
        raise UserError(f"the zip holds several mods, such as {first} and {second}; unpack it into the mods folder")
    return outermost[0] if outermost else None


def _is_content(parts: NameParts) -> bool:
    kind = KINDS.get(parts[-2].lower()) if len(parts) > 1 else None
    return kind is not None and parts[-1].lower().endswith(kind.suffixes)


def _is_loose_yaml(parts: NameParts) -> bool:
    return len(parts) == 1 and parts[0].lower().endswith(YAML)
