"""Join a server by its address, or choose one on the local network."""

import argparse
from typing import TYPE_CHECKING

from game.client.launch import launch
from game.net.sockets import DEFAULT_PORT, parse_address
from tools.commands.menu import show_title
from tools.options import add_mod_option

if TYPE_CHECKING:
    from game.client.shell.app import App
    from game.net.messages import Side

_SIDES: dict[str, "Side"] = {"red": "red", "blue": "blue", "spectate": "watch"}


def configure(parser: argparse.ArgumentParser) -> None:
    help = f"the port is {DEFAULT_PORT} if not given; left out, it opens the list"
    parser.add_argument("address", nargs="?", metavar="HOST:PORT", help=help)
    parser.add_argument("--name", default="", help="default: the one in your settings")
    parser.add_argument("--password", default="", help="asked for if it is needed and not given")
    parser.add_argument("--team", type=str.lower, choices=tuple(_SIDES), help="default: either team")
    add_mod_option(parser)


def run(args: argparse.Namespace) -> None:
    address = None if args.address is None else parse_address(args.address)

    def start(app: "App") -> None:
        from game.client.menus.join import ACTIVITIES, JoinScreen
        from game.client.online.connection import Visit, join

        show_title(app)
        if address:
            join(app, Visit(address, args.password, args.name, _SIDES.get(args.team, "")), ACTIVITIES)
        else:
            app.push(JoinScreen(app))

    launch(start, args.mod)
