"""Play a one-minute drill, have a bot play it, or set its medals.

With no NAME, opens the list of drills.
--set-medals also takes a folder of drills, and with no NAME does all in your mods.
"""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from components.errors import UserError
from game.client.launch import launch
from game.common.text import printable
from game.content import Content, load_content
from game.content.kinds import YAML
from game.content.spelling import as_name
from game.drills.drill import drill_names, load_drill
from tools.commands.menu import show_title
from tools.match_options import seed_from
from tools.options import add_mod_option, add_seed_option, between

if TYPE_CHECKING:
    from game.client.shell.app import App

USUAL_RUNS = 8


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="any of `godash list drills`, or a path")
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--bot", metavar="NAME|PATH", help="this bot plays it, with no window")
    job.add_argument("--set-medals", action="store_true", help="measure the tiers, and write the medals in its file")
    help = f"with --set-medals: runs for each tier (default: {USUAL_RUNS})"
    parser.add_argument("--runs", type=between(int, 1, 1000), metavar="N", help=help)
    add_seed_option(parser)
    parser.add_argument("--json", action="store_true", help="with --bot or --set-medals: print one JSON object")
    add_mod_option(parser)
    parser.set_defaults(refuse=parser.error)


def run(args: argparse.Namespace) -> None:
    if args.json and args.bot is None and not args.set_medals:
        args.refuse("--json needs --bot or --set-medals")
    if args.runs and not args.set_medals:
        args.refuse("--runs needs --set-medals")
    if args.bot is not None and args.name is None:
        args.refuse("--bot needs the NAME of a drill; `godash list drills` has them")
    if args.seed is not None and args.name is None and not args.set_medals:
        args.refuse("--seed needs the NAME of a drill")
    content = load_content(args.mod)
    if args.set_medals:
        _set_medals(args, content)
    elif args.bot is not None:
        _play_by_bot(args, content)
    else:
        _open_window(args, content)


def _open_window(args: argparse.Namespace, content: Content) -> None:
    if args.name is not None:
        load_drill(content, args.name)  # one that cannot be opened is reported before any window is

    def start(app: "App") -> None:
        from game.client.practice.drills.choosing import DrillsScreen
        from game.client.practice.drills.screen import open_drill

        show_title(app)
        app.push(DrillsScreen(app))
        if args.name is not None:
            open_drill(app, args.name, args.seed)

    launch(start, args.mod)


def _play_by_bot(args: argparse.Namespace, content: Content) -> None:
    drill = load_drill(content, args.name)
    seat = content.seat(args.bot)
    from game.drills.runs import score_of_run  # these load numba, which the window does not wait for
    from tools.progress import warm_up_visibly

    warm_up_visibly()
    seed = seed_from(args)
    score = score_of_run(drill, seat, seed)
    medals = drill.spec.medals
    medal = medals.earned_by(score)
    if args.json:
        about = {"drill": drill.name, "bot": seat.bot, "seed": seed}
        print(json.dumps(about | {"score": score, "medal": medal, "medals": medals.scores}))
    else:
        print(printable(f"{seat.name} scored {score} in {drill.spec.name}: {medal or 'no medal'} (seed {seed})"))


def _set_medals(args: argparse.Namespace, content: Content) -> None:
    from tools.medal_setting import set_medals  # this loads numba

    drills = [load_drill(content, source) for source in _sources_to_measure(args.name, content)]
    set_medals(drills, content, args.runs or USUAL_RUNS, args.seed or 0, args.json)


def _sources_to_measure(name: str | None, content: Content) -> list[str]:
    """The game's own files are written only when given by their path."""
    own = [name for name, built in content.library.working("drills").items() if built.source.is_built_in]
    if name is None:
        sources = [name for name in drill_names(content) if name not in own]
    elif as_name(name) in own:
        raise UserError(f"{name} is the game's own; `godash new drill {name}` makes a version of yours to set")
    elif Path(name).is_dir() and as_name(name) not in content.library.sources("drills"):
        sources = [str(file) for file in sorted(Path(name).iterdir()) if file.suffix.lower() in YAML]
    else:
        sources = [name]
    if not sources:
        raise UserError(f"there is no drill in {name or 'your mods'}; `godash new drill NAME` starts one")
    return sources
