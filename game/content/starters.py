"""Writes short, working first files for a modder to change."""

import re
from pathlib import Path

from components.errors import UserError
from game.common import paths
from game.common.files import write_atomically
from game.common.text import printable
from game.content.documents import dump_yaml
from game.content.kinds import KINDS, Kind, kind_named
from game.content.library import Library
from game.content.mods import sources_in
from game.content.problems import quoted
from game.content.schemas import write_schemas
from game.content.spelling import as_name

TEMPLATES = Path(__file__).with_name("templates")
STARTERS = ("map", "bot", "brain", "weapon", "thing", "tile", "effect", "mode", "drill", "cup", "theme", "decoration")
SCHEMAS = ".schemas"
LONGEST_FILE_NAME = 40

_FILE_NAME = re.compile(r"[^\W_][\w-]*")
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows has no files of these names
_PATCH = (
    "# The game has a {noun} of this name, so this file changes it. Add only the keys that differ.\nextends: {name}\n"
)


def file_name(title: str) -> str:
    """`Big Gun` and `big_gun.yaml` both give `big_gun`."""
    name = re.sub(r"\s+", "_", as_name(title).removesuffix(".yaml"))
    if len(name) > LONGEST_FILE_NAME or not _FILE_NAME.fullmatch(name) or _DEVICES.fullmatch(name):
        cure = f"use up to {LONGEST_FILE_NAME} letters, digits, `_` and `-`"
        raise UserError(printable(f"{quoted(title)} cannot be a name; {cure}"))
    return name


def file_stem(title: str) -> str:
    """What is left of any text once it is fit for a file's name. It may be empty."""
    return re.sub(r"[^\w-]+", "_", title).strip("_-")[:LONGEST_FILE_NAME].lower()


def new_file(noun: str, title: str, mod: Path, force: bool = False) -> Path:
    path = _write(kind_named(noun), file_name(title), mod, force)
    write_schemas(mod / SCHEMAS)
    return path


def new_mod(folder: Path, force: bool = False) -> list[Path]:
    """A map, a bot and a weapon, named after the mod, and an empty folder for each other kind."""
    name = file_name(folder.name)
    if not force and folder.exists() and any(not entry.is_dir() for entry in folder.rglob("*")):
        raise UserError(f"{folder} is already there; choose another name")
    written = [_write(kind_named(noun), f"{name}_{noun}", folder, force) for noun in ("map", "bot", "weapon")]
    for kind in KINDS:
        (folder / kind).mkdir(exist_ok=True)
    write_schemas(folder / SCHEMAS)
    return written


def _write(kind: Kind, name: str, mod: Path, force: bool) -> Path:
    namesakes = (source.path for source in sources_in(mod, kind) if source.name == name)
    path = next(namesakes, mod / kind.folder / f"{name}.yaml")
    if path.exists() and not force:
        raise UserError(f"{path} is already there; edit it, or choose another name")
    write_atomically(path, _starter_text(kind, name))
    return path


def _starter_text(kind: Kind, name: str) -> str:
    is_built_in = name in Library([paths.DATA]).sources(kind.folder)
    template = _PATCH if is_built_in else (TEMPLATES / f"{kind.noun}.txt").read_text(encoding="utf-8")
    title = dump_yaml({"name": name.replace("_", " ").capitalize()}).strip()
    text = template.replace("{noun}", kind.noun).replace("{name}", name).replace("{title}", title)
    return f"# yaml-language-server: $schema=../{SCHEMAS}/{kind.noun}.json\n{text}"
