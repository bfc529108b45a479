"""Run a Turing test of bots against people, or report on its votes."""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from components.errors import UserError
from game.common.files import write_atomically
from game.common.outputs import Output, check_outputs
from game.content import load_content
from game.content.provenance import mods_line
from game.study.vote_rows import NEEDED
from game.study.votes import read_votes
from tools.options import add_force_option, add_mod_option
from tools.serving import add_server_options, log_to_terminal, on_interrupt, serving
from tools.study.report import PAGE, TABLE, StudyReport

if TYPE_CHECKING:
    from game.net.hosting import RunningServer
    from game.study.director import Study

LINGER = 300.0  # seconds for the judges to read the results
STANDARD_OUTPUT = Path("-")


def configure(parser: argparse.ArgumentParser) -> None:
    jobs = parser.add_subparsers(metavar="run|report", required=True)
    about = "host a study with no window; run again, it goes on where it stopped"
    _configure_run(jobs.add_parser("run", help=about, description=about))
    about = "humanness by model, player and match, and each judge's accuracy"
    _configure_report(jobs.add_parser("report", help=about, description=about))


def run(args: argparse.Namespace) -> None:
    args.job(args)


def _configure_run(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "plan", nargs="?", type=Path, metavar="PLAN.yaml", help="see docs/study.md (default: the thesis's 12 matches)"
    )
    parser.add_argument(
        "--votes", type=Path, metavar="FILE", help="default: PLAN.votes.csv beside the plan, or study.votes.csv"
    )
    add_server_options(parser)
    add_mod_option(parser)
    add_force_option(parser)
    parser.set_defaults(job=_host)


def _configure_report(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "votes",
        nargs="+",
        type=Path,
        metavar="VOTES.csv",
        help=f"with the columns {','.join(NEEDED)}; several files are pooled",
    )
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    parser.add_argument(
        "--csv",
        nargs="?",
        const=STANDARD_OUTPUT,
        type=Path,
        metavar="FILE",
        help="write the figures as a table; with no FILE, print it",
    )
    parser.add_argument("--html", type=Path, metavar="FILE", help="write a page with charts")
    add_force_option(parser)
    parser.set_defaults(job=_report, refuse=parser.error)


def _report(args: argparse.Namespace) -> None:
    printed = args.csv == STANDARD_OUTPUT
    if printed and args.json:
        args.refuse("--json and --csv cannot both be printed; give --csv a file")
    table = None if printed else args.csv
    check_outputs([Output(table, TABLE), Output(args.html, PAGE)], args.votes, args.force)
    report = StudyReport(read_votes(*args.votes))
    _write(report, table, args.html)
    if args.json:
        print(json.dumps(report.as_json()))
    elif printed:
        print(report.as_csv(), end="")
        sys.stderr.writelines(f"{note}\n" for note in report.notes)
    else:
        ending = f"The page with charts is {args.html}" if args.html else "For charts, add --html report.html"
        print(report.as_text(), ending, sep="\n\n")


def _write(report: StudyReport, table: Path | None, page: Path | None) -> None:
    if table:
        write_atomically(table, "\ufeff" + report.as_csv())
    if page:
        write_atomically(page, report.as_page())


def _host(args: argparse.Namespace) -> None:
    # Imported here so that a report does not wait for the game's compiled code.
    from game.study.director import Study
    from game.study.plan import PlanSpec, plan_from, read_plan
    from game.study.rooms import matches_left

    content = load_content(args.mod)
    plan = read_plan(args.plan, content) if args.plan else plan_from(PlanSpec(), content)
    votes: Path = args.votes or (args.plan or Path("study")).with_suffix(".votes.csv")
    planned = len(plan.spec.matches)
    if not matches_left(votes, plan.spec):
        raise UserError(f"{votes} has all {planned} matches already. For a new study, name another file with --votes")
    table = votes.with_name(f"{votes.stem.removesuffix('.votes')}.report.csv")
    page = table.with_suffix(".html")
    outputs = [Output(table, TABLE), Output(page, PAGE)]
    check_outputs(outputs, [votes], args.force)
    study = Study(plan, votes)
    with serving(study, args, plan.spec.name) as running:
        print(f"{len(study.mixes)} of {planned} matches are to be played. Votes go to {votes}")
        print(mods_line(plan.mods))
        _run_study(study, running)
    if study.box.problem:
        raise UserError(f"{votes}: the latest votes were not saved: {study.box.problem}")
    if study.phase == "finished":
        report = StudyReport(read_votes(votes))
        print(report.as_text(), end="\n\n", flush=True)
        check_outputs(outputs, [votes], args.force)  # again, after half an hour
        _write(report, table, page)
        print(f"The report is in {page} and {table}")
    if study.mixes:
        print(f"{len(study.mixes)} of {planned} matches are left. Run the same command to go on.")


def _run_study(study: "Study", running: "RunningServer") -> None:
    """Until it is over and the judges have read the results, or the host stops it."""
    from game.study.console import HELP, StudyConsole

    print(HELP, flush=True)
    log_to_terminal("game")
    server = running.server
    console = StudyConsole(server)
    on_interrupt(console.quit)
    running.run(lambda: console.attend() and not study.is_over)
    until = server.now + LINGER
    running.run(lambda: console.attend() and bool(server.members) and server.now < until)
    study.leave_room()
