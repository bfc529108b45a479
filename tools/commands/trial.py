"""Run a time trial, or have a bot run it with no window."""

import argparse
import json
from typing import TYPE_CHECKING

from components.units import TICK_RATE
from game.content import Content, load_content
from game.trials.times import time_text
from game.trials.trial import USUAL_MODE, checkpoint_zone, lay_out
from tools.options import add_mod_option, add_seed_option

if TYPE_CHECKING:
    from game.client.shell.app import App


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", nargs="?", metavar="NAME|PATH", help="any map (default: choose in the window)")
    parser.add_argument("--mode", default=USUAL_MODE, help=f"one with checkpoints (default: {USUAL_MODE})")
    parser.add_argument("--bot", metavar="NAME|PATH", help="this bot runs it, with no window")
    parser.add_argument("--json", action="store_true", help="print the bot's times as JSON")
    add_seed_option(parser)
    add_mod_option(parser)
    parser.set_defaults(refuse=parser.error)


def run(args: argparse.Namespace) -> None:
    if args.bot is None and (args.json or args.seed is not None):
        args.refuse("--json and --seed are for a bot's run; add --bot NAME")
    if args.map is None and (args.bot is not None or args.mode != USUAL_MODE):
        args.refuse("name a map; `godash list maps` has them")
    content = load_content(args.mod)
    if args.map is not None:
        checkpoint_zone(content.rules(args.map, args.mode).mode)
    if args.bot is not None:
        _run_bot(args, content)
    else:
        _open_window(args)


def _run_bot(args: argparse.Namespace, content: Content) -> None:
    seat = content.seat(args.bot)
    from game.trials.pacers import run_to_the_end  # these load numba, which the window does not wait for
    from game.trials.run import TrialRun
    from tools.progress import warm_up_visibly

    warm_up_visibly()
    trial = lay_out(content.rules(args.map, args.mode))
    with TrialRun(trial, seat, args.seed or 0) as attempt:
        run_to_the_end(attempt)
    finished = attempt.state == "finished"
    if args.json:
        splits = [tick / TICK_RATE for tick in attempt.splits]
        facts = {"seconds": splits[-1] if finished else None, "splits": splits, "checkpoints": len(trial.checkpoints)}
        print(json.dumps(facts | {"deaths": attempt.deaths}))
        return
    for number, tick in enumerate(attempt.splits, 1):
        print(f"Checkpoint {number:<2} {time_text(tick):>8}")
    missed = len(attempt.splits) + 1
    outcome = f"finished in {time_text(attempt.ticks)}" if finished else f"did not reach checkpoint {missed}"
    print(f"{seat.name} {outcome}")


def _open_window(args: argparse.Namespace) -> None:
    from game.client.launch import launch
    from tools.commands.menu import show_title

    def start(app: "App") -> None:
        from game.client.practice.trials.choice import TrialChoice
        from game.client.practice.trials.menu import TrialsScreen
        from game.client.practice.trials.starting import start_trial

        show_title(app)
        app.push(TrialsScreen(app))
        if args.map is not None:
            start_trial(app, TrialChoice(args.map, args.mode))

    launch(start, args.mod)
