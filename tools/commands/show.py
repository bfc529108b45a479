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

WIDEST = 64


def configure(parser: argparse.ArgumentParser) -> None:
    nouns = [kind.noun for kind in KINDS.values() if kind.spec]
    parser.add_argument("kind", choices=nouns, type=lambda word: KINDS[word].noun if word in KINDS else word)
    parser.add_argument("name", metavar="NAME|PATH")
    add_mod_option(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    built = load_content(args.mod).library.find(kind_named(args.kind).folder, args.name)
    values = {".".join(map(str, origin.route)): origin for origin in origins(built)}
    if args.json:
        print(
            json.dumps(
                {key: {"value": value, "from": place and str(place)} for key, (_, value, place) in values.items()}
            )
        )
        return
    # A brain's nodes have many keys, most of them unused.
    shown = {key: origin for key, origin in values.items() if origin.place or not _is_part_of_brain(origin)}
    for key, origin in shown.items():
        rows = origin.value.splitlines() if key == "tiles" else []
        print(printable(f"{f'{key}: ' + ('|' if rows else _text(origin.value)):{WIDEST}}  # {_source(origin)}"))
        for row in rows:
            print(printable(f"  {row}"))


def _is_part_of_brain(origin: Origin) -> bool:
    return "nodes" in origin.route or "states" in origin.route


def _text(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_text, value))}]"
    if isinstance(value, float):
        return f"{value:.12g}"
    return value if isinstance(value, str) and value[:1].isalnum() else json.dumps(value, ensure_ascii=False)


def _source(origin: Origin) -> str:
    if origin.place is None:
        return "default"
    file = Path(origin.place.file)
    return f"{file.relative_to(paths.DATA.parent) if file.is_relative_to(paths.DATA) else file}:{origin.place.line}"
