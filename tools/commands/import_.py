"""Convert an orthogonal Tiled map (.tmx, .tmj or .json) into a Go Dash map."""

import argparse
from pathlib import Path

from components.errors import UserError
from game.common.files import write_atomically
from game.common.outputs import Output, OutputKind, check_outputs
from game.common.quoting import quoted
from game.common.text import printable
from game.content import Content, load_content
from game.editor.document import personal_map
from game.editor.tiled.choices import ImportChoices
from game.editor.tiled.convert import convert
from game.editor.tiled.report import HOW_TO_OVERRULE
from game.editor.tiled.vocabulary import ImportVocabulary
from tools.options import add_mod_option

MAX_SCALE = 8
MEANING_OPTIONS = (
    ("--layer", "NAME=MEANING", "what a layer stands for, such as Water=deadly or Trees=air"),
    ("--object", "NAME=MEANING", "what the objects of a name, class or picture stand for, such as gold=health"),
    ("--tile", "TILESET:ID=MEANING", "what a tile or a run of them stands for, such as collisions:26-51=platform"),
)
MAP = OutputKind("empty", lambda _: False)  # an imported map is there to be edited, so none is replaced unasked


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="as Tiled saved or exported it")
    parser.add_argument("--out", type=Path, metavar="FILE", help="where to write it (default: your own mod)")
    for option, form, text in MEANING_OPTIONS:
        parser.add_argument(
            option, type=name_and_meaning, action="append", default=[], metavar=form, help=f"{text}; may be repeated"
        )
    parser.add_argument(
        "--scale",
        type=int,
        choices=range(1, MAX_SCALE + 1),
        default=1,
        metavar="N",
        help=f"make each tile N by N, from 1 to {MAX_SCALE}; fighters here jump almost 6 tiles (default: 1)",
    )
    parser.add_argument("--force", action="store_true", help="replace a map that is already there")
    add_mod_option(parser)


def name_and_meaning(text: str) -> tuple[str, str]:
    name, _, meaning = text.rpartition("=")
    if not name:
        raise argparse.ArgumentTypeError("write a name, `=` and a meaning, as in Water=deadly")
    return name, meaning


def run(args: argparse.Namespace) -> None:
    content = load_content(args.mod)
    choices = ImportChoices(dict(args.layer), dict(args.object), dict(args.tile))
    imported = convert(args.file, ImportVocabulary.of(content), choices, args.scale)
    out = _destination(args, content)
    check_outputs([Output(out, MAP)], [args.file], args.force)
    text = imported.yaml()
    content.map_from_text(text, out)  # raises if the game would refuse it
    write_atomically(out, text)
    for note in imported.notes:
        print(note)
    print(HOW_TO_OVERRULE)
    box = imported.draft.box
    print(printable(f"Wrote {out} ({box.width}x{box.height})."))
    name = printable(quoted(out if args.out else out.stem))
    print(f"Play it with `godash play --map {name}`, or change it with `godash edit {name}`.")


def _destination(args: argparse.Namespace, content: Content) -> Path:
    default = personal_map(args.file.stem)
    out: Path = args.out or default
    if out.is_dir():
        out /= default.name
    if not args.out and not args.force and out.stem in content.library.sources("maps"):
        raise UserError(f"there is already a map {out if out.exists() else out.stem}; give another --out, or --force")
    return out
