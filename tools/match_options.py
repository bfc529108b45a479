"""The options that describe a match, shared by every command that starts one."""

import argparse
import secrets
from collections.abc import Callable, Sequence
from typing import TypeVar

from components.config import MatchConfig, Rules, Seat
from components.errors import UserError
from components.units import MAX_FIGHTERS, TEAMS
from game.content import Content
from tools.mod_option import add_mod_option

DEFAULT_MAPS = {"kills": "grove", "captures": "ramparts"}
LONGEST_MATCH = 86400

Number = TypeVar("Number", int, float)


def between(kind: Callable[[str], Number], low: float, high: float) -> Callable[[str], Number]:
    """An argparse type for a number in a range."""

    def number(text: str) -> Number:
        if not low <= (value := kind(text)) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}")
        return value

    return number


def names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def add_seed_option(parser: argparse.ArgumentParser, default: int | None = None) -> None:
    help = "the same seed gives the same result"
    parser.add_argument("--seed", type=between(int, 0, 2**63 - 1), default=default, metavar="N", help=help)


def add_match_options(parser: argparse.ArgumentParser, bots: Sequence[str] = ("casual",) * 3) -> None:
    parser.add_argument("--map", metavar="NAME|PATH", help="default: grove, or ramparts for flags")
    parser.add_argument("--mode", default="dm", help="dm (default), tdm, ctf, or a mod's")
    parser.add_argument(
        "--bots",
        type=names,
        default=list(bots),
        metavar="A,B,C",
        help=f"names or paths; in team modes alternately red and blue (default: {','.join(bots)})",
    )
    seconds = between(float, 0.02, LONGEST_MATCH)
    parser.add_argument("--seconds", type=seconds, metavar="N", help="the time limit (default: the mode's)")
    add_seed_option(parser)
    add_mod_option(parser)


def rules_from(args: argparse.Namespace, content: Content) -> Rules:
    mode = content.mode(args.mode)
    if args.seconds is not None:
        mode = mode.model_copy(update={"time_limit": args.seconds})
    return content.rules(args.map or DEFAULT_MAPS[mode.goal], mode)


def bot_seats(bots: Sequence[str], content: Content, teams: bool) -> tuple[Seat, ...]:
    if len(bots) > MAX_FIGHTERS:
        raise UserError(f"--bots names {len(bots)} bots; a match holds at most {MAX_FIGHTERS} fighters")
    return tuple(content.seat(bot, TEAMS[index % 2] if teams else "") for index, bot in enumerate(bots))


def config_from(args: argparse.Namespace, content: Content) -> MatchConfig:
    rules = rules_from(args, content)
    return MatchConfig(rules, bot_seats(args.bots, content, rules.mode.teams))


def seed_from(args: argparse.Namespace) -> int:
    return secrets.randbelow(1_000_000) if args.seed is None else args.seed
