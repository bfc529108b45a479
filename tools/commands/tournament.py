"""Play bots against each other across maps, and rate them."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from math import comb
from pathlib import Path
from typing import TypeVar

from components.config import Rules, Seat
from components.errors import UserError
from components.specs.bot import LADDER
from components.units import MAX_FIGHTERS
from game.common.files import write_atomically
from game.common.outputs import Output, check_outputs
from game.common.text import unused_name
from game.content import load_content
from game.content.provenance import mods_used
from game.headless.simulation import ENDLESS_MODE_SECONDS
from tools.match_options import add_mode_options, mode_from
from tools.match_outputs import files_read
from tools.options import add_force_option, add_mod_option, add_seed_option, between, names
from tools.process import stops_deferred
from tools.progress import progress_bar, warm_up_visibly
from tools.tournament.bouts import playing, round_robin
from tools.tournament.journal import Journal
from tools.tournament.report import PAGE, UNFINISHED_PAGE, Results
from tools.tournament.standings import Standings

ROTATIONS = {"kills": ["belfry", "grove", "drift"], "captures": ["ramparts", "divide"]}
MOST_BOTS = 40
MOST_MATCHES = 100_000
MOST_JOBS = 61  # Windows can wait on few more at once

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
    add_force_option(parser)


def run(args: argparse.Namespace) -> None:
    content = load_content(args.mod)
    mode = mode_from(args, content)
    seconds = mode.time_limit or ENDLESS_MODE_SECONDS
    size = args.size or (2 if mode.teams else 1)
    if not 2 <= len(args.bots) <= MOST_BOTS:
        raise UserError(f"--bots must name from 2 to {MOST_BOTS} bots, such as --bots my_bot.yaml,regular")
    if size > 1 and not mode.teams:
        raise UserError(f"--size {size} needs a mode with teams; add --mode tdm")
    bots = labelled(args.bots, content.seat)
    map_names = args.maps or ROTATIONS[mode.goal]
    maps = labelled(map_names, lambda name: content.rules(name, mode))
    if (count := comb(len(bots), 2) * len(maps) * args.rounds) > MOST_MATCHES:
        raise UserError(f"that makes {count:,} matches, and the limit is {MOST_MATCHES:,}; lower --rounds")
    check_outputs([Output(args.html, PAGE)], files_read(content), args.force)
    mods = mods_used(content, map_names, args.mode, args.bots)
    summary = (
        f"{count} matches of {mode.name or args.mode}, {size} a side and up to {seconds:g} s each, "
        f"on {', '.join(maps)}. Seed {args.seed}."
    )
    standings = Standings(round_robin(bots, maps, args.rounds, size, args.seed))
    results = Results(standings, maps, summary, mods, args.seed)
    journal = Journal([args.seed, args.rounds, size, mods, *_described(bots, maps)])
    for number, outcome in journal.read():
        standings.add(number, outcome)
    try:
        _play(standings, journal, args.jobs or min(os.cpu_count() or 1, MOST_JOBS))
    except BaseException:
        _report_so_far(results, journal, args)
        raise
    _report(results, args)
    journal.discard()


def _described(bots: Mapping[str, Seat], maps: Mapping[str, Rules]) -> Iterator[object]:
    for label, seat in bots.items():
        yield label, seat.bot, seat.spec and seat.spec.model_dump_json()
    for label, rules in maps.items():
        yield label, rules.model_dump_json()


def _play(standings: Standings, journal: Journal, jobs: int) -> None:
    planned = len(standings.bouts)
    if kept := len(standings.matches):
        print(f"Resuming: {kept} of {planned} matches were played before.", file=sys.stderr)
    warm_up_visibly()
    with progress_bar("Playing", planned - kept, "match") as bar, playing(standings.unplayed, jobs) as outcomes:
        for number, outcome in outcomes:
            with stops_deferred():
                journal.add(number, outcome)
                standings.add(number, outcome)
            bar.update()


def _report(results: Results, args: argparse.Namespace) -> None:
    check_outputs([Output(args.html, PAGE)], force=args.force)  # again, perhaps hours later
    write_atomically(args.html, results.as_page())
    if args.json:
        print(json.dumps(results.as_json()), flush=True)
    else:
        print(results.as_text(), f"The report with heat maps is {args.html}", sep="\n\n", flush=True)


def _report_so_far(results: Results, journal: Journal, args: argparse.Namespace) -> None:
    """Its page takes the place of no finished one."""
    standings = results.standings
    played = len(standings.matches)
    then = "They could not be kept." if journal.problem else "Run the same command to resume."
    print(f"Stopped after {played} of {len(standings.bouts)} matches. {then}", file=sys.stderr)
    if not played:
        return
    print(json.dumps(results.as_json()) if args.json else results.as_text(), flush=True)
    with suppress(UserError):
        check_outputs([Output(args.html, UNFINISHED_PAGE)])
        write_atomically(args.html, results.as_page())
        print(f"The report so far is {args.html}", file=sys.stderr)


def labelled(given: Sequence[str], load: Callable[[str], T]) -> dict[str, T]:
    """By file name without folder or suffix. A name that comes again is numbered."""
    found: dict[str, T] = {}
    for name in given:
        found[unused_name(Path(name).stem, found)] = load(name)
    return found
