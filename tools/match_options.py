"""The options that describe a match, shared by every command that starts one."""

import argparse
import secrets
from collections.abc import Sequence
from itertools import cycle

from components.config import MatchConfig, Seat
from components.errors import UserError
from components.specs.mode import ModeSpec
from components.units import MAX_FIGHTERS, TEAMS, TICK, Team
from game.content import DEFAULT_MAP, DEFAULT_MAPS, Content, default_map
from game.content.provenance import UsedMod, mods_used
from tools.options import add_mod_option, add_seed_option, between, names

LONGEST_MATCH = 86400  # seconds
NO_TEAMS: tuple[Team, ...] = ("",)


def add_mode_options(parser: argparse.ArgumentParser, shortest: float = 1) -> None:
    parser.add_argument("--mode", default="dm", help="any of `godash list modes` (default: dm)")
    seconds = between(float, shortest, LONGEST_MATCH)
    parser.add_argument("--seconds", type=seconds, metavar="N", help="the time limit (default: the mode's)")


def add_match_options(parser: argparse.ArgumentParser, bots: Sequence[str] = ("casual",) * 3) -> None:
    help = f"default: {DEFAULT_MAP}, or {DEFAULT_MAPS['flags']} for flags"
    parser.add_argument("--map", metavar="NAME|PATH", help=help)
    add_mode_options(parser, shortest=TICK)
    parser.add_argument(
        "--bots",
        type=names,
        default=list(bots),
        metavar="A,B,C",
        help=f"names or paths; in team modes alternately red and blue (default: {','.join(bots)})",
    )
    add_seed_option(parser)
    add_mod_option(parser)


def mode_from(args: argparse.Namespace, content: Content) -> ModeSpec:
    mode = content.mode(args.mode)
    return mode if args.seconds is None else mode.model_copy(update={"time_limit": args.seconds})


def bot_seats(bots: Sequence[str], content: Content, teams: bool) -> tuple[Seat, ...]:
    if len(bots) > MAX_FIGHTERS:
        raise UserError(f"--bots names {len(bots)} bots; a match holds at most {MAX_FIGHTERS} fighters")
    sides = cycle(TEAMS if teams else NO_TEAMS)
    return tuple(content.seat(bot, next(sides)) for bot in bots)


def config_from(args: argparse.Namespace, content: Content) -> MatchConfig:
    mode = mode_from(args, content)
    rules = content.rules(args.map or default_map(mode), mode)
    return MatchConfig(rules, bot_seats(args.bots, content, mode.teams))


def mods_from(args: argparse.Namespace, content: Content) -> list[UsedMod]:
    """Those that shape the match which `config_from` gives."""
    map = args.map or default_map(content.mode(args.mode))
    return mods_used(content, [map], args.mode, args.bots)


def seed_from(args: argparse.Namespace) -> int:
    return secrets.randbelow(1_000_000) if args.seed is None else args.seed
