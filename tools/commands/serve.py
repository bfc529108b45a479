"""Run a dedicated server, with no window."""

import argparse

from components.errors import UserError
from components.units import MAX_FIGHTERS
from game.content import default_map, load_content
from game.content.looks_gatherer import looks_of
from game.content.provenance import mods_used
from game.net.messages import MAX_MAPS, MAX_MEMBERS
from tools.match_options import add_mode_options, bot_seats, mode_from
from tools.options import add_mod_option, between, names
from tools.serving import add_server_options, log_to_terminal, on_interrupt, serving

USUAL_FIGHTERS = 4


def configure(parser: argparse.ArgumentParser) -> None:
    add_server_options(parser)
    parser.add_argument("--name", default="Go Dash", help="shown in the list of servers")
    parser.add_argument("--map", type=names, action="extend", metavar="A,B,C", help="names or paths, played in turn")
    add_mode_options(parser)
    parser.add_argument(
        "--bots", type=names, default=["casual"], metavar="A,B,C", help="those that fill empty seats (default: casual)"
    )
    parser.add_argument(
        "--fighters",
        type=between(int, 0, MAX_FIGHTERS),
        metavar="N",
        help=f"bots fill up to this many; 0 for no bots (default: {USUAL_FIGHTERS}, or as many as --bots names)",
    )
    parser.add_argument(
        "--people",
        type=between(int, 1, MAX_MEMBERS),
        default=MAX_MEMBERS,
        metavar="N",
        help=f"players and spectators together (default: {MAX_MEMBERS})",
    )
    parser.add_argument("--no-record", action="store_true", help="keep no replays")
    add_mod_option(parser)


def run(args: argparse.Namespace) -> None:
    # Imported here so that --help does not wait for the game's compiled code.
    from game.net.console import HELP, Console
    from game.net.lobby import Lobby, LobbySettings

    content = load_content(args.mod)
    mode = mode_from(args, content)
    maps = args.map or [default_map(mode)]
    if len(maps) > MAX_MAPS:
        raise UserError(f"a server takes at most {MAX_MAPS} maps")
    rotation = tuple(content.rules(name, mode) for name in maps)
    bots = bot_seats(args.bots, content, teams=False)
    fighters = max(USUAL_FIGHTERS, len(bots)) if args.fighters is None else args.fighters
    mods = mods_used(content, maps, args.mode, args.bots)
    looks = looks_of(content, rotation, bots)
    lobby = Lobby(LobbySettings(rotation, bots, fighters, record=not args.no_record, mods=mods, looks=looks))
    with serving(lobby, args, args.name, args.people) as running:
        print(HELP, flush=True)
        log_to_terminal("game.net")
        console = Console(running.server, lobby)
        on_interrupt(console.quit)
        running.run(console.attend)
