"""Write a bot that plays as someone did in their replays."""

import argparse
import sys
from pathlib import Path

from components.errors import UserError
from game.clone.bot_file import CLONE
from game.clone.cloning import clone
from game.clone.sources import without_scraps
from game.common.outputs import Output, check_outputs
from game.common.quoting import quoted
from game.common.text import plural
from game.content import load_content
from tools.options import add_force_option, add_mod_option
from tools.progress import showing_share, warm_up_visibly


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("replays", nargs="+", type=Path, metavar="REPLAY", help=".gdreplay files that they played in")
    parser.add_argument(
        "--player", required=True, metavar="NAME", help="as on the scoreboard, or a number such as '#0'"
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help="default: a new file in your own mod")
    add_force_option(parser)
    add_mod_option(parser)


def run(args: argparse.Namespace) -> None:
    if args.out and args.out.suffix.lower() not in (".yaml", ".yml"):
        raise UserError(f"{args.out}: a bot's file must end in .yaml")
    check_outputs([Output(args.out, CLONE)], args.replays, args.force)
    named = list(dict.fromkeys(args.replays))
    replays = without_scraps(named)
    left_out = len(named) - len(replays)
    if left_out:
        print(f"Leaving out {plural(left_out, 'replay')} of free practice or of matches left early.", file=sys.stderr)
    content = load_content(args.mod)
    warm_up_visibly()
    with showing_share("Cloning") as report:
        path = clone(replays, args.player, content, args.out, report, force=args.force)
    print(f"Wrote {path}\nMeet it with: godash play --bots {quoted(args.out or path.stem)}")
