"""Go straight into a practice match."""

import argparse
from typing import TYPE_CHECKING

from components.errors import UserError
from components.units import TEAMS
from game.client.launch import launch
from game.client.practice.plan import PracticePlan, room_for_bots
from game.content import Content, default_map, load_content
from tools.commands.menu import show_title
from tools.match_options import add_match_options, config_from

if TYPE_CHECKING:
    from game.client.shell.app import App


def configure(parser: argparse.ArgumentParser) -> None:
    add_match_options(parser)
    parser.add_argument(
        "--team", type=str.lower, choices=[*TEAMS, "spectate"], default="", help="default: the smaller team"
    )
    parser.add_argument("--even", action="store_true", help="the bots' skill follows the score")
    parser.add_argument("--free", action="store_true", help="free practice, with no clock or limit")


def run(args: argparse.Namespace) -> None:
    plan = plan_from(args, load_content(args.mod))

    def start(app: "App") -> None:
        from game.client.practice.screen import start_practice

        show_title(app)
        start_practice(app, plan)

    launch(start, args.mod)


def plan_from(args: argparse.Namespace, content: Content) -> PracticePlan:
    config = config_from(args, content)
    rules = config.rules
    bots = config.seats
    side = args.team
    if side != "spectate" and len(bots) > room_for_bots(side, rules.mode):
        raise UserError(f"{len(bots)} bots leave no seat for you; name fewer, or add --team spectate")
    if side in TEAMS and not rules.mode.teams:
        raise UserError(f"{rules.mode.name} has no teams; add --mode tdm or --mode ctf, or leave out --team")
    if not side and rules.mode.teams:
        side = TEAMS[len(bots) % 2]  # the bots take turns, and so this is the smaller
    return PracticePlan(
        rules,
        bots,
        side,
        seed=args.seed,
        even=args.even,
        free=args.free,
        limits={} if args.seconds is None else {"time_limit": args.seconds},
        map=args.map or default_map(rules.mode),
        mode=args.mode,
        bot_sources={seat.bot: source for seat, source in zip(bots, args.bots, strict=True)},
    )
