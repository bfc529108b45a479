"""Play bots against each other across maps, and rate them."""

import argparse
import json
import os
from collections.abc import Callable, Sequence
from math import comb
from pathlib import Path
from typing import TypeVar

from components.errors import UserError
from components.specs.bot import LADDER
from components.units import MAX_FIGHTERS
from game.content import load_content
from game.files import replacing
from game.headless.simulation import ENDLESS_MODE_SECONDS
from game.text import unused_name
from tools.match_options import add_mode_options, mode_from
from tools.options import add_mod_option, add_seed_option, between, names
from tools.progress import progress_bar, warm_up_visibly
from tools.tournament.bouts import play_all, round_robin
from tools.tournament.report import as_page, as_text
from tools.tournament.standings import Standings

ROTATIONS = {"kills": ["belfry", "grove", "drift"], "captures": ["ramparts", "divide"]}
MOST_BOTS, MOST_MATCHES = 40, 100_000
MOST_JOBS = 61  # all that a process pool can have on Windows

T = TypeVar("T")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--bots", type=names, default=list(LADDER), metavar="A,B,C", help="names or paths (default: the five tiers)")
    maps = "; ".join(f"{','.join(maps)} for {goal}" for goal, maps in ROTATIONS.items())
    add("--maps", "--map", type=names, metavar="A,B,C", help=f"names or paths (default: {maps})")
    add_mode_options(parser)
    add("--size", type=between(int, 1, MAX_FIGHTERS // 2), metavar="N", help="fighters a side (default: 1; teams: 2)")
    help = "matches for each pair on each map (default: 10)"
    add("--rounds", type=between(int, 1, MOST_MATCHES), default=10, metavar="N", help=help)
    add_seed_option(parser, 0)
    add_mod_option(parser)
    add("--jobs", type=between(int, 1, MOST_JOBS), metavar="N", help="processes (default: one for each core)")
    help = "the report (default: tournament.html)"
    add("--html", type=Path, default=Path("tournament.html"), metavar="FILE", help=help)
    add("--json", action="store_true", help="print the figures and every result as one JSON object")


def run(args: argparse.Namespace) -> None:
    content = load_content(args.mod)
    mode = mode_from(args, content)
    seconds, size = mode.time_limit or ENDLESS_MODE_SECONDS, args.size or (2 if mode.teams else 1)
    if not 2 <= len(args.bots) <= MOST_BOTS:
        raise UserError(f"--bots must name from 2 to {MOST_BOTS} bots, such as --bots my_bot.yaml,regular")
    if size > 1 and not mode.teams:
        raise UserError(f"--size {size} needs a mode with teams; add --mode tdm")
    bots = labelled(args.bots, content.seat)
    maps = labelled(args.maps or ROTATIONS[mode.goal], lambda name: content.rules(name, mode))
    if (count := comb(len(bots), 2) * len(maps) * args.rounds) > MOST_MATCHES:
        raise UserError(f"that makes {count:,} matches, and the limit is {MOST_MATCHES:,}; lower --rounds")
    if args.html.is_dir():
        raise UserError(f"{args.html} is a folder; give --html the name of a file")
    summary = (
        f"{count} matches of {mode.name or args.mode}, {size} a side and up to {seconds:g} s each, "
        f"on {', '.join(maps)}. Seed {args.seed}."
    )
    with replacing(args.html, text=True) as report:  # opened first, so that a bad path fails before the wait
        warm_up_visibly()
        jobs = min(args.jobs or os.cpu_count() or 1, count, MOST_JOBS)
        standings = Standings(list(bots))
        with progress_bar("Playing", count, "match") as bar:
            for outcome in play_all(round_robin(bots, maps, args.rounds, size, args.seed), jobs):
                standings.add(outcome)
                bar.update()
        report.write(as_page(standings, maps, summary))
    if args.json:
        print(json.dumps({"seed": args.seed, "bots": standings.lines(), "matches": standings.matches}))
    else:
        print(summary, as_text(standings), f"The report with heat maps is {args.html}", sep="\n\n")


def labelled(given: Sequence[str], load: Callable[[str], T]) -> dict[str, T]:
    """By file name without folder or suffix. A name that comes again is numbered."""
    found: dict[str, T] = {}
    for name in given:
        found[unused_name(Path(name).stem, found)] = load(name)
    return found
