"""Find every problem in YAML files and mod folders.

With no PATH, checks the game's data and every mod that is on. Warnings alone do not fail, unless --strict.
"""

import argparse
import json
import sys
from pathlib import Path

from game.common.text import plural
from game.content.checker import Checker
from game.content.kinds import NOUNS, kind_named
from game.content.mods import find_mod
from game.content.problems import Problem
from tools.options import add_mod_option
from tools.progress import warm_up_visibly


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="a file, a folder, or a mod's name")
    add_mod_option(parser)
    parser.add_argument("--kind", choices=NOUNS, help="what the files are, if neither folder nor keys tell")
    parser.add_argument("--quick", action="store_true", help="leave out the warnings that need routes on maps")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    checker = _check(args)
    problems = sorted(checker.problems, key=lambda problem: problem.rank)
    files = len(checker.files)
    warnings = sum(problem.warning for problem in problems)
    errors = len(problems) - warnings
    if args.json:
        listed = [_as_json(problem) for problem in problems]
        print(json.dumps({"files": files, "errors": errors, "warnings": warnings, "problems": listed}))
    else:
        for problem in problems:
            print(problem)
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


def _as_json(problem: Problem) -> dict[str, object]:
    return {**problem.place._asdict(), "text": problem.text, "warning": problem.warning}
