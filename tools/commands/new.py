"""Write a short, working start for a map, bot, brain, weapon, thing, tile, mode, cup, theme or whole mod."""

import argparse
from pathlib import Path

from components.errors import UserError
from game.common.quoting import quoted
from game.content.mods import find_mod, mods_folder, personal_mod
from game.content.starters import STARTERS, file_name, new_file, new_mod
from tools.options import add_force_option

NEXT_STEP = {
    "cup": "Play it under Play, Circuit: godash menu{mod}",
    "map": "Play it: godash play --map {name}{mod}",
    "bot": "Fight it: godash play --bots {name}{mod}",
    "brain": "Give it to a bot with the line `tree: {name}`.",
    "weapon": "Put it in a map or mode with the line `weapons: [{name}, blaster]`.",
    "thing": "Put it on a map with the line `legend: {{c: {name}}}` and a `c` among the tiles.",
    "tile": "Put it on a map with the line `legend: {{m: {name}}}` and an `m` among the tiles.",
    "effect": "Have a pickup or a weapon give it with the line `effect: {name}`.",
    "mode": "Play it: godash play --mode {name}{mod}",
    "drill": "Play it: godash drill {name}{mod}    Set its medals: add --set-medals",
    "theme": "Give it to a map with the line `theme: {name}`.",
    "decoration": "Put it on a map with the line `legend: {{L: {name}}}` and an `L` among the tiles.",
    "mod": "Play it: godash play --map {name}_map --bots {name}_bot{mod}",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=(*STARTERS, "mod"))
    parser.add_argument("name", metavar="NAME", help="for a mod, a path such as ./NAME puts it there")
    parser.add_argument("--mod", type=Path, metavar="DIR", help="the mod to write in; else `mine`, in your mods folder")
    add_force_option(parser)


def run(args: argparse.Namespace) -> None:
    if args.kind == "mod":
        is_path = Path(args.name).name != args.name
        mod = Path(args.name) if is_path else mods_folder() / file_name(args.name)
        written = new_mod(mod, args.force)
        name = file_name(mod.name)
    else:
        mod = find_mod(args.mod) if args.mod else personal_mod()
        if mod.is_file():
            raise UserError(f"{mod}: files can be added only to a mod that is a folder")
        written = [new_file(args.kind, args.name, mod, args.force)]
        name = file_name(args.name)
    print(*written, sep="\n")
    option = "" if mod.parent == mods_folder() else f" --mod {quoted(mod)}"
    print(NEXT_STEP[args.kind].format(name=name, mod=option))
