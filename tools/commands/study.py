"""Run a Turing test of bots against people, or report on its votes."""

import argparse
import json
import sys
import threading
from contextlib import suppress
from pathlib import Path

from components.errors import UserError
from game.files import write_atomically
from game.study.sheet import read_sheet
from game.study.votes import NEEDED, read_votes
from tools.options import add_mod_option
from tools.serving import add_door_options, log_to_terminal, on_interrupt, serving
from tools.study.report import Report

LINGER = 300.0  # seconds for the judges to read the results
STANDARD_OUTPUT = Path("-")


def configure(parser: argparse.ArgumentParser) -> None:
    jobs = parser.add_subparsers(metavar="run|report", required=True)
    about = "host a study with no window; run again, it goes on where it stopped"
    host = jobs.add_parser("run", help=about, description=about)
    help = "see docs/study.md (default: the thesis's 12 matches)"
    host.add_argument("plan", nargs="?", type=Path, metavar="PLAN.yaml", help=help)
    help = "default: PLAN.votes.csv beside the plan, or study.votes.csv"
    host.add_argument("--votes", type=Path, metavar="FILE", help=help)
    add_door_options(host)
    add_mod_option(host)
    host.set_defaults(job=_host)

    about = "humanness by model, player and match, and each judge's accuracy"
    report = jobs.add_parser("report", help=about, description=about)
    help = f"with the columns {','.join(NEEDED)}; several files are pooled"
    report.add_argument("votes", nargs="+", type=Path, metavar="VOTES.csv", help=help)
    report.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    help = "write the figures as a table; with no FILE, print it"
    report.add_argument("--csv", nargs="?", const=STANDARD_OUTPUT, type=Path, metavar="FILE", help=help)
    report.add_argument("--html", type=Path, metavar="FILE", help="write a page with charts")
    report.set_defaults(job=_report, refuse=report.error)


def run(args: argparse.Namespace) -> None:
    args.job(args)


def _report(args: argparse.Namespace) -> None:
    printed = args.csv == STANDARD_OUTPUT
    if printed and args.json:
        args.refuse("--json and --csv cannot both be printed; give --csv a file")
    report = Report(read_votes(*args.votes))
    _write(report, None if printed else args.csv, args.html)
    if args.json:
        print(json.dumps(report.as_json()))
    elif printed:
        print(report.as_csv(), end="")
        sys.stderr.writelines(f"{note}\n" for note in report.notes)
    else:
        ending = f"The page with charts is {args.html}" if args.html else "For charts, add --html report.html"
        print(report.as_text(), ending, sep="\n\n")


def _write(report: Report, table: Path | None, page: Path | None) -> None:
    for path in filter(None, (table, page)):
        if path.is_dir() or _holds_votes(path):
            raise UserError(f"{path} {'is a folder' if path.is_dir() else 'holds votes'}; give the report another name")
    if table:
        write_atomically(table, "\ufeff" + report.as_csv())
    if page:
        write_atomically(page, report.as_page())


def _holds_votes(path: Path) -> bool:
    with suppress(OSError, UserError):
        return path.is_file() and bool(read_sheet(path, NEEDED))
    return False


def _host(args: argparse.Namespace) -> None:
    from game.content import load_content
    from game.study.director import Study
    from game.study.plan import PlanSpec, plan_from, read_plan

    content = load_content(args.mod)
    plan = read_plan(args.plan, content) if args.plan else plan_from(PlanSpec(), content)
    votes: Path = args.votes or (args.plan or Path("study")).with_suffix(".votes.csv")
    study, planned = Study(plan, votes), len(plan.spec.matches)
    if not study.mixes:
        raise UserError(f"{votes} has all {planned} matches already. For a new study, name another file with --votes")
    stop = threading.Event()
    with serving(study, args, plan.spec.name) as running:
        print(f"{len(study.mixes)} of {planned} matches are to be played. Votes go to {votes}", flush=True)
        log_to_terminal("game")
        on_interrupt(stop.set)
        server = running.server
        running.run(lambda: not stop.is_set() and (study.phase != "finished" or bool(study.box.problem)))
        until = server.now + LINGER
        running.run(lambda: not stop.is_set() and bool(server.members) and server.now < until)
    if study.box.problem:
        raise UserError(f"{votes}: the latest votes were not saved: {study.box.problem}")
    if study.phase == "finished":
        report, stem = Report(read_votes(votes)), votes.stem.removesuffix(".votes")
        table, page = (votes.with_name(f"{stem}.report.{kind}") for kind in ("csv", "html"))
        _write(report, table, page)
        print(report.as_text(), f"The report is in {page} and {table}", sep="\n\n")
    if study.mixes:
        print(f"{len(study.mixes)} of {planned} matches are left. Run the same command to go on.")
