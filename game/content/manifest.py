"""A mod's `mod.yaml`: its name, author and version, and the mods that it needs."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BeforeValidator

from components.specs.base import Spec, listed, setting
from game.common.files import write_atomically
from game.common.text import plain_text, printable
from game.content.documents import read_spec
from game.content.kinds import FORMAT
from game.content.mod_files import is_folder, visible
from game.content.problems import ContentError
from game.content.reader import bytes_of, decoded
from game.content.spelling import as_key
from game.content.splice import spliced
from game.content.zip_names import MANIFEST

LONGEST_MOD_NAME = 60
LONGEST_VERSION = 20
MAX_NEEDS = 50
AT_LEAST = ">="
DETAILS = ("name", "author", "version")  # what packing asks for

_VERSION = re.compile(r"[vV]?(?P<numbers>[0-9]+(\.[0-9]+)*)([-+ ]?[a-zA-Z][\w.-]*)?")


class Need(NamedTuple):
    name: str
    least: str = ""  # version

    @classmethod
    def written_as(cls, text: str) -> "Need":
        name, _, least = text.partition(AT_LEAST)
        return cls(name.strip(), least.strip())

    def __str__(self) -> str:
        return f"{self.name} {AT_LEAST} {self.least}" if self.least else self.name


def version_order(version: str) -> tuple[int, ...]:
    """1.10 comes after 1.9, and 1.0 is 1. Words after the numbers count for nothing."""
    found = _VERSION.fullmatch(version)
    numbers = [int(number) for number in found["numbers"].split(".")] if found else []
    while numbers and not numbers[-1]:
        numbers.pop()
    return tuple(numbers)


def _version(text: str) -> str:
    if text and (len(text) > LONGEST_VERSION or not _VERSION.fullmatch(text)):
        raise ValueError("a version is numbers with dots between them, such as 1.2")
    return text


def _need(text: str) -> str:
    need = Need.written_as(text)
    if not need.name or re.search(r"[<>=]", need.name) or (AT_LEAST in text and not need.least):
        raise ValueError(f"give a mod's name, or a name and its least version, as in `castle {AT_LEAST} 1.2`")
    _version(need.least)
    return text


def _known_format(number: int) -> int:
    if number != FORMAT:
        raise ValueError(f"this release reads `format: {FORMAT}`; update Go Dash")
    return number


class Manifest(Spec):
    format: Annotated[int, AfterValidator(_known_format)] = FORMAT
    name: str = setting("", "What players see, and other mods' `needs` give.", max_length=LONGEST_MOD_NAME)
    author: str = setting("", "Who made it.", max_length=LONGEST_MOD_NAME)
    version: Annotated[str, AfterValidator(_version)] = setting("", "Such as 1.2.")
    description: str = setting("", "One line about it.", max_length=300)
    needs: Annotated[tuple[Annotated[str, AfterValidator(_need)], ...], BeforeValidator(listed)] = setting(
        (), "The mods that it builds on.", max_length=MAX_NEEDS
    )

    @property
    def needed(self) -> list[Need]:
        return [Need.written_as(text) for text in self.needs]

    @property
    def credit(self) -> str:
        """`Castle 1.2, by Ann`, or as much of that as it gives."""
        title = f"{self.name} {self.version}".strip()
        author = f"by {self.author}" if self.author else ""
        return printable(", ".join(filter(None, (title, author))))


NO_MANIFEST = Manifest.model_construct()


def manifest_file(mod: Path) -> Path | None:
    return next((file for file in visible(mod) if file.name.lower() == MANIFEST), None)


def read_manifest(mod: Path) -> Manifest:
    """Raises a ContentError. A mod need not have one."""
    file = manifest_file(mod)
    return read_spec(file, Manifest) if file else NO_MANIFEST


def manifest_of(mod: Path) -> Manifest:
    """A mod whose manifest is broken is loaded as if it had none. `check` says so."""
    try:
        return read_manifest(mod)
    except ContentError:
        return NO_MANIFEST


def save_details(mod: Path, details: Mapping[str, str]) -> None:
    """In a folder whose manifest is sound or missing. The rest of the file stays as it is."""
    file = manifest_file(mod)
    before = read_manifest(mod)
    changed = {key: value for key, value in details.items() if value != getattr(before, key)}
    text = decoded(bytes_of(file), str(file)) if file else f"format: {FORMAT}\n"
    for key, value in changed.items():
        text = spliced(text, [key], value)
    if changed:
        write_atomically(file or mod / MANIFEST, text)


def title_of(mod: Path) -> str:
    """Its file's or folder's name, in a form that can be shown, and that comes back from YAML as it was written."""
    return printable(_named(mod).name)


def short_name(mod: Path) -> str:
    """The same for a folder and for a zip of it."""
    return _named(mod).name if is_folder(mod) else mod.stem


def name_of(mod: Path) -> str:
    return plain_text(manifest_of(mod).name, LONGEST_MOD_NAME) or printable(short_name(mod))[:LONGEST_MOD_NAME]


def names_answered_to(mod: Path) -> set[str]:
    """As keys. A download is often renamed, so the name inside it counts too."""
    return {as_key(name) for name in (_named(mod).name, short_name(mod), manifest_of(mod).name) if name}


def described(mod: Path) -> str:
    manifest = manifest_of(mod)
    return manifest.credit if manifest.name else title_of(mod)


def _named(mod: Path) -> Path:
    return mod.resolve() if mod.name in ("", "..") else mod
