"""What the commands that run a server share: where it listens, and what it tells the terminal."""

import argparse
import gc
import logging
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from components.errors import UserError
from game.net.messages import MAX_MEMBERS, MAX_PASSWORD
from game.net.sockets import DEFAULT_PORT, EVERYWHERE, address_text, reachable_at
from tools.options import between

if TYPE_CHECKING:
    from game.net.director import Director
    from game.net.hosting import RunningServer


def add_server_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=between(int, 0, 65535),
        default=DEFAULT_PORT,
        metavar="N",
        help=f"UDP; if it is taken, the next free one (default: {DEFAULT_PORT})",
    )
    parser.add_argument(
        "--bind", default=EVERYWHERE, metavar="ADDRESS", help="default: every network; 127.0.0.1 is this computer only"
    )
    parser.add_argument("--password", default="", metavar="TEXT", help="default: anyone may join")


@contextmanager
def serving(
    director: "Director", args: argparse.Namespace, title: str, capacity: int = MAX_MEMBERS
) -> Iterator["RunningServer"]:
    from game.net.admission import EntryRules
    from game.net.hosting import Hosting, RunningServer

    if len(args.password) > MAX_PASSWORD:
        raise UserError(f"a password may have at most {MAX_PASSWORD} characters")
    entry_rules = EntryRules(title, args.password.strip(), capacity)
    with closing(RunningServer(Hosting(director, entry_rules, args.bind, args.port))) as running:
        address = running.opened.address
        _, port = address
        if args.port and port != args.port:
            print(f"Port {args.port} is taken, so the server is on port {port}.")
        print(f"Listening on {address_text(address)}; fingerprint {running.opened.fingerprint[:16]}")
        print(f"Join with: godash join {reachable_at(address)}", flush=True)
        gc.freeze()
        yield running


def on_interrupt(stop: Callable[[], object]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop())


def log_to_terminal(name: str) -> None:
    handler = logging.StreamHandler(sys.stderr)  # which escapes what the terminal cannot show
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%H:%M:%S"))
    log = logging.getLogger(name)
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
