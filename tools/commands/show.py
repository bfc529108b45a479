"""Print each value of a bot, map, weapon or other thing, with the file that it came from."""

import argparse
import json
from pathlib import Path
from typing import Any

from game.common import paths
from game.common.text import printable
from game.content import load_content
from game.content.kinds import KINDS, kind_named
from game.content.origins import Origin, origins
from tools.options import add_mod_option

COMMENT_COLUMN = 64


def configure(parser: argparse.ArgumentParser) -> None:
    nouns = [kind.noun for kind in KINDS.values() if kind.spec]
    parser.add_argument("kind", choices=nouns, type=_singular)
    parser.add_argument("name", metavar="NAME|PATH")
    add_mod_option(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    built = load_content(args.mod).library.find(kind_named(args.kind).folder, args.name)
    values = {".".join(map(str, origin.route)): origin for origin in origins(built)}
    if args.json:
        print(json.dumps({key: _as_json(origin) for key, origin in values.items()}))
        return
    for key, origin in values.items():
        if origin.place or not _is_part_of_brain(origin):  # a brain's nodes have many keys, most of them unused
            _print_value(key, origin)


def _singular(word: str) -> str:
    return KINDS[word].noun if word in KINDS else word


def _as_json(origin: Origin) -> dict[str, Any]:
    return {"value": origin.value, "from": str(origin.place) if origin.place else None}


def _print_value(key: str, origin: Origin) -> None:
    rows = origin.value.splitlines() if key == "tiles" else []
    line = f"{key}: |" if rows else f"{key}: {_text(origin.value)}"
    print(printable(f"{line:{COMMENT_COLUMN}}  # {_source(origin)}"))
    for row in rows:
        print(printable(f"  {row}"))


def _is_part_of_brain(origin: Origin) -> bool:
    return "nodes" in origin.route or "states" in origin.route


def _text(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_text, value))}]"
    if isinstance(value, float):
        return f"{value:.12g}"
    needs_no_quotes = isinstance(value, str) and value[:1].isalnum()
    return value if needs_no_quotes else json.dumps(value, ensure_ascii=False)


def _source(origin: Origin) -> str:
    if origin.place is None:
        return "default"
    file = Path(origin.place.file)
    if file.is_relative_to(paths.DATA):
        file = file.relative_to(paths.DATA.parent)
    return f"{file}:{origin.place.line}"
