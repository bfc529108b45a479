"""Time every interface on small and large inputs, beside Teeworlds where it is installed.

It takes about seven minutes, works in a scratch folder, and wants the machine to itself.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module

from tqdm import tqdm

from tools.bench import report
from tools.bench.figures import attempt
from tools.bench.run import BenchRun, open_run
from tools.options import add_seed_option, between, names
from tools.progress import warm_up_visibly

# The modules of tools/bench that are parts, with about how many seconds each takes.
PARTS = {
    "launch": 50,
    "frames": 70,
    "latency": 45,
    "memory": 80,
    "reload": 15,
    "editor": 10,
    "replays": 12,
    "sim": 12,
    "mods": 35,
    "nav": 15,
    "check": 6,
    "tournament": 15,
    "predictor": 3,
    "training": 7,
    "server": 45,
}
BAR_FORMAT = "{desc}{percentage:3.0f}%|{bar}| {elapsed}<{remaining}"


def part_names(text: str) -> list[str]:
    chosen = names(text.lower())
    if not chosen or set(chosen) - PARTS.keys():
        raise argparse.ArgumentTypeError(f"choose from {', '.join(PARTS)}")
    return chosen


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--only", type=part_names, action="extend", metavar="A,B,C", help=f"of {', '.join(PARTS)}")
    parser.add_argument(
        "--map", type=names, action="extend", default=[], metavar="A,B,C", help="paths or shipped maps to time as well"
    )
    parser.add_argument(
        "--length",
        type=between(float, 0.001, 1000),
        default=1,
        metavar="X",
        help="multiplies the frames, matches and seconds in each measurement (default: 1)",
    )
    add_seed_option(parser, default=0)
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")


def run(args: argparse.Namespace) -> None:
    parts = list(dict.fromkeys(args.only or PARTS))
    began = time.monotonic()
    say = partial(tqdm.write, file=sys.stderr if args.json else sys.stdout)
    with open_run(args.map, args.seed, args.length) as bench_run:
        warm_up_visibly()
        say(report.machine())
        found = _run_parts(parts, bench_run, say)
    say(f"\n{report.summary(found, time.monotonic() - began)}")
    if args.json:
        print(json.dumps(report.as_json(found)))


def _run_parts(parts: list[str], bench_run: BenchRun, say: Callable[[str], None]) -> report.FindingsByPart:
    found = []
    expected_seconds = sum(PARTS[part] for part in parts)
    with tqdm(total=expected_seconds, bar_format=BAR_FORMAT, leave=False, disable=None) as bar:
        for part in parts:
            module = import_module(f"tools.bench.{part}")
            bar.set_description(part)
            say(f"\n{part}: {module.__doc__}")
            bench_run.use_fresh_home()
            for finding in attempt(part, partial(module.figures, bench_run)):
                found.append((part, finding))
                say(report.line(finding))
            bar.update(PARTS[part])
    return found
