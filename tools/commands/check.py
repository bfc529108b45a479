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
    checker = Checker([find_mod(mod) for mod in args.mod], kind_named(args.kind).folder if args.kind else "")
    for path in args.paths:
        checker.check(path)
    if not args.paths:
        checker.check_all()
    if checker.maps and not args.quick:
        warm_up_visibly()
        checker.try_maps()
    problems = sorted(checker.problems, key=lambda problem: problem.rank)
    warnings = sum(problem.warning for problem in problems)
    errors = len(problems) - warnings
    if args.json:
        listed = [{**problem.place._asdict(), "text": problem.text, "warning": problem.warning} for problem in problems]
        print(json.dumps({"files": len(checker.files), "errors": errors, "warnings": warnings, "problems": listed}))
    else:
        for problem in problems:
            print(problem)
        counts = {"file": len(checker.files), "error": errors, "warning": warnings}
        print(", ".join(plural(count, noun) for noun, count in counts.items()), file=sys.stderr)
    return int(bool(errors or (args.strict and warnings)))
