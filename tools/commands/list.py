"""Name all content: maps, bots, weapons and the rest, and the words that brains and rules are written in."""

import argparse
import json
from collections.abc import Iterator

from game.common import paths
from game.common.text import printable
from game.content import Content, load_content
from game.content.kinds import KINDS, NOUNS
from game.content.manifest import manifest_of
from game.content.mods import installed_mods, mods_folder, read_choices
from systems.ai.brains.library import library
from systems.rules.library import rule_library
from tools.options import add_mod_option
from tools.signatures import signature

WORDS = ("conditions", "actions")
TOPICS = ("mods", *KINDS, *WORDS, "rules")
WIDEST_COLUMN = 40

Row = dict[str, str]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", nargs="?", choices=TOPICS, type=_topic, help="only this, with descriptions")
    add_mod_option(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    content = load_content(args.mod)
    topics = [args.kind] if args.kind else TOPICS
    listing = {topic: list(_rows(content, topic)) for topic in topics}
    if args.json:
        print(json.dumps(listing))
    elif args.kind:
        _print_descriptions(listing[args.kind])
        if args.kind == "mods":
            print(f"Mods go in {mods_folder()}")
    else:
        _print_names(listing)


def _topic(word: str) -> str:
    """The singular serves as well as the plural."""
    if word in NOUNS:
        return NOUNS[word].folder
    return f"{word}s" if f"{word}s" in TOPICS else word


def _print_descriptions(rows: list[Row]) -> None:
    labels = [row.get("usage") or _name_and_mod(row) for row in rows]
    width = min(WIDEST_COLUMN, max(map(len, labels), default=0))
    for label, row in zip(labels, rows, strict=True):
        print(printable(f"{label:{width}}  {row['description']:3}  {row.get('credit', '')}".rstrip()))


def _print_names(listing: dict[str, list[Row]]) -> None:
    for topic, rows in listing.items():
        names = ", ".join(map(_name_and_mod, rows))
        print(printable(f"{topic}: {names or 'none'}"))


def _name_and_mod(row: Row) -> str:
    return f"{row['name']} ({row['mod']})" if row.get("mod") else row["name"]


def _rows(content: Content, topic: str) -> Iterator[Row]:
    if topic == "mods":
        return _mod_rows(content)
    if topic in WORDS:
        return _word_rows(topic)
    if topic == "rules":
        return _rule_word_rows()
    return _file_rows(content, topic)


def _mod_rows(content: Content) -> Iterator[Row]:
    _game_data, *on = content.library.folders
    off = [mod for mod in installed_mods(read_choices()) if not any(map(mod.samefile, on))]
    for mod in on + off:
        manifest = manifest_of(mod)
        state = "on" if mod in on else "off"
        row = {"name": mod.resolve().name, "description": state, "path": str(mod)}
        about = {"title": manifest.name, "author": manifest.author, "version": manifest.version}
        yield row | about | {"needs": ", ".join(manifest.needs), "credit": manifest.credit}


def _word_rows(topic: str) -> Iterator[Row]:
    entries = getattr(library(), topic)
    for name, entry in sorted(entries.items()):
        yield {"name": name, "usage": signature(entry), "description": entry.help}


def _rule_word_rows() -> Iterator[Row]:
    for noun, entries in rule_library().tables().items():
        for name, entry in sorted(entries.items()):
            yield {"name": name, "kind": noun, "usage": f"{noun} {signature(entry)}", "description": entry.help}


def _file_rows(content: Content, folder: str) -> Iterator[Row]:
    for name, built in content.library.working(folder).items():
        mod = built.source.mod
        yield {
            "name": name,
            "description": getattr(built.spec, "description", "") or getattr(built.spec, "name", ""),
            "mod": mod.resolve().name if mod and mod != paths.DATA else "",
            "path": str(built.source.path),
        }
