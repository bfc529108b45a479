"""Writes every sprite and sound of the game, and its icon."""

import argparse
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from game.common.files import write_atomically
from game.common.outputs import Output, OutputKind, check_outputs
from game.common.paths import DATA, ICON
from tools.assets import (
    city,
    coast,
    crests,
    decorations,
    fighters,
    furnishings,
    items,
    power_ups,
    prizes,
    sounds,
    weapons,
)
from tools.assets.icon import icon
from tools.assets.synth import as_wav
from tools.options import add_force_option
from tools.process import run_program


def generate(folder: Path, force: bool = False) -> None:
    """A mod's own pictures and sounds need `force` to be replaced."""
    made = {folder / name: content for name, content in _assets()}
    known = set(made.values())
    generated = OutputKind("a generated asset", lambda path: path.read_bytes() in known)
    check_outputs([Output(path, generated) for path in made], force=force)
    for path, content in made.items():
        write_atomically(path, content)


def _assets() -> Iterator[tuple[str, bytes]]:
    for module in (fighters, crests, weapons, items, power_ups, prizes, decorations, coast, city, furnishings):
        for name, canvas in module.sprites():
            yield f"sprites/{name}.png", _as_png(canvas.image())
    for name, samples in sounds.sounds():
        yield f"sounds/{name}.wav", as_wav(samples)


def _as_png(image: Image.Image) -> bytes:
    png = io.BytesIO()
    image.save(png, "PNG", optimize=True)
    return png.getvalue()


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.assets", description=__doc__)
    parser.add_argument("--out", type=Path, help="a folder shaped like data/ (default: data/ itself)")
    add_force_option(parser)
    args = parser.parse_args()
    if args.out:
        generate(args.out, args.force)
    else:
        generate(DATA, force=True)
        write_atomically(ICON, _as_png(icon()))
    return 0


if __name__ == "__main__":
    sys.exit(run_program(main))
