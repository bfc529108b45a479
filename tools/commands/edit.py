"""Open the map editor."""

import argparse
from typing import TYPE_CHECKING

from game.client.launch import launch
from game.content import load_content
from game.editor.document import Document
from tools.options import add_mod_option

if TYPE_CHECKING:
    from game.client.shell.app import App


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", nargs="?", metavar="MAP", help="a name or a path; a new one starts a new map")
    add_mod_option(parser)


def run(args: argparse.Namespace) -> None:
    content = load_content(args.mod, quiet=True)
    if args.map is not None:
        Document(content, args.map)  # a file that cannot be opened is reported before any window is

    def start(app: "App") -> None:
        from game.client.editor.map_list import EditorMapsScreen
        from game.client.editor.screen import EditorScreen

        app.push(EditorMapsScreen(app) if args.map is None else EditorScreen(app, args.map))

    launch(start, content.mods)
