"""Open the menu."""

import argparse
from typing import TYPE_CHECKING

from game.client.launch import launch
from tools.options import add_mod_option

if TYPE_CHECKING:
    from game.client.shell.app import App


def configure(parser: argparse.ArgumentParser) -> None:
    add_mod_option(parser)


def run(args: argparse.Namespace) -> None:
    launch(show_title, args.mod)


def show_title(app: "App") -> None:
    from game.client.menus.title import TitleScreen

    app.push(TitleScreen(app))
