"""Tells what kind of thing a file holds, when it is given by its path alone."""

from pathlib import Path

from game.content.kinds import KINDS, Kind, spec_kinds
from game.content.library import Library
from game.content.mod_files import is_file
from game.content.problems import Place, refusal
from game.content.reader import read_file
from game.content.spec_shapes import shape_of
from game.content.spelling import as_key, as_name

PARENT_WEIGHT = 1.5  # extending a name that the kind has tells more than one shared key, and less than two
_KEYS_OF_ANY_KIND = {"name", "description"}


def kind_by_folder(path: Path) -> Kind | None:
    kind = KINDS.get(path.parent.name.lower()) or KINDS.get(path.parent.resolve().name.lower())
    if kind and path.suffix.lower() in kind.suffixes and (path.exists() or is_file(path)):
        return kind
    return None


def kind_by_contents(path: Path, library: Library) -> Kind:
    kind = likeliest_kind(path, library)
    if kind is None:
        cure = "put it in the folder of its kind, such as maps/ or bots/, or give --kind"
        raise refusal(Place(str(path)), f"its `key: value` lines do not tell what kind of file this is; {cure}")
    return kind


def likeliest_kind(path: Path, library: Library) -> Kind | None:
    """The kind that has most of the file's keys, and something of the name that it extends."""
    for kind in KINDS.values():
        if not kind.spec and path.suffix.lower() in kind.suffixes:
            return kind
    root = read_file(path, [])
    entries = {as_key(str(key)): node for key, node in root.children().items()}
    parent = as_name(str(entries["extends"].value)) if "extends" in entries else ""
    telling_keys = entries.keys() - _KEYS_OF_ANY_KIND

    def likeness(kind: Kind) -> float:
        shared_keys = len(telling_keys & shape_of(kind.model).fields.keys())
        has_parent = parent in library.sources(kind.folder)
        return shared_keys + PARENT_WEIGHT if has_parent else shared_keys

    best = max(spec_kinds(), key=likeness)
    return best if likeness(best) else None
