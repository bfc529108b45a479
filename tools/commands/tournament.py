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
from components.ladder import LADDER
from components.units import MAX_FIGHTERS
from game.common.files import write_atomically
from game.common.outputs import Output, check_outputs
from game.common.text import unused_name
from game.content import load_content
from game.content.provenance import mods_used
from systems.objectives import objective_of
from tools.match_options import add_mode_options, mode_from
from tools.match_outputs import files_read
from tools.options import add_force_option, add_mod_option, add_seed_option, between, names
from tools.process import stops_deferred
from tools.progress import progress_bar, warm_up_visibly
from tools.tournament.bouts import playing, round_robin
from tools.tournament.journal import Journal
from tools.tournament.report import PAGE, UNFINISHED_PAGE, TournamentReport
from tools.tournament.standings import Standings

ROTATIONS = {"": ["belfry", "grove", "drift"], "flags": ["ramparts", "divide"]}  # by what a mode needs of a map
MOST_BOTS = 40
MOST_MATCHES = 100_000
MOST_JOBS = 61  # Windows can wait on few more at once

T = TypeVar("T")


def configure(parser: argparse.ArgumentParser) -> None:
    rotations = f"{','.join(ROTATIONS[''])}, or {','.join(ROTATIONS['flags'])} for flags"
    parser.add_argument(
        "--bots", type=names, default=list(LADDER), metavar="A,B,C", help="names or paths (default: the five tiers)"
    )
    parser.add_argument("--maps", "--map", type=names, metavar="A,B,C", help=f"names or paths (default: {rotations})")
    add_mode_options(parser)
    parser.add_argument(
        "--size", type=between(int, 1, MAX_FIGHTERS // 2), metavar="N", help="fighters a side (default: 1; teams: 2)"
    )
    parser.add_argument(
        "--rounds",
        type=between(int, 1, MOST_MATCHES),
        default=10,
        metavar="N",
        help="matches for each pair on each map (default: 10)",
    )
    add_seed_option(parser, 0)
    add_mod_option(parser)
    parser.add_argument(
        "--jobs", type=between(int, 1, MOST_JOBS), metavar="N", help="processes (default: one for each core)"
    )
    parser.add_argument(
        "--html",
        type=Path,
        default=Path("tournament.html"),
        metavar="FILE",
        help="the report (default: tournament.html)",
    )
    parser.add_argument("--json", action="store_true", help="print the figures and every result as one JSON object")
    add_force_option(parser)


def run(args: argparse.Namespace) -> None:
    report, journal = _plan(args)
    for number, outcome in journal.read():
        report.standings.add(number, outcome)
    jobs = args.jobs or min(os.cpu_count() or 1, MOST_JOBS)
    try:
        _play(report.standings, journal, jobs)
    except BaseException:
        _give_report_so_far(report, journal, args)
        raise
    _give_report(report, args)
    journal.discard()


def _plan(args: argparse.Namespace) -> tuple[TournamentReport, Journal]:
    """The report with no match played yet, and where the matches are kept. Mistakes in the options are found here."""
    content = load_content(args.mod)
    mode = mode_from(args, content)
    objective = objective_of(mode)
    size = args.size or (2 if mode.teams else 1)
    if not 2 <= len(args.bots) <= MOST_BOTS:
        raise UserError(f"--bots must name from 2 to {MOST_BOTS} bots, such as --bots my_bot.yaml,regular")
    if size > 1 and not mode.teams:
        raise UserError(f"--size {size} needs a mode with teams; add --mode tdm")
    if 2 * size > objective.most_players:
        raise UserError(f"this mode brings in bots of its own, so --size can be {objective.most_players // 2} at most")
    bots = _labelled(args.bots, content.seat)
    map_names = args.maps or ROTATIONS[objective.needs]
    maps = _labelled(map_names, lambda name: content.rules(name, mode))
    count = comb(len(bots), 2) * len(maps) * args.rounds
    if count > MOST_MATCHES:
        raise UserError(f"that makes {count:,} matches, and the limit is {MOST_MATCHES:,}; lower --rounds")
    check_outputs([Output(args.html, PAGE)], files_read(content), args.force)
    mods = mods_used(content, map_names, args.mode, args.bots)
    standings = Standings(round_robin(bots, maps, args.rounds, size, args.seed))
    seconds = standings.bouts[0].config.rules.mode.time_limit
    summary = (
        f"{count} matches of {mode.name or args.mode}, {size} a side and up to {seconds:g} s each, "
        f"on {', '.join(maps)}. Seed {args.seed}."
    )
    journal = Journal([args.seed, args.rounds, size, mods, *_described(bots, maps)])
    return TournamentReport(standings, maps, summary, mods, args.seed), journal


def _described(bots: Mapping[str, Seat], maps: Mapping[str, Rules]) -> Iterator[object]:
    for label, seat in bots.items():
        yield label, seat.bot, seat.spec and seat.spec.model_dump_json()
    for label, rules in maps.items():
        yield label, rules.model_dump_json()


def _play(standings: Standings, journal: Journal, jobs: int) -> None:
    planned = len(standings.bouts)
    kept = len(standings.matches)
    if kept:
        print(f"Resuming: {kept} of {planned} matches were played before.", file=sys.stderr)
    warm_up_visibly()
    with progress_bar("Playing", planned - kept, "match") as bar, playing(standings.unplayed, jobs) as outcomes:
        for number, outcome in outcomes:
            with stops_deferred():
                journal.add(number, outcome)
                standings.add(number, outcome)
            bar.update()


def _give_report(report: TournamentReport, args: argparse.Namespace) -> None:
    check_outputs([Output(args.html, PAGE)], force=args.force)  # again, perhaps hours later
    write_atomically(args.html, report.as_page())
    if args.json:
        print(json.dumps(report.as_json()), flush=True)
    else:
        print(report.as_text(), f"The report with heat maps is {args.html}", sep="\n\n", flush=True)


def _give_report_so_far(report: TournamentReport, journal: Journal, args: argparse.Namespace) -> None:
    """Its page takes the place of no finished one."""
    standings = report.standings
    played = len(standings.matches)
    advice = "They could not be kept." if journal.problem else "Run the same command to resume."
    print(f"Stopped after {played} of {len(standings.bouts)} matches. {advice}", file=sys.stderr)
    if not played:
        return
    print(json.dumps(report.as_json()) if args.json else report.as_text(), flush=True)
    with suppress(UserError):
        check_outputs([Output(args.html, UNFINISHED_PAGE)])
        write_atomically(args.html, report.as_page())
        print(f"The report so far is {args.html}", file=sys.stderr)


def _labelled(given: Sequence[str], load: Callable[[str], T]) -> dict[str, T]:
    """By file name without folder or suffix. A name that comes again is numbered."""
    found: dict[str, T] = {}
    for name in given:
        found[unused_name(Path(name).stem, found)] = load(name)
    return found
