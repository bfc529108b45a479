"""Run a dedicated server, with no window."""

import argparse
import gc
import logging
import signal
import sys
from contextlib import closing

from components.errors import UserError
from components.units import MAX_FIGHTERS
from game.content import load_content
from game.net.messages import MAX_MAPS, MAX_MEMBERS, MAX_PASSWORD
from game.net.sockets import DEFAULT_PORT, EVERYWHERE, address_text, reachable_at
from tools.match_options import LONGEST_MATCH, between, bot_seats, names, rules_from
from tools.mod_option import add_mod_option


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=between(int, 0, 65535), default=DEFAULT_PORT, help="UDP; if it is taken, the next free one")
    add("--bind", default=EVERYWHERE, metavar="ADDRESS", help="default: every network; 127.0.0.1 is this computer only")
    add("--name", default="Go Dash", help="shown in the list of servers")
    add("--password", default="")
    add("--map", type=names, action="extend", metavar="A,B,C", help="names or paths, played in turn")
    add("--mode", default="dm", help="dm (default), tdm, ctf, or a mod's")
    add("--seconds", type=between(float, 1, LONGEST_MATCH), metavar="N", help="the time limit (default: the mode's)")
    add("--bots", type=names, default=["casual"], metavar="A,B,C", help="those that fill empty seats (default: casual)")
    help = "bots fill up to this many; 0 for no bots (default: 4, or as many as --bots names)"
    add("--fighters", type=between(int, 0, MAX_FIGHTERS), metavar="N", help=help)
    help = f"players and spectators together (default: {MAX_MEMBERS})"
    add("--people", type=between(int, 1, MAX_MEMBERS), default=MAX_MEMBERS, metavar="N", help=help)
    add("--no-record", action="store_true", help="keep no replays")
    add_mod_option(parser)


def run(args: argparse.Namespace) -> None:
    from game.net.console import HELP, Console
    from game.net.hosting import Hosting, RunningServer
    from game.net.lobby import Lobby, Programme
    from game.net.server import Door

    content, maps = load_content(args.mod), args.map or [None]
    if len(maps) > MAX_MAPS or len(args.password) > MAX_PASSWORD:
        raise UserError(f"a server takes at most {MAX_MAPS} maps, and a password of {MAX_PASSWORD} characters")
    rotation = tuple(rules_from(argparse.Namespace(**vars(args) | {"map": name}), content) for name in maps)
    bots = bot_seats(args.bots, content, teams=False)
    fighters = max(4, len(bots)) if args.fighters is None else args.fighters
    lobby = Lobby(Programme(rotation, bots, fighters, record=not args.no_record))
    door = Door(args.name, args.password.strip(), args.people)

    print("Getting ready. The first start compiles the game's physics.", file=sys.stderr)
    with closing(RunningServer(Hosting(lobby, door, args.bind, args.port))) as running:
        host, port = running.opened.address
        if args.port and port != args.port:
            print(f"Port {args.port} is taken, so the server is on port {port}.")
        print(f"Listening on {address_text((host, port))}; fingerprint {running.opened.fingerprint[:16]}")
        print(f"Join with: godash join {reachable_at((host, port))}")
        print(HELP, flush=True)
        _log_to_terminal()
        console = Console(running.server, lobby)
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: console.quit())
        gc.freeze()
        running.run(console.attend)


def _log_to_terminal() -> None:
    handler = logging.StreamHandler(sys.stderr)  # which escapes what the terminal cannot show
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%H:%M:%S"))
    log = logging.getLogger("game.net")
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
