"""Name all content: maps, bots, weapons and the rest, and the words that brains are written in."""

import argparse
import json
from collections.abc import Iterator

from game.common import paths
from game.common.text import printable
from game.content import Content, load_content
from game.content.kinds import KINDS, NOUNS
from game.content.mods import installed_mods, mods_folder, read_choices
from systems.ai.brains.library import library
from tools.options import add_mod_option
from tools.signatures import signature

WORDS = ("conditions", "actions")
TOPICS = ("mods", *KINDS, *WORDS)

Row = dict[str, str]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", nargs="?", choices=TOPICS, type=_topic, help="only this, with descriptions")
    add_mod_option(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    content = load_content(args.mod)
    listing = {topic: list(_rows(content, topic)) for topic in ([args.kind] if args.kind else TOPICS)}
    if args.json:
        print(json.dumps(listing))
    elif args.kind:
        rows = listing[args.kind]
        width = min(40, max((len(_label(row)) for row in rows), default=0))
        for row in rows:
            print(printable(f"{_label(row):{width}}  {row['description']}".rstrip()))
    else:
        for topic, rows in listing.items():
            print(printable(f"{topic}: {', '.join(_label(row | {'usage': ''}) for row in rows) or 'none'}"))
    if args.kind == "mods" and not args.json:
        print(f"Mods go in {mods_folder()}")


def _topic(word: str) -> str:
    return NOUNS[word].folder if word in NOUNS else f"{word}s" if f"{word}s" in TOPICS else word


def _label(row: Row) -> str:
    return (row.get("usage") or row["name"]) + (f" ({row['mod']})" if row.get("mod") else "")


def _rows(content: Content, topic: str) -> Iterator[Row]:
    if topic == "mods":
        on = content.library.folders[1:]
        for mod in (*on, *(mod for mod in installed_mods(read_choices()) if not any(map(mod.samefile, on)))):
            yield {"name": mod.resolve().name, "description": "on" if mod in on else "off", "path": str(mod)}
    elif topic in WORDS:
        for name, entry in sorted(getattr(library(), topic).items()):
            yield {"name": name, "usage": signature(entry), "description": entry.help}
    else:
        for name, built in content.library.working(topic).items():
            home = built.source.mod
            yield {
                "name": name,
                "description": getattr(built.spec, "description", "") or getattr(built.spec, "name", ""),
                "mod": home.resolve().name if home and home != paths.DATA else "",
                "path": str(built.source.path),
            }
