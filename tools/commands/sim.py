"""Run a match of bots with no window, as fast as it can go."""

import argparse
import json
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import Any

from components.errors import UserError
from components.snapshot import Snapshot
from components.specs.mode import ModeSpec
from components.units import TICK, ticks
from game.common.outputs import Output, check_outputs
from game.common.text import printable
from game.content import load_content
from game.content.provenance import mods_line
from game.headless.simulation import headless, simulate
from game.headless.trace import tracing
from game.replay.recorder import Recorder
from systems.objectives import objective_of
from tools.match_options import add_match_options, config_from, mods_from, seed_from
from tools.match_outputs import REPLAY, TRACE, files_read
from tools.options import add_force_option
from tools.progress import progress_bar, warm_up_visibly
from tools.reports.text_table import text_table

TALLIES = ("kills", "deaths", "self_deaths", "captures", "shots", "hits", "stuck_seconds")


def configure(parser: argparse.ArgumentParser) -> None:
    add_match_options(parser, bots=("regular",) * 4)
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")
    parser.add_argument("--trace", type=Path, metavar="FILE", help="write each fighter's every tick as CSV")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write a replay")
    add_force_option(parser)


def run(args: argparse.Namespace) -> None:
    content = load_content(args.mod)
    config = headless(config_from(args, content))
    if not config.seats:
        raise UserError("--bots names no bot; try --bots regular,regular")
    check_outputs([Output(args.trace, TRACE), Output(args.record, REPLAY)], files_read(content), args.force)
    mods = mods_from(args, content)
    warm_up_visibly()
    with ExitStack() as stack:
        bar = stack.enter_context(progress_bar("Playing", ticks(config.rules.mode.time_limit), "tick"))
        watchers: list[Callable[[Snapshot], Any]] = [lambda _: bar.update()]
        if args.trace:
            watchers.append(stack.enter_context(tracing(args.trace)).add)
        recorder = stack.enter_context(Recorder(args.record, config.rules, mods=mods)) if args.record else None
        result = simulate(config, seed_from(args), watchers, recorder)
    if args.json:
        print(json.dumps(result | {"mods": [asdict(mod) for mod in mods]}))
    else:
        _print_result(result, config.rules.mode)
        print(mods_line(mods))


def _print_result(result: dict[str, Any], mode: ModeSpec) -> None:
    score = result["score"]  # empty where sides are not scored
    is_shown = {"team": mode.teams, "captures": mode.teams, "points": objective_of(mode).scores == "points"}
    columns = [column for column in ("bot", "team", "points", *TALLIES) if is_shown.get(column, True)]
    heads = [column.replace("_", " ") for column in columns]
    rows = [[player[column] for column in columns] for player in result["players"]]
    print(text_table(heads, rows))
    if score:
        print(", ".join(f"{team} {points}" for team, points in score.items()))
    if result["rounds"]:
        print(f"Rounds finished: {result['rounds']}")
    if len(result["rules_fired"]) > 1:
        print(
            printable("Rules fired: " + ", ".join(f"{rule} {times}" for rule, times in result["rules_fired"].items()))
        )
    seconds = result["ticks"] * TICK
    speed = seconds / max(result["wall_seconds"], 1e-4)
    print(f"{seconds:g} s played at {speed:.0f} times real time, seed {result['seed']}")
