"""The `--mod` option of every command that reads content."""

import argparse
from pathlib import Path


def add_mod_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mod", action="append", default=[], type=Path, metavar="DIR", help="a mod's folder or name; later ones win"
    )
