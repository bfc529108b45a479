"""Find every problem in YAML files and mod folders.

With no PATH, checks the game's data and every mod that is on. Warnings alone do not fail, unless --strict.
With --play, bots then try each bot, brain, weapon, mode, drill and map, and what never happened is told.
"""

import argparse
import json
import sys
from pathlib import Path

from game.common.text import plural
from game.content.checker import Checker
from game.content.kinds import NOUNS, kind_named
from game.content.mods import find_mod
from game.content.problems import Problem, in_order_of_mending
from tools.options import add_mod_option
from tools.progress import progress_bar, warm_up_visibly


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="a file, a folder, or a mod's name")
    add_mod_option(parser)
    parser.add_argument("--kind", choices=NOUNS, help="what the files are, if neither folder nor keys tell")
    parser.add_argument("--quick", action="store_true", help="leave out the warnings that need routes on maps")
    parser.add_argument("--play", action="store_true", help="try the files in matches, and tell what never happened")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    checker = _check(args)
    missed, notes = _play(checker, with_the_games_own=bool(args.paths)) if args.play else ([], [])
    problems = in_order_of_mending([*checker.problems, *missed])
    files = len(checker.files)
    warnings = sum(problem.warning for problem in problems)
    errors = len(problems) - warnings
    if args.json:
        counts = {"files": files, "errors": errors, "warnings": warnings}
        lists = {"problems": list(map(_as_json, problems)), "notes": list(map(_as_json, notes))}
        print(json.dumps(counts | lists))
    else:
        for problem in problems:
            print(problem)
        for note in notes:
            print(note._replace(text=f"note: {note.text}"))
        print(plural(files, "file"), plural(errors, "error"), plural(warnings, "warning"), sep=", ", file=sys.stderr)
    failed = errors or (args.strict and warnings)
    return 1 if failed else 0


def _check(args: argparse.Namespace) -> Checker:
    mods = [find_mod(mod) for mod in args.mod]
    kind = kind_named(args.kind).folder if args.kind else ""
    checker = Checker(mods, kind)
    checker.check(*args.paths)
    if not args.paths:
        checker.check_all()
    if checker.maps and not args.quick:
        warm_up_visibly()
        checker.try_maps()
    return checker


def _play(checker: Checker, with_the_games_own: bool) -> tuple[list[Problem], list[Problem]]:
    """Warnings, and notes of what may well happen in other matches."""
    from game.headless.tryout import TRYOUTS, findings_on  # this loads numba

    sources = [each for each in checker.sound if each.kind in TRYOUTS and (with_the_games_own or not each.is_built_in)]
    warm_up_visibly()
    found = []
    with progress_bar("Playing", len(sources), "file") as bar:
        for source in sources:
            found += findings_on(source, checker.sound[source])
            bar.update()
    return [each for each in found if each.warning], [each for each in found if not each.warning]


def _as_json(problem: Problem) -> dict[str, object]:
    return {**problem.place._asdict(), "text": problem.text, "warning": problem.warning}
