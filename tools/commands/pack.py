"""Check a mod, and write it as one zip to give to others.

The zip holds the mod's content and notes, and a mod.yaml with its name, author, version and the mods that it needs.
"""

import argparse
import sys
from pathlib import Path

from components.errors import UserError
from game.common.files import is_stream
from game.common.outputs import Output, check_outputs
from game.common.text import plural, printable
from game.content.manifest import DETAILS
from game.content.mod_files import ZIP
from game.content.mod_pack import PACKED_MOD, ModPack
from game.content.mods import find_mod
from game.content.packing import plan_pack
from tools.options import add_force_option, add_mod_option


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("packed", type=Path, metavar="MOD", help="a mod's folder or name, or a lone map")
    parser.add_argument("--out", type=Path, metavar="FILE.zip", help="default: NAME-VERSION.zip, here")
    for key in DETAILS:
        parser.add_argument(f"--{key}", metavar="TEXT", help="in place of that in the mod's mod.yaml")
    add_mod_option(parser)
    add_force_option(parser)


def run(args: argparse.Namespace) -> None:
    mod = find_mod(args.packed)
    given = [find_mod(other) for other in args.mod]
    details = {key: value.strip() for key in DETAILS if (value := getattr(args, key)) is not None}
    pack = plan_pack(mod, given, details)
    out = args.out or Path(pack.file_name)
    check_outputs([Output(out, PACKED_MOD)], [*pack.inputs, *filter(Path.is_file, given)], args.force)
    if out.suffix.lower() != ZIP and not (args.force or is_stream(out)):
        raise UserError(printable(f"{out}: the game knows a packed mod by its ending; end the name with {ZIP}"))
    pack.write(out)
    for line in _summary(pack, out):
        print(printable(line), file=sys.stderr if is_stream(out) else sys.stdout)


def _summary(pack: ModPack, out: Path) -> list[str]:
    manifest = pack.manifest
    lines = [f"Left out {path}" for path in pack.left_out if path.resolve() != out.resolve()]
    lines.append(f"Wrote {out}: {manifest.credit}, {plural(len(pack.files), 'file')}")
    if manifest.needs:
        lines.append(f"It needs {', '.join(manifest.needs)}")
    if not (manifest.author and manifest.version):
        lines.append("To sign it, give `author` and `version` in the mod's mod.yaml, or as --author and --version")
    return lines
