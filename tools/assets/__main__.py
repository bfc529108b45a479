"""Writes every sprite and sound of the game."""

import argparse
from pathlib import Path

from game.paths import DATA
from tools.assets import decorations, fighters, items, sounds
from tools.assets.synth import write_wav


def generate(folder: Path) -> None:
    for kind in ("sprites", "sounds"):
        (folder / kind).mkdir(parents=True, exist_ok=True)
    for module in (fighters, items, decorations):
        for name, canvas in module.sprites():
            canvas.image().save(folder / "sprites" / f"{name}.png", optimize=True)
    for name, samples in sounds.sounds():
        write_wav(folder / "sounds" / f"{name}.wav", samples)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tools.assets", description=__doc__)
    parser.add_argument("--out", type=Path, default=DATA, help="a folder shaped like data/ (default: data/ itself)")
    generate(parser.parse_args().out)
