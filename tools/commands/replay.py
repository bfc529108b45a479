"""Watch a recorded match, or choose one from the list."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from game.client.launch import launch
from game.replay import library
from game.replay.reader import Replay
from tools.options import add_mod_option

if TYPE_CHECKING:
    from game.client.shell.app import App


def configure(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("file", nargs="?", type=Path, metavar="FILE", help="left out, it opens the list")
    help = "copy replays into the list and star them, with no window"
    which.add_argument("--import", dest="imports", nargs="+", type=Path, metavar="FILE", help=help)
    add_mod_option(parser)


def run(args: argparse.Namespace) -> None:
    if args.imports:
        for path in args.imports:
            print(library.import_replay(path))
        return
    if args.file:
        Replay(args.file)[0]  # a bad file is refused before a window opens

    def start(app: "App") -> None:
        from game.client.replays.screen import ReplaysScreen
        from game.client.replays.viewer import ReplayViewer

        app.push(ReplayViewer(app, args.file) if args.file else ReplaysScreen(app))

    launch(start, args.mod)
